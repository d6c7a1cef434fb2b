"""The duel's solver, against figures worked out separately by linear programming."""

import random
from collections import Counter

import pytest

from game.titles.devastation.duel import FACES_AGAINST, Terms
from game.titles.devastation.odds import Payoff, capture_chance, exchange, siege, solve

OPEN, CITY, MOUNTAIN = Terms(), Terms(FACES_AGAINST["city"]), Terms(FACES_AGAINST["mountain"])
SEA_TO_OPEN, SEA_TO_CITY, SEA_TO_MOUNTAIN = (terms._replace(guesses=2) for terms in (OPEN, CITY, MOUNTAIN))
DRAWS = 20_000


def near(expected):
    return pytest.approx(expected, abs=0.001)


@pytest.mark.parametrize(
    ("terms", "mix"),
    [
        (OPEN, [0.274, 0.205, 0.164, 0.137, 0.117, 0.103]),
        (CITY, [0.283, 0.226, 0.188, 0.162, 0.141]),
        (MOUNTAIN, [0.426, 0.319, 0.255]),
    ],
)
@pytest.mark.parametrize("guesses", [1, 2])
def test_both_sides_use_one_mix_and_two_guesses_cover_twice_as_much(terms, mix, guesses):
    solution = exchange(terms._replace(guesses=guesses), 6)
    assert list(solution.stakes.values()) == near(mix)
    assert [chance / guesses for chance in solution.cover.values()] == near(mix)


@pytest.mark.parametrize(
    ("terms", "worths", "chances"),
    [
        (OPEN, [0.286, 0.723, 0.947, 1.085, 1.179], [0.5, 0.75, 0.875, 0.969]),
        (CITY, [-2, -0.222, 0.378, 0.683, 0.869], [0, 0.5, 0.667, 0.875]),
        (MOUNTAIN, [0.286, 0.723, 0.723, 0.723, 0.723], [0.5, 0.75, 0.857, 0.958]),
        (SEA_TO_OPEN, [-1, -0.553, -0.105, 0.170, 0.358], [0, 0.333, 0.556, 0.802]),
        (SEA_TO_CITY, [-2, -2, -1.243, -0.633, -0.261], [0, 0, 0.333, 0.636]),
        (SEA_TO_MOUNTAIN, [-1, -0.553, -0.553, -0.553, -0.553], [0, 0.333, 0.429, 0.628]),
    ],
)
def test_the_worth_of_an_attack_and_the_chance_of_taking_one_defender(terms, worths, chances):
    assert [exchange(terms, armies).worth for armies in (2, 3, 4, 5, 6)] == near(worths)
    assert exchange(terms, 40).worth == near(worths[-1])
    assert [capture_chance(terms, armies, 1) for armies in (2, 3, 4, 6)] == near(chances)


def test_a_fight_to_the_finish_has_mixes_of_its_own():
    solution = siege(OPEN, 3, 1)
    assert list(solution.stakes.values()) == list(solution.cover.values()) == near([0.5, 0.25, 0.25])
    assert capture_chance(OPEN, 6, 3) == near(0.843)


def test_the_odds_of_the_largest_stacks_can_be_had():
    assert capture_chance(OPEN, 139, 1) == near(1)
    assert capture_chance(OPEN, 2, 139) == near(0)
    assert capture_chance(SEA_TO_CITY, 9000, 9000) < 0.5 < capture_chance(OPEN, 9000, 9000)


@pytest.mark.parametrize("guesses", [1, 2])
def test_neither_side_has_a_better_reply_whatever_the_payoffs(guesses):
    rng = random.Random(1)
    for _ in range(300):
        missed = {stake: rng.uniform(-5, 20) for stake in range(1, rng.randint(1, 6) + 1)}
        payoffs = {stake: Payoff(worth, worth - rng.uniform(0.1, 15)) for stake, worth in missed.items()}
        worth, stakes, cover, _ = solve(payoffs, guesses)
        best_stake = max(each.missed - cover[stake] * each.swing for stake, each in payoffs.items())
        savings = sorted((stakes[stake] * each.swing for stake, each in payoffs.items()), reverse=True)
        best_guess = sum(stakes[stake] * missed[stake] for stake in stakes) - sum(savings[:guesses])
        assert (best_stake, best_guess) == near((worth, worth))
        assert sum(cover.values()) == near(min(guesses, len(payoffs)))


def against_the_best_guess(stakes):
    """What these stakes earn, where a win is worth 2."""
    return min(
        sum(-stake if stake == guess else 2 for stake in stakes) / len(stakes) for guess in range(1, 7)
    )


def against_the_best_stake(guesses):
    return max(
        sum(-stake if stake == guess else 2 for guess in guesses) / len(guesses) for stake in range(1, 7)
    )


def test_drawn_stakes_and_guesses_cannot_be_exploited():
    rng, solution = random.Random(2), exchange(OPEN, 6)
    stakes = [solution.stake(rng).armies for _ in range(DRAWS)]
    guesses = [solution.guess(rng).first for _ in range(DRAWS)]
    assert against_the_best_guess(stakes) == pytest.approx(1.179, abs=0.06)
    assert against_the_best_stake(guesses) == pytest.approx(1.179, abs=0.06)


def test_uniform_stakes_and_guesses_would_fail_that_test():
    assert against_the_best_guess(range(1, 7)) == near(0.667)
    assert against_the_best_stake(range(1, 7)) == near(1.5)


def test_a_drawn_pair_covers_each_number_as_often_as_it_should():
    rng, solution = random.Random(3), exchange(SEA_TO_CITY, 6)
    pairs = [solution.guess(rng).numbers for _ in range(DRAWS)]
    assert all(low < high for low, high in pairs)
    named = Counter(number for pair in pairs for number in pair)
    assert {number: count / DRAWS for number, count in named.items()} == pytest.approx(
        solution.cover, abs=0.015
    )


def test_two_guesses_against_one_possible_stake_always_include_it():
    assert 2 in exchange(SEA_TO_CITY, 2).guess(random.Random(4)).numbers
