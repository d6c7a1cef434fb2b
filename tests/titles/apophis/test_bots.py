"""What the bots do unprompted. How often they win is a benchmark, in tests/bench/."""

import random
import re
import statistics
from dataclasses import replace

import pytest

import game
from game.ai.bot import Thought
from game.ai.driver import take_turn
from game.titles.apophis.bots import hard, normal, plan
from game.titles.apophis.bots.hands import draws_from
from game.titles.apophis.bots.outlook import outlook_for, turns_from_empty_pad
from game.titles.apophis.bots.pace import turns_left
from tests.helpers import decisions, kinds, true_state
from tests.marks import quick_and_soak
from tests.titles.apophis.support import THINKERS, choice, launched, position

every_level = pytest.mark.parametrize("level", THINKERS)


def test_a_turn_costs_five_to_nine_seconds_and_seven_on_average_at_every_level():
    view = position("RR").view(0)
    costs = [game.new_bot("apophis", "easy", seed).turn_cost(view) for seed in range(400)]
    assert 5000 <= min(costs) < 5200
    assert 8800 < max(costs) <= 9000
    assert statistics.mean(costs) == pytest.approx(7000, abs=150)
    assert {game.new_bot("apophis", level, 0).turn_cost(view) for level in ("random", *THINKERS)} == {
        costs[0]
    }


def test_one_charge_covers_a_turns_discards_and_a_shuffle_costs_its_own_ten_seconds():
    match, bot = position("RRRYY", "", rest="discard"), game.new_bot("apophis", "easy")
    match.play("draw")
    while match.to_act == 0:
        take_turn(match, bot)
    assert match.view().time_left_ms == 890_000


def test_a_bot_whose_turn_outlasts_the_clock_does_not_move():
    match = position("RGYB", rocket="Y3 B3 R3 R2 R1", asteroid=1, time_left_ms=4999)
    take_turn(match, game.new_bot("apophis", "normal"))
    assert kinds(match.log())[-2:] == ["turn_began", "time_ran_out"]


def test_a_quick_team_is_reckoned_to_have_more_turns_left():
    quick, slow = position("", time_left_ms=600_000), position("", time_left_ms=600_000)
    true_state(quick).turn, true_state(slow).turn = 75, 25
    assert turns_left(quick.view()) > 600 / 7 > turns_left(slow.view())


@every_level
@pytest.mark.parametrize("rocket", ["R3 B3", "Y3 B3", "R3 B3 G3 Y2"])
def test_no_bot_launches_a_rocket_that_must_fail_or_scraps_one_that_can_be_mended(level, rocket):
    assert choice(level, position("RGYB", "", rocket=rocket)).split()[0] in ("draw", "build")


@every_level
@pytest.mark.parametrize("table", [{"rocket": "R3 B3 R1"}, {"rocket": "R3 B3", "sequence": "G"}])
def test_a_rocket_past_saving_is_scrapped(level, table):
    assert choice(level, position("RYB", "", **table)) == "scrap"


@every_level
def test_no_bot_builds_a_section_that_dooms_the_rocket(level):
    assert choice(level, position("RRBG", "", rocket="R3 B3 G3 Y2")) == "draw"


@every_level
@pytest.mark.parametrize(
    ("rocket", "hand", "move"), [("G1 R1", "Y", "build Y1"), ("R3 B3", "YYY", "build Y3")]
)
def test_bots_build_on_what_people_began(level, rocket, hand, move):
    assert choice(level, position(hand, "", rocket=rocket)) == move


@every_level
def test_bots_finish_a_sequence_that_people_began_however_slim_its_chance(level):
    assert choice(level, position("RRGB", "", rocket="Y1 R1", sequence="RY")) == "launch GB"


@every_level
def test_a_bot_keeps_the_card_that_the_sequence_is_waiting_for(level):
    match = position("RRRYY", "", deck="GR", rocket="Y3 R3 B3", sequence="RYB")
    match.play("draw")
    for _ in range(2):
        match.play(choice(level, match))
    assert "G" in match.view(0).hand


@every_level
def test_in_the_last_seconds_a_rocket_that_could_win_goes_as_it_is(level):
    table = {"rocket": "Y3 R3", "asteroid": 1, "deflections": 2}
    assert choice(level, position("RGYB", "", **table, time_left_ms=20_000)) == "launch RGYB"
    assert "launch" not in choice(level, position("RGYB", "", **table))


def test_hard_makes_sure_when_it_has_time_and_gambles_when_it_has_not():
    table = {"rocket": "Y3 R3 B3", "asteroid": 1, "deflections": 2}
    assert choice("hard", position("RGYB", "", **table, time_left_ms=200_000)) == "draw"
    assert choice("hard", position("RGYB", "", **table, time_left_ms=60_000)) == "launch RGYB"


