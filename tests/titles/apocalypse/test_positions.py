"""Games that start from a position, and states that a save may not hold."""

import pytest

import game
from tests.helpers import load_plain, plain_save, play, play_out, reloaded, seen
from tests.titles.apocalypse.support import POSITION, cards, position

HANDS = ["R1", "R2", "R3"]


def test_cards_and_tokens_come_as_lists_or_text_in_any_order():
    as_text = position("chaos G2 R10", "R1", black="P R")
    as_lists = position(["R10", "G2", "chaos"], ["R1"], black=["R", "P"])
    assert seen(as_text, 0) == seen(as_lists, 0)


@pytest.mark.parametrize(("stated", "leader"), [({}, 2), ({"leader": 0}, 0)])
def test_the_first_player_option_leads_unless_the_position_names_a_leader(stated, leader):
    match = game.match_from_position("apocalypse", {"hands": HANDS} | stated, options={"first_player": 2})
    assert match.to_act == leader


def test_the_seed_deals_the_rounds_that_follow():
    logs = [play_out(game.match_from_position("apocalypse", POSITION, seed)).log(0) for seed in (1, 1, 2)]
    assert logs[0] == logs[1] != logs[2]


def test_a_position_may_bring_its_own_cards(tmp_path):
    content = game.to_plain(position(*HANDS).content)
    content["cards"]["values"].append(42)
    match = reloaded(position("R42 G1", "R1 G2", content=content), tmp_path)
    play(match, *cards("R42 R1"))
    assert seen(match)["round_points"] == [42, 0]


def test_a_game_from_the_highest_points_allowed_can_still_be_saved_at_its_end(tmp_path):
    match = play_out(position(*HANDS, totals=[9_999] * 3, round_points=[9_999] * 3))
    assert reloaded(match, tmp_path).result == match.result


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        ({"hands": ["R5", "R2", "R3"]}, "no card 'R5'"),
        ({"hands": ["Y1", "R2", "R3"]}, "Y1 is not used with 3 players"),
        ({"hands": ["R1", "R1", "R3"]}, "too many of R1"),
        ({"hands": ["chaos chaos", "chaos chaos"]}, "too many of chaos"),
        ({"hands": ["R1", "", "R3"]}, "a hand is empty"),
        (
            {"hands": [[f"{suit}{value}" for suit in "RGP" for value in (1, 2, 3, 4, 6, 7)], "R8"]},
            "at most 16",
        ),
        ({"hands": [1, 2]}, r"hands\[0\]"),
        ({"black": "R G P B"}, "no trick starts with every token black"),
        ({"black": "Y"}, "no coloured token 'Y'"),
        ({"black": "R R"}, "no coloured token 'R'"),
        ({"leader": 3}, "the leader must be one of the seats"),
        ({"leader": -1}, "the leader must be one of the seats"),
        ({"round": 0}, "from 1 to 3"),
        ({"round": 4}, "from 1 to 3"),
        ({"totals": [1, 2]}, "for every seat"),
        ({"totals": [99_999, 0, 0]}, r"totals\[0\]"),
        ({"round_points": [-1, 0, 0]}, r"round_points\[0\]"),
        ({"trump": "R"}, "trump"),
        ({"\ud800": 1}, "surrogates"),
    ],
)
def test_a_bad_position_is_refused_with_its_fault(change, fault):
    with pytest.raises(game.DataError, match=fault):
        game.match_from_position("apocalypse", {"hands": HANDS} | change)


@pytest.mark.parametrize("stated", [{}, None, "R1 R2", []])
def test_a_position_is_a_mapping_with_hands(stated):
    with pytest.raises(game.DataError, match="The position is wrong"):
        game.match_from_position("apocalypse", stated)


@pytest.mark.parametrize("count", [0, 1, 7])
def test_a_position_has_two_to_six_hands(count):
    with pytest.raises(ValueError, match="2, 3, 4, 5, 6"):
        position(*["R1"] * count)


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        ({"hands": [["G1"], ["P2"]]}, "one hand for each seat"),
        ({"hands": [["G1"], ["P2"], ["R1", "R3"]]}, "too many of R1"),
        ({"hands": [["G1"], ["P2"], ["B3", "R3"]]}, "out of order"),
        ({"hands": [["G1"], ["R9"], ["R3", "B3"]]}, "would have had to play"),
        ({"coloured": ["B", "B"]}, "tokens do not match"),
        ({"steps": []}, "stopped early"),
        ({"steps": [{"step": "resolve_trick"}]}, "does not fit the trick"),
        ({"steps": [{"step": "lead", "seat": 2}]}, "does not fit the trick"),
        ({"trick": {"leader": 0, "seats": [1, 0], "cards": ["R1", "P1"], "suit": "R"}}, "out of turn"),
        ({"trick": {"leader": 0, "seats": [0, 2], "cards": ["R1", "P1"], "suit": "R"}}, "wrong players"),
        ({"trick": {"leader": 0, "seats": [0, 1], "cards": ["R1", "P1"], "suit": "P"}}, "wrong leading suit"),
    ],
)
def test_a_save_of_an_impossible_state_is_refused(change, fault, tmp_path):
    match = position("R1 G1", "P1 P2", "R3 B3")
    play(match, *cards("R1 P1"))
    save = plain_save(match)
    save["state"] |= change
    with pytest.raises(game.SaveError, match=fault):
        load_plain(save, tmp_path)
