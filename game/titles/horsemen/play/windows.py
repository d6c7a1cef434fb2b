"""The moments at which every hero gets the floor, before something that a Divine Power might prevent."""

from game.engine.events import Log
from game.titles.horsemen.language.effects import Effect
from game.titles.horsemen.play import circles, costs, floor, reading
from game.titles.horsemen.play.asking import Occasion, Work
from game.titles.horsemen.state import State

DEFENCES = ("demon", "move_demons", "move_hero")


class Window(Work, frozen=True, tag="window"):
    """Each bot gets the floor in turn. People share one stop after that, if they have reason to want it."""

    why: Occasion

    def run(self, state: State, events: Log) -> None:
        if floor.POWER_ENDS in state.steps or state.phase == "setup" or not has_point(state, self.why):
            return
        if state.people:
            state.steps.append(PeoplesWindow(self.why))
        state.steps += [floor.Floor(seat, self.why) for seat in reversed(state.bots)]


class PeoplesWindow(Work, frozen=True, tag="peoples_window"):
    """A bill and a prevention need no stop: people are about to be asked about them anyway."""

    why: Occasion

    def run(self, state: State, events: Log) -> None:
        if self.why not in ("bill", "prevention") and has_point(state, self.why) and _stops(state, self.why):
            state.steps.append(floor.Floor(state.chair, self.why))


def has_point(state: State, why: Occasion) -> bool:
    match why:
        case "attack":
            return any(reading.attack_on(state, seat) for seat in range(len(state.heroes)))
        case "demons":
            return circles.overrun(state) or costs.at_the_centre(state)
        case "ritual":
            return state.ritual is not None and state.ritual_stage == "unprepared"
        case "finale":
            return state.ritual is not None or not reading.victory_met(state)
    return True


def _stops(state: State, why: Occasion) -> bool:
    """People are stopped for an attack only if someone would fall, or a hurt person has a defence to hand."""
    if why != "attack":
        return True
    damage = [reading.attack_on(state, seat) for seat in range(len(state.heroes))]
    if any(points and points >= hero.gap for points, hero in zip(damage, state.heroes, strict=True)):
        return True
    return any(damage[seat] and floor.can_afford(state, seat, _defends) for seat in state.people)


def _defends(effect: Effect) -> bool:
    return effect.rule == "no_attack" or (effect.verb in DEFENCES and not effect.harmful)
