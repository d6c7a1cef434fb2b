"""The log's lines."""

import pytest

from game.titles.apophis.words import percent
from tests.helpers import log_lines
from tests.titles.apophis.support import launched, position

NAMES = ["Ann", "Bo"]


def lines(match, seat=None):
    return log_lines(match, NAMES, seat)


def test_only_its_own_seat_reads_what_was_drawn():
    match = position("RR", "", deck="BG")
    match.play("draw")
    assert lines(match, 0) == ["Ann is dealt 2 red.", "Ann goes first.", "Ann draws 1 blue and 1 green."]
    assert lines(match, 1) == lines(match) == ["Ann goes first.", "Ann draws 2 cards."]


def test_a_launch_is_told_die_by_die():
    assert lines(launched("Y3 R3 G2", 4, 5, 1))[1:] == [
        "Ann plays red, green, yellow and blue to the launch sequence.",
        "Lift-off for a rocket of 3 sections!",
        "Fuel: 3 of 8 points, and it needs 2.",
        "Accuracy: a roll of 4, plus 3, reaches 7.",
        "Damage: a roll of 5, plus 3, reaches 7.",
        "Apophis is damaged, and is now medium.",
        "The team has 1 of 5 deflection counters.",
        "Deflection: a roll of 1, plus 2, falls short of 7.",
    ]


def test_an_explosion_is_told_with_its_reroll():
    assert lines(launched("Y3 R3 G2", 5, 6, advanced=True))[-4:] == [
        "Explosion: a roll of 5, plus 3, reaches the deadly 8.",
        "A fail-safe cuts in, and the die is rolled again.",
        "Explosion: a roll of 6, plus 3, reaches the deadly 8.",
        "The rocket explodes.",
    ]


@pytest.mark.parametrize(("advanced", "part"), [(False, "deflector"), (True, "fail-safe")])
def test_green_is_named_for_the_game_being_played(advanced, part):
    match = position("GG", "", advanced=advanced)
    match.play("build G2")
    assert lines(match)[-1] == f"Ann builds the medium {part}."


def test_a_chance_is_never_rounded_to_a_certainty():
    assert [percent(chance) for chance in (0, 0.001, 5 / 6, 0.999, 1)] == ["0%", "1%", "83%", "99%", "100%"]
