"""A launch's checks, in the basic and the advanced game, and the odds that foretell them."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

import game
from game.titles.apophis import rules
from game.titles.apophis.moves import Launch
from tests.helpers import kinds, legal, seen, true_state
from tests.titles.apophis.support import launched, position


def outcome(match):
    table = seen(match)
    return table["asteroid"], table["deflections"]


def rolls(match):
    return [tuple(roll) for roll in seen(match)["rolls"]]


def ending(match):
    return next(event["ending"] for event in game.to_plain(match.log()) if event["event"] == "launch_ended")


@pytest.mark.parametrize(
    ("rocket", "flies"),
    [
        ("R3 Y2 B2 G1", True),  # The rulebook's 8 points, which need 2.
        ("R3 G2 B2 Y1", False),
        ("R3 Y3 B2 G1 R1", True),  # Its 10 points, which need 3.
        ("R3 B3 Y2 G1 R1", False),
        ("R1", False),
    ],
)
def test_a_quarter_of_the_points_must_be_fuel(rocket, flies):
    match = launched(rocket, 6, 6, 6)
    assert bool(rolls(match)) == flies
    assert (ending(match) == "no_fuel") != flies


@pytest.mark.parametrize(("die", "hits"), [(2, False), (3, True)])
def test_accuracy_is_the_die_plus_the_asteroid_plus_guidance(die, hits):
    """The rulebook's 3 + 1 + 2 falls one short."""
    match = launched("Y2 R2 B1", die, 6)
    assert outcome(match) == ((2, 1) if hits else (3, 0))
    assert len(rolls(match)) == 1 + hits


@pytest.mark.parametrize(("die", "after"), [(5, (2, 1)), (4, (3, 0))])
def test_damage_shrinks_the_asteroid_and_adds_a_counter(die, after):
    """The rulebook's 2 points of warhead and a roll of 5."""
    assert outcome(launched("Y2 R2", 6, die)) == after


def test_a_smaller_asteroid_is_harder_to_hit():
    endings = [ending(launched("Y3 R3", 4, 6, asteroid=size)) for size in (3, 2)]
    assert endings == ["struck", "missed"]


@pytest.mark.parametrize(("die", "after"), [(4, (3, 1)), (3, (3, 0))])
def test_deflection_adds_a_counter_alone(die, after):
    match = launched("Y3 G3", 6, die)
    assert outcome(match) == after
    assert rolls(match) == [("accuracy", 6), ("deflection", die)]


def test_failed_damage_does_not_end_the_launch():
    match = launched("Y3 R3 G3", 6, 1, 6)
    assert rolls(match) == [("accuracy", 6), ("damage", 1), ("deflection", 6)]
    assert outcome(match) == (3, 1)


def test_accuracy_is_rolled_once_and_one_rocket_can_earn_two_counters():
    assert outcome(launched("Y3 R3 G3", 4, 4, 4)) == (2, 2)


def test_a_rocket_with_no_warhead_may_be_launched_and_does_nothing():
    match = launched("Y3", 6)
    assert (rolls(match), ending(match)) == ([("accuracy", 6)], "no_effect")


def test_a_die_is_rolled_even_when_certain_and_a_one_is_not_special():
    match = launched("Y3 B3 R3 R2 R1", 1, 1)
    assert (rolls(match), outcome(match)) == ([("accuracy", 1), ("damage", 1)], (2, 1))


@pytest.mark.parametrize("rocket", ["Y3 R3", "R3"])
def test_any_launch_returns_the_sections_discards_the_sequence_and_passes_the_turn(rocket):
    table = seen(launched(rocket, 6, 6))
    assert (table["rocket"], table["sequence"], sorted(table["discard"])) == ([], [], sorted("RGYB"))
    assert table["to_act"] == 1


def test_a_fuel_failure_clears_the_rolls_of_the_launch_before():
    match = position("RGYB", "R", "RGYB", rocket="Y3")
    match.play("launch RGYB")
    assert rolls(match)
    match.play("build R1")
    match.play("launch RGYB")
    assert rolls(match) == []


def test_the_third_damage_wins_at_once():
    match = launched("Y3 R3 G3", 6, 6, 6, asteroid=1, deflections=2, time_left_ms=61_999)
    assert rolls(match) == [("accuracy", 6), ("damage", 6)]
    assert (match.result.winners, match.result.scores) == ((0, 1), (61, 61))
    assert match.result.reason == "Apophis was destroyed with 1:01 to spare."
    assert (match.to_act, legal(match), seen(match)["phase"]) == (None, [], "over")


