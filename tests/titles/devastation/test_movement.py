"""Phase 3: moves, reconstruction, and what can be undone."""

import pytest

import game
from tests.helpers import legal, play, seen
from tests.titles.devastation.support import board, duel, position, sketch


def test_a_move_takes_one_to_all_but_one_into_an_empty_neighbour():
    match = position(sketch("a b c"), {"a": 9}, {"c": 1})
    play(match, "move a b")
    assert legal(match) == [f"armies {count}" for count in range(1, 9)]
    play(match, "armies 8")
    assert board(match)[0] == {"a": 1, "b": 8}


@pytest.mark.parametrize(
    ("move", "rule"),
    [
        ("move lone far", "leave at least one army behind"),
        ("move a b", "already hold"),
        ("move a far", "adjacent"),
        ("move b gap", "already hold"),
    ],
)
def test_the_rulebook_s_four_moves_that_you_cannot_make(move, rule):
    match = position(sketch("a b gap a", "gap far lone foe"), {"a": 4, "b": 4, "lone": 1}, {"foe": 1})
    play(match, "move a gap", "armies 1")
    with pytest.raises(game.IllegalMove, match=rule):
        match.play(move)


def test_the_same_armies_may_keep_moving_and_attacking_in_any_order():
    match = position(sketch("a b c d e"), {"a": 6}, {"c": 1, "e": 1})
    play(match, "move a b", "armies 5")
    duel(match, "b c", 4, 1)
    play(match, "move c d", "armies 3")
    assert board(match)[0] == {"a": 1, "b": 1, "c": 1, "d": 3}
    assert "attack d e" in legal(match)


def test_reconstruction_is_a_normal_move_that_removes_the_marker_at_sea_too():
    match = position(sketch("a b c d e", sea="c"), {"a": 4}, {"e": 1}, radioactive=["b", "c"])
    play(match, "move a b", "armies 3", "move b c", "armies 2", "move c d", "armies 1")
    assert seen(match)["radioactive"] == []
    assert board(match)[0] == {"a": 1, "b": 1, "c": 1, "d": 1}


TWO_EMPIRES = sketch("hot1 a foe1", "hot2 b foe2", "a x y z", "a gap b")


def two_empires(**rest):
    return position(
        TWO_EMPIRES, {"a": 5, "b": 5}, {"foe1": 3, "foe2": 3}, radioactive=["hot1", "hot2"], **rest
    )


def test_an_empire_that_fired_cannot_reconstruct_but_a_separate_one_can():
    match = two_empires(missiles={"a": 3}, phase="missiles")
    play(match, "fire a z")
    assert "move b hot2" in legal(match)
    with pytest.raises(game.IllegalMove, match="cannot reconstruct"):
        match.play("move a hot1")


def test_an_empire_that_attacked_cannot_reconstruct_even_if_the_attack_failed():
    match = two_empires()
    duel(match, "a foe1", 1, 1)
    assert "move a hot1" not in legal(match)


def test_an_empire_that_reconstructed_cannot_attack_but_a_separate_one_can():
    match = two_empires()
    play(match, "move a hot1", "armies 1")
    assert {"attack b foe2", "move a x"} <= set(legal(match))
    with pytest.raises(game.IllegalMove, match="cannot attack"):
        match.play("attack a foe1")


def test_holding_fire_leaves_an_empire_free_to_reconstruct():
    match = two_empires(missiles={"a": 3}, phase="missiles")
    play(match, "hold")
    assert "move a hot1" in legal(match)


def test_a_missile_set_off_by_a_chain_does_not_count_as_fired():
    line = sketch("a x y site mid b hot", "a foe")
    mine = {"a": 1, "site": 1, "mid": 1, "b": 2}
    match = position(
        line, mine, {"foe": 1}, missiles={"a": 2, "site": 1}, radioactive=["hot"], phase="missiles"
    )
    play(match, "fire a y")
    assert "move b hot" in legal(match)


def test_defending_does_not_count_as_attacking():
    match = two_empires(turn=1)
    duel(match, "foe1 a", 1, 2)
    play(match, "end")
    assert "move a hot1" in legal(match)


def test_a_region_entered_inherits_its_empire_s_mark():
    match = two_empires(fought=["a"])
    play(match, "move a x", "armies 2")
    assert seen(match)["marks"] == {"a": "fought", "x": "fought"}


def test_an_empire_that_is_joined_takes_on_the_other_s_mark():
    match = two_empires(fought=["a"])
    play(match, "move b gap", "armies 1")
    assert "move b hot2" not in legal(match)


def test_merged_empires_pool_their_marks_and_the_merging_move_is_legal():
    match = two_empires(fought=["a"], rebuilt=["b"])
    play(match, "move a gap", "armies 1")
    assert set(seen(match)["marks"].values()) == {"both"}
    assert legal(match) == ["move a x", "end"]


def test_a_clean_empire_may_reconstruct_its_way_into_one_that_fought():
    match = position(sketch("a hot b foe"), {"a": 2, "b": 3}, {"foe": 1}, radioactive=["hot"], fought=["b"])
    play(match, "move a hot", "armies 1")
    assert legal(match) == ["end"]


def test_the_parts_of_a_split_empire_keep_its_mark():
    match = position(sketch("hot a b c", "b foe"), {"a": 2, "b": 2, "c": 1}, {"foe": 1}, radioactive=["hot"])
    duel(match, "b foe", 2, 2)
    assert seen(match)["marks"] == {"a": "fought", "c": "fought"}
    assert legal(match) == ["move a b", "end"]


def test_marks_clear_at_the_end_of_the_turn():
    match = two_empires(fought=["a"])
    play(match, "end", "end")
    assert "move a hot1" in legal(match)


def test_undo_goes_back_through_moves_placings_and_holding_fire():
    match = position(sketch("a b c", city="a"), {"a": 2}, {"c": 1}, missiles={"a": 1}, phase="missiles")
    start = seen(match)
    play(match, "hold", "place a", "armies 1", "move a b", "armies 2", "attack b c")
    while match.can_undo:
        match.undo()
    assert seen(match) == start


@pytest.mark.parametrize(
    "moves",
    [
        ["fire a x"],
        ["hold", "attack a b", "stake 2"],
        ["hold", "attack a b", "stake 2", "guess 2"],
        ["hold", "attack a b", "stake 2", "guess 1", "build a"],
        ["hold", "attack a s", "armies 1"],
        ["hold", "end"],
    ],
    ids=lambda moves: moves[-1],
)
def test_a_shot_an_attack_and_the_end_of_a_turn_are_final(moves):
    coast = sketch("b a s", "a w x", sea="s")
    match = position(coast, {"a": 4}, {"b": 2, "s": 1}, missiles={"a": 2}, phase="missiles")
    play(match, *moves)
    assert not match.can_undo


def test_ending_a_turn_is_final_even_when_play_comes_straight_back():
    match = position(sketch("a b c"), {"a": 2}, {"c": 1})
    play(match, "end")
    assert (match.to_act, match.can_undo) == (0, False)
