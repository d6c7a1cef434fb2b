"""The search, on a game of one bet: each candidate is a payout, blurred by the luck of an invented state."""

import math
import random
from dataclasses import dataclass, replace

import pytest

from game.ai.bot import Thought
from game.ai.search import SAMPLES_TO_TELL_APART, best_by_sampling

BUDGET = 3000


@dataclass
class Table:
    luck: float
    ruined: bool = False

    def clone(self):
        return replace(self)


class Bet:
    """Runs one search, and notes every candidate that it tried and on what."""

    def __init__(self, seed=0, blur=1.0, effort=1.0, deadline=math.inf):
        self.thought = Thought(random.Random(seed), effort, (), deadline)
        self.blur = blur
        self.tried = []

    def best(self, payouts, head_starts=None):
        return best_by_sampling(payouts, self.sample, self.play_out, BUDGET, self.thought, head_starts)

    def sample(self):
        return Table(self.thought.rng.gauss(0, 100))

    def play_out(self, table, payout):
        assert not table.ruined
        table.ruined = True
        self.tried.append((payout, table.luck))
        return payout + table.luck + self.thought.rng.gauss(0, self.blur), 1

    def tries_of(self, payout):
        return [luck for tried, luck in self.tried if tried == payout]


@pytest.mark.parametrize("seed", range(5))
def test_a_small_edge_is_found_under_far_greater_luck(seed):
    assert Bet(seed).best([0.0, 0.5, 1.0, -2.0, 0.4]) == 1.0


def test_a_seed_repeats_the_search():
    bets = [Bet(seed) for seed in (1, 1, 2)]
    for bet in bets:
        bet.best([0, 1, 2])
    assert bets[0].tried == bets[1].tried != bets[2].tried


def test_candidates_meet_the_same_states_and_the_worse_are_dropped_early():
    bet = Bet()
    bet.best([0, 10, 20, 30])
    dropped, kept = bet.tries_of(0), bet.tries_of(30)
    assert kept[: len(dropped)] == dropped
    assert len(kept) > 2 * len(dropped)


@pytest.mark.parametrize("effort", [0.1, 1, 2])
def test_effort_scales_the_work(effort):
    bet, payouts = Bet(effort=effort), [0, 1, 2, 3, 4]
    bet.best(payouts)
    assert BUDGET * effort <= len(bet.tried) < BUDGET * effort + len(payouts)


@pytest.mark.parametrize("limit", [{"effort": 1e-9}, {"deadline": -math.inf}])
def test_with_no_effort_or_time_to_spare_each_candidate_is_still_tried(limit):
    bet = Bet(blur=0, **limit)
    assert bet.best([1, 2]) == 2
    assert len(bet.tried) == 2


def test_a_lone_candidate_takes_no_work():
    bet = Bet()
    assert (bet.best([7]), bet.tried) == (7, [])


def test_candidates_that_always_fare_alike_end_the_search_and_the_earlier_wins():
    bet, first, second = Bet(blur=0), 1, 1.0
    assert bet.best([first, second]) is first
    assert len(bet.tried) == 2 * SAMPLES_TO_TELL_APART


@pytest.mark.parametrize(("effort", "best"), [(0.002, 0), (1, 1)])
def test_a_head_start_decides_a_short_search_and_fades_in_a_long_one(effort, best):
    assert Bet(blur=0, effort=effort).best([0, 1], head_starts=[10, 0]) == best