def test_the_fifth_counter_wins():
    match = launched("Y3 G3", 6, 6, deflections=4)
    assert match.result.winners == (0, 1)
    assert "deflected" in match.result.reason


def test_a_fifth_counter_from_damage_wins_before_the_deflection_roll():
    match = launched("Y3 R3 G3", 6, 6, 6, deflections=4)
    assert (outcome(match), len(rolls(match))) == ((2, 5), 2)
    assert kinds(match.log())[-4:] == ["asteroid_damaged", "counter_added", "launch_ended", "earth_saved"]


@pytest.mark.parametrize(("die", "result"), [(4, "struck"), (5, "exploded")])
def test_an_advanced_rocket_explodes_if_the_die_and_its_fuel_reach_eight(die, result):
    assert ending(launched("Y3 R3", die, 6, 6, advanced=True)) == result


def test_the_advanced_game_still_needs_fuel_and_a_green_card():
    assert ending(launched("R3 B3 Y1", advanced=True)) == "no_fuel"
    match = position("RYB", rocket="Y3 R3", advanced=True)
    assert "lifted_off" not in kinds(match.play("launch RYB"))


def test_the_advanced_game_has_no_deflection_and_no_counters():
    match = launched("Y3 R3 G1", 1, 6, 6, 6, advanced=True)
    assert rolls(match) == [("explosion", 1), ("accuracy", 6), ("damage", 6)]
    assert outcome(match) == (2, 0)


@pytest.mark.parametrize(
    ("green", "rerolls"), [("G1", 0), ("G2", 1), ("G3", 1), ("G3 G1", 2), ("G3 G2 G1", 3)]
)
def test_every_two_points_of_fail_safes_reroll_a_die_even_the_same_one(green, rerolls):
    match = launched(f"Y3 R3 {green}", 6, 6, 6, 6, 6, advanced=True)
    assert rolls(match) == [("explosion", 6)] * (1 + rerolls)


def test_rerolls_are_shared_by_the_checks_and_never_spent_on_a_pass():
    match = launched("Y3 R3 G3 G1", 1, 1, 6, 1, 1, 6, advanced=True)
    assert rolls(match) == [("explosion", 1), ("accuracy", 1), ("accuracy", 6), ("damage", 1), ("damage", 1)]
    assert outcome(match) == (3, 0)


def test_green_gives_no_rerolls_in_the_basic_game():
    assert rolls(launched("Y3 G3 G2", 1, 6)) == [("accuracy", 1)]


def test_the_dice_are_fair():
    state, faces = true_state(position("RGYB", rocket="Y3")), Counter()
    for _ in range(1200):
        trial = state.clone()
        rules.apply(trial, Launch("RGYB"))
        faces[trial.rolls[0][1]] += 1
        state.rng = trial.rng
    assert sorted(faces) == [1, 2, 3, 4, 5, 6]
    assert all(150 < count < 250 for count in faces.values())


@pytest.mark.parametrize(
    ("rocket", "table", "dice"),
    [
        ("Y3 R3 G2 B1", {}, 3),
        ("Y3 R3 G3", {"asteroid": 1, "deflections": 2}, 3),
        ("Y3 R2 G1", {"deflections": 4}, 3),
        ("R3 B3 Y1", {}, 1),
        ("Y3 R3 G2 B1", {"advanced": True, "asteroid": 1}, 4),
    ],
)
def test_the_odds_match_a_launch_with_every_possible_roll(rocket, table, dice):
    match = position("RGYB", rocket=rocket, **table)
    odds, counted = match.view().odds(), Counter()
    for faces in product(range(1, 7), repeat=dice):
        state = true_state(match).clone()
        state.fixed_dice = faces
        rules.apply(state, Launch("RGYB"))
        counted[state.threat] += Fraction(1, 6**dice)
    assert dict(odds.outcomes) == pytest.approx({threat: float(share) for threat, share in counted.items()})
    assert odds.success == pytest.approx(float(1 - counted[match.view().threat]))
    won = sum(share for threat, share in counted.items() if threat.asteroid == 0 or threat.deflections == 5)
    assert odds.victory == pytest.approx(float(won))


def test_the_fuel_margin_counts_the_points_that_can_still_be_lifted():
    view = position("", rocket="Y2 R2 B2").view()
    assert [view.odds(*added).room for added in ((), ("G2",), ("G2", "R1"))] == [2, 0, -1]
    assert not view.odds("G2", "R1").fuelled
