"""The Horsemen's tracks."""

from typing import Annotated

from msgspec import Meta

from game.engine.events import Log
from game.engine.moves import Move
from game.engine.players import Seat
from game.titles.horsemen.content import CENTRE, STOPS
from game.titles.horsemen.events import HorsemanMoved
from game.titles.horsemen.language.terms import HORSEMEN, Horseman, Which
from game.titles.horsemen.moves import PickHorseman
from game.titles.horsemen.play import columns, lasting, reading, rolls, targets, windows
from game.titles.horsemen.play.asking import BASE_RULES, Question, Work, decider
from game.titles.horsemen.state import GameOver, Source, State

Steps = Annotated[int, Meta(ge=-9_999, le=9_999)]


def ride(state: State, which: Which | None, source: Source, steps: int, events: Log) -> None:
    """A Horseman icon. If it could end the game, the heroes may first use their powers."""
    step = Ride(which, source, steps)
    if steps > 0 and any(state.horsemen[each] + steps >= CENTRE for each in candidates(state, which, steps)):
        state.steps += [step, windows.Window("peril")]
    else:
        step.run(state, events)


def candidates(state: State, which: Which | None, steps: int) -> list[str]:
    for rule in reading.rules(state, "horsemen_redirect"):
        which = rule.effect.which
    if which in ("most", "least"):
        riders = targets.tied(state.horsemen, which == "most")
    else:
        riders = [which] if which else list(HORSEMEN)
    return riders if steps > 0 else [each for each in riders if state.horsemen[each] > 0]


class Ride(Work, frozen=True, tag="ride"):
    which: Which | None
    source: Source
    steps: Steps

    def run(self, state: State, events: Log) -> None:
        by_lot = self.which is None and self.source.kind not in targets.PLAYED
        choose(state, self, decider(state, self.source), events, by_lot=by_lot)


def choose(state: State, ride: Ride, chooser: Seat, events: Log, *, by_lot: bool) -> None:
    riders = candidates(state, ride.which, ride.steps)
    if by_lot and not reading.rules(state, "horsemen_redirect"):
        riders = [state.content.rider_on[rolls.roll(state, "horseman", events)]]
    if len(riders) > 1:
        state.steps.append(ChooseHorseman(chooser, ride.source, ride.steps, ride.which))
    elif riders:
        move(state, riders[0], ride.steps, events)


class FallenSteps(Work, frozen=True, tag="fallen_steps"):
    """The points that a Fallen hero cannot bear. The Horseman is chosen afresh for each."""

    seat: Seat
    points: Steps

    def run(self, state: State, events: Log) -> None:
        if self.points > 1:
            state.steps.append(FallenSteps(self.seat, self.points - 1))
        by_lot = state.variants.random_fallen_horseman
        choose(state, Ride(None, BASE_RULES, 1), self.seat, events, by_lot=by_lot)


class ChooseHorseman(Question, frozen=True, tag="horseman"):
    rule = "Choose a Horseman that this icon can move."
    source: Source
    steps: Steps
    which: Which | None

    @property
    def inside_icon(self) -> bool:
        return True

    def moves(self, state: State) -> list[Move]:
        return [PickHorseman(each) for each in candidates(state, self.which, self.steps)]

    def resolve(self, state: State, choice: Move, events: Log) -> None:
        assert isinstance(choice, PickHorseman)
        move(state, choice.horseman, self.steps, events)


def move(state: State, horseman: str, steps: int, events: Log) -> None:
    """Every step is taken first, and each stop is then paid in turn. Going back costs nothing."""
    origin = state.horsemen[horseman]
    rearmost = min(origin, 0)  # One that has entered the board does not leave it again.
    stop = min(CENTRE, max(origin + steps, rearmost))
    state.horsemen[horseman] = stop
    if stop != origin or steps > 0:
        events.append(HorsemanMoved(horseman, origin, stop))
    if steps < 0:
        return
    if stop == CENTRE and not state.variants.late_centre:
        raise GameOver("horseman")
    lasting.trigger(state, "horseman_advances")
    track = state.content.track[horseman]
    for _ in range(origin + steps - CENTRE):
        state.steps.append(Overrun(track.id))
    for reached in range(min(stop, STOPS), max(origin, 0), -1):
        state.steps.append(columns.Run(track.stops[reached - 1], Source("stop", horseman)))


class Overrun(Work, frozen=True, tag="overrun"):
    """With a late centre, each step past it repeats the last stop."""

    horseman: Horseman

    def run(self, state: State, events: Log) -> None:
        columns.begin(state, state.content.track[self.horseman].stops[-1], Source("overrun", self.horseman))
