"""What every title's table must do. A title in the catalog gets these tests for free.

It brings tests/titles/ID/player.py, which holds:
- SETUP_CLICKS: the keys of what to press on the setup screen for a short game;
- next_target(user, rng): the key of what a person would press now;
- MOST_PROMPTS: more presses than any such game needs.
"""

import random

import pygame
import pytest

import game
from game.engine.data.packs import load_manual
from game.ui.frame import Compositor
from game.ui.layers import Layers
from game.ui.table import table_of
from tests.app.games import advanced, full_table, on_to_a_choice, played_on
from tests.app.routines import by_gamepad, by_keyboard, play_to_the_results, set_up
from tests.app.user import FRAME
from tests.helpers import against_easy_bots, support_for
from tests.marks import every_title, every_window

pytestmark = every_title

OPENING_PROMPTS = 30


def test_the_mouse_alone_plays_from_the_library_to_the_results(user, title):
    set_up(user, title, title.usual_players, against_easy_bots(title), user.click)
    assert "HandOverCover" not in play_to_the_results(user, user.click)
    result = user.table.match.result
    assert result.reason in user.words()
    assert all(str(score) in user.words() for score in result.scores)
    user.click("Back to the library")
    assert user.scene == "Library" and "Continue" not in user.words()
    user.click("Results")
    user.wait_until(lambda: user.scene == "Results")
    assert user.table.match.result == result


def test_the_keyboard_alone_plays_every_seat_from_the_library_to_a_rematch(user, title):
    count = max(2, title.players[len(title.players) // 2 - 1])
    set_up(user, title, count, ["human"] * count, by_keyboard(user))
    seen = play_to_the_results(user, by_keyboard(user))
    assert ("HandOverCover" in seen) == user.table.table.hides_hands
    finished = user.table.match
    user.key("return")
    assert user.table.match.result is None
    assert user.table.players == finished.players
    assert user.table.match.start.seed != finished.start.seed


def test_a_gamepad_alone_starts_a_game_and_plays_on(user, title):
    count = min(title.players)
    set_up(user, title, count, against_easy_bots(title)[:count], by_gamepad(user))
    play_to_the_results(user, by_gamepad(user), OPENING_PROMPTS)
    assert user.table.match.view(None).decision >= OPENING_PROMPTS // 4


@pytest.mark.soak
def test_a_gamepad_alone_plays_from_the_library_to_the_results(user, title):
    count = min(title.players)
    set_up(user, title, count, against_easy_bots(title)[:count], by_gamepad(user))
    play_to_the_results(user, by_gamepad(user))
    user.pad("B")
    assert user.scene == "Library"


def test_bots_alone_play_to_the_results_with_no_input(user, title):
    seats = ["easy"] * min(title.players)
    user.read_only()
    user.sit_down(game.new_match(title.id, seed=1, options=support_for(title.id).QUICK, seats=seats))
    user.wait_until(lambda: user.scene == "Results", stride=10)
    assert user.table.match.result is not None


@every_window
def test_a_crowded_table_with_long_names_is_readable(open_app, title, size):
    user = open_app(size)
    user.read_only()
    user.take_seat(played_on(full_table(title), 3 * max(title.players)))
    assert user.text_faults() == []
    for key in "plr":
        user.key(key)
        assert user.text_faults() == []
        user.key("escape")


def test_a_name_needs_no_letters(user, title):
    user.read_only()
    user.take_seat(full_table(title, names=["-", "- -", "?"]))
    assert user.text_faults() == []


def test_the_rules_pages_and_the_table_name_the_same_figures(title):
    named = {page.figure for page in load_manual(title, None).pages}
    assert named == set(table_of(title).figures.drawings)


def test_every_page_of_the_rules_is_readable(user, title):
    user.read_only()
    user.click(("title", title.id), "How to play")
    for number, page in enumerate(user.app.stack.top.pages):
        user.click(("page", number))
        assert user.text_faults() == []
        openings = tuple(passage.text[:30] for passage in page.passages)
        first_lines = [label for label in user.app.canvas.labels if label.text.startswith(openings)]
        assert len({label.pixels for label in first_lines}) == 1, f"{page.title} mixes sizes of type"


def test_an_idle_table_draws_nothing(user, title):
    user.take_seat(advanced(title, against_easy_bots(title), 5))
    user.app.stack.draw = None  # Not even the list of pictures may be rebuilt.
    assert not any(user.app.step(FRAME, real_seconds=0) for _ in range(30))  # A running clock is not idle.


def test_replayed_layers_and_partial_repaints_leave_the_same_pixels_as_a_whole_one(user, title):
    user.sit_down(game.new_match(title.id, seats=against_easy_bots(title), seed=2))
    compared = 0
    for step in range(300):
        if user.needed:
            user.key("return")
        else:
            user.wait(0.07)
        if step % 5 == 0 and user.scene == "TableScene" and not user.app.canvas.unfinished:
            table = user.table.table
            replaying, table.layers = table.layers, Layers(table.motion)
            user.app.stack.draw(user.app.canvas)
            whole = pygame.Surface(user.app.canvas.size, 0, user.app.window.surface)
            Compositor().paint(whole, user.app.canvas.items)
            assert pygame.image.tobytes(whole, "RGB") == user.pixels()
            table.layers = replaying
            compared += 1
    assert compared >= 10


def test_the_game_stands_still_under_the_pause_menu(user, title):
    user.sit_down(game.new_match(title.id, seats=["easy"] * title.usual_players, seed=1))
    user.wait_until(lambda: len(user.table.match.record) > 2)
    user.key("escape")
    played = len(user.table.match.record)
    for _ in range(20):
        user.wait(1)
    assert user.scene == "Pause" and len(user.table.match.record) == played


@pytest.mark.parametrize("people", [1, 2])
@pytest.mark.parametrize("moves", [0, 9, 30])
def test_pixels_tips_sounds_and_log_do_not_vary_with_hidden_facts(open_app, title, people, moves):
    seats = ["human"] * people + ["easy"] * (title.usual_players - people)

    def experience(reshuffled):
        match = on_to_a_choice(advanced(title, seats, moves))
        if reshuffled:
            other = title.rules.sample(match.view(0), random.Random(7))
            assert other != match._state
            match._state = other
        user = open_app()
        user.take_seat(match)
        seen = [user.pixels()]
        if not user.asked:
            user.key("return")  # Lifts the cover.
        user.settle()
        seen += [user.pixels(), [(target.tip, target.refusal) for target in user.focus.targets]]
        user.key("l")
        return [*seen, user.pixels(), user.heard]

    assert experience(reshuffled=False) == experience(reshuffled=True)
