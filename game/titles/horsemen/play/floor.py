"""The floor: what a hero may do at any decision, such as use a Divine Power or call on another hero."""

from collections.abc import Callable
from functools import cache

from msgspec.structs import replace

from game.engine.events import Log
from game.engine.moves import Move
from game.engine.players import Seat
from game.titles.horsemen.cards import Power
from game.titles.horsemen.events import PowerUsed
from game.titles.horsemen.language.effects import Column, Effect, every_effect
from game.titles.horsemen.moves import DONE, Act, Call, Finale, Prepare, UsePower
from game.titles.horsemen.play import columns, costs, lasting, reading, ritual
from game.titles.horsemen.play.asking import Occasion, Question, Work
from game.titles.horsemen.state import Source, State

FLOOR_MOVES = frozenset((UsePower, Act, Call, Prepare, Finale))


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


def can_afford(state: State, seat: Seat, wanted: Callable[[Effect], bool]) -> bool:
    """Whether a hero has the followers for a power or a standing action with such an effect."""
    for move in own_moves(state, seat):
        column = effects_of(state, seat, move)
        helps = any(map(wanted, every_effect(column)))
        if helps and not costs.shortfall([state.heroes[seat]], costs.owed(state, column, seat)):
            return True
    return False
