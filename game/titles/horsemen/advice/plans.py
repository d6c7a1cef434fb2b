"""Planning an hour: every placement of the hand is scored in every zone that the hero could stand in."""

from collections.abc import Iterator
from itertools import combinations, permutations
from typing import NamedTuple

from game.engine.moves import Move
from game.engine.players import Seat
from game.titles.horsemen.advice.worth import Appraiser
from game.titles.horsemen.content import RelicId, ZoneId
from game.titles.horsemen.language.effects import Column, Effect
from game.titles.horsemen.language.points import TYPICAL_X
from game.titles.horsemen.language.terms import Slot
from game.titles.horsemen.moves import Place, Travel
from game.titles.horsemen.play import costs, planning, reading
from game.titles.horsemen.state import Lasting, Placed, Source, State

MOST_CONSIDERED = 7  # Relics in hand: a larger hand is cut to its best.
STAYING = 0.05  # Settles ties.
ASKING = 2.0  # A bot would sooner not trouble a person for leave.
PLANS_KEPT = 24
ON_THE_WAY = ("free_move", "enter_zone", "leave_zone")


class Plan(NamedTuple):
    worth: float
    moves: tuple[Move, ...]  # The free move, and then the Sacrifice, the Use and the Boons.


class Offering(NamedTuple):
    """One relic in one slot."""

    worth: float  # Of all but what it does to the demons where its hero stands.
    kills: tuple[int, ...]  # In each zone that the hero could stand in.
    shields: bool


def _strikes(effect: Effect) -> bool:
    return (
        effect.verb == "demon" and not effect.adds and effect.who is None and effect.where in (None, "here")
    )


def kills(state: State, column: Column, seat: Seat, zone: ZoneId) -> int:
    strikes = (each for each in column if _strikes(each) and reading.holds(state, each.if_, seat, zone))
    return -round(sum(reading.likely_size(state, each, seat, zone, x=TYPICAL_X) for each in strikes))


