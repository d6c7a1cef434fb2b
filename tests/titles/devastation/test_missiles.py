"""Phase 1: range, blasts and chain reactions."""

import pytest

import game
from game.titles.devastation.blast import Toll, blast, tolls
from tests.helpers import legal, play, seen
from tests.titles.devastation.support import board, duel, position, sketch

LINE = sketch("a b c d e f")


def armed(small_map, *armies, **rest):
    return position(small_map, *armies, phase="missiles", **rest)


def test_a_missile_crosses_one_border_a_unit_over_anything_and_may_land_on_anything():
    route = sketch("a b c d e f", sea="b")
    match = armed(route, {"a": 1}, {"c": 1, "f": 1}, missiles={"a": 4}, radioactive=["d"])
    assert legal(match) == ["fire a a", "fire a b", "fire a c", "fire a d", "fire a e", "hold"]


def test_range_is_by_the_shortest_path():
    match = armed(sketch("a b c d e f a"), {"a": 1}, {"d": 1}, missiles={"a": 1})
    assert "fire a f" in legal(match)


def test_a_blast_empties_the_target_and_its_neighbours_whoever_holds_them():
    match = armed(LINE, {"a": 2, "b": 7}, {"c": 3, "d": 5, "e": 1}, missiles={"a": 5})
    play(match, "fire a c")
    assert board(match) == [{"a": 2}, {"e": 1}]
    assert (seen(match)["radioactive"], seen(match)["missiles"]) == (["c"], {})
    assert seen(match)["supply"] == [138, 139]


def chain_reaction():
    return armed(LINE, {"a": 2, "b": 1}, {"c": 1, "d": 1, "e": 1, "f": 1}, missiles={"a": 2, "d": 1})


def test_a_chain_reaction_reaches_beyond_the_missile_s_range():
    match = chain_reaction()
    assert "fire a d" not in legal(match)
    play(match, "fire a c")
    assert (seen(match)["radioactive"], seen(match)["missiles"]) == (["c", "d"], {})
    assert board(match) == [{"a": 2}, {"f": 1}]


def test_the_preview_is_the_blast_that_follows():
    match = chain_reaction()
    links = blast(match.view(None), "a", "c")
    assert [(link.region, link.cause, link.units) for link in links] == [("c", None, 0), ("d", "c", 1)]
    assert tolls(match.view(None), links) == [Toll(1, 1, 0, 0, False), Toll(3, 3, 1, 1, False)]
    assert match.play("fire a c")[1:3] == links


def test_a_chain_runs_on_through_every_missile_that_it_reaches_owned_or_not():
    line = sketch("a b c d e f g h")
    match = armed(line, {"a": 2, "e": 1}, {"g": 1, "h": 1}, missiles={"a": 2, "d": 1, "e": 1, "f": 9, "h": 1})
    play(match, "fire a c")
    assert (seen(match)["radioactive"], seen(match)["missiles"]) == (["c", "d", "e", "f"], {"h": 1})
    assert board(match) == [{"a": 2}, {"h": 1}]


def test_the_fired_missile_has_left_its_site_so_does_not_explode_there():
    match = armed(LINE, {"a": 2, "b": 1}, {"f": 1}, missiles={"b": 1})
    play(match, "fire b c")
    assert (seen(match)["radioactive"], board(match)[0]) == (["c"], {"a": 2})


def test_a_merely_devastated_region_can_be_entered_at_once():
    match = chain_reaction()
    play(match, "fire a c")
    assert "move a b" in legal(match)


def test_markers_do_not_stack_and_a_second_blast_devastates_again():
    match = armed(LINE, {"a": 2}, {"d": 4, "f": 1}, missiles={"a": 2}, radioactive=["c"])
    play(match, "fire a c")
    assert (seen(match)["radioactive"], board(match)[1]) == (["c"], {"f": 1})


def test_after_each_shot_the_next_is_offered_and_the_rest_may_be_kept():
    match = armed(LINE, {"a": 2, "b": 1}, {"f": 1}, missiles={"a": 1, "b": 2})
    play(match, "fire b d")
    assert legal(match) == ["fire a a", "fire a b", "hold"]
    play(match, "hold")
    assert seen(match)["missiles"] == {"a": 1}


def test_only_the_occupier_of_a_site_can_fire_from_it():
    match = armed(LINE, {"a": 1}, {"f": 1}, missiles={"a": 1, "c": 1, "f": 1})
    for site in "cf":
        with pytest.raises(game.IllegalMove, match="occupy its site"):
            match.play(f"fire {site} {site}")


def test_a_missile_stays_on_an_emptied_site_until_somebody_moves_in():
    match = position(LINE, {"a": 1, "c": 2}, {"d": 2}, missiles={"c": 3})
    duel(match, "c d", 2, 2)
    assert (seen(match)["owner"]["c"], seen(match)["missiles"]) == (None, {"c": 3})
    play(match, "end", "move d c", "armies 1", "end")
    assert "fire c a" in legal(match)


def test_a_missile_built_or_captured_first_fires_on_its_owner_s_next_turn():
    match = position(LINE, {"a": 3}, {"b": 1, "f": 1}, missiles={"b": 2})
    duel(match, "a b", 2, 1)
    with pytest.raises(game.IllegalMove, match="start of your turn"):
        match.play("fire b d")
    play(match, "end")
    assert {"fire a b", "fire b d"} <= set(legal(match))


@pytest.mark.parametrize(("target", "chained"), [("wales", []), ("thames", ["east_anglia"])])
def test_the_rulebook_s_blasts_on_wales_and_the_thames_as_they_fall_on_our_map(target, chained):
    europe = game.new_match("devastation").content.map
    everywhere_else = {region: 1 for region in europe.region if region != "rome"}
    stated = {"armies": [{"rome": 2}, everywhere_else], "missiles": {"rome": 20, "east_anglia": 1}}
    match = game.match_from_position("devastation", stated)
    play(match, f"fire rome {target}")
    emptied = {near for region in (target, *chained) for near in (region, *europe.neighbours[region])}
    assert set(seen(match)["radioactive"]) == {target, *chained}
    assert everywhere_else.keys() - board(match)[1].keys() == emptied
