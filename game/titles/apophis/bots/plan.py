"""The hard bot's plan for one rocket: its stages from the pad to the launch, each solved when first needed.

Costs are in turns. The outlook says what each outcome of the launch would cost the team.
"""

import math
from collections import Counter
from functools import lru_cache
from itertools import combinations

from game.ai.bot import Thought
from game.titles.apophis.bots.blueprints import EMPTY_PAD, Design, blueprints, cards_needed
from game.titles.apophis.bots.hands import Cards, hands_of
from game.titles.apophis.bots.outlook import Aim, outlook_for
from game.titles.apophis.bots.stage import Stage, Way, solve
from game.titles.apophis.content import Card, Content, SectionId
from game.titles.apophis.odds import Threat, odds_of
from game.titles.apophis.rocket import missing_colours

# A card's worth in turns, for each share of a rocket's cards that its colour makes up. From self-play.
WORTH_TO_TEAM_MATE = 1.15
WORTH_TO_NEXT_ROCKET = 1.3
SETS_MATTER = 1.3  # Cards of one colour are worth their number to this power.
OFF_COURSE_SLACK = 1 / 3  # The share of its slack that is left to a rocket already worse than it allows.


class Plan:
    def __init__(self, content: Content, threat: Threat, aim: Aim, players: int, slack: float) -> None:
        """Only rockets that look within `slack` turns of the best are solved."""
        self.hands = hands_of(content)
        self._content = content
        self._threat = threat
        self._aim = aim
        self._players = players
        self._slack = slack
        self._blueprints = blueprints(content)
        needed = cards_needed(content, aim.blueprint.design)
        self._demand = {colour: count / sum(needed.values()) for colour, count in needed.items()}
        self._estimates: dict[Design, float] = {}
        self._building: dict[Design, Stage] = {}
        self._launching: dict[frozenset[Card], Stage] = {}

    def risk(self, design: Design) -> float:
        """The expected setback from launching it. A rocket that must fail is never launched."""
        blueprint = self._blueprints[design]
        if not blueprint.fuelled:
            return math.inf
        odds = odds_of(self._content, blueprint.points, self._threat)
        setback = sum(chance * self._aim.setbacks[outcome] for outcome, chance in odds.outcomes)
        return math.inf if odds.must_fail else setback

    def additions(self, design: Design) -> list[SectionId]:
        """The sections worth a close look."""
        limit = self._limit(design)
        fitting = self._blueprints[design].additions
        return [section for section in fitting if self._estimate(design | {section}) <= limit]

    def prepare(self, design: Design, thought: Thought) -> bool:
        """Solve it from the top down, a stage at a time. False if the deadline comes first."""
        if design not in self._building:
            above = all(self.prepare(design | {section}, thought) for section in self.additions(design))
            if not above or thought.overdue:
                return False
            self.building(design)
        return True

    def building(self, design: Design) -> Stage:
        """For a rocket that can still be made to do some good."""
        if design not in self._building:
            ways = [self._build(design, section) for section in self.additions(design)]
            risk = self.risk(design)
            if self._blueprints[design].turns + risk <= self._limit(design) + self._slack:
                ways += self._plays(frozenset(), risk)
            self._building[design] = solve(self.hands, ways, self._players)
        return self._building[design]

    def launching(self, played: frozenset[Card]) -> Stage:
        """The same for every rocket, since its risk is paid when the sequence begins."""
        if played not in self._launching:
            ways = self._plays(played, risk=0)
            self._launching[played] = solve(self.hands, ways, self._players) if ways else self._launched()
        return self._launching[played]

    def _build(self, design: Design, section: SectionId) -> Way:
        cards = self._content.sections[section].cards
        return Way(cards, self.building(design | {section}), toll=1, price=self._price(cards))

    def _plays(self, played: frozenset[Card], risk: float) -> list[Way]:
        missing = missing_colours(self._content, played)
        plays = [cards for count in range(len(missing)) for cards in combinations(missing, count + 1)]
        return [
            Way(cards, self.launching(played.union(cards)), 1 + risk, self._price(cards)) for cards in plays
        ]

    def _price(self, cards: Cards) -> float:
        return WORTH_TO_TEAM_MATE * sum(self._demand[card] for card in cards)

    def _launched(self) -> Stage:
        """The cards left in hand go towards the next rocket, if one is needed."""
        goes_on = 1 - odds_of(self._content, self._aim.blueprint.points, self._threat).victory
        costs = [-goes_on * self._worth_to_next_rocket(hand) for hand in self.hands.within_limit]
        return Stage.of(self.hands, [costs] * self._players)

    def _worth_to_next_rocket(self, hand: Cards) -> float:
        sets = [
            self._demand[colour] * math.pow(count, SETS_MATTER) for colour, count in Counter(hand).items()
        ]
        return WORTH_TO_NEXT_ROCKET * sum(sets)

    def _limit(self, design: Design) -> float:
        on_course = self._estimate(EMPTY_PAD) + self._slack
        return max(on_course, self._estimate(design) + self._slack * OFF_COURSE_SLACK)

    def _estimate(self, design: Design) -> float:
        """The turns and the risk of the best rocket that can be made of this one, by the blueprints."""
        if design not in self._estimates:
            blueprint = self._blueprints[design]
            best = blueprint.turns + self.risk(design)
            for taller in (design | {section} for section in blueprint.additions):
                if self._blueprints[taller].turns < best:
                    best = min(best, self._estimate(taller))
            self._estimates[blueprint.design] = best  # Shared keys save a megabyte a plan.
        return self._estimates[design]


@lru_cache(maxsize=64)
def plan_for(content: Content, threat: Threat, turns: int, players: int, slack: float) -> Plan | None:
    """None where the data allows no rocket that could win."""
    aim = outlook_for(content, threat).aim(turns)
    return None if aim is None else Plan(content, threat, aim, players, slack)
