"""The clock as people live it, through the main loop's own step with an injected stopwatch."""

import random

import pygame
import pytest

import game
from game.titles.apophis.moves import Wait
from game.titles.apophis.table.scenery import REAL_TIME_BOTS
from tests.titles.apophis.player import FULL, Room, catch_up, left, shown_left, sit


@pytest.fixture
def room(user):
    return Room(user)


def test_the_clock_waits_for_go(user, room):
    match = sit(user, "RGYB", go=False)
    room.wait(5)
    assert left(match) == FULL and user.choices() == ["Go"]
    room.press("return")
    room.wait(5)
    assert left(match) == shown_left(user) == FULL - 5000


def test_a_bot_that_goes_first_waits_for_go_too(user, room):
    match = sit(user, "RGYB", "RRYY", to_act=1, go=False)
    room.wait(20, frame=2)
    assert match.record == [] and shown_left(user) == FULL


@pytest.mark.parametrize("rate", [0.5, 7, 30, 59.94, 144, 1500])
def test_a_second_is_a_second_at_any_frame_rate(user, room, rate):
    match = sit(user, "RGYB")
    room.wait(6, frame=1 / rate)
    assert FULL - left(match) == pytest.approx(room.steady * 1000, abs=1)
    assert shown_left(user) == left(match)


@pytest.mark.parametrize("speed", ["relaxed", "fastest"])
def test_peoples_turns_cost_real_time_through_hitches_and_at_any_animation_speed(user, room, speed):
    user.app.settings.values.speed = speed
    match, rng = sit(user, "RG", "YB", people=2), random.Random(1)
    while match.view().turn < 5:
        room.frame(rng.choice([0.004, 0.016, 0.07, 0.9]))
        user.app.home.flush()
        room.press("return")
    assert FULL - left(match) == pytest.approx(room.steady * 1000, abs=1)


@pytest.mark.parametrize(
    ("phase", "keys", "position"),
    [("turn", "", {}), ("discard", "f", {}), ("shuffle", "f", {"rest": "discard"})],
)
def test_time_runs_out_in_any_phase(user, room, phase, keys, position):
    match = sit(user, "RRGYB", time_left_ms=4000, **position)
    for key in keys:
        room.press(key)
    room.wait(3.5)
    room.frame(0.498)
    assert match.view().phase == phase and not match.result
    room.frame(0.003)
    assert match.result.winners == () and not user.choices()
    played = list(match.record)
    room.press("f")
    room.wait(3.5, frame=0.1)
    assert "Impact" in user.words() and "apophis/impact" in user.heard, "a key pressed too late skipped it"
    catch_up(user)
    assert user.scene == "Results" and "The Earth is lost" in user.words()
    assert match.record == played


def test_time_runs_out_in_a_bots_turn_without_waiting_for_the_rest_of_it(user, room):
    match = sit(user, "RGYB", "RRYY", to_act=1, time_left_ms=1000)
    user.table.prefer(REAL_TIME_BOTS, True)
    room.wait(1.3, frame=0.1)
    room.wait_for_the_bot(match)
    assert match.result.winners == () and match.view().decision == 0


PAUSES = {
    "escape": lambda room: room.press("escape"),
    "pause key": lambda room: room.press("p"),
    "gamepad": lambda room: room.send(
        pygame.CONTROLLERBUTTONDOWN, button=pygame.CONTROLLER_BUTTON_START, instance_id=0
    ),
    "rules": lambda room: room.press("r"),
    "log": lambda room: room.press("l"),
    "question": lambda room: room.press("backspace"),
    "focus lost": lambda room: room.send(pygame.WINDOWFOCUSLOST),
    "minimised": lambda room: room.send(pygame.WINDOWMINIMIZED),
    "sleep": lambda room: room.frame(3600),
    "sleep that stops the steady clock": lambda room: room.frame(3600, steady=0.016),
}


@pytest.mark.parametrize("pause", PAUSES)
def test_each_kind_of_pause_stops_the_clock_and_covers_the_table(user, room, pause):
    match = sit(user, "RGYB", rocket="Y3 R3")
    room.wait(2)
    assert "FLIGHT COMPUTER" in user.words()
    PAUSES[pause](room)
    room.wait(30, frame=2)
    assert left(match) == FULL - 2000
    assert user.table.table.shown.started and "FLIGHT COMPUTER" not in user.words()
    room.press("escape")
    room.wait(1)
    assert left(match) == shown_left(user) == FULL - 3000 and user.asked


