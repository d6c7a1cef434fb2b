"""The deal and the four actions."""

from collections import Counter

import pytest

import game
from tests.helpers import kinds, legal, play, seen, true_state
from tests.titles.apophis.support import BOX, position


@pytest.mark.parametrize(("players", "cards"), [(1, 4), (2, 4), (3, 3), (4, 3)])
def test_one_or_two_players_are_dealt_four_cards_and_more_are_dealt_three(players, cards):
    match = game.new_match("apophis", players, seed=3)
    table = seen(match)
    assert table["hand_sizes"] == [cards] * players
    assert table["deck_size"] == 48 - cards * players
    assert (table["asteroid"], table["deflections"], table["rocket"], table["rolls"]) == (3, 0, [], [])


def test_the_deck_has_twelve_of_each_colour():
    state = true_state(game.new_match("apophis", 1, seed=3))
    assert Counter(state.deck + state.hands[0]) == BOX


def test_the_first_player_is_drawn_by_lot_unless_named_and_the_deal_is_the_same():
    assert {game.new_match("apophis", 4, seed).to_act for seed in range(30)} == {0, 1, 2, 3}
    named = [game.new_match("apophis", 4, 5, {"first_player": seat}) for seat in range(4)]
    assert [match.to_act for match in named] == [0, 1, 2, 3]
    assert len({match.view(0).hand for match in named}) == 1


def test_one_action_is_a_turn_and_play_passes_to_the_next_higher_seat():
    match = position("R", "R", "G", to_act=1)
    order = []
    for move in ("build R1", "draw", "launch R", "scrap"):
        order.append(match.to_act)
        match.play(move)
    assert order == [1, 2, 0, 1]


def test_nothing_can_be_undone():
    match = position("RRRY")
    match.play("build R3")
    assert not match.can_undo


def test_an_empty_hand_can_only_draw_and_a_full_one_still_may():
    assert legal(position("")) == ["draw"]
    assert "draw" in legal(position("RRGGY"))


def test_a_draw_takes_the_top_two_cards():
    match = position("Y", "", deck="BRG")
    match.play("draw")
    assert seen(match, 0)["hand"] == ["R", "Y", "B"]
    assert match.to_act == 1


def test_both_cards_are_drawn_and_then_old_or_new_ones_are_discarded_down_to_five():
    match = position("RRRYY", "", deck="GB")
    match.play("draw")
    assert (match.to_act, seen(match)["phase"], seen(match)["hand_sizes"]) == (0, "discard", [7, 0])
    assert legal(match) == ["discard R", "discard G", "discard Y", "discard B"]
    match.play("discard R")
    assert match.to_act == 0
    match.play("discard B")
    assert (match.to_act, seen(match)["phase"], seen(match)["discard"]) == (1, "turn", ["R", "B"])


def test_exactly_five_cards_need_no_discard():
    match = position("RRR", "")
    match.play("draw")
    assert match.to_act == 1


@pytest.mark.parametrize(("section", "left"), [("G3", "B"), ("G2", "GB"), ("B1", "GGG")])
def test_a_section_costs_its_size_in_cards_of_its_colour(section, left):
    """The rulebook's large deflector and small guidance system."""
    match = position("GGGB")
    match.play(f"build {section}")
    table = seen(match, 0)
    assert (table["rocket"], table["hand"]) == ([section], list(left))
    assert table["discard"] == [section[0]] * int(section[1])


def test_any_size_may_start_a_rocket():
    assert legal(position("RRRY")) == ["draw", "build R3", "build R2", "build R1", "build Y1"]


@pytest.mark.parametrize(("base", "allowed"), [("Y3", True), ("Y2", True), ("Y1", False)])
def test_a_medium_section_goes_on_a_large_or_a_medium_but_never_a_small(base, allowed):
    assert ("build R2" in legal(position("RR", rocket=base))) == allowed


def test_there_is_one_of_each_section():
    assert [move for move in legal(position("RRR", rocket="R3")) if "build" in move] == [
        "build R2",
        "build R1",
    ]


def test_a_rocket_has_no_height_limit():
    match = position("B", rocket="R3 G3 Y3 B3 R2 G2 Y2 B2 R1 G1 Y1")
    match.play("build B1")
    assert len(seen(match)["rocket"]) == 12


def test_an_empty_rocket_can_be_neither_launched_nor_scrapped():
    assert not [move for move in legal(position("RGYB")) if move.startswith(("launch", "scrap"))]


def test_any_of_the_missing_colours_may_be_played_one_of_each():
    match = position("RRGB", rocket="Y3", sequence="G")
    assert legal(match) == ["draw", "launch R", "launch B", "launch RB", "scrap"]


def test_the_rulebooks_launch_sequence():
    match = position("R", "YB", "R", "G", rocket="Y3 R3")
    play(match, "launch R", "launch YB")
    assert legal(match) == ["draw", "scrap"]
    match.play("draw")
    assert seen(match)["sequence"] == ["R", "Y", "B"]
    assert "lifted_off" in kinds(match.play("launch G"))


def test_once_the_sequence_has_begun_even_its_starter_may_not_build():
    match = position("RBB", rocket="Y3")
    match.play("launch R")
    assert legal(match) == ["draw", "launch B", "scrap"]


def test_scrapping_returns_the_sections_and_discards_the_sequence():
    match = position("", "YYY", rocket="Y3 R2", sequence="RB")
    match.play("scrap")
    table = seen(match)
    assert (table["rocket"], table["sequence"], table["discard"]) == ([], [], ["R", "B"])
    assert "build Y3" in legal(match)


@pytest.mark.parametrize(
    ("hand", "table", "move", "rule"),
    [
        ("RR", {}, "build R3", "costs 3 red cards, and you hold 2"),
        ("", {}, "build B1", "costs 1 blue card, and you hold none"),
        ("RRR", {"rocket": "R3"}, "build R3", "only one of each"),
        ("RRR", {"rocket": "Y2"}, "build R3", "large section cannot stand on a medium"),
        ("RRR", {"rocket": "Y3", "sequence": "G"}, "build R3", "launch sequence has begun"),
        ("RRR", {}, "build R4", "no such section"),
        ("R", {}, "launch R", "no rocket to launch"),
        ("R", {}, "scrap", "no rocket to scrap"),
        ("RG", {"rocket": "Y3"}, "launch GR", "in the order R G Y B"),
        ("RR", {"rocket": "Y3"}, "launch RR", "at most once"),
        ("R", {"rocket": "Y3"}, "launch X", "at most once"),
        ("RG", {"rocket": "Y3", "sequence": "G"}, "launch RG", "and has green"),
        ("R", {"rocket": "Y3"}, "launch RYB", "no yellow or blue card"),
        ("R", {}, "discard R", "over 5 cards"),
        ("R", {}, "wait", "no passing"),
    ],
)
def test_a_refusal_gives_its_rule(hand, table, move, rule):
    with pytest.raises(game.IllegalMove, match=rule):
        position(hand, **table).play(move)


@pytest.mark.parametrize(("move", "rule"), [("build R3", "First discard"), ("discard B", "your own hand")])
def test_a_hand_over_the_limit_can_only_discard_its_own_cards(move, rule):
    match = position("RRRYY", deck="GG")
    match.play("draw")
    with pytest.raises(game.IllegalMove, match=rule):
        match.play(move)
