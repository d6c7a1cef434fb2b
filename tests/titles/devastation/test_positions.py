"""Games that start from a position, maps that a pack brings, and states that a save may not hold."""

from functools import partial

import pytest
import yaml

import game
from tests.helpers import kept_save, legal, load_plain, plain_save, play, play_out, reloaded, seen
from tests.packs import write_pack
from tests.titles.devastation.grid import grid_map
from tests.titles.devastation.support import board, position, sketch

LINE = sketch("a b c s", sea="s", city="a")


def test_a_position_on_the_shipped_map_needs_only_its_armies():
    match = game.match_from_position("devastation", {"armies": [{"paris": 2}, {"rome": 1}]})
    assert legal(match) == ["place paris"]


def test_a_position_s_own_map_and_box_are_kept_in_its_save(tmp_path):
    box = {"armies": 9, "income": {"rural": 1}}
    match = reloaded(position(LINE, {"b": 2}, {"s": 1}, box=box, phase="income"), tmp_path)
    play(match, "place b", "armies 1")
    assert seen(match)["supply"] == [6, 8]
    assert not match.content.map.drawn


@pytest.mark.parametrize(
    ("change", "problem"),
    [
        ({"armies": [{"a": 1}, {"z": 1}]}, "no region 'z'"),
        ({"armies": [{"a": 1}, {"a": 1}]}, "two players hold a"),
        ({"armies": [{"a": 141}, {"c": 1}]}, "at most 140 armies"),
        ({"armies": [{"a": 0}, {"c": 1}]}, ">= 1"),
        ({"armies": [{"a": 1}, {}]}, "at least two players"),
        ({"missiles": {"s": 1}}, "no missile can stand"),
        ({"radioactive": ["a"]}, "nothing can stand there"),
        ({"radioactive": ["b"], "missiles": {"b": 1}}, "nothing can stand there"),
        ({"fought": ["c"]}, "not held by the player whose turn it is"),
        ({"turn": 2}, "a player with armies"),
        ({"round": 101}, "past the game's last"),
        ({"phase": "over"}, "phase"),
        ({"map": {"regions": [{"id": "a", "terrain": "city", "neighbours": ["b"]}] * 2}}, "twice"),
    ],
)
def test_a_wrong_position_says_what_is_wrong(change, problem):
    with pytest.raises(game.DataError, match=problem):
        game.match_from_position("devastation", {"map": LINE, "armies": [{"a": 1}, {"c": 1}]} | change)


def pack_of(folder, plain_map):
    return write_pack(folder, {"map.yaml": yaml.safe_dump(plain_map, sort_keys=False)}, "devastation")


def test_a_pack_s_map_is_dealt_and_played(tmp_path):
    match = game.new_match("devastation", 2, 1, {"rounds": 10}, pack=pack_of(tmp_path, grid_map(6, 5)))
    assert [len(armies) for armies in board(match)] == [3, 3]
    assert play_out(match, "normal").result.winners


def cut_off_the_last(regions):
    for region in regions:
        region["neighbours"] = [each for each in region["neighbours"] if each != regions[-1]["id"]]
    regions[-1]["neighbours"] = []


@pytest.mark.parametrize(
    ("spoil", "problem"),
    [
        (lambda regions: regions[0]["neighbours"].pop(), r"neighbours\[\d\]: this border is one-way"),
        (lambda regions: regions[0]["neighbours"].append("oz"), r"neighbours\[2\]: there is no region oz"),
        (
            lambda regions: regions[0]["neighbours"].append("r0_0"),
            "neighbours: a region cannot border itself",
        ),
        (lambda regions: regions[1].update(terrain="swamp"), r"\[1\].terrain: expected one of"),
        (lambda regions: regions[1].pop("anchor"), r"\[1\].anchor: r0_1 needs an anchor"),
        (lambda regions: regions[1].update(anchor=[-5, 0]), "anchor: this is outside the frame"),
        (lambda regions: regions[1].update(polygons=["0,0 1,1"]), "three or more corners"),
        (lambda regions: [region.update(terrain="rural") for region in regions], "needs 4 cities"),
        (cut_off_the_last, r"regions\[29\]: no borders lead"),
    ],
)
def test_a_mistake_in_a_pack_s_map_is_placed_by_file_line_and_field(spoil, problem, tmp_path):
    plain_map = grid_map(6, 5)
    spoil(plain_map["regions"])
    with pytest.raises(game.DataError, match=rf"map.yaml, line \d+, .*{problem}"):
        game.new_match("devastation", pack=pack_of(tmp_path, plain_map))


def test_a_box_too_small_for_the_deal_is_refused(tmp_path):
    pack = write_pack(tmp_path, {"box.yaml": "armies: 13\nincome: {City: 1}\n"}, "devastation")
    with pytest.raises(game.DataError, match="line 1, armies: two players need 14"):
        game.new_match("devastation", pack=pack)


@pytest.mark.parametrize(
    ("spoil", "problem"),
    [
        (lambda state: state["steps"][-1].update(stake=6), "does not fit"),
        (lambda state: state["steps"][-1].update(seat=0), "wrong seat"),
        (lambda state: state["steps"][-1].update(target="z"), "no such region"),
        (lambda state: state["steps"].pop(0), "out of order"),
        (lambda state: state["armies"].update(b=9), "supply does not match"),
        (lambda state: state["owner"].update(s=1), "armies or an owner"),
        (lambda state: state["owner"].pop("s"), "does not match the map"),
        (lambda state: state["marks"].update(a="rebuilt"), "marked only in part"),
        (lambda state: state["claims"].append({"regions": ["a"], "armies": 1}), "does not match its empire"),
        (lambda state: state["missiles"].update(a=0), "no units"),
    ],
)
def test_a_save_whose_state_could_not_be_played_is_refused(spoil, problem, tmp_path):
    match = position(LINE, {"a": 1, "b": 3}, {"c": 1})
    play(match, "attack b c", "stake 2")
    save = plain_save(match)
    spoil(save["state"])
    with pytest.raises(game.SaveError, match=problem):
        load_plain(save, tmp_path)


kept = partial(kept_save, "devastation")


@pytest.mark.parametrize(
    ("name", "question"),
    [
        ("aiming", "fire"),
        ("recalling-with-undo", "armies_to_recall"),
        ("placing", "armies_to_place"),
        ("under-the-cup", "guess"),
        ("building", "build"),
        ("finished", None),
    ],
)
def test_a_kept_save_resumes_at_its_question(name, question):
    assert seen(kept(name))["question"] == question


def test_a_kept_stake_is_still_under_its_cup():
    match = kept("under-the-cup")
    assert (match.to_act, seen(match, 2)["stake"], seen(match, 0)["stake"]) == (2, None, 4)


def test_a_kept_recall_can_still_be_taken_back():
    match = kept("recalling-with-undo")
    match.undo()
    assert "forfeit" in legal(match)
