"""The public API, which programs will rely on for ever."""

import inspect
import json

import pytest

import game
from tests.helpers import play_out
from tests.processes import python_output

ON_IMPORT = """
import sys
opened = []
sys.addaudithook(lambda event, arguments: event == "open" and opened.append(str(arguments[0])))
import game
for info in game.catalog().values():
    info.name, info.players, info.defaults
    if not any(option.from_content for option in info.offers):
        info.options
print([path for path in opened if path.endswith((".yaml", ".svg", ".wav"))])
print([name for name in sys.modules if name in ("pygame", "yaml") or name.startswith("game.titles.")
       and name.count(".") > 2])
"""
WITHOUT_A_WINDOW = """
import sys
from game.cli import main
statuses = main(["check"]), main(["sim", "apocalypse", "--games", "1", "--seats", "easy,random"])
print(statuses, "pygame" in sys.modules)
"""


def test_importing_game_loads_neither_pygame_nor_any_titles_rules_or_data():
    assert python_output(ON_IMPORT).split() == ["[]", "[]"]


def test_check_and_sim_never_load_pygame():
    assert python_output(WITHOUT_A_WINDOW).splitlines()[-1] == "(0, 0) False"


def test_the_public_names():
    assert sorted(game.__all__) == [
        *("DataError", "IllegalMove", "SaveError"),
        *("catalog", "load_match", "match_from_position", "new_bot", "new_match", "to_plain"),
    ]


@pytest.mark.parametrize(
    ("function", "parameters"),
    [
        (game.new_match, "title players seed options pack seats"),
        (game.match_from_position, "title position seed options pack seats"),
        (game.load_match, "path"),
        (game.new_bot, "title level seed effort"),
    ],
)
def test_parameters_keep_their_names_and_order(function, parameters):
    expected = parameters.split()
    assert list(inspect.signature(function).parameters)[: len(expected)] == expected


def test_the_catalog_describes_a_title():
    info = game.catalog()["apocalypse"]
    assert (info.name, info.players) == ("Apocalypse", (2, 3, 4, 5, 6))
    assert info.options == {"first_player": ("random", 0, 1, 2, 3, 4, 5)}
    assert info.defaults == {"first_player": "random"}


def test_changing_what_the_catalog_returns_changes_no_game():
    game.catalog()["apocalypse"].defaults["first_player"] = 1
    game.catalog().clear()
    assert game.catalog()["apocalypse"].defaults == {"first_player": "random"}


def test_a_program_plays_a_game_with_the_public_api_alone(tmp_path):
    match = game.new_match("apocalypse", players=3, seed=7, options={})
    bot = game.new_bot("apocalypse", "easy", seed=1, effort=1.0)
    match.set_seat(2, "hard")
    match.save(tmp_path / "game.json")
    match = game.load_match(tmp_path / "game.json")
    while match.result is None:
        match.play(str(bot.choose(match.view(match.to_act), advice=())))
    assert match.result.scores[match.result.winners[0]] == min(match.result.scores)


def test_to_plain_gives_json_for_views_logs_moves_and_results():
    match = game.new_match("apocalypse", seed=7)
    assert game.to_plain(match.legal_moves()) == list(map(str, match.legal_moves()))
    plain = game.to_plain([play_out(match).view(0), match.log(0), match.result])
    assert json.loads(json.dumps(plain)) == plain
    assert list(plain[-1]) == ["winners", "scores", "reason"]


def test_with_no_seats_given_every_seat_is_a_bot():
    assert [player.is_person for player in game.new_match("apocalypse").players] == [False] * 4


def test_with_no_seed_one_is_drawn():
    assert len({game.new_match("apocalypse").start.seed for _ in range(5)}) > 1


@pytest.mark.parametrize(
    ("arguments", "valid"),
    [
        ({"title": "chess"}, "apocalypse"),
        ({"title": ["apocalypse"]}, "apocalypse"),
        ({"players": 7}, "2, 3, 4, 5, 6"),
        ({"players": 4.0}, "2, 3, 4, 5, 6"),
        ({"options": {"trump": "R"}}, "first_player"),
        ({"options": ["first_player"]}, "mapping of names to values"),
        ({"seats": ["human", "expert"]}, "human, random, easy, normal, hard"),
        ({"seats": "human,hard"}, "Seats are a list"),
        ({"players": 3, "seats": ["human", "hard"]}, "2 seats were given for 3 players"),
        ({"seed": "7"}, "whole number"),
    ],
)
def test_a_bad_choice_raises_value_error_and_lists_the_valid_ones(arguments, valid):
    with pytest.raises(ValueError, match=valid):
        game.new_match(**{"title": "apocalypse"} | arguments)


def test_an_unknown_level_lists_the_levels():
    with pytest.raises(ValueError, match="random, easy, normal, hard"):
        game.new_bot("apocalypse", "human")


def test_a_title_with_no_clock_refuses_to_advance_it():
    with pytest.raises(ValueError, match="no clock"):
        game.new_match("apocalypse").advance_clock(0)
