"""The state of the war, and the few ways in which armies come and go."""

from typing import Annotated, Any

import msgspec

from game.engine.events import Log
from game.engine.players import Seat
from game.titles.devastation.board import empire_of, holder_of, survivors
from game.titles.devastation.content import Content
from game.titles.devastation.events import Eliminated
from game.titles.devastation.facts import Claim, Count, Duel, Mark
from game.titles.devastation.map import RegionId


class State(msgspec.Struct, gc=False):
    content: Content
    owner: dict[RegionId, Seat | None]  # This and `armies` hold every region, in the map's order.
    armies: dict[RegionId, Count]
    missiles: dict[RegionId, Count]  # Units, by site.
    radioactive: tuple[RegionId, ...]
    marks: dict[RegionId, Mark]  # The same throughout an empire.
    supply: list[Count]
    claims: tuple[Claim, ...]
    last_duel: Duel | None
    turn: Seat
    first_player: Seat
    round: Count
    rounds: Count | None  # The limit.
    steps: list[Any]  # The end of the turn is always at the bottom.
    rng: int
    decision: Annotated[int, msgspec.Meta(ge=0)]

    def clone(self) -> "State":
        return State(
            self.content,
            self.owner.copy(),
            self.armies.copy(),
            self.missiles.copy(),
            self.radioactive,
            self.marks.copy(),
            self.supply.copy(),
            self.claims,
            self.last_duel,
            self.turn,
            self.first_player,
            self.round,
            self.rounds,
            self.steps.copy(),
            self.rng,
            self.decision,
        )


def add_armies(state: State, seat: Seat, region: RegionId, count: int) -> None:
    state.owner[region] = seat
    state.armies[region] += count
    state.supply[seat] -= count


def remove_armies(state: State, region: RegionId, count: int) -> None:
    """They go back to the supply."""
    state.supply[holder_of(state.owner, region)] += count
    state.armies[region] -= count
    if not state.armies[region]:
        state.owner[region] = None
        state.marks.pop(region, None)


def enter(state: State, source: RegionId, target: RegionId, count: int) -> None:
    """Move into an empty region. It takes its empire's marks, and empires that it joins pool theirs."""
    seat = holder_of(state.owner, source)
    joined = [other for other in state.content.map.neighbours[target] if state.owner[other] == seat]
    marks = {state.marks.get(other) for other in joined}
    remove_armies(state, source, count)
    add_armies(state, seat, target, count)
    if len(marks) > 1:
        _mark_all(state, target, _pooled(marks))
    elif mark := marks.pop():  # One kind of empire is joined, so only the new region can lack its mark.
        state.marks[target] = mark


def mark_empire(state: State, region: RegionId, mark: Mark) -> None:
    had = state.marks.get(region)
    if had != mark:
        _mark_all(state, region, _pooled({had, mark}))


def _pooled(marks: set[Mark | None]) -> Mark:
    first, *others = filter(None, marks)
    return "both" if others else first


def _mark_all(state: State, region: RegionId, mark: Mark) -> None:
    state.marks.update(dict.fromkeys(empire_of(state.content, state.owner, region), mark))


def bury(state: State, losers: list[Seat], events: Log) -> None:
    """A player with no armies is out at once. That may end the turn, or the game."""
    left = survivors(state)
    events += [Eliminated(seat) for seat in losers if seat not in left]
    if len(left) <= 1:
        state.steps.clear()
    elif state.turn not in left:
        del state.steps[1:]  # Only the end of the turn is left.
