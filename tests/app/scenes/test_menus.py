import json
from dataclasses import replace

import pygame
import pytest

from game.titles import TITLES
from tests.marks import every_window


def test_the_library_shows_each_title_with_its_players_and_length(user):
    assert "Apocalypse" in user.words()
    assert "2\N{EN DASH}6 players" in user.words()
    assert "20 minutes" in user.words()


def test_a_second_title_needs_only_its_line_in_the_catalog(open_app, monkeypatch):
    monkeypatch.setitem(TITLES, "second", replace(TITLES["apocalypse"], name="Second", tagline="Another"))
    user = open_app()
    assert "Second" in user.words()
    assert user.text_faults() == []


def test_enter_twice_starts_the_usual_game(user):
    user.key("return", "return")
    assert [player.kind for player in user.table.players] == ["human", "normal", "normal", "normal"]


def test_setup_remembers_seats_names_colours_and_options(open_app):
    user = open_app()
    user.click("New game", ("count", 3), (("kind", 1), "human"), (("kind", 2), "hard"), ("colour", 0))
    user.click(("name", 1))
    user.type("Zoë")
    user.key("return")
    user.click(("first_player", -1), "Start game")
    chosen = user.table.players
    assert [(player.kind, player.name) for player in chosen[1:]] == [("human", "Zoë"), ("hard", "Sibyl")]
    assert len({player.colour for player in chosen}) == 3 and chosen[0].colour != 0

    user = open_app()
    user.click("New game", "Start game")
    assert user.table.players == chosen
    assert user.table.match.start.options == {"first_player": 2}


def test_a_first_player_who_leaves_the_table_goes_back_to_the_draw(user):
    user.click("New game", ("first_player", -1), ("count", 2))
    assert "Drawn by lot" in user.words()


def test_a_name_can_be_entered_with_a_gamepad(user):
    user.click("New game", ("name", 0))
    user.pad("RIGHTSHOULDER", "A", "DPAD_RIGHT", "A", "LEFTSHOULDER", "LEFTSHOULDER", "A")
    assert user.scene == "Setup"
    assert "Ab" in user.words()


def test_letters_that_cannot_be_drawn_or_do_not_fit_are_not_taken(user):
    user.click("New game", ("name", 0))
    for letter in "Ζωή \u738bÅngström-Lindell":
        user.type(letter)
    assert user.app.stack.top.name == "Ζωή Ångström-Lin"
    assert "Up to 16 characters" in user.words()


def test_an_emptied_name_becomes_the_usual_one(user):
    user.click("New game", ("name", 0))
    user.key("backspace", "return")
    assert "Player 1" in user.words()


@pytest.mark.parametrize(
    "route",
    [
        [],
        ["New game"],
        ["New game", ("name", 0)],
        ["Settings"],
        ["How to play"],
        ["Players and records"],
        ["Finished games"],
    ],
    ids=str,
)
def test_arrow_keys_reach_every_button(user, route):
    user.wait()
    user.click(*route)
    focus = user.focus
    reached, frontier = set(), [focus.key]
    while frontier:
        reached.add(start := frontier.pop())
        for direction in ((0, 1), (0, -1), (1, 0), (-1, 0)):
            focus.key = start
            focus.move(direction)
            if focus.key not in reached:
                frontier.append(focus.key)
    assert {target.key for target in focus.targets if target.press} <= reached


@every_window
def test_no_menu_has_small_clipped_or_overlapping_text(open_app, size):
    user = open_app(size)
    routes = [["Settings"], ["Credits"], ["New game", ("count", 6)], ["New game", ("count", 2)]]
    routes += [["How to play", ("page", page)] for page in range(6)]
    user.read_only()
    assert user.text_faults() == []
    for route in routes:
        user.click(*route)
        assert user.text_faults() == [], route
        user.key("escape")


def test_the_rules_mark_house_rules_and_the_credits_say_whose_game_it_is(user):
    user.click("How to play")
    assert "House rule" in user.words()
    user.key("escape")
    user.click("Credits")
    assert "unofficial" in user.words()
    assert "all rights with its designer and publisher" in user.words()


def test_settings_take_effect_and_are_kept(open_app, home):
    user = open_app()
    user.click("Settings", "Fast", ("volume", -1))
    assert (user.app.speed, user.app.speaker.volume) == (1.7, 0.7)
    user = open_app()
    assert (user.app.speed, user.app.speaker.volume) == (1.7, 0.7)
    assert json.loads((home / "settings.json").read_text())["format"] == 1


def test_f11_toggles_full_screen(user):
    user.key("f11")
    assert user.app.settings.values.full_screen
    user.key("f11")
    assert not user.app.settings.values.full_screen


def test_escape_in_the_library_asks_before_quitting(user):
    user.key("escape")
    assert user.app.running
    user.click("Quit")
    assert not user.app.running


def test_closing_the_window_quits(user):
    user.send(pygame.QUIT)
    assert not user.app.running


def test_art_is_repainted_only_once_a_resize_has_settled(user):
    user.app.window.resize((1600, 900))
    user.wait()
    assert user.app.canvas.size == (1280, 720)
    user.settle()
    user.settle()
    assert user.app.canvas.size == (1600, 900)
    user.click("New game")
    assert user.scene == "Setup"
