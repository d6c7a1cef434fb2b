"""Elimination, the round limit and stalemate."""

import pytest

from tests.helpers import kinds, play, play_out, seen
from tests.titles.devastation.grid import grid_map
from tests.titles.devastation.support import duel, position, sketch

LINE = sketch("a b c d e f g")


def test_the_last_player_with_armies_wins_at_once_in_mid_turn():
    match = position(sketch("a b", city="a"), {"a": 4}, {"b": 1})
    assert kinds(duel(match, "a b", 2, 1))[-2:] == ["captured", "eliminated"]
    assert (match.result.winners, match.result.scores) == ((0,), (1, 0))


def test_a_player_with_no_armies_takes_no_more_turns():
    match = position(LINE, {"a": 4}, {"b": 1}, {"g": 2})
    duel(match, "a b", 2, 1)
    assert match.to_act == 0
    play(match, "end")
    assert match.to_act == 2


def test_a_player_who_stakes_and_loses_their_last_armies_is_out_and_play_passes_on():
    match = position(LINE, {"a": 2}, {"b": 2}, {"g": 2})
    assert "eliminated" in kinds(duel(match, "a b", 2, 2))
    assert (match.result, match.to_act, seen(match)["turn"]) == (None, 1, 1)


def test_a_player_can_be_put_out_by_their_own_shot():
    match = position(LINE, {"a": 2}, {"g": 1}, missiles={"a": 1}, phase="missiles")
    play(match, "fire a b")
    assert match.result.winners == (1,)


def test_rounds_go_on_being_counted_once_the_first_player_is_out():
    match = position(LINE, {"a": 2}, {"e": 2}, {"g": 2}, missiles={"a": 1}, phase="missiles")
    play(match, "fire a a", "end", "end")
    assert (seen(match)["round"], match.to_act) == (2, 1)


def test_the_whole_chain_is_resolved_before_the_ending_and_nobody_may_be_left():
    ring = sketch("a b c d e a")
    match = position(ring, {"a": 1}, {"c": 1}, missiles={"a": 2, "d": 1, "e": 1}, phase="missiles")
    play(match, "fire a c")
    assert match.result.winners == ()


def test_the_game_ends_before_the_next_shot_is_offered():
    match = position(LINE, {"a": 1, "b": 1}, {"e": 1}, missiles={"a": 1, "b": 3}, phase="missiles")
    play(match, "fire b e")
    assert match.result.winners == (0,)


@pytest.mark.parametrize(("options", "last"), [({}, 100), ({"rounds": 10}, 10)])
def test_the_game_stops_once_everyone_has_had_the_last_round(options, last):
    match = position(LINE, {"a": 3}, {"g": 2}, round=last, options=options)
    play(match, "end")
    assert match.result is None
    play(match, "end")
    assert f"after {last} rounds" in match.result.reason


def test_with_no_limit_the_rounds_go_on():
    match = position(LINE, {"a": 3}, {"g": 2}, round=100, options={"rounds": None})
    play(match, "end", "end")
    assert seen(match)["round"] == 101


def test_a_game_with_no_limit_is_played_to_its_end():
    match = position(grid_map(4, 3), {"r0_0": 6}, {"r2_3": 6}, options={"rounds": None})
    assert "last player" in play_out(match, "easy").result.reason


@pytest.mark.parametrize(
    ("first", "second", "winners", "decider"),
    [
        ({"a": 2}, {"e": 9, "g": 9}, (0,), "highest income"),
        ({"b": 9}, {"e": 2, "g": 1}, (1,), "most regions"),
        ({"b": 3}, {"g": 2}, (0,), "most armies"),
        ({"b": 2}, {"g": 2}, (0, 1), "shared"),
    ],
)
def test_survivors_rank_by_income_then_regions_then_armies(first, second, winners, decider):
    match = position(sketch("a b c d e f g", city="a"), first, second, round=100, turn=1)
    play(match, "end")
    assert match.result.winners == winners
    assert match.result.scores == (int("a" in first), 0)
    assert decider in match.result.reason


def test_the_game_stops_after_a_round_in_which_nobody_has_income_a_stack_or_a_missile():
    match = position(LINE, {"a": 2}, {"g": 1}, missiles={"d": 1}, options={"rounds": None})
    play(match, "move a b", "armies 1", "end")
    assert match.result.winners == (0,)
    assert match.result.reason.startswith("Nobody can fight on")


def test_a_stack_shut_in_by_its_own_land_does_not_keep_a_dead_game_going():
    match = position(LINE, {"a": 5, "b": 1}, {"g": 1}, options={"rounds": None})
    play(match, "end")
    assert match.result.winners == (0,)


@pytest.mark.parametrize(
    ("armies", "missiles"), [({"a": 2}, {}), ({"a": 1}, {"a": 1}), ({"a": 1, "b": 1, "c": 1}, {})]
)
def test_a_stack_a_missile_or_any_income_keeps_the_game_going(armies, missiles):
    match = position(LINE, armies, {"g": 1}, missiles=missiles, turn=1)
    play(match, "end")
    assert (match.result, match.to_act) == (None, 0)
