import random
import statistics

import pytest

import game
from game.titles.apocalypse.table.story import STORY
from game.ui.story import dice_luck


def test_ten_sixes_are_far_above_expectation_and_an_even_spread_is_not():
    sixes, spread = dice_luck("Dice", [6] * 10), dice_luck("Dice", [1, 2, 3, 4, 5, 6])
    assert (sixes.seen, sixes.expected, sixes.faces) == (6, 3.5, (0, 0, 0, 0, 0, 10))
    assert sixes.rarity < 0.001
    assert (spread.surprise, spread.rarity) == (0, 1)


def test_one_fair_game_in_five_is_as_far_off_as_a_rarity_of_a_fifth():
    rng = random.Random(1)
    games = [dice_luck(0, [rng.randint(1, 12) for _ in range(40)], sides=12) for _ in range(1000)]
    assert statistics.mean(luck.rarity < 0.2 for luck in games) == pytest.approx(0.2, abs=0.04)


@pytest.mark.parametrize("players", [2, 5])
def test_the_deals_of_apocalypse_scatter_as_their_stated_deviation_says(players):
    surprises = []
    for seed in range(400):
        match = game.new_match("apocalypse", players, seed)
        surprises.append(STORY.luck(match.view(), [match.log(seat) for seat in range(players)])[0].surprise)
    assert statistics.mean(surprises) == pytest.approx(0, abs=0.15)
    assert statistics.stdev(surprises) == pytest.approx(1, abs=0.1)
