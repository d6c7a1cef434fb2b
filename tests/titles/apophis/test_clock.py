"""The timer and the shuffle. Time is an input, so every test gives its own."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import game
from tests.helpers import kinds, legal, play, reloaded, seen
from tests.titles.apophis.support import launched, position


def shuffling(hand="R", deck="", **rest):
    match = position(hand, "", deck=deck, rest="discard", **rest)
    match.play("draw")
    return match


def has_lost(match):
    table = seen(match)
    assert (table["phase"], table["time_left_ms"], table["shuffle_ms"]) == ("over", 0, 0)
    return (match.result.winners, match.result.scores, match.to_act, legal(match)) == ((), (0, 0), None, [])


@pytest.mark.parametrize(
    ("options", "minutes"),
    [
        ({}, 15),
        ({"minutes": 12}, 12),
        ({"minutes": 10}, 10),
        ({"minutes": 8}, 8),
        ({"advanced": True}, 10),
        ({"advanced": True, "minutes": 15}, 15),
    ],
)
def test_the_timer_is_fifteen_minutes_or_ten_when_advanced_unless_set(options, minutes):
    assert seen(game.new_match("apophis", 2, 1, options))["time_left_ms"] == minutes * 60_000


def test_only_the_four_timers_are_on_offer():
    assert game.catalog()["apophis"].options["minutes"] == (15, 12, 10, 8)
    with pytest.raises(ValueError, match="15, 12, 10, 8"):
        game.new_match("apophis", 2, options={"minutes": 9})


def test_moves_cost_no_time_and_a_plain_tick_has_no_event():
    match = position("RRR", "")
    match.play("build R3")
    assert match.advance_clock(1234) == []
    assert (seen(match)["time_left_ms"], match.to_act) == (900_000 - 1234, 1)


@pytest.mark.parametrize("last_tick", [1, 50_000])
def test_time_running_out_during_a_turn_loses_at_once(last_tick):
    match = position("R", "")
    match.advance_clock(899_999)
    assert match.result is None
    assert kinds(match.advance_clock(last_tick)) == ["time_ran_out"]
    assert has_lost(match)


def test_time_running_out_during_a_discard_loses_at_once(tmp_path):
    match = position("RRRYY", "", time_left_ms=500)
    match.play("draw")
    assert kinds(match.advance_clock(500)) == ["time_ran_out"]
    assert has_lost(reloaded(match, tmp_path))


@pytest.mark.parametrize("time_left", [4000, 10_000])
def test_time_running_out_during_a_shuffle_or_as_it_ends_loses_with_no_card_drawn(time_left):
    match = shuffling(time_left_ms=time_left)
    assert kinds(match.play("wait")) == ["time_ran_out"]
    assert has_lost(match)
    assert seen(match)["hand_sizes"] == [1, 0]


def test_a_finished_game_ignores_the_clock():
    match = launched("Y3 R3", 6, 6, asteroid=1)
    assert match.advance_clock(10**7) == []
    assert match.result.scores == (900, 900)


def test_taking_the_last_card_starts_no_shuffle():
    table = seen(shuffling(deck="GB"))
    assert (table["phase"], table["deck_size"], table["shuffle_ms"], table["to_act"]) == ("turn", 0, 0, 1)


def test_a_first_card_is_drawn_before_the_shuffle_and_the_second_after_ten_seconds():
    match = shuffling(deck="G")
    table = seen(match, 0)
    assert (table["phase"], table["hand"], table["shuffle_ms"]) == ("shuffle", ["R", "G"], 10_000)
    assert (table["deck_size"], table["discard"]) == (46, [])
    assert match.advance_clock(9999) == []
    assert (match.to_act, legal(match), seen(match)["shuffle_ms"]) == (0, ["wait"], 1)
    assert kinds(match.advance_clock(1)) == ["shuffle_ended", "cards_drawn", "turn_began"]
    assert (seen(match)["hand_sizes"], seen(match)["time_left_ms"], match.to_act) == ([3, 0], 890_000, 1)


def test_nobody_acts_during_a_shuffle():
    with pytest.raises(game.IllegalMove, match="shuffled"):
        shuffling().play("build R1")


def test_waiting_costs_what_is_left_of_the_shuffle():
    waited, ticked = shuffling(), shuffling()
    waited.advance_clock(3000)
    waited.play("wait")
    ticked.advance_clock(10_000)
    assert seen(waited, 0) == seen(ticked, 0) | {"decision": 2}


def test_the_hand_limit_waits_for_the_shuffle():
    match = shuffling("RRRYY", deck="G")
    assert seen(match)["phase"] == "shuffle"
    match.play("wait")
    assert (seen(match)["phase"], seen(match)["hand_sizes"], match.to_act) == ("discard", [7, 0], 0)


def test_the_launch_sequence_is_not_shuffled_in():
    table = seen(shuffling(rocket="Y3", sequence="GB"))
    assert (table["deck_size"], table["sequence"]) == (45, ["G", "B"])


def test_a_shuffle_changes_the_order_of_the_discards():
    match = position("", rest="discard", discard="RRRRRRRRRRRR")
    play(match, "draw", "wait", "draw")
    drawn = seen(match, 0)["hand"]
    assert len(drawn) == 4
    assert drawn != ["R"] * 4


@settings(max_examples=25, deadline=None)
@given(st.lists(st.integers(1, 6000), min_size=1, max_size=8))
def test_many_short_ticks_do_what_one_long_one_does(ticks):
    stepped, leapt = shuffling(time_left_ms=15_000), shuffling(time_left_ms=15_000)
    for ms in ticks:
        stepped.advance_clock(ms)
    leapt.advance_clock(sum(ticks))
    assert (stepped.view(0), stepped.log(0)) == (leapt.view(0), leapt.log(0))
