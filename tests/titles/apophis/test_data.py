"""Positions, saves and packs: what they can state, and how their mistakes are reported."""

import pytest

import game
from game.engine.errors import DataError
from tests.helpers import legal, load_plain, plain_save, play_out, seen
from tests.packs import shipped, write_pack
from tests.titles.apophis.support import POSITION, position


def pack_with(folder, *changes):
    """Each change is a file's name, some text in it, and what replaces that."""
    files = {}
    for name, old, new in changes:
        text = files.get(name, shipped(name, "apophis"))
        assert old in text
        files[name] = text.replace(old, new)
    return write_pack(folder / "pack", files, "apophis")


def test_a_position_states_the_whole_table():
    match = game.match_from_position("apophis", POSITION, seed=1)
    table = seen(match, 1)
    assert (table["hand"], table["hand_sizes"], table["to_act"]) == (["G", "B"], [4, 2, 3], 1)
    assert (table["deck_size"], len(table["discard"]), table["rocket"]) == (1, 38, ["Y3", "B3"])
    assert (table["asteroid"], table["deflections"], table["time_left_ms"]) == (2, 2, 200_000)


def test_a_view_holds_no_fixed_dice_and_no_deck_order():
    assert position("R", deck="GG", dice=[1]).view(0) == position("R", deck="BY", dice=[6]).view(0)


@pytest.mark.parametrize(
    ("stated", "problem"),
    [
        ({"hands": ["RX"]}, "no card 'X'"),
        ({"hands": ["RRRRRR"]}, "at most 5 cards"),
        ({"deck": "R" * 13}, "12 red cards"),
        ({"rocket": "R4"}, "no section 'R4'"),
        ({"rocket": "R3 R3"}, "only one R3"),
        ({"rocket": "R1 Y2"}, "Y2 stands on a smaller"),
        ({"sequence": "R"}, "needs a rocket"),
        ({"rocket": "Y3", "sequence": "RR"}, "a colour twice"),
        ({"rocket": "Y3", "sequence": "RGYB"}, "would have launched"),
        ({"asteroid": 4}, "at most 3"),
        ({"asteroid": 0}, "already won"),
        ({"deflections": 5}, "already won"),
        ({"time_left_ms": 0}, "already run out"),
        ({"time_left_ms": 900_001}, "more time left"),
        ({"to_act": 1}, "one of the seats"),
        ({"dice": [7]}, "dice"),
    ],
)
def test_an_impossible_position_is_refused(stated, problem):
    with pytest.raises(DataError, match=problem):
        game.match_from_position("apophis", {"hands": [""]} | stated)


def test_an_advanced_position_has_no_counters():
    with pytest.raises(DataError, match="no deflection counters"):
        position("", deflections=1, advanced=True)


@pytest.mark.parametrize(
    ("change", "problem"),
    [
        ({"steps": []}, "must end in a win"),
        ({"steps": [{"step": "discard", "seat": 0}]}, "nothing to discard"),
        ({"steps": [{"step": "turn", "seat": 0}] * 2}, "only one decision"),
        ({"steps": [{"step": "shuffle", "seat": 0, "owed": 3}], "shuffle_ms": 5}, "does not fit the draw"),
        ({"steps": [{"step": "shuffle", "seat": 0, "owed": 2}], "shuffle_ms": 10_001}, "too long"),
        ({"shuffle_ms": 5}, "does not fit the turn"),
        ({"hands": [["Y", "R"]]}, "out of order"),
        ({"discard": ["X"]}, "no known colour"),
    ],
)
def test_a_save_that_could_not_be_played_is_refused(change, problem, tmp_path):
    save = plain_save(position("RY"))
    save["state"] |= change
    with pytest.raises(game.SaveError, match=problem):
        load_plain(save, tmp_path)


def test_costs_thresholds_and_timers_come_from_the_data(tmp_path):
    pack = pack_with(
        tmp_path,
        ("rocket.yaml", "R, size: 3, cost: 3", "R, size: 3, cost: 1"),
        ("launch.yaml", "damage: 7", "damage: 4"),
        ("clock.yaml", "minutes: 8", "minutes: 3"),
    )
    stated = {"hands": ["RRGYB"], "rocket": "Y3", "dice": [6, 1]}
    match = game.match_from_position("apophis", stated, options={"minutes": 3}, pack=pack)
    match.play("build R3")
    match.play("launch RGYB")
    assert (seen(match)["asteroid"], seen(match)["time_left_ms"]) == (2, 180_000)


def test_no_colours_letter_is_built_in(tmp_path):
    changes = [("cards.yaml", "id: R", "id: N"), ("rocket.yaml", "colour: R", "colour: N")]
    match = game.match_from_position("apophis", {"hands": ["NN"]}, 1, pack=pack_with(tmp_path, *changes))
    assert legal(match) == ["draw", "build N2", "build N1"]
    assert play_out(match, "normal").result.winners


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
@pytest.mark.parametrize(
    "change",
    [
        ("launch.yaml", "accuracy: 7", "accuracy: 20"),
        ("launch.yaml", "fuel_percent: 25", "fuel_percent: 0"),
        ("cards.yaml", "draw: 2", "draw: 1"),
    ],
    ids=["unwinnable", "no fuel rule", "one card a draw"],
)
@pytest.mark.soak
def test_bots_play_a_pack_to_its_end(change, level, tmp_path):
    match = game.new_match("apophis", 2, 1, pack=pack_with(tmp_path, change))
    assert bool(play_out(match, level).view().launches) == ("accuracy" not in change[1])


@pytest.mark.parametrize(
    ("change", "problem"),
    [
        (("cards.yaml", "role: guidance", "role: fuel"), r"cards.yaml.*line 7.*fuel appears twice"),
        (("cards.yaml", "cards: 12", "cards: 6"), r"cards.yaml.*need 26 cards"),
        (("cards.yaml", "[4, 4, 3, 3]", "[6, 4, 3, 3]"), r"cards.yaml.*line 9.*hand limit is 5"),
        (("rocket.yaml", "B, size: 1", "X, size: 1"), r"rocket.yaml.*line 14.*no colour X"),
        (("rocket.yaml", "B, size: 1", "B, size: 2"), r"rocket.yaml.*line 14.*B2 appears twice"),
        (("rocket.yaml", "cost: 3", "cost: 6"), r"rocket.yaml.*line 3.*more than 5"),
        (("clock.yaml", "minutes: 15", "minutes: 20"), r"clock.yaml.*15-minute timer"),
        (("clock.yaml", "most_seconds: 9", "most_seconds: 4"), r"clock.yaml.*less than least_seconds"),
    ],
)
def test_a_mistake_in_a_pack_is_placed(change, problem, tmp_path):
    with pytest.raises(DataError, match=problem):
        game.new_match("apophis", 2, pack=pack_with(tmp_path, change))
