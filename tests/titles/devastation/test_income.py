"""Phase 2: claims, placing, and the 140 armies."""

import pytest

import game
from game.titles.devastation.board import earnings
from tests.helpers import kinds, legal, play, seen
from tests.titles.devastation.support import board, position, sketch

MIXED = "c1 u1 u2 u3 s1 r1 r2 r3 r4 r5 w1 m1 m2 m3 s2"
MIXED_MAP = sketch(
    f"{MIXED} gap outpost foe", city="c1", urban="u1 u2 u3", mountain="m1 m2 m3", sea="s1 s2", wasteland="w1"
)


def one_on_each(regions):
    return dict.fromkeys(regions.split(), 1)


def claims(match):
    return [claim["armies"] for claim in seen(match)["claims"]]


def test_an_empire_claims_for_each_terrain_rounded_down_and_places_only_inside_itself():
    match = position(MIXED_MAP, one_on_each(f"{MIXED} outpost"), {"foe": 1}, phase="income")
    assert claims(match) == [3]
    assert legal(match) == [f"place {region}" for region in MIXED.split()]


def test_the_sum_tells_how_far_each_terrain_is_from_another_army():
    content = position(MIXED_MAP, {"c1": 1}, {"foe": 1}).content
    lines = [("city", 1, 1, 1), ("urban", 3, 1, 1), ("rural", 5, 1, 1), ("mountain", 3, 0, 1)]
    assert earnings(content, MIXED.split()) == lines


@pytest.mark.parametrize(
    ("terrain", "incomes"),
    [
        ("city", [1, 2, 3, 4]),
        ("urban", [0, 1, 1, 2]),
        ("rural", [0, 0, 1, 1]),
        ("mountain", [0, 0, 0, 1]),
        ("wasteland", [0, 0, 0, 0]),
        ("sea", [0, 0, 0, 0]),
    ],
)
def test_each_terrain_pays_at_its_own_rate_with_no_minimum(terrain, incomes):
    line = sketch("a b c d foe", **{terrain: "a b c d"})
    held = ["a", "a b", "a b c", "a b c d"]
    assert [position(line, one_on_each(each), {"foe": 1}).view().incomes[0] for each in held] == incomes


def test_separate_empires_do_not_pool_their_regions_until_a_sea_links_them():
    strait = sketch("a s b foe", urban="a b", sea="s")
    assert position(strait, one_on_each("a b"), {"foe": 1}).view().incomes == (0, 0)
    assert claims(position(strait, one_on_each("a s b"), {"foe": 1}, phase="income")) == [1]


def test_the_armies_on_a_region_do_not_change_its_income():
    assert claims(position(sketch("a foe", city="a"), {"a": 30}, {"foe": 1}, phase="income")) == [1]


def test_each_empire_spreads_its_own_claim_as_it_likes_and_in_any_order():
    two = sketch("a b gap c foe", city="a b c")
    match = position(two, one_on_each("a b c"), {"foe": 1}, phase="income")
    assert claims(match) == [2, 1]
    play(match, "place c", "armies 1")
    assert legal(match) == ["place a", "place b"]
    play(match, "place a")
    assert legal(match) == ["armies 1", "armies 2"]
    play(match, "armies 1", "place b", "armies 1")
    assert board(match)[0] == {"a": 2, "b": 2, "c": 2}
    assert seen(match)["phase"] == "movement"


def test_income_is_counted_after_the_missiles():
    line = sketch("a b c d foe", city="a b c")
    match = position(line, one_on_each("a b c"), {"foe": 1}, missiles={"a": 1}, phase="missiles")
    play(match, "fire a a")
    assert claims(match) == [1]


def capped(rear):
    """Three cities that are owed three armies."""
    line = sketch("rear gap a b c gap2 foe", city="a b c")
    return position(line, {"rear": rear, "a": 1, "b": 1, "c": 1}, {"foe": 2}, phase="income")


def test_no_more_than_140_armies_of_a_colour_are_ever_on_the_board():
    match = capped(136)
    play(match, "place c")
    assert legal(match) == ["armies 1"]
    play(match, "armies 1")
    assert seen(match)["supply"][0] == 0
    assert legal(match) == ["recall rear", "recall c", "forfeit"]


def test_with_an_empty_supply_armies_are_recalled_from_any_empire_up_to_the_number_owed():
    match = capped(137)
    play(match, "recall rear")
    assert legal(match) == ["armies 1", "armies 2", "armies 3"]
    play(match, "armies 3", "place c", "armies 3")
    assert board(match)[0] == {"rear": 134, "a": 1, "b": 1, "c": 4}


def test_a_region_s_last_army_is_never_recalled():
    match = capped(136)
    play(match, "place c", "armies 1", "recall c")
    assert legal(match) == ["armies 1"]


def test_armies_owed_may_be_forfeited_and_are_not_stored():
    match = capped(137)
    assert play(match, "forfeit") == [{"event": "forfeited", "seat": 0, "armies": 3}]
    play(match, "end", "end")
    assert claims(match) == [3]


def test_with_nothing_to_recall_the_claim_is_forfeited_unasked():
    box = {"armies": 2, "income": {"city": 1}}
    match = position(sketch("a b gap foe", city="a b"), {"a": 1, "b": 1}, {"foe": 2}, box=box, turn=1)
    assert "forfeited" in kinds(play(match, "end"))


def test_nothing_can_be_recalled_or_forfeited_while_the_supply_lasts():
    for move in ("recall rear", "forfeit"):
        with pytest.raises(game.IllegalMove, match="only when your supply is empty"):
            capped(100).play(move)
