"""The state of the war, and the few ways in which armies come and go."""

from typing import Annotated, Any, Self

import msgspec

from game.engine.events import Log
from game.engine.players import Seat
from game.titles.devastation.board import empire_of, holder_of, survivors
from game.titles.devastation.content import Content
from game.titles.devastation.events import Eliminated
from game.titles.devastation.facts import Claim, Count, Duel, Mark
from game.titles.devastation.map import RegionId


class War(msgspec.Struct, gc=False):
    """What the phases work on. `flow.State` adds only the type of the steps, which needs them all."""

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

    def clone(self) -> Self:
        return type(self)(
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


def add_armies(war: War, seat: Seat, region: RegionId, count: int) -> None:
    war.owner[region] = seat
    war.armies[region] += count
    war.supply[seat] -= count


def remove_armies(war: War, region: RegionId, count: int) -> None:
    """They go back to the supply."""
    war.supply[holder_of(war.owner, region)] += count
    war.armies[region] -= count
    if not war.armies[region]:
        war.owner[region] = None
        war.marks.pop(region, None)


def enter(war: War, source: RegionId, target: RegionId, count: int) -> None:
    """Move into an empty region. It takes its empire's marks, and empires that it joins pool theirs."""
    seat = holder_of(war.owner, source)
    joined = [other for other in war.content.map.neighbours[target] if war.owner[other] == seat]
    marks = {war.marks.get(other) for other in joined}
    remove_armies(war, source, count)
    add_armies(war, seat, target, count)
    if len(marks) > 1:
        _mark_all(war, target, _pooled(marks))
    elif mark := marks.pop():
        war.marks[target] = mark


def mark_empire(war: War, region: RegionId, mark: Mark) -> None:
    had = war.marks.get(region)
    if had != mark:
        _mark_all(war, region, _pooled({had, mark}))


def _pooled(marks: set[Mark | None]) -> Mark:
    first, *others = filter(None, marks)
    return "both" if others else first


def _mark_all(war: War, region: RegionId, mark: Mark) -> None:
    war.marks.update(dict.fromkeys(empire_of(war.content, war.owner, region), mark))


def bury(war: War, losers: list[Seat], events: Log) -> None:
    """A player with no armies is out at once. That may end the turn, or the game."""
    left = survivors(war)
    events += [Eliminated(seat) for seat in losers if seat not in left]
    if len(left) <= 1:
        war.steps.clear()
    elif war.turn not in left:
        del war.steps[1:]
