"""What a player is told of a move that is not allowed, and which moves can be taken back."""

import pytest

import game
from tests.helpers import play, seen, snapshot
from tests.titles.apocalypse.support import cards, position

TRICK = cards("R1 R9 R3")


@pytest.fixture
def match():
    return position("R1 P1 chaos tranquility", "R9 G2 chaos tranquility", "R3 P3 chaos", black="B")


@pytest.mark.parametrize(
    ("before", "move", "rule"),
    [
        ([], "play R9", "only play a card from your own hand"),
        ([], "play R5", "only play a card from your own hand"),
        ([], "skip", "skip only when none of your cards"),
        ([], "flip R", "time to play a card"),
        ([], "lead 0", "time to play a card"),
        (["play R1"], "play G2", "War leads and you hold War, so you must follow suit"),
        (["play tranquility"], "play tranquility", "only one Tranquility"),
        (["play R1", "play chaos", "flip G"], "play chaos", "only one Chaos"),
        (["play chaos"], "flip B", "tokens that are still coloured"),
        (["play chaos"], "flip Y", "tokens that are still coloured"),
        (["play chaos"], "play R1", "Chaos must turn"),
        (TRICK, "lead 3", "One of the players at the table"),
        (TRICK, "lead -1", "One of the players at the table"),
        (TRICK, "play G2", "named to lead"),
    ],
)
def test_a_refusal_gives_the_rule(match, before, move, rule):
    play(match, *before)
    with pytest.raises(game.IllegalMove, match=rule):
        match.play(move)


def test_a_refusal_does_not_tell_a_rivals_card_from_one_set_aside(match):
    reasons = set()
    for move in ("play R9", "play R10"):
        with pytest.raises(game.IllegalMove) as refusal:
            match.play(move)
        reasons.add(str(refusal.value))
    assert len(reasons) == 1


def test_chaos_can_be_taken_back_until_its_token_is_chosen(match):
    before = snapshot(match)
    play(match, "play chaos")
    match.undo()
    assert snapshot(match) == before
    play(match, "play chaos", "flip R")
    assert not match.can_undo


def test_naming_yourself_and_then_a_chaos_are_taken_back_one_at_a_time(match):
    play(match, *TRICK, "lead 1", "play chaos")
    match.undo()
    assert (seen(match)["phase"], seen(match)["trick"]) == ("play", [])
    match.undo()
    assert (seen(match)["phase"], match.can_undo) == ("lead", False)


@pytest.mark.parametrize(
    "moves",
    [["play R1"], ["play tranquility"], [*TRICK, "lead 2"], [*TRICK, "lead 1", "play G2"]],
    ids=["a Horseman", "Tranquility", "naming a rival", "a card after naming yourself"],
)
def test_a_move_is_final_once_a_rival_has_to_decide(match, moves):
    play(match, *moves)
    assert not match.can_undo


def test_a_move_that_deals_is_final_even_if_the_same_seat_decides_next():
    match = position("R1", "R2", "R9")
    play(match, *cards("R1 R2 R9"))
    assert (match.to_act, match.can_undo) == (2, False)