class Planner:
    def __init__(self, state: State, seat: Seat) -> None:
        self.seat = seat
        self.scales = Appraiser(state)
        self.state = self.scales.state
        self.hero = self.state.heroes[seat]
        self.zones = [self.hero.zone, *planning.free_moves(state, seat)]
        self.slots = sorted(planning.open_slots(state, seat), key=("sacrifice", "use", "boon").index)
        self.hand = sorted(planning.placeable(state, seat), key=lambda card: -self.scales.keeping(seat, card))
        self.board = self.hero.placed
        self._standings: dict[tuple[ZoneId, int, bool], float] = {}
        self._count_on_teammates()

    def _count_on_teammates(self) -> None:
        """Plans already made are taken as fixed."""
        for seat, hero in enumerate(self.state.heroes):
            if hero.placed and seat != self.seat:
                columns = (self.state.content.relic[each.card].columns[each.slot] for each in hero.placed)
                slain = sum(kills(self.state, column, seat, hero.zone) for column in columns)
                self.state.demons[hero.zone] = max(0, self.state.demons[hero.zone] - slain)
                self.scales.exposed.append(seat)

    def plans(self) -> list[Plan]:
        """Best first."""
        cards = self.hand[:MOST_CONSIDERED]
        keeping = {card: self.scales.keeping(self.seat, card) for card in cards}
        likely = cards[: len(self.slots)]
        self.hero.placed += tuple(Placed(card, "boon") for card in likely)  # So that traits can be counted.
        offered = {
            (card, slot): self._offering(card, slot, keeping[card])
            for card in keeping
            for slot in dict.fromkeys(self.slots)
        }
        fixed = [self._offering(each.card, each.slot, 0) for each in self.board]
        found = []
        for placement in self._placements(cards):
            worths = self._worth_by_zone(fixed + [offered[each] for each in placement])
            found += [(worth, zone, placement) for zone, worth in zip(self.zones, worths, strict=True)]
        found.sort(key=lambda each: -each[0])
        return [Plan(worth, self._moves(zone, placement)) for worth, zone, placement in found[:PLANS_KEPT]]

    def _worth_by_zone(self, offerings: list[Offering]) -> list[float]:
        worth = sum(each.worth for each in offerings)
        shielded = any(each.shields for each in offerings)
        slain = zip(self.zones, *(each.kills for each in offerings), strict=True)
        return [worth + self._standing(zone, sum(counts), shielded) for zone, *counts in slain]

    def _placements(self, cards: list[RelicId]) -> Iterator[tuple[tuple[RelicId, Slot], ...]]:
        count = min(len(cards), len(self.slots))
        for slots in dict.fromkeys(combinations(self.slots, count)):
            for chosen in dict.fromkeys(permutations(cards, count)):
                if slots[-2:] != ("boon", "boon") or chosen[-2] <= chosen[-1]:
                    yield tuple(zip(chosen, slots, strict=True))

    def _moves(self, zone: ZoneId, placement: tuple[tuple[RelicId, Slot], ...]) -> tuple[Move, ...]:
        places = tuple(Place(card, slot) for card, slot in placement)
        return places if zone == self.zones[0] else (Travel(zone), *places)

    def _offering(self, card: RelicId, slot: Slot, keeping: float) -> Offering:
        state, seat = self.state, self.seat
        if reading.is_cancelled(state, seat, card):
            return Offering(-keeping * (slot == "sacrifice"), (0,) * len(self.zones), False)
        column, source = state.content.relic[card].columns[slot], Source("relic", card, seat, seat)
        rest = tuple(effect for effect in column if not _strikes(effect))
        worth = self.scales.column(rest, source) - keeping * (slot == "sacrifice") + self._omens(card)
        serves_people = bool(state.people) and seat not in state.people
        if serves_people and costs.person_burdened(state, column, source) is not None:
            worth -= ASKING
        strikes = len(rest) < len(column)
        slain = tuple(kills(state, column, seat, zone) if strikes else 0 for zone in self.zones)
        return Offering(
            worth, slain, any(each.rule == "no_attack" and each.who in (None, "all") for each in column)
        )

    def _omens(self, card: RelicId) -> float:
        perms = (each for each in self.state.lasting if each.effect.when == "resolve_relic")
        hit = (each for each in perms if each.effect.trait in (None, *self.state.content.relic[card].traits))
        return sum(self._perm(each, None) for each in hit)

    def _perm(self, perm: Lasting, zone: ZoneId | None) -> float:
        if perm.source.hero not in (None, self.seat) or not reading.holds(
            self.state, perm.effect.if_, self.seat, zone
        ):
            return 0
        return self.scales.column(perm.effect.body, Source(perm.source.kind, "", self.seat, self.seat, zone))

    def _standing(self, zone: ZoneId, slain: int, shielded: bool) -> float:
        key = (zone, slain, shielded)
        if key not in self._standings:
            self._standings[key] = self._weigh_standing(*key)
        return self._standings[key]

    def _weigh_standing(self, zone: ZoneId, slain: int, shielded: bool) -> float:
        """The demons slain there, the attack of those that are left, and whatever the journey sets off."""
        scales, state, home = self.scales, self.state, self.zones[0]
        present = state.demons[zone]
        self.hero.zone = zone
        worth = scales.demons(zone, -slain) - (scales.goals() if scales.has_goals else 0)
        state.demons[zone] = max(0, present - slain)
        worth -= 0 if shielded else scales.attack(self.seat)
        for perm in state.lasting:
            if perm.effect.when == "attack":
                worth += scales.column(perm.effect.body, perm.source)
            elif perm.effect.when in ON_THE_WAY and zone != home:
                worth += self._perm(perm, home if perm.effect.when == "leave_zone" else zone)
        self.hero.zone, state.demons[zone] = home, present
        return worth + STAYING * (zone == home)
