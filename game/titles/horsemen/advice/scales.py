"""What the things on the table are worth just now, in points. A follower is about 1."""

import math
from collections import Counter
from functools import cached_property
from itertools import accumulate

from game.engine.players import Seat
from game.titles.horsemen.advice.goals import distance
from game.titles.horsemen.cards import MOST_DIVINITY
from game.titles.horsemen.content import CENTRE, SPOTS, RelicId, ZoneId
from game.titles.horsemen.language.points import HORSEMAN_FORWARD, points, quality
from game.titles.horsemen.language.terms import FOLLOWERS
from game.titles.horsemen.play import circles, costs, event_phase, reading, ritual
from game.titles.horsemen.state import Hero, Pile, State

# The worth of each further follower of one kind, and of each further point between corruption and divinity.
NEXT_FOLLOWER = (1.4, 1.3, 1.2, 1.1, 1.0, 0.9, 0.8, 0.7, 0.7, 0.6, 0.6, 0.5, 0.5, 0.4)
SPARE_FOLLOWER = 0.3
NEEDED_FOLLOWER = 1.7  # One that the next hour's events are known to ask for.
SPIRITUAL = 1.15
NEXT_GAP = (6.5, 5.0, 4.2, 3.6, 3.2, 2.9, 2.6, 2.4, 2.2, 2.1, 2.0, 1.9, 1.8, *[1.7] * 7)
FOLLOWERS_WORTH = (0.0, *accumulate(NEXT_FOLLOWER))
GAP_WORTH = (0.0, *accumulate(NEXT_GAP))

CIRCLE_COST = (0, 0.9, 1.9, 3.1, 4.5, 6.3, 8.6, 11.8, 16, 21.5, 28)  # By the height of its demons.
DEMON_BEYOND = 6.0
FULL_CIRCLE = 70.0  # On top of that, for a circle that would lose the game.
TRACK_COST = (0, 3.5, 7.5, 12, 18, 27, 44, 250)
GOAL_WEIGHTS = {1: 9.0, 2: 3.5, 3: 1.5, 4: 0.7}  # By the hour marker.
FAR_GOAL = 1.2  # For a goal that can be worked at from the start: a wound dealt.
RITUAL_SHORTFALL = 1.0
SAVING_HOURS = 4
DRAWS_AN_HOUR = 0.5  # Of any one relic.
RELICS_AN_HOUR = 4
FULL_DECK = 7
THIN_DECK = 3.0  # For each relic short of that.


def followers_worth(count: int) -> float:
    last = len(NEXT_FOLLOWER)
    return (
        FOLLOWERS_WORTH[count] if count <= last else FOLLOWERS_WORTH[last] + SPARE_FOLLOWER * (count - last)
    )


def gap_worth(gap: int) -> float:
    """Below 0 it counts the Horsemen's steps."""
    return GAP_WORTH[min(gap, MOST_DIVINITY)] if gap >= 0 else gap * HORSEMAN_FORWARD


class Scales:
    """Weighs parts of one state, which its user may change between weighings."""

    def __init__(self, state: State) -> None:
        self.state = state
        self.hours_left = state.hours_left
        self.future = min(1.0, (self.hours_left - 0.6) / 2)  # Less is worth keeping as time runs out.
        self.goal_weight = GOAL_WEIGHTS.get(self.hours_left, 0)
        saving = state.ritual is not None and self.hours_left <= SAVING_HOURS
        self._ritual_bill = costs.owed(state, ritual.next_part(state), None) if saving else None

    @cached_property
    def needs(self) -> dict[str, int]:
        """Each hero's share of the followers that the events on the board will take next hour."""
        state = self.state
        if state.phase == "events" or self.hours_left == 1:
            return {}
        due: Counter[str] = Counter()
        for spot in event_phase.on_the_board(state):
            for row in event_phase.rows_to_come(state, spot)[1 : 2 + (self.hours_left == 2)]:
                due += costs.owed(state, row, None)
        return {kind: round(due[kind] / len(state.heroes)) for kind in FOLLOWERS}

    def holding(self, kind: str, count: int) -> float:
        needed = min(count, self.needs.get(kind, 0))
        return (NEEDED_FOLLOWER * needed + followers_worth(count - needed)) * (
            SPIRITUAL if kind == "spiritual" else 1
        )

    def followers(self, hero: Hero) -> float:
        return self.future * sum(self.holding(kind, getattr(hero, kind)) for kind in FOLLOWERS)

    def circle(self, zone: ZoneId) -> float:
        """A cost."""
        height = circles.height(self.state, zone)
        if height < SPOTS:
            return self.future * CIRCLE_COST[height]
        return self.future * CIRCLE_COST[SPOTS] + FULL_CIRCLE + DEMON_BEYOND * (height - SPOTS)

    def track(self, stop: int) -> float:
        """A cost."""
        return TRACK_COST[min(max(stop, 0), CENTRE)] * (1 if stop >= CENTRE - 1 else self.future)

    def goals(self) -> float:
        """A cost: all that stands between the heroes and a win."""
        state = self.state
        cost = -FAR_GOAL * state.wounds
        if self._ritual_bill:
            cost += RITUAL_SHORTFALL * costs.shortfall(state.heroes, self._ritual_bill)
        if self.goal_weight and (state.ritual or state.scenario_card.victory):
            cost += self.goal_weight * (
                distance(state, state.scenario_card.victory) + self._from_the_ritual()
            )
        return cost

    def _from_the_ritual(self) -> float:
        state, card = self.state, self.state.ritual_card
        if card is None or state.ritual_stage == "complete":
            return 0
        if state.ritual_stage == "unprepared":
            return 2 * distance(state, card.preparation_requires)
        return distance(state, card.requires) / self.hours_left

    def keeping(self, seat: Seat, card: RelicId) -> float:
        """What it is worth to have this relic in a deck, against the run of that deck."""
        content, relics = self.state.content, self.state.heroes[seat].relics
        usual = self._total_quality(relics) / max(1, len(relics))
        draws = DRAWS_AN_HOUR * max(0, self.hours_left - 1.5)
        thin = THIN_DECK * (len(relics) < FULL_DECK) * min(1, draws)
        return draws * (quality(content, card) - usual) + thin

    def _total_quality(self, relics: Pile) -> float:
        """Summed exactly, so that not even rounding depends on the order of a deck."""
        return math.fsum(quality(self.state.content, card) for card in relics)

    def deck(self, hero: Hero) -> float:
        relics = hero.relics
        usual = self._total_quality(relics) / max(FULL_DECK, len(relics))
        return usual * RELICS_AN_HOUR * max(0, self.hours_left - 1.5) + hero.next_draw * self.future

    def lasting(self) -> float:
        """Upkeeps and Perms that heroes have set up, or events have left behind."""
        kept = (
            each for each in self.state.lasting if each.last_hour is None and each.source.kind != "scenario"
        )
        return sum(points(each.effect.body) for each in kept) * (self.hours_left - 1) * DRAWS_AN_HOUR

    def attack(self, seat: Seat) -> float:
        """A cost: the demons' attack on this hero, as things stand."""
        hero = self.state.heroes[seat]
        demons = self.state.demons[hero.zone]
        if not demons or reading.rules(self.state, "no_attack", seat):
            return 0
        return gap_worth(hero.gap) - gap_worth(hero.gap - demons)
