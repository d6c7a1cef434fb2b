"""What outlasts the window: the time that was left, and the bots' pace."""

import pygame
import pytest

import game
from game.titles.apophis.table.scenery import REAL_TIME_BOTS
from tests.titles.apophis.player import FULL, Room, left, shown_left, sit


@pytest.mark.parametrize("keys", ["", "f"], ids=["in a turn", "in a shuffle"])
def test_a_game_that_is_closed_and_continued_opens_paused_with_the_time_it_had(open_app, keys):
    user = open_app()
    sit(user, "RGYB", rest="discard")
    room = Room(user)
    for key in keys:
        room.press(key)
    room.wait(2.5)
    room.send(pygame.QUIT)
    user = open_app()
    user.click("Continue")
    room, match = Room(user), user.table.match
    room.wait(10, frame=2)
    assert user.scene == "Pause" and left(match) == FULL - 2500
    room.press("return")
    room.wait(1)
    assert left(match) == shown_left(user) == FULL - 3500


def test_killing_the_app_wins_back_under_five_seconds(open_app, home):
    user = open_app()
    room = Room(user)
    match = sit(user, "RGYB")
    room.wait(24, frame=2)
    user.app.home.flush()
    [save] = (home / "saves").glob("*.json")
    assert 0 <= left(game.load_match(save)) - left(match) < 5000


def test_real_time_bots_is_remembered(open_app):
    user = open_app()
    sit(user, "R", "G")
    user.click(REAL_TIME_BOTS)
    user = open_app()
    sit(user, "R", "G")
    assert user.table.table.bot_haste == 1
