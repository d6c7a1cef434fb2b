"""What a hero may do at any time, and the windows in which everyone gets the chance."""

from collections.abc import Callable
from functools import cache
from typing import Literal, TypeAlias

from msgspec.structs import replace

from game.engine.events import Log
from game.engine.moves import Move
from game.engine.players import Seat
from game.titles.horsemen.cards import Power
from game.titles.horsemen.events import PowerUsed
from game.titles.horsemen.language.effects import Column, Effect, every_effect
from game.titles.horsemen.moves import DONE, Act, Call, Finale, Prepare, UsePower
from game.titles.horsemen.play import circles, columns, costs, lasting, reading, ritual
from game.titles.horsemen.play.asking import Question, Work
from game.titles.horsemen.state import Source, State

Occasion: TypeAlias = Literal["call", "bill", "prevention", "attack", "demons", "peril", "ritual", "finale"]

FLOOR_MOVES = frozenset((UsePower, Act, Call, Prepare, Finale))
DEFENCES = ("demon", "move_demons", "move_hero")


class PowerEnds(Work, frozen=True, tag="power_ends"):
    """Marks a power as under way: no other may begin inside it."""

    def run(self, state: State, events: Log) -> None:
        return


POWER_ENDS = PowerEnds()


def is_open(state: State, question: Question) -> bool:
    return not question.inside_icon and state.phase != "setup" and POWER_ENDS not in state.steps


def moves(state: State, question: Question) -> list[Move]:
    """The moves that may be made besides answering the question, which is then put again."""
    if not is_open(state, question):
        return []
    seat = question.seat
    found = own_moves(state, seat)
    if type(question) is not Floor or question.why != "call":
        found += [Call(other) for other in range(len(state.heroes)) if _may_call(state, seat, other)]
    if seat == state.chair:
        found += ritual.moves(state)
    return found


def _may_call(state: State, seat: Seat, other: Seat) -> bool:
    """A person can speak up for themselves, so a bot never calls on one."""
    return other != seat and other not in state.called and (seat in state.people or other not in state.people)


def own_moves(state: State, seat: Seat) -> list[Move]:
    """This hero's unlocked powers, and the standing actions that they could take."""
    hero = state.heroes[seat]
    found: list[Move] = []
    for index, power in enumerate(state.content.hero[hero.id].powers):
        if hero.corruption >= power.threshold:
            found += _uses(index, bool(power.other), seat, len(state.heroes))
    for index, each in enumerate(state.lasting):
        offered = each.effect.action is not None and each.source.hero in (None, seat)
        if offered and each.used_in != state.hour and reading.holds(state, each.effect.if_, seat, None):
            found.append(Act(index))
    if costs.at_the_centre(state):
        return [move for move in found if not costs.overruns(state, effects_of(state, seat, move), seat)]
    return found


@cache
def _uses(power: int, has_other: bool, seat: Seat, heroes: int) -> tuple[UsePower, ...]:
    if not has_other or heroes == 1:
        return (UsePower(power),)
    return tuple(UsePower(power, other) for other in range(heroes) if other != seat)


def powers_of(state: State, seat: Seat) -> tuple[Power, ...]:
    return state.content.hero[state.heroes[seat].id].powers


def effects_of(state: State, seat: Seat, move: Move) -> Column:
    if isinstance(move, UsePower):
        return powers_of(state, seat)[move.power].effects
    return state.lasting[move.lasting].effect.body if isinstance(move, Act) else ()


def source_of(state: State, seat: Seat, move: Move) -> Source:
    if isinstance(move, Act):
        return replace(state.lasting[move.lasting].source, seat=seat, hero=seat)
    return Source("power", state.heroes[seat].id, seat, seat, other=getattr(move, "other", None))


def make(state: State, seat: Seat, move: Move, events: Log) -> None:
    if isinstance(move, Call):
        state.called += (move.seat,)
        state.steps.append(Floor(move.seat, "call"))
    elif isinstance(move, UsePower):
        events.append(PowerUsed(seat, state.heroes[seat].id, move.power, move.other))
        state.steps.append(POWER_ENDS)
        columns.begin(state, effects_of(state, seat, move), source_of(state, seat, move))
    elif isinstance(move, Act):
        state.steps += [POWER_ENDS, lasting.Apply(state.lasting[move.lasting], source_of(state, seat, move))]
    else:
        ritual.perform(state)


