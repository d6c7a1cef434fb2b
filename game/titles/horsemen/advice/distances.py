"""Roughly how many pieces must be gained or lost for a condition to hold.

A search asks this thousands of times, so each condition is turned into a function once.
"""

from collections.abc import Callable
from typing import TypeAlias

from game.engine.players import Seat
from game.titles.horsemen.content import ZoneId
from game.titles.horsemen.language.terms import (
    DESTROYED,
    STOCKS,
    ZONE_COUNT,
    Condition,
    Count,
    Quantity,
    Scale,
)
from game.titles.horsemen.play import reading
from game.titles.horsemen.state import State

Gauge: TypeAlias = Callable[[State, Seat | None, ZoneId | None], float]

UNMEASURABLE = 2
SIZES = {"stop": 3, "fallen": 3, "relics_owned": 3, "forms_owned": 3, "tokens": 2, "all_tokens": 2}
SIZES |= {"stationed": 2, "heroes_here": 2}  # In followers or demons, which count as 1.
BEYOND_REPAIR = 20  # The size of a destroyed spot, which nothing restores.


def name_of(quantity: Quantity) -> str:
    return quantity.key if isinstance(quantity, Count) else quantity


def distance_to(test: Condition, cushion: float = 0, *, wanted: bool = True) -> Gauge:
    """Unless it is `wanted`, for it to fail. A bound that is only just met counts as `cushion` of a piece."""
    if isinstance(test.q, Count) and test.q.count_zones:
        return _zones_amiss(test, test.q.count_zones, wanted)
    if test.q is not None:
        return _pieces_amiss(test, test.q, cushion, wanted)
    if test.not_:
        return distance_to(test.not_, cushion, wanted=not wanted)
    parts = test.all_of or test.any_of or filter(None, (test.every_hero, test.every_zone))
    gauges = [distance_to(part, cushion, wanted=wanted) for part in parts]
    join: Callable[[list[float]], float] = min if bool(test.any_of) == wanted else sum
    if not gauges:
        return lambda state, seat, zone: UNMEASURABLE * (reading.holds(state, test, seat, zone) != wanted)
    first = gauges[0]
    if test.every_hero:
        return lambda state, seat, zone: join([first(state, each, None) for each in range(len(state.heroes))])
    if test.every_zone:
        return lambda state, seat, zone: join([first(state, seat, each) for each in state.demons])
    return lambda state, seat, zone: join([gauge(state, seat, zone) for gauge in gauges])


def _counter(quantity: Quantity) -> Gauge:
    def counted(state: State, seat: Seat | None, zone: ZoneId | None) -> float:
        return reading.measure(state, quantity, seat, zone)

    if quantity == "demons":
        return lambda state, seat, zone: state.demons[zone] if zone else counted(state, seat, zone)
    if isinstance(quantity, str) and quantity in STOCKS:
        return lambda state, seat, zone: (
            counted(state, seat, zone) if seat is None else getattr(state.heroes[seat], quantity)
        )
    return counted


def _range(
    state: State, test: Condition, seat: Seat | None, zone: ZoneId | None, wanted: bool
) -> tuple[int | None, int | None]:
    least, most = test.min, test.max
    if isinstance(least, Scale):
        least = reading.size(state, least, seat, zone)
    if isinstance(most, Scale):
        most = reading.size(state, most, seat, zone)
    if wanted:
        return least, most
    return (None, least - 1) if least else ((most or 0) + 1, None)


def _pieces_amiss(test: Condition, quantity: Quantity, cushion: float, wanted: bool) -> Gauge:
    counter = _counter(quantity)
    size = BEYOND_REPAIR if quantity == Count(tokens=DESTROYED) else SIZES.get(name_of(quantity), 1)

    def gauge(state: State, seat: Seat | None, zone: ZoneId | None) -> float:
        count = counter(state, seat, zone)
        least, most = _range(state, test, seat, zone, wanted)
        if most is not None and (least is None or count > least):
            amiss = count - most
        else:
            amiss = (least or 0) - count
        return size * (amiss + cushion) if amiss >= 0 else 0

    return gauge


def _zones_amiss(test: Condition, counted: Condition, wanted: bool) -> Gauge:
    """Each zone that is still amiss counts one more, so that finishing one beats starting two."""
    to_count, to_spare = distance_to(counted), distance_to(counted, wanted=False)

    def nearest(state: State, seat: Seat | None, inner: Gauge, count: int) -> float:
        distances = sorted([inner(state, seat, zone) for zone in state.demons])[:count] if count > 0 else []
        return sum([each + 1 for each in distances if each])

    def gauge(state: State, seat: Seat | None, zone: ZoneId | None) -> float:
        least, most = _range(state, test, seat, zone, wanted)
        too_many = 0 if most is None else nearest(state, seat, to_spare, ZONE_COUNT - most)
        return nearest(state, seat, to_count, least or 0) + too_many

    return gauge
