"""What a user does in many tests: setting a game up, pressing without a mouse, and playing on."""

import random
from collections import Counter

import pygame

from tests.app.games import finished
from tests.helpers import player_for

MOST_STEPS = 400  # Of the focus, on its way to one target.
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
    def step(key):
        user.key("tab", mod=pygame.KMOD_SHIFT * lies_behind(user, key))

    return by_focus(user, step, lambda: user.key("return"))


def by_gamepad(user, pad=None):
    """A VirtualPad, or else bare events."""
    press = pad.press if pad else user.pad

    def step(key):
        press("LEFTSHOULDER" if lies_behind(user, key) else "RIGHTSHOULDER")

    return by_focus(user, step, lambda: press("A"))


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


def play_a_few(user, decisions=3):
    for _ in range(decisions):
        user.wait_until_needed()
        user.key("return")
    user.wait_until_needed()
    return user.table.match


def only_save(home):
    (path,) = (home / "saves").glob("*.json")
    return path


def at_the_results(user, title_id, level="easy"):
    match = finished(title_id, level)
    user.sit_down(match)
    user.wait_until(lambda: user.scene == "Results")
    return match
