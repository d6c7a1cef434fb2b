"""What every title's table must do. A title in the catalog gets these tests for free.

It brings tests/titles/ID/player.py, which holds:
- SETUP_CLICKS: the keys of what to press on the setup screen for a short game;
- next_target(user, rng): the key of what a person would press now;
- MOST_PROMPTS: more presses than any such game needs.
"""

import random
from collections import Counter

import pygame
import pytest

import game
from game.ai.driver import play_on
from game.engine.match import Match
from game.engine.players import Player
from game.engine.record import Start
from game.titles import TITLES
from game.ui.frame import Compositor
from game.ui.layers import Layers
from tests.app.user import FRAME
from tests.helpers import against_easy_bots, player_for, support_for

pytestmark = pytest.mark.parametrize("title", TITLES.values(), ids=TITLES)

MOST_STEPS = 400  # Of the focus, on its way to one target.
OPENING_PROMPTS = 30
MOST_WARNINGS = 5  # At one decision. A person then goes ahead, since in a lost game every move has one.
READ_EVERY = 3  # Prompts between readings of all the text on screen.


def set_up(user, title, count, kinds, press):
    """From the library to the table."""
    press(("title", title.id))
    press("New game")
    for key in (("count", count), *((("kind", seat), kind) for seat, kind in enumerate(kinds))):
        press(key)
    for key in (*player_for(title.id).SETUP_CLICKS, "Start game"):
        press(key)


def by_focus(user, step, accept):
    """A way to press a target with no mouse."""

    def press(key):
        for _ in range(MOST_STEPS):
            if user.focus.key == key:
                return accept()
            step(key)
        raise AssertionError(f"the focus never reaches {key}")

    return press


def by_keyboard(user):
    return by_focus(
        user,
        lambda key: user.key("tab", mod=pygame.KMOD_SHIFT * lies_behind(user, key)),
        lambda: user.key("return"),
    )


def by_gamepad(user):
    return by_focus(
        user,
        lambda key: user.pad("LEFTSHOULDER" if lies_behind(user, key) else "RIGHTSHOULDER"),
        lambda: user.pad("A"),
    )


def lies_behind(user, key):
    keys = [target.key for target in user.focus.targets]
    return user.focus.key in keys and keys.index(key) < keys.index(user.focus.key)


def play_to_the_results(user, press, most_prompts=None):
    """Returns how many times each scene needed a person."""
    player, rng = player_for(user.table.match.title.id), random.Random(1)
    seen, warnings = Counter(), Counter()
    user.read_only()
    while True:
        assert seen.total() < player.MOST_PROMPTS, f"going round in circles: {user.words()}"
        user.wait_until_needed()
        if seen[user.scene] % READ_EVERY == 0:
            assert user.text_faults() == []
        seen[user.scene] += 1
        if user.scene == "Results" or seen.total() == most_prompts:
            return seen
        assert user.focus.current.ready, "a decision came up with the focus off every legal choice"
        decision = len(user.table.match.record)
        warnings[decision] += user.scene == "Question"
        if user.scene == "Question" and warnings[decision] > MOST_WARNINGS:
            press("Go ahead")
        else:
            press(player.next_target(user, rng) if user.scene == "TableScene" else rng.choice(user.choices()))


def advanced(title, seats, moves, seed=1):
    match = game.new_match(title.id, seats=seats, seed=seed)
    play_on(match, [game.new_bot(title.id, "easy", seed)] * len(seats), moves)
    return match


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


@pytest.mark.parametrize("size", [(1280, 720), (1920, 1200), (3440, 1440), (3840, 2160)], ids=str)
def test_a_crowded_table_with_long_names_is_readable(open_app, title, size):
    names = ["Ångström-Lindell", "Bartholomew Ruiz", "Éowyn d'Aubigné", "Παναγιώτης", "Владислава"]
    count = max(title.players)
    players = [Player("human", names[0], 0)]
    players += [Player("easy", names[seat % len(names)], seat) for seat in range(1, count)]
    content = game.new_match(title.id).content
    match = Match.begin(title, content, Start(3, title.defaults, tuple(players)))
    play_on(match, [game.new_bot(title.id, "easy")] * count, 3 * count)
    user = open_app(size)
    user.sit_down(match)
    user.wait_until_needed()
    assert user.text_faults() == []
    for key in "plr":
        user.key(key)
        assert user.text_faults() == []
        user.key("escape")


def test_an_idle_table_draws_nothing(user, title):
    user.sit_down(advanced(title, against_easy_bots(title), 5))
    user.wait_until_needed()
    user.app.stack.draw = None  # Not even the list of pictures may be rebuilt.
    assert not any(user.app.step(FRAME, real_seconds=0) for _ in range(30))  # A running clock is not idle.


def test_replayed_layers_and_partial_repaints_leave_the_same_pixels_as_a_whole_one(user, title):
    user.sit_down(game.new_match(title.id, seats=against_easy_bots(title), seed=2))
    for step in range(300):
        user.key("return") if user.needed else user.wait(0.07)
        if step % 5 == 0 and user.scene == "TableScene" and not user.app.canvas.unfinished:
            table = user.table.table
            replaying, table.layers = table.layers, Layers(table.motion)
            user.app.stack.draw(user.app.canvas)
            whole = pygame.Surface(user.app.canvas.size, 0, user.app.window.surface)
            Compositor().paint(whole, user.app.canvas.items)
            assert pygame.image.tobytes(whole, "RGB") == user.pixels()
            table.layers = replaying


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
        match = advanced(title, seats, moves)
        while match.to_act != 0 or len(match.legal_moves()) < 2:
            play_on(match, [game.new_bot(title.id, "easy")] * len(seats), 1)
        if reshuffled:
            other = title.rules.sample(match.view(0), random.Random(7))
            assert other != match._state
            match._state = other
        user = open_app()
        user.sit_down(match)
        user.wait_until_needed()
        seen = [user.pixels()]
        if not user.asked:
            user.key("return")  # Lifts the cover.
        user.settle()
        seen += [user.pixels(), [(target.tip, target.refusal) for target in user.focus.targets]]
        user.key("l")
        return [*seen, user.pixels(), user.heard]

    assert experience(reshuffled=False) == experience(reshuffled=True)
