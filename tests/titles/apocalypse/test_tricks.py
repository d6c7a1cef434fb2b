"""Playing to a trick, the tokens, and who takes what."""

import pytest

from tests.helpers import legal, play, seen
from tests.titles.apocalypse.support import cards, position


def test_the_example_trick_goes_to_chaos_as_the_lowest_card_of_an_apocalypse():
    match = position("R8 R1", "chaos B2", "tranquility R3", "G4 G9", black="B")

    play(match, "play R8", "play chaos")
    assert legal(match) == ["flip G", "flip P"]
    play(match, "flip P", "play tranquility", "play G4")

    assert seen(match)["round_points"] == [0, 8 + 5 + 0 + 4, 0, 0]
    assert seen(match)["black"] == []
    assert match.to_act == 1
    play(match, "lead 2")
    assert (match.to_act, seen(match)["phase"]) == (2, "play")


def test_the_leader_may_play_any_card():
    assert legal(position("R1 G2 chaos tranquility", "R2", "R3")) == cards("R1 G2 chaos tranquility")


def test_play_passes_to_the_next_higher_seat_and_wraps_round():
    match = position("R1 G1", "R2 G2", "R3 G3", "R4 G4", leader=2)
    play(match, *cards("R3 R4 R1"))
    assert seen(match)["trick"] == [[2, "R3"], [3, "R4"], [0, "R1"]]
    assert match.to_act == 1


@pytest.mark.parametrize(
    ("led", "hand", "allowed"),
    [
        pytest.param("R1", "R2 R9 G3", "R2 R9", id="the leading suit must be followed"),
        pytest.param("R1", "R2 G3 chaos tranquility", "R2 chaos tranquility", id="or a Special played"),
        pytest.param("R1", "G3 P4 chaos", "G3 P4 chaos", id="a void frees every card"),
        pytest.param("tranquility", "R2 G3 chaos", "R2 G3 chaos", id="a Special sets no suit"),
        pytest.param("tranquility", "R2 tranquility", "R2", id="a Special's twin bars it"),
        pytest.param("R1", "chaos", "chaos", id="a lone Special must be played"),
        pytest.param("tranquility", "chaos tranquility", "chaos", id="no skip while one is allowed"),
        pytest.param("tranquility", "tranquility", "skip", id="a skip only when nothing is legal"),
        pytest.param("R1", "chaos chaos", "chaos", id="two copies are one move"),
        pytest.param("tranquility", "G2 tranquility tranquility", "G2", id="the Duel allows one copy too"),
    ],
)
def test_what_may_follow(led, hand, allowed):
    match = position(f"{led} P1", hand)
    play(match, f"play {led}")
    assert legal(match) == cards(allowed)


def test_a_trick_holds_only_one_chaos():
    match = position("chaos R1", "R2 chaos", "chaos")
    play(match, "play chaos", "flip R")
    assert legal(match) == ["play R2"]
    play(match, "play R2")
    assert legal(match) == ["skip"]


def test_the_first_horseman_sets_the_suit_even_after_two_specials():
    match = position("chaos R1", "tranquility R2", "G3 R3", "G4 R4")
    play(match, "play chaos", "flip R", "play tranquility", "play G3")
    assert legal(match) == ["play G4"]


def test_a_card_off_suit_does_not_change_the_leading_suit():
    match = position("R1 P1", "G2 P2", "R3 G3")
    play(match, *cards("R1 G2"))
    assert legal(match) == ["play R3"]


def test_a_leader_with_only_a_special_can_play_it_though_its_twin_was_in_the_last_trick():
    match = position("tranquility R1", "tranquility", "R2 R3")
    play(match, *cards("tranquility skip R2"), "lead 1")
    assert legal(match) == ["play tranquility"]


def test_every_horseman_turns_its_own_token_even_off_suit():
    match = position("R1 P1", "G2 P2", "R3 P3")
    play(match, "play R1")
    assert seen(match)["black"] == ["R"]
    play(match, "play G2")
    assert seen(match)["black"] == ["R", "G"]


def test_a_black_token_stays_black_through_a_regular_trick():
    match = position("R1 P1", "R2 P2", "R3 P3", black="R G")
    play(match, *cards("R1 R2 R3"))
    assert seen(match)["black"] == ["R", "G"]


def test_tranquility_turns_no_token():
    match = position("tranquility R1", "R2 R3")
    play(match, "play tranquility")
    assert (seen(match)["black"], match.to_act) == ([], 1)


def test_chaos_must_turn_a_coloured_token_before_the_next_player_acts():
    match = position("chaos R1", "R2 R3", "R4 R6", black="G")
    play(match, "play chaos")
    assert (match.to_act, seen(match)["phase"]) == (0, "flip")
    assert legal(match) == ["flip R", "flip P", "flip B"]
    play(match, "flip B")
    assert (match.to_act, seen(match)["black"]) == (1, ["G", "B"])


