"""How far the heroes are from what the scenario and the ritual demand."""

from game.engine.players import Seat
from game.titles.horsemen.content import ZoneId
from game.titles.horsemen.language.terms import Condition, Count
from game.titles.horsemen.play import reading
from game.titles.horsemen.state import State

STEP_OF_A_HORSEMAN = 3  # In demons or followers, which count as 1.
UNMEASURABLE = 2


def distance(
    state: State, test: Condition | None, seat: Seat | None = None, zone: ZoneId | None = None
) -> float:
    """Roughly the pieces that must be gained or lost for a condition to hold: 0 if it does."""
    if test is None:
        return 0
    if test.q is not None:
        return _out_of_range(state, test, seat, zone)
    if test.all_of:
        return sum(distance(state, part, seat, zone) for part in test.all_of)
    if test.any_of:
        return min(distance(state, part, seat, zone) for part in test.any_of)
    if test.every_hero:
        return sum(distance(state, test.every_hero, each) for each in range(len(state.heroes)))
    if test.every_zone:
        return sum(distance(state, test.every_zone, seat, each) for each in state.demons)
    return 0 if reading.holds(state, test, seat, zone) else UNMEASURABLE


def _out_of_range(state: State, test: Condition, seat: Seat | None, zone: ZoneId | None) -> float:
    q = test.q
    assert q is not None
    least = 0 if test.min is None else reading.size(state, test.min, seat, zone)
    if isinstance(q, Count) and q.count_zones and test.max is None:
        nearest = sorted(distance(state, q.count_zones, seat, each) for each in state.demons)[:least]
        return sum(nearest) + sum(each > 0 for each in nearest)
    count = reading.measure(state, q, seat, zone)
    over = 0 if test.max is None else count - reading.size(state, test.max, seat, zone)
    return max(0, least - count, over) * (STEP_OF_A_HORSEMAN if isinstance(q, Count) and q.stop else 1)
