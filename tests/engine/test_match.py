"""A match carries what later titles need, shown with the toy title."""

from dataclasses import replace

import pytest

import game
from game.engine.players import Player
from game.engine.record import Reseated, Ticked
from tests.helpers import decisions, legal, play, reloaded, replayed, snapshot, true_state
from tests.toy import find_toy, new_fuse
from tests.toy.rules import FACES, Chimed, Rolled, Stake


@pytest.fixture
def match():
    return new_fuse()


def face_rolled(match, roller):
    return [event for event in match.log(roller) if isinstance(event, Rolled)][-1].face


def test_nested_steps_run_on_to_the_next_decision():
    match = new_fuse(["easy"] * 3)
    play(match, "stake 2")
    assert (match.to_act, legal(match)) == (0, ["roll"])
    play(match, "roll")
    assert match.to_act == 1
    assert play(match, f"guess {face_rolled(match, 0)}") == [{"event": "scored", "seat": 1, "points": 2}]
    assert (match.to_act, legal(match)) == (1, ["stake 2", "stake 1"])


def test_a_secret_die_shows_its_face_only_in_the_rollers_log(match):
    assert play(match, "stake 1", "roll") == [{"event": "rolled", "seat": 0, "face": None}]
    assert face_rolled(match, 0) in FACES
    assert match.log(1) == match.log(None) == [Rolled(0)]


def test_a_move_is_taken_as_an_object_or_as_text_with_any_spacing():
    matches = [new_fuse() for _ in range(3)]
    for match, move in zip(matches, [Stake(1), "stake 1", "  stake \t1\n"], strict=True):
        match.play(move)
    assert [match.record for match in matches] == [["stake 1"]] * 3


@pytest.mark.parametrize(
    "text", ["", "stake", "stake 01", "stake 1.0", "stake one", "stake 1 1", "Stake 1", None]
)
def test_a_move_has_one_spelling_and_a_misspelling_is_shown_the_forms(match, text):
    with pytest.raises(game.IllegalMove, match="stake POINTS, pass, roll, guess FACE"):
        match.play(text)


def test_the_lists_given_out_are_the_callers_own(match):
    play(match, "stake 1", "roll")
    match.legal_moves().clear()
    match.log(0).clear()
    assert (len(match.legal_moves()), len(match.log(0))) == (len(FACES), 1)


@pytest.mark.parametrize("seat", [2, -1, True, "0"])
def test_an_unknown_seat_has_no_view_and_no_log(match, seat):
    for ask in (match.view, match.log):
        with pytest.raises(ValueError, match="0, 1"):
            ask(seat)


def test_rules_that_fail_half_way_leave_the_game_whole(match):
    def fail(state, move):
        state.steps.clear()
        raise RuntimeError

    before = match.to_bytes()
    match._rules = replace(match.title.rules, apply=fail)
    with pytest.raises(RuntimeError):
        match.play("stake 1")
    assert match.to_bytes() == before


def test_the_clock_returns_its_events_and_logs_them(match):
    assert match.advance_clock(2_500) == match.log(None) == [Chimed(1), Chimed(2)]


def test_a_move_costs_no_game_time_and_a_tick_is_no_decision(match):
    match.advance_clock(10)
    play(match, "stake 1")
    assert (match.view(None).burnt_ms, match.view(None).decision) == (10, 1)


def test_consecutive_ticks_merge_so_the_frame_rate_leaves_no_trace(match):
    at_once = new_fuse()
    at_once.advance_clock(1_600)
    for _ in range(100):
        match.advance_clock(16)
    assert match.to_bytes() == at_once.to_bytes()
    play(match, "stake 1")
    match.advance_clock(5)
    assert match.record == [Ticked(1_600), "stake 1", Ticked(5)]


def test_the_clock_can_change_the_legal_moves(match):
    assert "stake 2" in legal(match)
    match.advance_clock(30_000)
    assert legal(match) == ["stake 1"]


def test_the_clock_can_end_the_game_and_then_stops(match):
    match.advance_clock(60_000)
    assert (match.to_act, match.result.winners) == (None, ())
    assert match.advance_clock(1_000) == []
    assert match.record == [Ticked(60_000)]


@pytest.mark.parametrize("ms", [-1, 0.5, "1", None])
def test_the_clock_moves_only_forward_in_whole_milliseconds(match, ms):
    with pytest.raises(ValueError, match="whole milliseconds"):
        match.advance_clock(ms)
    assert match.record == []


def test_rules_know_which_seats_are_people():
    assert "pass" in legal(new_fuse(["human", "easy"]))
    assert "pass" not in legal(new_fuse(["easy", "human"]))


def test_a_change_of_seat_reaches_the_rules_at_once_and_is_recorded(match):
    assert "pass" not in legal(match)
    match.set_seat(0, "human")
    assert "pass" in legal(match)
    assert match.record == [Reseated(0, "human")]


def test_a_change_of_seat_keeps_a_chosen_name_but_not_a_default_one(match):
    match.players = (Player("easy", "Zoë", 5), match.players[1])
    match.set_seat(0, "human")
    match.set_seat(1, "human")
    assert match.players == (Player("human", "Zoë", 5), Player("human", "Player 2", 1))


@pytest.mark.parametrize(("seat", "kind", "valid"), [(2, "hard", "0, 1"), (0, "expert", "human, random")])
def test_a_bad_change_of_seat_lists_the_choices_and_changes_nothing(match, seat, kind, valid):
    before = match.to_bytes()
    with pytest.raises(ValueError, match=valid):
        match.set_seat(seat, kind)
    assert match.to_bytes() == before


@pytest.mark.parametrize(("name", "colour"), [("", 0), ("x" * 21, 0), ("a\nb", 0), ("Zoë", 8), ("Zoë", -1)])
def test_a_player_who_could_not_be_loaded_cannot_be_made(name, colour):
    with pytest.raises(ValueError, match=r"name|colours"):
        Player("human", name, colour)


def test_undo_restores_the_state_the_log_and_the_record(match):
    match.advance_clock(1_000)
    before = match.to_bytes(), snapshot(match)
    play(match, "stake 2")
    match.undo()
    assert (match.to_bytes(), snapshot(match)) == before


@pytest.mark.parametrize(
    "seal",
    [
        lambda match: match.play("roll"),
        lambda match: match.advance_clock(1),
        lambda match: match.set_seat(1, "hard"),
    ],
    ids=["a roll", "time passing", "a change of seat"],
)
def test_what_makes_earlier_moves_final(match, seal):
    play(match, "stake 2")
    assert match.can_undo
    seal(match)
    assert not match.can_undo
    with pytest.raises(game.IllegalMove, match="no move to undo"):
        match.undo()


def test_no_time_passing_changes_nothing(match):
    play(match, "stake 2")
    assert match.advance_clock(0) == []
    assert (match.can_undo, match.record) == (True, ["stake 2"])


def test_saves_and_the_record_carry_the_clock_the_secrets_the_seats_and_undo(match, tmp_path):
    for count, seat in enumerate(decisions(match)):
        if count % 4 == 0:
            match.set_seat(seat, "easy" if match.players[seat].is_person else "human")
        for twin in (reloaded(match, tmp_path, find_toy), replayed(match)):
            assert (snapshot(twin), twin.players) == (snapshot(match), match.players)
            assert true_state(twin) == true_state(match)
    assert {type(entry) for entry in match.record} == {str, Ticked, Reseated}
