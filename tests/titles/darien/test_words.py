"""The log and the refusals read as plain sentences."""

import pytest

from game.titles.darien.events import HorsemenAdvanced, TileRevealed, TokensDealt
from game.titles.darien.log import describe
from tests.helpers import refusal
from tests.titles.darien.support import card, position, world


@pytest.mark.parametrize(
    ("event", "line"),
    [
        (TokensDealt((4, 3)), "Action tokens: 4 for Player 1 and 3 for Player 2."),
        (HorsemenAdvanced(2, 1, 9), "With 2 Shadows and 1 Calamity, the Horsemen reach 9."),
        (HorsemenAdvanced(1, 0, 9), "With 1 Shadow, the Horsemen reach 9."),
        (HorsemenAdvanced(0, 0, 9), "With no Shadow or Calamity on the map, the Horsemen stay on 9."),
    ],
)
def test_the_log_keeps_numbers_apart_from_names_and_leaves_out_what_is_zero(event, line):
    assert describe(event, position({}, {}).content, ["Player 1", "Player 2"]) == line


def test_a_terrain_with_a_plural_name_reads_well_in_the_log():
    explored = TileRevealed("N", "A3", "orange", known=False)
    assert describe(explored, position({}).content, ["Player 1"]) == "A tile in North turns up as Hills."


def test_a_shelter_that_cannot_be_paid_for_says_so():
    south = world("A3:G:0 A4:Y:0:house_death", calamities=["death"])
    solo = {"shares": 1, "day_of_prayer": False}
    match = position(solo, S=south, phase="release", deck=[card(death="S", war="W")])
    assert "first exchange something" in refusal(match, "use S house_death")
