"""Planning an hour: every placement of the hand is scored in every zone that the hero could stand in."""

from collections.abc import Iterator
from itertools import combinations, permutations
from typing import Any, NamedTuple, TypeAlias

from game.engine.moves import Move
from game.engine.players import Seat
from game.titles.horsemen.advice import blows
from game.titles.horsemen.advice.appraisal import Appraiser
from game.titles.horsemen.advice.courtesy import ASKING
from game.titles.horsemen.advice.decks import Deck
from game.titles.horsemen.advice.ground import Ground, Stance
from game.titles.horsemen.content import RelicId, ZoneId
from game.titles.horsemen.language.terms import FOLLOWERS, Slot
from game.titles.horsemen.moves import DONE, Place, Travel
from game.titles.horsemen.play import burdens, planning, reading
from game.titles.horsemen.state import Placed, Source, State

MOST_CONSIDERED = 6  # Relics in hand: a larger hand is cut to its best.
ORDER: tuple[Slot, ...] = ("sacrifice", "use", "boon")
NO_PARTS = blows.Parts((0,) * len(FOLLOWERS), (), (), ())

Seating: TypeAlias = tuple[RelicId, Slot]
Placement: TypeAlias = tuple[Seating, ...]


class Plan(NamedTuple):
    worth: float
    zone: ZoneId
    placement: Placement  # The Sacrifice, the Use and the Boons, less those that are already placed.
    stays: bool

    @property
    def moves(self) -> tuple[Move, ...]:
        places = tuple(Place(card, slot) for card, slot in self.placement)
        return places if self.stays else (Travel(self.zone), *places)

    @property
    def first_move(self) -> Move:
        return next(iter(self.moves), DONE)


class Offering:
    """One relic in one slot."""

    def __init__(self, worth: float, followers: tuple[int, ...], stances: list[Stance]) -> None:
        self.gains = (worth, *followers)
        self.stances = stances  # In each zone that the hero could stand in, unless they are all alike.


class Planner:
    def __init__(self, state: State, seat: Seat) -> None:
        self.seat = seat
        self.scales = Appraiser(state, planner=seat)
        self.state = self.scales.state
        self.hero = self.state.heroes[seat]
        self.deck = Deck(state, seat)
        self.ground = Ground(self.scales, seat)
        self.zones = [self.hero.zone, *planning.free_moves(state, seat)]
        self.slots = sorted(planning.open_slots(state, seat), key=ORDER.index)
        self.hand = sorted(planning.placeable(state, seat))
        self.board: Placement = tuple((each.card, each.slot) for each in self.hero.placed)
        self._sites = [self.ground.site(zone) for zone in self.zones]
        self._offerings: dict[Seating, Offering] = {}
        self._counting: dict[tuple[Seating, tuple[int, ...]], Offering] = {}
        self._outcomes: dict[tuple[Offering, ...], list[float]] = {}

    def best(self) -> Plan:
        scored = ((placement, *self.score(placement)) for placement in self.placements())
        placement, worth, by_zone = max(scored, key=lambda each: each[1] + max(each[2]))
        place = by_zone.index(max(by_zone))
        return Plan(worth + by_zone[place], self.zones[place], placement, place == 0)

    def plans(self) -> list[Plan]:
        """All of them, best first."""
        found = []
        for placement in self.placements():
            worth, by_zone = self.score(placement)
            for zone, there in zip(self.zones, by_zone, strict=True):
                found.append(Plan(worth + there, zone, placement, zone == self.zones[0]))
        return sorted(found, key=lambda plan: -plan.worth)

    def gain_from(self, card: RelicId, plan: Plan) -> float:
        """What one more relic in hand would add to a plan, in an empty slot or in place of another."""
        placement, empty = plan.placement, self.slots.copy()
        tries = []
        for index, (_, slot) in enumerate(placement):
            tries.append((*placement[:index], (card, slot), *placement[index + 1 :]))
            empty.remove(slot)
        tries += [(*placement, (card, slot)) for slot in empty]
        return max([0, *(worth + max(by_zone) - plan.worth for worth, by_zone in map(self.score, tries))])

    def placements(self) -> Iterator[Placement]:
        cards = self.hand
        if len(cards) > MOST_CONSIDERED:
            cards = sorted(sorted(cards, key=self._promise, reverse=True)[:MOST_CONSIDERED])
        count = min(len(cards), len(self.slots))
        for slots in dict.fromkeys(combinations(self.slots, count)):
            two_boons = slots[-2:] == ("boon", "boon")
            for chosen in dict.fromkeys(permutations(cards, count)):
                if not two_boons or chosen[-2] <= chosen[-1]:
                    yield tuple(zip(chosen, slots, strict=True))

    def _promise(self, card: RelicId) -> float:
        alone = [((card, slot),) for slot in ORDER]
        return sum(worth + max(by_zone) for worth, by_zone in map(self.score, alone))

    def score(self, placement: Placement) -> tuple[float, list[float]]:
        """What a placement is worth anywhere, and what more in each zone."""
        board, known = self.board + placement, self._offerings
        offerings = [known.get(seating) or self._offering(seating, board) for seating in board]
        totals: list[Any] = list(map(sum, zip(*[each.gains for each in offerings], strict=True)))
        worth, *followers = totals or [0]
        for kind, count in zip(FOLLOWERS, followers, strict=False):
            if count:
                worth += self.scales.stock(kind, self.seat, count)
        local = tuple([each for each in offerings if each.stances])
        return worth, self._outcomes.get(local) or self._outcome(local)

    def _outcome(self, local: tuple[Offering, ...]) -> list[float]:
        by_zone = []
        for place, zone in enumerate(self.zones):
            stances = [each.stances[place] for each in local]
            stance = stances[0] if len(stances) == 1 else Stance(*map(sum, zip(*stances, strict=True)))
            by_zone.append(self._sites[place] + self.ground.outcome(zone, stance))
        self._outcomes[local] = by_zone
        return by_zone

    def _offering(self, seating: Seating, board: Placement) -> Offering:
        """One that counts traits is weighed afresh for each count."""
        state, (card, slot) = self.state, seating
        parts = blows.parts_of(state.content, card, slot, self.hero.pantheon)
        if not parts.traits:
            self._offerings[seating] = self._weigh(card, slot, parts)
            return self._offerings[seating]
        relics = state.content.relic
        counts = tuple(sum([trait in relics[each].traits for each, _ in board]) for trait in parts.traits)
        key = (seating, counts)
        if key not in self._counting:
            placed, self.hero.placed = self.hero.placed, tuple(Placed(*each) for each in board)
            self._counting[key] = self._weigh(card, slot, parts)
            self.hero.placed = placed
        return self._counting[key]

    def _weigh(self, card: RelicId, slot: Slot, parts: blows.Parts) -> Offering:
        state, seat, scales = self.state, self.seat, self.scales
        source = Source("relic", card, seat, seat)
        if reading.is_cancelled(state, seat, card):
            parts = NO_PARTS
        worth = scales.column(parts.anywhere, source) + scales.perms("resolve_relic", seat, card=card)
        if slot == "sacrifice":
            worth += scales.owning(seat, card, gained=False) - self.deck.keeping(card)
        if state.people and seat not in state.people:
            column = state.content.relic[card].columns[slot]
            worth -= ASKING * (burdens.person_burdened(state, column, source) is not None)
        zones = self.zones if parts.local else []
        stances = [self.ground.stance(parts.local, source, zone) for zone in zones]
        return Offering(worth, parts.followers, stances)
