"""Whole games of every scenario. Random play falls in the first hour, so most of these play better."""

import random
from itertools import product

import pytest

import game
from game.titles.horsemen import forecast
from game.titles.horsemen.advice.suggest import suggest
from tests.helpers import SENTENCE, log_lines, reloaded, snapshot, true_state
from tests.marks import quick_and_soak
from tests.titles.horsemen.support import check_components, wander

SWITCHES = [option.name for option in game.catalog()["horsemen"].offers if option.is_switch]
SCENARIOS = [scenario.id for scenario in game.new_match("horsemen").content.scenarios]
HERO_COUNTS = (1, 2, 3, 4)


def some_options(rng):
    return {name: rng.random() < 0.3 for name in SWITCHES}


def some_seats(rng):
    return [rng.choice(("human", "normal")) for _ in range(rng.randint(1, 4))]


def check_a_decision(match, seat, rng, tmp_path):
    rules, view = match.title.rules, match.view(seat)
    assert view.suggestion in view.moves
    assert SENTENCE.fullmatch(view.reason)
    invented = rules.sample(view, rng)
    assert rules.view(invented, seat) == view
    assert suggest(invented, view.moves) == view.suggestion
    rules.validate(true_state(match), len(match.players))
    bot = game.new_bot("horsemen", rng.choice(("easy", "normal")))
    assert bot.choose(view) in view.moves
    assert all(SENTENCE.fullmatch(bot.explain(view, move)) for move in view.moves)
    if rng.random() < 0.1:
        assert snapshot(reloaded(match, tmp_path)) == snapshot(match)
        assert forecast.hour_ahead(view).view.hour == view.hour


def check_the_log(match):
    assert [line for line in log_lines(match) if not SENTENCE.fullmatch(line)] == []


@quick_and_soak("games", 1, 12)
@pytest.mark.parametrize("scenario", SCENARIOS)
def test_a_game_under_any_variants_keeps_its_components_and_can_be_saved_anywhere(scenario, games, tmp_path):
    for seed in range(games):
        rng = random.Random(f"{scenario}{seed}")
        options = some_options(rng) | {"scenario": scenario}
        match = game.new_match("horsemen", seed=seed, options=options, seats=some_seats(rng))
        for count, seat in enumerate(wander(match, seed, lapses=0.06)):
            if count % 41 == 0:
                check_components(match)
                check_a_decision(match, seat, rng, tmp_path)
        check_components(match)
        check_the_log(match)


@quick_and_soak("games", 34, 2000)
def test_random_games_across_the_scenarios_and_variants_end_and_keep_their_components(games):
    for seed in range(games):
        rng = random.Random(seed)
        options = some_options(rng) | {"scenario": SCENARIOS[seed % len(SCENARIOS)]}
        match = game.new_match("horsemen", seed=seed, options=options, seats=some_seats(rng))
        while match.result is None:
            match.play(rng.choice(match.legal_moves()))
        check_components(match)


@pytest.mark.soak
@pytest.mark.parametrize("scenario", SCENARIOS)
def test_easy_bots_play_a_scenario_to_its_end_at_every_count_and_with_each_variant(scenario):
    went_the_distance = False
    for seed, (heroes, variant) in enumerate(product(HERO_COUNTS, SWITCHES)):
        match = game.new_match("horsemen", heroes, seed, options={"scenario": scenario, variant: True})
        bot = game.new_bot("horsemen", "easy", seed)
        while (seat := match.to_act) is not None:
            match.play(bot.choose(match.view(seat)))
        check_components(match)
        went_the_distance |= match.view().hours_left == 1 or bool(match.result.winners)
    assert went_the_distance, "every game was lost before its final hour"
