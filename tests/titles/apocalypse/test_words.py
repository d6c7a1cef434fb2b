"""The log, in words."""

from tests.helpers import log_lines, play
from tests.titles.apocalypse.support import cards, position

NAMES = ("North", "East", "South")


def lines(match, seat=None):
    return log_lines(match, NAMES[: len(match.players)], seat)


def test_an_apocalypse_is_told_in_order():
    match = position("R8 G1", "chaos G2", black="G")
    play(match, "play R8", "play chaos", "flip P", "lead 0")
    assert lines(match, seat=1) == [
        "Round 1 is dealt.",
        "East is dealt Pestilence 2 and Chaos.",
        "North leads the first trick.",
        "North plays War 8.",
        "The War token turns black.",
        "East plays Chaos.",
        "The Death token turns black. It was the last: this trick is an Apocalypse!",
        "East takes the Apocalypse and every card in it: 13 points.",
        "Every token turns back to its colour.",
        "East names North to lead.",
    ]


def test_a_regular_trick_names_the_card_that_took_it():
    match = position("R1 G1", "P9 G2")
    play(match, *cards("R1 P9"), "lead 0")
    assert lines(match)[-2:] == ["North takes the trick with War 1: 1 point.", "North chooses to lead."]


def test_a_skip_a_penalty_and_a_swap_are_all_told():
    match = position("tranquility", "tranquility", round=3)
    play(match, *cards("tranquility skip"))
    assert lines(match)[-3:] == [
        "East has no card that can be played, and skips.",
        "Nobody takes a lone Tranquility.",
        "Round 3 ends. Unplayed Specials cost East 20. One score is more than twice the other, so they swap. "
        "Scores: North 20, East 0.",
    ]