def test_chaos_is_asked_even_for_the_last_token_and_brings_the_apocalypse_as_the_last_card():
    match = position("R2 P1", "R9 P2", "chaos P3", black="G P")
    play(match, *cards("R2 R9 chaos"))
    assert legal(match) == ["flip B"]
    play(match, "flip B")
    assert seen(match)["round_points"] == [2 + 9 + 5, 0, 0]


def test_chaos_turns_nothing_when_every_token_is_black():
    match = position("R2 P1", "chaos P2", "R3 P3", black="G P B")
    play(match, *cards("R2 chaos"))
    assert (match.to_act, seen(match)["phase"]) == (2, "play")


def test_an_apocalypse_does_not_cut_the_trick_short():
    match = position("R4 P1", "R2 P2", "R3 P3", black="G P B")
    play(match, "play R4")
    assert (match.to_act, seen(match)["black"]) == (1, ["R", "G", "P", "B"])
    play(match, "play R2")
    assert (match.to_act, seen(match)["round_points"]) == (2, [0, 0, 0])


def test_an_apocalypse_needs_the_fifth_token_with_five_players():
    match = position("R1 P1", "R2 P2", "R3 P3", "R4 P4", "R6 P6", black="G P B")
    play(match, *cards("R1 R2 R3 R4 R6"))
    assert seen(match)["round_points"] == [0, 0, 0, 0, 6]


def points_after(trick, black):
    """Three seats play these cards, and keep one each. Chaos turns the last token on offer."""
    names = trick.split()
    match = position(*(f"{card} P{seat + 1}" for seat, card in enumerate(names)), black=black)
    for card in names:
        play(match, f"play {card}")
        if seen(match)["phase"] == "flip":
            play(match, legal(match)[-1])
    return seen(match)["round_points"]


@pytest.mark.parametrize(
    ("trick", "points"),
    [
        pytest.param("R3 R10 R9", [0, 10, 0], id="the highest wins, and keeps only that card"),
        pytest.param("R1 G10 B9", [1, 0, 0], id="another suit cannot win"),
        pytest.param("R4 chaos R3", [0, 5, 0], id="Chaos beats a 4"),
        pytest.param("R6 chaos R3", [6, 0, 0], id="a 6 beats Chaos"),
        pytest.param("chaos G4 G2", [5, 0, 0], id="Chaos follows a suit that is set after it"),
        pytest.param("chaos G6 B10", [0, 6, 0], id="the token that Chaos turns sets no suit"),
        pytest.param("tranquility R1 G9", [0, 1, 0], id="Tranquility never wins"),
    ],
)
def test_who_takes_a_regular_trick(trick, points):
    assert points_after(trick, black="") == points


@pytest.mark.parametrize(
    ("trick", "points"),
    [
        pytest.param("R9 R2 R10", [0, 21, 0], id="the lowest wins, and keeps every card"),
        pytest.param("R9 G1 B2", [12, 0, 0], id="another suit cannot win"),
        pytest.param("R6 chaos R7", [0, 18, 0], id="Chaos is under a 6"),
        pytest.param("R4 chaos R7", [16, 0, 0], id="a 4 is under Chaos"),
        pytest.param("R9 tranquility R7", [0, 0, 16], id="Tranquility neither wins nor scores"),
        pytest.param("G3 G9 R1", [13, 0, 0], id="the last card can bring it on"),
    ],
)
def test_who_takes_an_apocalypse(trick, points):
    assert points_after(trick, black="G P B") == points


@pytest.mark.parametrize(("black", "black_after"), [("", ["R"]), ("G P", [])], ids=["regular", "apocalypse"])
def test_chaos_takes_a_trick_with_no_horseman_for_5(black, black_after):
    match = position("tranquility R1", "chaos R2", black=black)
    play(match, "play tranquility", "play chaos", "flip R")
    assert (seen(match)["round_points"], seen(match)["black"]) == ([0, 5], black_after)
    assert match.to_act == 1


def test_nobody_takes_a_lone_tranquility_and_its_player_names_the_next_leader():
    match = position("tranquility", "tranquility R1", "tranquility", leader=1)
    events = play(match, *cards("tranquility skip skip"))
    assert events[-1] == {
        "event": "trick_taken",
        "winner": None,
        "cards": [],
        "points": 0,
        "apocalypse": False,
    }
    assert (match.to_act, seen(match)["phase"], seen(match)["round_points"]) == (1, "lead", [0, 0, 0])


@pytest.mark.parametrize("leader", range(3))
def test_the_winner_names_any_seat_to_lead_itself_included(leader):
    match = position("R1 P1", "R9 P2", "R3 P3")
    play(match, *cards("R1 R9 R3"))
    assert (match.to_act, legal(match)) == (1, ["lead 0", "lead 1", "lead 2"])
    play(match, f"lead {leader}")
    assert (match.to_act, legal(match)) == (leader, [f"play P{leader + 1}"])


def test_a_skipper_keeps_its_cards_and_a_skip_is_not_listed_in_the_trick():
    match = position("tranquility R1", "tranquility", "R2 R3")
    play(match, *cards("tranquility skip"))
    assert seen(match)["hand_sizes"] == [1, 1, 2]
    assert seen(match)["trick"] == [[0, "tranquility"]]
