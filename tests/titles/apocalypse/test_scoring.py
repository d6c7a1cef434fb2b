"""The end of a round, the Duel's swap and the end of the game."""

import pytest

import game
from tests.helpers import legal, play, seen
from tests.titles.apocalypse.support import cards, position


def after_last_trick(**rest):
    """Of three seats, seat 1 takes the round's last trick with a 4."""
    match = position("R1", "R4", "R2", **rest)
    play(match, *cards("R1 R4 R2"))
    return match


def after_duel_round(points, **rest):
    """Seat 0 takes the last trick with a 1, which brings the round to these points."""
    match = position("R1", "G2", round_points=[points[0] - 1, points[1]], **rest)
    play(match, *cards("R1 G2"))
    return match


def test_the_move_that_ends_a_round_scores_it_and_deals_the_next():
    table = seen(after_last_trick(round_points=[3, 0, 9], totals=[10, 20, 30]))
    assert (table["totals"], table["round_points"]) == ([13, 24, 39], [0, 0, 0])
    assert (table["round"], table["hand_sizes"], table["trick"]) == (2, [12, 12, 12], [])


def test_a_round_goes_on_until_the_trick_that_empties_a_hand_is_resolved():
    match = position("R1", "R4 chaos", "R2 tranquility")
    play(match, *cards("R1 R4"))
    assert (seen(match)["round"], match.to_act) == (1, 2)
    play(match, "play R2")
    assert seen(match)["round"] == 2


def test_each_special_left_in_hand_costs_20():
    match = position("R1", "R4 chaos tranquility", "R2 tranquility")
    play(match, *cards("R1 R4 R2"))
    assert seen(match)["totals"] == [0, 4 + 40, 20]


def test_a_skip_in_the_last_trick_leaves_a_special_to_pay_for():
    match = position("tranquility", "tranquility", "R2")
    play(match, *cards("tranquility skip R2"))
    assert seen(match)["totals"] == [0, 20, 2]


def test_black_tokens_carry_over_to_the_next_round():
    assert seen(after_last_trick(black="P"))["black"] == ["R", "P"]


def test_an_apocalypse_in_a_rounds_last_trick_still_restores_the_tokens():
    table = seen(after_last_trick(black="G P B"))
    assert (table["totals"], table["black"]) == ([7, 0, 0], [])


def test_the_most_points_names_the_next_rounds_leader_having_seen_its_hand():
    match = after_last_trick(totals=[0, 0, 5])
    assert (match.to_act, legal(match)) == (2, ["lead 0", "lead 1", "lead 2"])
    hand = seen(match, 2)["hand"]
    play(match, "lead 0")
    assert (match.to_act, seen(match)["phase"]) == (0, "play")
    assert seen(match, 2)["hand"] == hand != []


def test_the_most_points_counts_the_round_just_scored():
    assert after_last_trick(totals=[0, 0, 9], round_points=[10, 0, 0]).to_act == 0


@pytest.mark.parametrize("totals", [[9, 5, 0], [9, 0, 9]], ids=["it is tied too", "it is not"])
def test_with_the_most_points_tied_the_last_tricks_winner_chooses(totals):
    assert after_last_trick(totals=totals).to_act == 1


def test_after_a_lone_tranquility_its_player_breaks_the_tie_for_most_points():
    match = position("tranquility", "tranquility", "tranquility", leader=1)
    play(match, *cards("tranquility skip skip"))
    assert (seen(match)["totals"], match.to_act) == ([20, 0, 20], 1)


@pytest.mark.parametrize(
    ("points", "scored"),
    [([21, 10], [10, 21]), ([10, 21], [21, 10]), ([1, 0], [0, 1]), ([20, 10], [20, 10]), ([7, 7], [7, 7])],
)
def test_duel_scores_swap_only_when_one_is_more_than_twice_the_other(points, scored):
    assert seen(after_duel_round(points))["totals"] == scored


def test_no_points_each_is_no_swap():
    match = position("tranquility", "tranquility", content=penalty_free_content())
    events = play(match, *cards("tranquility skip"))
    score = next(event["score"] for event in events if event["event"] == "round_scored")
    assert (score["points"], score["swapped"]) == ([0, 0], False)


def penalty_free_content():
    content = game.to_plain(position("R1", "R2").content)
    content["cards"]["leftover_penalty"] = 0
    return content


@pytest.mark.parametrize(
    ("won", "scored"), [([10, 10], [30, 10]), ([30, 0], [30, 20])], ids=["cause it", "prevent it"]
)
def test_penalties_count_towards_the_swap(won, scored):
    match = position("tranquility", "tranquility", round_points=won)
    play(match, *cards("tranquility skip"))
    assert seen(match)["totals"] == scored


def test_the_swap_leaves_earlier_rounds_alone():
    assert seen(after_duel_round([21, 10], round=2, totals=[100, 3]))["totals"] == [110, 24]


def test_the_most_points_is_judged_after_the_swap():
    assert after_duel_round([21, 10]).to_act == 1


def test_three_players_never_swap():
    assert seen(after_last_trick(round_points=[50, 0, 1]))["totals"] == [50, 4, 1]


def test_the_game_goes_on_after_the_second_round():
    assert after_last_trick(round=2).result is None


def test_the_fewest_points_after_the_third_round_win():
    match = after_last_trick(round=3, totals=[12, 10, 13])
    assert (match.result.winners, match.result.scores) == ((0,), (12, 14, 13))
    assert (match.to_act, legal(match), seen(match)["phase"], seen(match)["round"]) == (None, [], "over", 3)


def test_players_tied_for_the_fewest_points_share_the_win():
    result = after_last_trick(round=3, totals=[14, 10, 15]).result
    assert result.winners == (0, 1)
    assert "tie" in result.reason


def test_the_last_rounds_swap_can_decide_a_duel():
    assert after_duel_round([21, 10], round=3).result.winners == (0,)
