"""What a position is worth: the chance of saving the Earth in the turns that are left, with the best rockets.

It looks at whole rockets and leaves the cards to `plan`.
"""

import math
from functools import lru_cache
from operator import mul
from typing import NamedTuple

from game.titles.apophis.bots.blueprints import EMPTY_PAD, Blueprint, blueprints
from game.titles.apophis.bots.pace import turns_left
from game.titles.apophis.content import Content
from game.titles.apophis.odds import Odds, Threat, odds_of
from game.titles.apophis.view import TableView

HORIZON = 140  # Turns. Any more are as good as this many.
PRIDE = 0.002  # Each turn to spare is worth this much of a win, so a safe game is still played briskly.
FAINT_HOPE = 1e-4
TURNS_A_LAUNCH_CARD = 0.7
SLOPE_REACH = 2  # Turns either side, to measure what one turn is worth.

# A rocket takes a few turns more or fewer than its blueprint says: binomially, give or take two.
LUCK_REACH = 8
LUCK = {
    turns: math.comb(2 * LUCK_REACH, LUCK_REACH + turns) / 4**LUCK_REACH
    for turns in range(-LUCK_REACH, LUCK_REACH + 1)
}


class Aim(NamedTuple):
    """What the next rocket is for."""

    blueprint: Blueprint
    setbacks: dict[Threat, float]  # How far each outcome of its launch falls short of the best, in turns.


class Outlook:
    """For one threat. Worth is a chance of winning, with a little more for time to spare."""

    def __init__(self, content: Content, threat: Threat) -> None:
        self._content = content
        self._threat = threat
        self.worth: list[float] = []  # By the turns left when the pad is empty.
        self._best: list[Blueprint | None] = []
        self._hoped: list[float] = []  # `worth` blurred by luck, from LUCK_REACH turns too late.
        if threat.averted(content):
            self._fill_won()
        else:
            self._fill()

    def hope(self, turns: int) -> float:
        """The worth of reaching this threat with so many turns left by the blueprints, before luck."""
        return self._hoped[turns + LUCK_REACH] if turns >= -LUCK_REACH else 0.0

    def aim(self, turns: int) -> Aim | None:
        """With too few turns for any hope, aim as if there were just enough. None if no rocket will do."""
        last = HORIZON - SLOPE_REACH
        hopeful = (later for later in range(max(turns, SLOPE_REACH), last) if self.worth[later] > FAINT_HOPE)
        turns = next(hopeful, last)
        blueprint = self._best[turns]
        if blueprint is None:
            return None
        a_turn = (self.worth[turns + SLOPE_REACH] - self.worth[turns - SLOPE_REACH]) / (2 * SLOPE_REACH)
        at_launch = turns - _whole_turns(blueprint)
        hopes = {outcome: self._after(outcome).hope(at_launch) for outcome in _outcomes(self._threat)}
        best = max(hopes.values())
        return Aim(blueprint, {outcome: (best - hope) / a_turn for outcome, hope in hopes.items()})

    def _fill_won(self) -> None:
        for turns in range(HORIZON + 1):
            self._record(1 + PRIDE * turns, None)

    def _fill(self) -> None:
        choices = []
        for blueprint, odds in _shortlist(self._content, self._threat):
            outcomes = [(self._after(outcome), chance) for outcome, chance in odds.outcomes]
            choices.append((blueprint, _whole_turns(blueprint), outcomes))
        for turns in range(HORIZON + 1):
            most, best = 0.0, None
            for blueprint, taken, outcomes in choices:
                worth = sum(chance * after.hope(turns - taken) for after, chance in outcomes)
                if worth > most:
                    most, best = worth, blueprint
            self._record(most, best)

    def _record(self, worth: float, blueprint: Blueprint | None) -> None:
        self.worth.append(worth)
        self._best.append(blueprint)
        self._hoped.append(sum(map(mul, LUCK.values(), reversed(self.worth))))

    def _after(self, outcome: Threat) -> "Outlook":
        return self if outcome == self._threat else outlook_for(self._content, outcome)


@lru_cache(maxsize=128)
def outlook_for(content: Content, threat: Threat) -> Outlook:
    return Outlook(content, threat)


def turns_from_empty_pad(view: TableView) -> float:
    """The turns left, with those that have gone into this rocket added back."""
    catalogue = blueprints(view.content)
    built = catalogue[frozenset(view.rocket)].turns - catalogue[EMPTY_PAD].turns
    return min(HORIZON, turns_left(view) + built + TURNS_A_LAUNCH_CARD * len(view.sequence))


def _whole_turns(blueprint: Blueprint) -> int:
    """No luck makes a rocket take no time."""
    return max(round(blueprint.turns), LUCK_REACH + 1)


def _outcomes(threat: Threat) -> list[Threat]:
    damaged = threat.after("damage")
    if threat.advanced:
        return [threat, damaged]
    return [threat, damaged, threat.after("deflection"), damaged.after("deflection")]


def _shortlist(content: Content, threat: Threat) -> list[tuple[Blueprint, Odds]]:
    """The rockets that do more damage, or add more counters, than each quicker one."""
    shortlist: list[tuple[Blueprint, Odds]] = []
    effects = [(0.0, 0.0)]
    for blueprint in _leanest(content):
        odds = odds_of(content, blueprint.points, threat)
        damage = sum(chance * (threat.asteroid - end.asteroid) for end, chance in odds.outcomes)
        counters = sum(chance * (end.deflections - threat.deflections) for end, chance in odds.outcomes)
        if all(damage > known or counters > known_counters for known, known_counters in effects):
            shortlist.append((blueprint, odds))
            effects.append((damage, counters))
    return shortlist


@lru_cache(maxsize=4)
def _leanest(content: Content) -> list[Blueprint]:
    """The quickest way to lift each load, quickest first."""
    by_load: dict[tuple[int, ...], Blueprint] = {}
    for blueprint in sorted(blueprints(content).values(), key=lambda blueprint: blueprint.turns):
        if blueprint.fuelled:
            by_load.setdefault(blueprint.points._replace(fuel=0), blueprint)
    return list(by_load.values())