def refusal(state: State, question: Question, move: Move) -> str:
    if not is_open(state, question):
        return "That must wait: nothing interrupts the setup, an icon or a Divine Power."
    if isinstance(move, Call):
        return "The floor can be lent to each other hero once at a decision, and by a bot only to a bot."
    if isinstance(move, Prepare | Finale):
        return ritual.refusal(state, question.seat, move)
    if isinstance(move, UsePower):
        return _power_refusal(state, question.seat, move)
    return "This hero cannot take that action now."


def _power_refusal(state: State, seat: Seat, move: UsePower) -> str:
    powers = powers_of(state, seat)
    if move.power not in range(len(powers)):
        return "This hero has no such power."
    power = powers[move.power]
    if state.heroes[seat].corruption < power.threshold:
        return f"{power.name} is locked until this hero has {power.threshold} corruption."
    if costs.overruns(state, power.effects, seat):
        return costs.OVERRUN
    if power.other and len(state.heroes) > 1:
        return f"{power.name} must name one other hero."
    return f"{power.name} does not name another hero."


class Floor(Question, frozen=True, tag="floor"):
    rule = "Use a Divine Power, or continue."
    why: Occasion

    def moves(self, state: State) -> list[Move]:
        return [DONE]

    def resolve(self, state: State, move: Move, events: Log) -> None:
        return


class Window(Work, frozen=True, tag="window"):
    """Each bot gets the floor in turn. People share one stop after that, if they have reason to want it."""

    why: Occasion

    def run(self, state: State, events: Log) -> None:
        if POWER_ENDS in state.steps or state.phase == "setup" or not has_point(state, self.why):
            return
        if state.people:
            state.steps.append(PeoplesWindow(self.why))
        bots = [seat for seat in state.turn_order if seat not in state.people]
        state.steps += [Floor(seat, self.why) for seat in reversed(bots)]


class PeoplesWindow(Work, frozen=True, tag="peoples_window"):
    why: Occasion

    def run(self, state: State, events: Log) -> None:
        if self.why not in ("bill", "prevention") and has_point(state, self.why) and _stops(state, self.why):
            state.steps.append(Floor(state.chair, self.why))


def has_point(state: State, why: Occasion) -> bool:
    match why:
        case "attack":
            return any(attack_on(state, seat) for seat in range(len(state.heroes)))
        case "demons":
            return circles.overrun(state) or costs.at_the_centre(state)
        case "ritual":
            return state.ritual is not None and state.ritual_stage == "unprepared"
        case "finale":
            return state.ritual is not None or not reading.victory_met(state)
    return True


def attack_on(state: State, seat: Seat) -> int:
    demons = state.demons[state.heroes[seat].zone]
    return 0 if not demons or reading.rules(state, "no_attack", seat) else demons


def _stops(state: State, why: Occasion) -> bool:
    """People are stopped for an attack only if someone would fall, or a hurt person has a defence to hand."""
    if why != "attack":
        return True
    damage = [attack_on(state, seat) for seat in range(len(state.heroes))]
    if any(points and points >= hero.gap for points, hero in zip(damage, state.heroes, strict=True)):
        return True
    return any(damage[seat] and can_afford(state, seat, _defends) for seat in state.people)


def _defends(effect: Effect) -> bool:
    return effect.rule == "no_attack" or (effect.verb in DEFENCES and not effect.harmful)


def can_afford(state: State, seat: Seat, wanted: Callable[[Effect], bool]) -> bool:
    """Whether a hero has the followers for a power or a standing action with such an effect."""
    for move in own_moves(state, seat):
        column = effects_of(state, seat, move)
        helps = any(map(wanted, every_effect(column)))
        if helps and not costs.shortfall([state.heroes[seat]], costs.owed(state, column, seat)):
            return True
    return False
