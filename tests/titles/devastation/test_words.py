"""The log, and the rule that each refusal gives."""

import pytest

import game
from tests.helpers import log_lines, play
from tests.titles.devastation.support import duel, position, sketch

LAND = sketch("s paris east_anglia c d e", "paris peak", sea="s", city="paris", mountain="peak")


def log_of(match):
    return log_lines(match, ["Ann", "Bo"], seat=0)[2:]


def test_a_duel_is_told_only_once_the_cup_is_lifted():
    match = position(LAND, {"paris": 4}, {"east_anglia": 1, "e": 1}, missiles={"east_anglia": 2})
    play(match, "attack paris east_anglia", "stake 3")
    assert log_of(match) == ["Ann attacks Bo in East Anglia from Paris."]
    play(match, "guess 1", "build paris")
    assert log_of(match)[1:] == [
        "Bo guesses 1, and Ann's stake was 3: missed.",
        "Ann starts a missile on Paris.",
        "Bo loses 1 army in East Anglia.",
        "Ann takes East Anglia with 3 armies, and captures a missile of range 2.",
    ]


def test_both_guesses_against_the_sea_are_told():
    match = position(LAND, {"s": 4}, {"paris": 1})
    duel(match, "s paris", 3, "2 3")
    assert log_of(match)[1:] == [
        "Bo guesses 2 and 3, and Ann's stake was 3: caught.",
        "Ann loses 3 armies in S.",
    ]


def test_a_chain_is_told_link_by_link():
    armies = {"paris": 1, "east_anglia": 1}, {"c": 2, "e": 5}
    match = position(LAND, *armies, missiles={"paris": 2, "d": 1}, phase="missiles")
    play(match, "fire paris c")
    assert log_of(match) == [
        "Ann fires a missile of range 2 from Paris at C.",
        "The blast leaves C radioactive. Ann loses 1 army and Bo loses 2 armies.",
        "The blast on C sets off the missile on D. Bo loses 5 armies.",
        "Bo has no armies left, and is out of the war.",
    ]


ORDERS = ["hold", "place paris", "armies 1"]
DUEL = [*ORDERS, "attack paris peak"]


@pytest.mark.parametrize(
    ("before", "move", "rule"),
    [
        ([], "end", "Missiles come first"),
        ([], "fire paris d", "can cross 1 border"),
        ([], "fire c d", "no missile on C"),
        ([], "fire paris atlantis", "no such region"),
        (["hold"], "end", "must be placed before"),
        (["hold"], "place c", "already hold"),
        (["hold"], "place d", "must go inside it"),
        (["hold", "place paris"], "armies 2", "allow 1 to 1"),
        (ORDERS, "move e d", "your own armies"),
        (ORDERS, "move paris peak", "would have to be attacked"),
        (ORDERS, "attack paris east_anglia", "held by an enemy"),
        (ORDERS, "attack paris e", "adjacent"),
        ([*ORDERS, "move paris east_anglia"], "armies 2", "one must stay behind"),
        (DUEL, "stake 7", "a face of the die"),
        (DUEL, "stake 4", "Against a mountain, the stake must be from 1 to 3"),
        (DUEL, "stake 3", "more armies than"),
        ([*DUEL, "stake 1"], "guess 1 2", "one number"),
        ([*DUEL, "stake 1", "guess 2"], "end", "must be placed first"),
        ([*DUEL, "stake 1", "guess 2"], "build s", "cannot be built at sea"),
        ([*DUEL, "stake 1", "guess 2"], "build d", "empire that made the attack"),
    ],
)
def test_a_refusal_gives_the_rule(before, move, rule):
    mine = {"s": 1, "paris": 1, "d": 1}
    match = position(LAND, mine, {"peak": 1, "e": 2}, missiles={"paris": 1}, phase="missiles")
    play(match, *before)
    with pytest.raises(game.IllegalMove, match=rule):
        match.play(move)