def test_hard_chooses_the_same_whatever_it_has_worked_out_before():
    match = game.new_match("apophis", 2, seed=4, options={"minutes": 8})
    views = [match.view(seat) for seat in decisions(match, "easy", every=12)]
    bot = game.new_bot("apophis", "hard", effort=0.3)
    forwards = [bot.choose(view) for view in views]
    plan.plan_for.cache_clear()
    assert [bot.choose(view) for view in reversed(views)] == forwards[::-1]


def test_past_its_deadline_hard_plays_as_normal_does():
    view = position("GGGRR", "").view(0)
    patient = Thought(random.Random(0), 0.11, (), deadline=float("inf"))
    assert hard.choose(view, view.moves, replace(patient, deadline=0)) == normal.choose(
        view, view.moves, patient
    )
    assert hard.choose(view, view.moves, patient) != normal.choose(view, view.moves, patient)


def test_draws_are_counted_without_replacement():
    assert draws_from({"R": 2, "G": 1, "Y": 0}, 2) == pytest.approx({("R", "R"): 1 / 3, ("R", "G"): 2 / 3})


def evaluate(view):
    return outlook_for(view.content, view.threat).worth[round(turns_from_empty_pad(view))]


def test_a_position_is_worth_more_with_more_time_more_damage_or_more_built():
    def worth(time_left_ms=400_000, **table):
        return evaluate(position("", time_left_ms=time_left_ms, **table).view())

    assert worth(200_000) < worth() < worth(rocket="R3 Y3") < worth(asteroid=1, deflections=2)
    assert evaluate(launched("Y3 R3", 6, 6, asteroid=1).view()) >= 1


@every_level
@quick_and_soak("games", 1, 40)
def test_whole_games_have_no_doomed_launch_no_scrap_and_no_long_stall(level, games):
    for seed in range(games):
        match = game.new_match("apophis", 1 + seed % 4, seed, {"advanced": seed % 5 == 4})
        last_change, pad = 0, None
        for _ in decisions(match, level, seed):
            view = match.view()
            assert not (view.sequence and view.odds().must_fail)
            if pad != (view.rocket, view.sequence):
                last_change, pad = view.turn, (view.rocket, view.sequence)
            assert view.turn - last_change < 30
        events = game.to_plain(match.log())
        assert all(event["passed"] for event in events if event["event"] == "fuel_checked")
        assert "rocket_scrapped" not in kinds(match.log())


@pytest.mark.parametrize(
    ("hand", "table", "move", "reason"),
    [
        ("RR", {"rocket": "Y3 B3"}, "draw", "1 more red card, to build the large nuclear warhead"),
        (
            "R",
            {"rocket": "Y3 R3", "sequence": "RY"},
            "draw",
            "green and blue, which the launch sequence needs",
        ),
        ("YYY", {}, "build Y3", "enough fuel to lift 12 points"),
        ("YYY", {"advanced": True}, "build Y3", "an explosion on 33% of rolls"),
        ("BB", {"rocket": "Y3"}, "build B2", "raises the accuracy roll from 50% to 83%"),
        ("B", {"rocket": "Y3 B3"}, "build B1", "leaves the accuracy roll at 100%"),
        ("RRR", {}, "build R3", "damage roll from 0% to 50%, but the rocket needs more fuel"),
        ("GG", {"rocket": "Y3", "advanced": True}, "build G2", "with 1 reroll"),
        ("G", {"rocket": "R3 B3"}, "build G1", "nothing could make work"),
        ("RGYB", {"rocket": "Y3 R3"}, "launch RGYB", "launches the rocket, with odds of 25% to damage"),
        ("RG", {"rocket": "Y3 R3", "asteroid": 1}, "launch RG", "leaves yellow and blue .* 8% to win"),
        ("R", {"rocket": "R3 B3"}, "launch R", "must fail: it needs 2 points of fuel and has none"),
        ("R", {"rocket": "Y3"}, "launch R", "must fail: it carries no warhead"),
        ("", {"rocket": "R3 B3 R1"}, "scrap", "past saving"),
        ("", {"rocket": "R3"}, "scrap", "could have made this rocket work"),
        ("", {"rocket": "Y3 R3"}, "scrap", "gives up a rocket with odds of 25%"),
    ],
)
def test_a_reason_states_the_facts(hand, table, move, reason):
    sentence = game.new_bot("apophis", "hard").explain(position(hand, **table).view(0), move)
    assert re.search(reason, sentence), sentence
