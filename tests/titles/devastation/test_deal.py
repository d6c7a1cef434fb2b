"""How to Start, and the order of turns."""

import pytest

import game
from tests.helpers import kinds, legal, play, seen
from tests.titles.devastation.support import board, position, sketch


@pytest.mark.parametrize(("players", "share", "vacant"), [(2, 14, 0), (3, 9, 1), (4, 7, 0)])
def test_the_cities_are_dealt_evenly_with_one_army_on_each(players, share, vacant):
    match = game.new_match("devastation", players, seed=3)
    cities = set(match.content.map.cities)
    for armies in board(match):
        assert list(armies.values()) == [1] * share
        assert cities >= armies.keys()
        cities -= armies.keys()
    assert len(cities) == vacant
    assert seen(match)["supply"] == [140 - share] * players


def test_seat_0_starts_unless_the_option_names_another_and_the_deal_is_the_same():
    usual = game.new_match("devastation", 3, seed=3)
    named = game.new_match("devastation", 3, seed=3, options={"first_player": 2})
    assert (usual.to_act, named.to_act) == (0, 2)
    assert board(usual) == board(named)


def test_the_first_player_can_be_drawn_by_lot():
    options = {"first_player": "random"}
    assert {game.new_match("devastation", 3, seed, options).to_act for seed in range(20)} == {0, 1, 2}


def test_turns_go_round_from_the_first_player():
    match = position(sketch("a x b y c"), {"a": 2}, {"b": 2}, {"c": 2}, options={"first_player": 1})
    turns = []
    for _ in range(4):
        turns.append((seen(match)["round"], match.to_act))
        play(match, "end")
    assert turns == [(1, 1), (1, 2), (1, 0), (2, 1)]


def test_a_turn_is_missiles_then_income_then_movement():
    match = position(sketch("a b c", city="a"), {"a": 1}, {"c": 2}, missiles={"a": 1}, phase="missiles")
    assert legal(match) == ["fire a a", "fire a b", "hold"]
    play(match, "hold")
    assert legal(match) == ["place a"]
    play(match, "place a")
    assert legal(match) == ["armies 1"]
    play(match, "armies 1")
    assert legal(match) == ["move a b", "end"]


def test_a_phase_with_nothing_to_decide_is_skipped():
    match = position(sketch("a b c"), {"a": 2}, {"c": 1})
    assert kinds(play(match, "end")).count("turn_began") == 2
    assert (match.to_act, seen(match)["round"], seen(match)["phase"]) == (0, 2, "movement")


def test_once_begun_phase_3_waits_to_be_ended():
    match = position(sketch("a b c"), {"a": 2}, {"c": 2})
    play(match, "move a b", "armies 1")
    assert legal(match) == ["end"]
