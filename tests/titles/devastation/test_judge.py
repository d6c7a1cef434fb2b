"""What a review makes of each kind of decision, and whether the hard bot's hints are true."""

import random
import re

import pytest

import game
from game.ai.bot import Thought
from game.engine import files
from game.titles.devastation.bots import MINDS
from tests.helpers import play
from tests.titles.devastation.support import ARMIES, position, sketch

LINE = sketch("a b c d e f g h")
LAST_ROUND = {"round": 10, "options": {"rounds": 10}}


def costs_in(view):
    """Armies that each legal move gives away, against the best."""
    worths = MINDS.judge.worths(view, view.moves, Thought(random.Random(0), 0.1, (), 0))
    return {str(move): max(worths) - worth for move, worth in zip(view.moves, worths, strict=True)}


def costs(match):
    return costs_in(match.view(match.to_act))


def war(levels, seed):
    """Each decision of a game on the small map: the view, the bot, and the match before its move."""
    match = game.new_match("devastation", 2, seed, pack=files.PACKS / "british_isles")
    bots = [game.new_bot("devastation", level, seed) for level in levels]
    while (seat := match.to_act) is not None:
        view = match.view(seat)
        move = bots[seat].choose(view)
        match.play(move)
        yield view, bots[seat], move, match.view(None)


@pytest.mark.parametrize("stake", [1, 4])
def test_a_guess_is_judged_by_its_expectation_and_not_by_the_stake_under_the_cup(stake):
    match = position(LINE, {"a": 4}, {"b": 3})
    play(match, "attack a b", f"stake {stake}")
    thrown_away = 2 - 0.947  # A free win, less the solved worth of an attack with four.
    assert list(costs(match).values()) == pytest.approx([0, 0, 0, 0, thrown_away, thrown_away], abs=0.001)


def test_every_stake_of_the_usual_mix_is_as_good_as_another():
    match = position(LINE, {"a": 6}, {"b": 3})
    play(match, "attack a b")
    assert list(costs(match).values()) == pytest.approx([0] * 6)


def test_a_stake_that_would_strand_a_stack_behind_its_conquest_costs_armies():
    match = position(sketch("a b c d e f g", "far refuge", city="c d e f g"), {"a": 7}, {"b": 1, "refuge": 1})
    play(match, "attack a b")
    assert costs(match)["stake 1"] > 1 > costs(match)["stake 6"]


def test_a_hopeless_attack_costs_at_least_its_stake():
    assert costs(position(sketch("a b", city="b"), {"a": 2}, {"b": 1}))["attack a b"] >= 2


def test_either_stack_may_go_first_but_ending_the_turn_wastes_both():
    land = sketch("town a x foe y b port", city="town port", wasteland="x y")
    cost = costs(position(land, {"a": 2, "b": 2}, {"foe": 1}))
    assert cost["move a town"] == cost["move b port"] == 0
    assert cost["end"] > 2 * cost["move a x"] > 0


def test_too_few_armies_sent_up_a_rich_road_cost_more_the_fewer_they_are():
    match = position(sketch("a b c d e foe", city="b c d"), {"a": 4}, {"foe": 1})
    play(match, "move a b")
    assert costs(match)["armies 1"] > costs(match)["armies 2"] > costs(match)["armies 3"] == 0


def test_armies_placed_or_left_in_the_rear_are_wasted():
    land = sketch("a b c d", city="a b")
    placing = costs(position(land, {"a": 1, "b": 1, "c": 1}, {"d": 1}, phase="income"))
    assert placing["place a"] > placing["place c"] == 0
    recalling = costs(position(land, {"a": ARMIES - 2, "b": 1, "c": 1}, {"d": 1}, phase="income"))
    assert recalling["forfeit"] > recalling["recall a"] == 0


def test_a_missed_shot_costs_one_for_each_army_that_it_would_have_killed():
    def holding(victims):
        match = position(
            LINE, {"a": 1}, {"d": victims, "h": 1}, missiles={"a": 3}, phase="missiles", **LAST_ROUND
        )
        return costs(match)["hold"]

    assert holding(12) - holding(2) == pytest.approx(10)


def test_a_missed_win_costs_what_the_rival_has_left_and_a_fatal_shot_all_of_ones_own_too():
    cost = costs(position(LINE, {"a": 30}, {"d": 4, "f": 6}, missiles={"a": 5}, phase="missiles"))
    ground = 2 * (3 / 3 + 0.25)  # Two rural regions: their income for three turns, and their footholds.
    assert (cost["fire a e"], cost["hold"]) == (0, pytest.approx(4 + 6 + ground))
    assert cost["fire a b"] == max(cost.values()) > cost["hold"] + 30


def test_a_unit_is_best_on_the_missile_that_it_brings_into_range():
    match = position(LINE, {"a": 1, "b": 1, "c": 4}, dict.fromkeys("defgh", 2), missiles={"b": 2})
    play(match, "attack c d", "stake 1", "guess 2")
    assert costs(match)["build c"] > costs(match)["build b"] == 0


def test_over_a_game_random_moves_are_judged_far_costlier_than_hards():
    lost = {"hard": [], "random": []}
    for view, bot, move, _ in war(lost, seed=1):
        lost[bot.level].append(costs_in(view)[str(move)])
    hard, careless = (sum(each) / len(each) for each in lost.values())
    assert careless > 5 * hard


def test_the_figures_in_hards_hints_are_what_its_moves_come_to():
    checked = set()
    for view, bot, move, after in war(("hard", "hard"), seed=2):
        hint, seat = bot.explain(view, move), view.turn
        assert hint[0].isupper() and hint.endswith(".") and "_" not in hint
        if killed := re.search(r"costs rivals (\d+)", hint):
            assert int(killed[1]) == after.supply[1 - seat] - view.supply[1 - seat]
            checked.add(move.verb)
        if stack := re.search(r"makes a stack of (\d+)|puts (\d+) in", hint):
            assert int(stack[1] or stack[2]) == after.armies[view.target]
            checked.add(move.verb)
        if units := re.search(r"makes a missile of range (\d+)", hint):
            assert int(units[1]) == after.missiles[move.region]
            checked.add(move.verb)
    assert checked == {"fire", "armies", "build"}


def test_a_hint_to_stop_or_to_hold_says_why_only_if_that_is_so():
    def hint(match, move):
        return game.new_bot("devastation", "hard").explain(match.view(0), move)

    assert "gain more than it risks" in hint(position(sketch("a b", city="b"), {"a": 2}, {"b": 1}), "end")
    assert "could still move" in hint(position(LINE, {"a": 2}, {"h": 1}), "end")
    for units, useless in ((1, True), (3, False)):
        match = position(LINE, {"a": 1}, {"e": 1, "h": 1}, missiles={"a": units}, phase="missiles")
        assert hint(match, "hold").startswith("No shot") == useless


def test_a_hint_to_take_a_poor_region_names_the_prize_beyond():
    match = position(sketch("a waste town foe", wasteland="waste", city="town"), {"a": 3}, {"foe": 1})
    said = game.new_bot("devastation", "hard").explain(match.view(0), "move a waste")
    assert said == "Moving into Waste opens the way to Town."
