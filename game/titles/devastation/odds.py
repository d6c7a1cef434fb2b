"""The duel, solved: how often to stake and to guess each number, and what an attack is worth."""

import random
from collections.abc import Mapping
from functools import cache
from itertools import accumulate
from typing import NamedTuple

from game.engine.dice import FACES
from game.titles.devastation.duel import Terms
from game.titles.devastation.moves import Guess, Stake

WORTH_OF_A_WIN = 2  # In armies: one of the defender's, and a missile unit.
LARGEST_SIEGE = 60  # Larger stacks are scaled down to this before their odds are worked out.
HAIR = 1e-9  # The least swing, since weights divide by it.


class Payoff(NamedTuple):
    """What one stake comes to, for the attacker."""

    missed: float
    caught: float

    @property
    def swing(self) -> float:
        return max(self.missed - self.caught, HAIR)


class Solution(NamedTuple):
    worth: float  # To the attacker, if either side plays this way.
    stakes: dict[int, float]  # The chance of each.
    cover: dict[int, float]  # The chance that the defender names each.
    guesses: int

    def stake(self, rng: random.Random) -> Stake:
        return Stake(rng.choices(list(self.stakes), list(self.stakes.values()))[0])

    def guess(self, rng: random.Random) -> Guess:
        """Lay the chances end to end, and read off points one apart: no number can then come up twice."""
        start = rng.random()
        ends = list(zip(self.cover, accumulate(self.cover.values()), strict=True))
        named = [number for point in range(self.guesses) for number in _first_past(ends, start + point)]
        spares = [*self.cover, *FACES]  # One possible stake may face two guesses.
        distinct = list(dict.fromkeys(named + spares))
        return Guess(*sorted(distinct[: self.guesses]))


def _first_past(ends: list[tuple[int, float]], point: float) -> list[int]:
    return [number for number, end in ends if point < end][:1]


def solve(payoffs: Mapping[int, Payoff], guesses: int) -> Solution:
    """The equilibrium. The defender covers the best stakes just enough to make them equally good.

    The attacker picks among those in inverse proportion to their swings, so that no guess is better.
    """
    worth, in_use = _level(payoffs, guesses)
    safest = max(payoffs, key=lambda stake: payoffs[stake].caught)
    if payoffs[safest].caught >= worth:
        worth, weights = payoffs[safest].caught, {safest: 1.0}
    else:
        weights = {stake: 1 / payoffs[stake].swing for stake in in_use}
    total = sum(weights.values())
    stakes = {stake: weights.get(stake, 0) / total for stake in payoffs}
    return Solution(worth, stakes, _cover(payoffs, worth, guesses), guesses)


def _level(payoffs: Mapping[int, Payoff], guesses: int) -> tuple[float, list[int]]:
    """The worth to which the guesses can press the best stakes, and which stakes those are."""
    in_use: list[int] = []
    worth = weighted = weights = 0.0
    for stake in sorted(payoffs, key=lambda stake: -payoffs[stake].missed):
        payoff = payoffs[stake]
        if in_use and payoff.missed <= worth:
            break
        in_use.append(stake)
        weighted += payoff.missed / payoff.swing
        weights += 1 / payoff.swing
        worth = (weighted - guesses) / weights
    return worth, in_use


def _cover(payoffs: Mapping[int, Payoff], worth: float, guesses: int) -> dict[int, float]:
    """How often to name each stake, to press it down to `worth`. Guesses left over go to the lowest."""
    cover = {stake: min(1, max(0, (each.missed - worth) / each.swing)) for stake, each in payoffs.items()}
    spare = max(0, guesses - sum(cover.values()))
    for stake, chance in cover.items():
        cover[stake] = min(1, chance + spare)
        spare -= cover[stake] - chance
    return cover


def exchange(terms: Terms, armies: int, win: float = WORTH_OF_A_WIN) -> Solution:
    """One attack, where a win is worth so many armies and a caught stake costs itself."""
    return _exchange(terms.stakes(armies), terms.guesses, win)


@cache
def _exchange(stakes: range, guesses: int, win: float) -> Solution:
    return solve({stake: Payoff(win, -stake) for stake in stakes}, guesses)


def capture_chance(terms: Terms, attackers: int, defenders: int) -> float:
    """Attacking until the region falls or the stack is spent, with both sides caring for nothing else."""
    scale = LARGEST_SIEGE / max(attackers, defenders, LARGEST_SIEGE)
    return _chance(terms, round(attackers * scale), max(1, round(defenders * scale)))


def _chance(terms: Terms, attackers: int, defenders: int) -> float:
    if defenders == 0:
        return 1
    return siege(terms, attackers, defenders).worth if attackers > 1 else 0


@cache
def siege(terms: Terms, attackers: int, defenders: int) -> Solution:
    """The next duel of such a fight. Its worth is the chance of capture."""
    missed = _chance(terms, attackers, defenders - 1)
    stakes = terms.stakes(attackers)
    payoffs = {stake: Payoff(missed, _chance(terms, attackers - stake, defenders)) for stake in stakes}
    return solve(payoffs, terms.guesses)
