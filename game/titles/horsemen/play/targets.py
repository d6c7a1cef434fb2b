"""The keywords that aim an effect: first at heroes, and then at zones."""

from collections.abc import Mapping, Sequence
from typing import TypeVar

from msgspec.structs import replace

from game.engine.events import Log
from game.engine.moves import Move
from game.engine.players import Seat
from game.titles.horsemen.content import ZoneId
from game.titles.horsemen.language.effects import Effect
from game.titles.horsemen.language.terms import Heroes, Zones
from game.titles.horsemen.moves import DONE, PickHero, PickZone
from game.titles.horsemen.play import circles, columns, reading, rolls, trifles
from game.titles.horsemen.play.asking import Question, Work, decider
from game.titles.horsemen.state import Source, State

K = TypeVar("K")

PLAYED = ("relic", "price", "power")  # A hero's own doing.


def aim_at_heroes(state: State, effect: Effect, source: Source, events: Log) -> None:
    who = effect.who
    if who is None:
        aim_at_zones(state, effect, source, events)
    elif who in ("self", "team"):
        aim_at_zones(state, effect, _for_hero(source, source.seat if who == "self" else None), events)
    elif who == "all" or (isinstance(who, Heroes) and who.having):
        seats = everyone(state, effect, source)
        state.steps += [AimAtZones(effect, _for_hero(source, seat)) for seat in reversed(seats)]
    else:
        choose_hero(state, effect, source, candidates(state, effect, source), events)


def choose_hero(state: State, effect: Effect, source: Source, seats: list[Seat], events: Log) -> None:
    chooser = source.seat if source.seat is not None and source.kind in PLAYED else state.chair
    seat = seats[0] if len(seats) == 1 else trifles.obvious_home(state, chooser, effect, seats)
    if seat is None:
        state.steps.append(ChooseHero(chooser, source, effect, tuple(seats)))
    else:
        aim_at_zones(state, effect, _for_hero(source, seat), events)


def _for_hero(source: Source, seat: Seat | None) -> Source:
    return replace(source, hero=seat, zone=None)


def everyone(state: State, effect: Effect, source: Source) -> Sequence[Seat]:
    """A lone hero is their own ally, so what they play for all falls on them twice."""
    if isinstance(effect.who, Heroes):
        return [seat for seat in state.turn_order if reading.holds(state, effect.who.having, seat, None)]
    own_ally = len(state.heroes) == 1 and source.kind in PLAYED
    return state.turn_order * 2 if own_ally else state.turn_order


def candidates(state: State, effect: Effect, source: Source) -> list[Seat]:
    seats, who = list(range(len(state.heroes))), effect.who
    if isinstance(who, Heroes):
        quantity = who.most or who.least or "heroes"
        return tied({seat: reading.measure(state, quantity, seat, None) for seat in seats}, bool(who.most))
    if who == "one":
        return seats
    if source.other is not None:
        return [source.other]
    return [seat for seat in seats if seat != source.seat] or seats  # A lone hero is their own Other.


def tied(counts: Mapping[K, int], most: bool) -> list[K]:
    extreme = max(counts.values()) if most else min(counts.values())
    return [key for key, count in counts.items() if count == extreme]


class ChooseHero(Question, frozen=True, tag="hero"):
    rule = "Choose one of the heroes whom this keyword allows."
    source: Source
    effect: Effect
    seats: tuple[Seat, ...]

    def moves(self, state: State) -> list[Move]:
        return [PickHero(seat) for seat in self.seats]

    def resolve(self, state: State, move: Move, events: Log) -> None:
        assert isinstance(move, PickHero)
        aim_at_zones(state, self.effect, _for_hero(self.source, move.seat), events)

    def burdens(self, state: State, move: Move) -> Seat | None:
        assert isinstance(move, PickHero)
        return move.seat if self.effect.harmful and move.seat in state.people else None


class AimAtZones(Work, frozen=True, tag="aim"):
    effect: Effect
    source: Source

    def run(self, state: State, events: Log) -> None:
        aim_at_zones(state, self.effect, self.source, events)


class Perform(Work, frozen=True, tag="perform"):
    effect: Effect
    source: Source

    def run(self, state: State, events: Log) -> None:
        columns.perform(state, self.effect, self.source, events)


def aim_at_zones(state: State, effect: Effect, source: Source, events: Log) -> None:
    where = effect.where
    if where in (None, "here"):
        columns.perform(state, effect, source, events)
    elif where in ("random", "elsewhere"):
        zone = rolls.random_zone(state, events, here(state, source) if where == "elsewhere" else None)
        columns.perform(state, effect, replace(source, zone=zone), events)
    elif where == "each" or (isinstance(where, Zones) and where.having):
        test = where.having if isinstance(where, Zones) else None
        zones = [zone for zone in state.demons if reading.holds(state, test, source.hero, zone)]
        state.steps += [Perform(effect, replace(source, zone=zone)) for zone in reversed(zones)]
    else:
        count = where.zones if isinstance(where, Zones) and where.zones else 1
        _choose_zones(state, ChooseZone(decider(state, source), source, effect, count))


def here(state: State, source: Source) -> ZoneId | None:
    if source.zone is None and source.hero is not None:
        return state.heroes[source.hero].zone
    return source.zone


def _choose_zones(state: State, question: "ChooseZone") -> None:
    """Nobody is asked when every zone that could be chosen will be."""
    zones = question.zones(state)
    if len(zones) > question.left:
        state.steps.append(question)
    else:
        _hit(state, question, (*question.chosen, *zones))


def _hit(state: State, question: "ChooseZone", zones: tuple[ZoneId, ...]) -> None:
    state.steps += [Perform(question.effect, replace(question.source, zone=zone)) for zone in reversed(zones)]


class ChooseZone(Question, frozen=True, tag="zone"):
    rule = "Choose a zone that this keyword allows, and no zone twice."
    source: Source
    effect: Effect
    left: int
    chosen: tuple[ZoneId, ...] = ()

    @property
    def inside_icon(self) -> bool:
        return bool(self.chosen)

    def zones(self, state: State) -> list[ZoneId]:
        effect = self.effect
        if effect.where in ("most", "least"):
            zones = tied(state.demons, effect.where == "most")
        else:
            zones = [zone for zone in state.demons if zone not in self.chosen]
        if effect.verb == "demon" and not effect.adds:
            return [zone for zone in zones if circles.has_quarry(state, zone)]
        if effect.verb == "token" and not effect.adds:
            return [zone for zone in zones if reading.tokens(state, effect.kind or "", zone)]
        return zones

    def moves(self, state: State) -> list[Move]:
        picks: list[Move] = [PickZone(zone) for zone in self.zones(state)]
        return picks if picks and self.effect.harmful else [*picks, DONE]

    def resolve(self, state: State, move: Move, events: Log) -> None:
        if not isinstance(move, PickZone):
            _hit(state, self, self.chosen)
        elif self.left == 1:
            _hit(state, self, (*self.chosen, move.zone))
        else:
            _choose_zones(state, replace(self, left=self.left - 1, chosen=(*self.chosen, move.zone)))

    def burdens(self, state: State, move: Move) -> Seat | None:
        if not isinstance(move, PickZone) or not self.effect.harmful:
            return None
        return next((seat for seat in state.people if state.heroes[seat].zone == move.zone), None)