def test_a_pause_shows_nothing_of_the_game(user):
    def paused(*hands, **position):
        sit(user, *hands, **position)
        user.key("p")
        return user.pixels()

    assert paused("RGYB", rocket="Y3 R3") == paused("BB", "Y", asteroid=1, time_left_ms=9000)


def test_a_pause_holds_a_shuffle_and_a_bots_turn(user, room):
    match = sit(user, "R", "G", rest="discard")
    room.press("f")
    room.wait(4)
    room.press("p")
    room.wait(20, frame=2)
    assert match.view().shuffle_ms == 6000
    room.press("p")
    room.wait(6)
    catch_up(user)
    room.wait(0.5)
    room.press("p")
    before = shown_left(user)
    room.wait(20, frame=2)
    assert match.to_act == 1 and shown_left(user) == before < FULL - 10_000


def test_the_clock_stops_for_a_launch_and_runs_on_after_it(user, room):
    match = sit(user, "RGYBB", rocket="Y3 R3", dice=[6, 1])
    room.press("g")
    while user.table.playback.busy:
        room.frame(0.25)
    assert room.steady > 5 and left(match) == FULL
    room.wait(2)
    assert left(match) == FULL - 2000


def test_a_shuffle_takes_ten_real_seconds(user, room):
    match = sit(user, "R", deck="G", rest="discard")
    room.press("f")
    room.wait(9.5)
    assert match.view().hand_sizes == (2,) and user.choices() == [Wait()]
    room.wait(0.5)
    assert match.view().hand_sizes == (3,) and left(match) == FULL - 10_000


@pytest.mark.parametrize("seat", [0, 1], ids=["a person's", "a bot's"])
def test_skipping_a_shuffle_still_costs_its_time(user, room, seat):
    match = sit(user, "R", "", rest="discard", to_act=seat)
    if seat:
        room.wait_for_the_bot(match, frame=0.1)
    else:
        room.press("f")
    catch_up(user)
    before = left(match)
    room.wait(3)
    assert match.view().shuffle_ms == 7000
    room.press("return")
    catch_up(user)
    assert match.view().phase == "turn" and left(match) == shown_left(user) == before - 10_000


def test_a_click_on_skip_in_the_frame_that_ends_the_shuffle_is_harmless(user, room):
    match = sit(user, "R", rest="discard")
    room.press("f")
    room.wait(9.5)
    pygame.event.post(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=user.spot(Wait()), button=pygame.BUTTON_LEFT))
    room.frame(0.5)
    assert user.scene == "TableScene" and "wait" not in match.record


@pytest.mark.parametrize(("real_time", "shortest", "longest"), [(False, 1, 2.1), (True, 5, 9.1)])
def test_a_bots_turn_costs_the_same_played_fast_or_in_real_time(user, room, real_time, shortest, longest):
    match = sit(user, "RGYB", "RY", to_act=1)
    cost = game.new_bot("apophis", "normal", 1).turn_cost(match.view(1))
    if real_time:
        user.table.press(user.focus.find(REAL_TIME_BOTS))
    while shown_left(user) > FULL - cost:
        room.frame(0.1)
    assert shortest <= room.steady <= longest
    room.wait_for_the_bot(match)
    while user.table.playback.busy:
        room.frame(0.1)
    assert left(match) == shown_left(user) == FULL - cost, "the person paid for watching the bot's move"


def test_the_last_minute_sounds_an_alarm_and_then_every_second(user, room):
    sit(user, "RGYB", time_left_ms=62_000)
    sky = (900, 60)
    calm = user.app.window.surface.get_at(sky)
    user.heard.clear()
    room.wait(61, frame=1)
    assert user.heard == ["apophis/alarm"] + ["apophis/heartbeat"] * 49 + ["apophis/countdown"] * 10
    alarmed = user.app.window.surface.get_at(sky)
    assert calm.b > calm.r and alarmed.r > alarmed.b


def test_a_waiting_table_is_redrawn_once_a_second(user):
    sit(user, "RGYB")
    assert sum(user.wait(0.05) for _ in range(100)) == 5
