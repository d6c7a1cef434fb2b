"""Random play falls in the first hour. These games mostly follow the suggestions, and last longer."""

import random

import pytest

import game
from game.titles.horsemen import forecast
from game.titles.horsemen.advice.suggest import suggest
from game.titles.horsemen.language import chips
from game.titles.horsemen.language.sentences import condition, sentence
from tests.helpers import quick_and_soak, reloaded, snapshot, true_state
from tests.titles.horsemen import box
from tests.titles.horsemen.support import HEROES, check_components, wander
from tests.titles.test_every_title import SENTENCE

SWITCHES = [option.name for option in game.catalog()["horsemen"].offers if option.is_switch]
DECK = "illuminate smite inspire prayer halo qi seer_stone golden_axe kappas_plate sword_of_eden"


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
    names = [player.name for player in match.players]
    lines = [match.title.rules.describe(event, match.content, names) for event in match.log()]
    assert [line for line in lines if line and not SENTENCE.fullmatch(line)] == []


@quick_and_soak("games", 3, 400)
def test_games_under_any_variants_keep_their_components_and_can_be_saved_anywhere(games, tmp_path):
    for seed in range(games):
        rng = random.Random(seed)
        options = some_options(rng) | {"scenario": rng.choice(("intro", "malaise", "beelzebub"))}
        match = game.new_match("horsemen", seed=seed, options=options, seats=some_seats(rng))
        for count, seat in enumerate(wander(match, seed, lapses=0.06)):
            if count % 13 == 0:
                check_components(match)
                check_a_decision(match, seat, rng, tmp_path)
        check_components(match)
        check_the_log(match)


@quick_and_soak("games", 1, 20)
@pytest.mark.parametrize("name", box.SCENARIOS)
def test_each_scenario_of_the_rulebook_plays_to_its_end_from_data_alone(name, games, tmp_path):
    for seed in range(games):
        rng = random.Random(f"{name}{seed}")
        seats = some_seats(rng)
        powers = rng.sample([box.WARDEN, box.GAMBLER, box.GIVER, None], len(seats))
        table = {
            "heroes": [
                {
                    "id": hero,
                    "corruption": 4,
                    "hand": DECK.split()[:5],
                    "deck": DECK.split()[5:],
                    "powers": own,
                }
                for hero, own in zip(HEROES, powers, strict=False)
            ],
            "scenario": "trial",
            "scenarios": [box.SCENARIOS[name]],
            "hour": 4,
            "demons": {"asia": 3, "europe": 1},
            "event_deck": "the_giants babel_again",
            "relic_deck": "harpe trojan_horse gate_seal anansis_bargain well_of_mimir standing_stones " * 2,
        }
        match = game.match_from_position("horsemen", table, seed, some_options(rng), seats=seats)
        for count, seat in enumerate(wander(match, seed)):
            if count % 11 == 0:
                check_a_decision(match, seat, rng, tmp_path)
        check_the_log(match)
        card = match.view().scenario_card
        assert SENTENCE.fullmatch(sentence(card.hooks, match.content, "team"))
        assert condition(card.victory, match.content)
        assert all(chips.lines(card.hooks, match.content))
