"""What each level does in small positions, and what it says of its moves."""

from collections import Counter

import pytest

import game
from game.titles.devastation.bots.appraisal import PLAIN, hostilities, lead
from game.titles.devastation.bots.suggestions import suggest, suggested_muster
from tests.helpers import play, seen
from tests.titles.devastation.support import board, position, sketch

THINKING = ["easy", "normal", "hard"]
SKILLED = ["normal", "hard"]
LINE = sketch("a b c d e f g h")


def choice(match, level, seed=0):
    return str(game.new_bot("devastation", level, seed).choose(match.view(match.to_act)))


def choices(match, level, count):
    view = match.view(match.to_act)
    return [game.new_bot("devastation", level, seed).choose(view) for seed in range(count)]


def finish_turn(match, level):
    turn = seen(match)["round"], seen(match)["turn"]
    while match.result is None and (seen(match)["round"], seen(match)["turn"]) == turn:
        match.play(choice(match, level))


def reason(match, move):
    return game.new_bot("devastation", "normal").explain(match.view(match.to_act), move)


@pytest.mark.parametrize("level", SKILLED)
def test_from_normal_up_stakes_and_guesses_follow_the_equilibrium(level):
    match, draws = position(LINE, {"a": 6}, {"b": 3}), 1500
    play(match, "attack a b")
    stakes = Counter(move.armies for move in choices(match, level, draws))
    play(match, "stake 1")
    guesses = Counter(move.first for move in choices(match, level, draws))
    for drawn in (stakes, guesses):
        shares = [drawn[face] / draws for face in range(1, 7)]
        assert shares == pytest.approx([0.274, 0.205, 0.164, 0.137, 0.117, 0.103], abs=0.035)


@pytest.mark.parametrize("level", THINKING)
@pytest.mark.parametrize("defenders", [1, 2])
@pytest.mark.parametrize(
    ("terrains", "possible"),
    [({}, {1, 2, 3, 4}), ({"city": "b"}, {2, 3, 4}), ({"mountain": "b", "sea": "a"}, {1, 2, 3})],
)
def test_no_bot_guesses_an_impossible_number(level, defenders, terrains, possible):
    match = position(sketch("a b c", **terrains), {"a": 4}, {"b": defenders})
    play(match, "attack a b", "stake 2")
    assert {number for guess in choices(match, level, 60) for number in guess.numbers} == possible


def test_two_bots_with_one_seed_do_not_mirror_each_other():
    caught = 0
    for seed in range(100):
        match = position(LINE, {"a": 6}, {"b": 3})
        play(match, "attack a b")
        for _ in ("stake", "guess"):
            match.play(choice(match, "normal", seed))
        caught += match.view(None).last_duel.caught
    assert caught < 35


def test_on_a_last_defender_hard_shuns_the_stakes_that_would_leave_its_armies_behind():
    road = sketch("a b c d e f g", "far refuge", city="c d e f g")
    match = position(road, {"a": 7}, {"b": 1, "refuge": 1})
    play(match, "attack a b")
    assert min(move.armies for move in choices(match, "hard", 40)) > 2


@pytest.mark.parametrize("level", THINKING)
def test_no_bot_makes_a_hopeless_attack(level):
    assert choice(position(sketch("a b", city="b"), {"a": 2}, {"b": 1}), level) == "end"


@pytest.mark.parametrize("level", THINKING)
def test_the_richer_of_two_empty_regions_is_taken(level):
    fork = sketch("waste a town x foe", wasteland="waste", city="town")
    assert choice(position(fork, {"a": 2}, {"foe": 1}), level) == "move a town"


@pytest.mark.parametrize("level", SKILLED)
def test_a_stack_is_divided_between_two_roads(level):
    fork = sketch("l2 l1 a r1 r2 x y foe", city="l1 l2 r1 r2")
    match = position(fork, {"a": 5}, {"foe": 2})
    finish_turn(match, level)
    assert board(match)[0].keys() == {"a", "l1", "l2", "r1", "r2"}


@pytest.mark.parametrize("level", THINKING)
def test_new_armies_go_to_the_front(level):
    match = position(sketch("a b c d", city="a b"), {"a": 1, "b": 1, "c": 1}, {"d": 1}, phase="income")
    assert choice(match, level) == "place c"


@pytest.mark.parametrize("level", THINKING)
def test_an_empire_that_is_walled_in_reconstructs(level):
    assert choice(position(LINE, {"a": 3}, {"h": 1}, radioactive=["b"]), level) == "move a b"


@pytest.mark.parametrize("level", SKILLED)
def test_a_poor_reconstruction_does_not_get_in_the_way_of_a_good_attack(level):
    fork = sketch("hot a town", wasteland="hot", city="town")
    assert choice(position(fork, {"a": 7}, {"town": 1}, radioactive=["hot"]), level) == "attack a town"


@pytest.mark.parametrize("level", THINKING)
def test_the_shot_that_wins_the_game_is_fired(level):
    match = position(LINE, {"a": 1}, {"d": 1, "f": 1}, missiles={"a": 5}, phase="missiles")
    assert choice(match, level) == "fire a e"


@pytest.mark.parametrize("level", THINKING)
def test_no_bot_fires_a_shot_whose_chain_comes_back_to_kill_it(level):
    ring = sketch("a b c d e a", "c far away")
    missiles = {"a": 2, "d": 1, "e": 1}
    assert (
        choice(position(ring, {"a": 1}, {"c": 30, "away": 1}, missiles=missiles, phase="missiles"), level)
        == "hold"
    )


def test_easy_fires_only_harmless_shots_where_the_others_accept_a_trade():
    match = position(LINE, {"a": 1, "b": 1}, {"d": 40, "h": 1}, missiles={"a": 2}, phase="missiles")
    assert [choice(match, level) for level in THINKING] == ["hold", "fire a c", "fire a c"]


@pytest.mark.parametrize("level", SKILLED)
def test_a_silo_is_raided_before_a_richer_region(level):
    match = position(
        sketch("west a silo", urban="west"), {"a": 3}, {"west": 1, "silo": 1}, missiles={"silo": 3}
    )
    assert choice(match, level) == "attack a silo"


def test_hard_attacks_the_region_that_cuts_an_empire_in_two():
    land = sketch("west link east", "link a spur east", wasteland="link spur", urban="west east")
    match = position(land, {"a": 2}, {"west": 1, "link": 1, "east": 1, "spur": 1})
    assert choice(match, "hard") == "attack a link"


def test_hard_takes_the_poorer_region_if_that_joins_its_empires():
    land = sketch("farm a link b x foe", wasteland="link", urban="a b")
    assert choice(position(land, {"a": 2, "b": 1}, {"foe": 1}), "hard") == "move a link"


def test_hard_presses_the_leader():
    land = sketch("weak a big", "rich1 rich2 rich3", city="rich1 rich2 rich3")
    leader = dict.fromkeys(["big", "rich1", "rich2", "rich3"], 1)
    assert choice(position(land, {"a": 2}, {"weak": 1}, leader), "hard") == "attack a big"


@pytest.mark.parametrize("level", SKILLED)
def test_a_unit_goes_to_a_missile_that_cannot_yet_clear_its_own_land(level):
    match = position(LINE, {"a": 1, "b": 1, "c": 4}, dict.fromkeys("defgh", 2), missiles={"b": 2})
    play(match, "attack c d", "stake 1", "guess 2")
    assert choice(match, level) == "build b"


@pytest.mark.parametrize("level", THINKING)
def test_armies_stranded_in_the_rear_are_recalled(level):
    match = position(sketch("a b c d", city="a b"), {"a": 138, "b": 1, "c": 1}, {"d": 1}, phase="income")
    assert choice(match, level) == "recall a"


def test_the_suggested_muster_finishes_phase_2_with_its_recalls():
    land = sketch("a b c d e", city="a b c")
    match = position(land, {"a": 136, "b": 1, "c": 1, "d": 1}, {"e": 1}, phase="income")
    moves = suggested_muster(match.view(0))
    assert moves[0] == suggest(match.view(0))
    play(match, *moves)
    assert (seen(match)["phase"], board(match)[0]) == ("movement", {"a": 134, "b": 1, "c": 1, "d": 4})


def test_the_appraisal_favours_the_seat_with_more():
    view = position(sketch("a b c d", city="a"), {"a": 2, "b": 1}, {"d": 3}).view(None)
    more, less = (lead(view, seat, PLAIN, hostilities(view, seat, PLAIN, pressing=True)) for seat in (0, 1))
    assert more == -less > 0


def test_a_shot_is_explained_by_its_real_chain():
    armies = {"a": 2, "b": 1}, dict.fromkeys("cdef", 1)
    match = position(LINE, *armies, missiles={"a": 2, "d": 1}, phase="missiles")
    said = (
        "A blast on C sets off 1 more missile and costs rivals 3 armies and 1 income, at a price of 1 army."
    )
    assert reason(match, "fire a c") == said


def test_orders_are_explained_by_what_they_would_change():
    land = sketch("hot a link b", "a waist", "west waist east", urban="a b")
    match = position(land, {"a": 3, "b": 1}, dict.fromkeys(["west", "waist", "east"], 1), radioactive=["hot"])
    assert reason(match, "move a link") == "Moving into Link adds 1 to your income and joins your empires."
    assert reason(match, "move a hot").endswith("but this empire cannot then attack this turn.")
    assert reason(match, "attack a waist").endswith(
        "about 75% of the time, which cuts an enemy empire apart."
    )


def test_a_unit_is_explained_by_its_range_and_its_distance_from_the_enemy():
    match = position(sketch("a b", "c d"), {"a": 3}, {"b": 1, "d": 1})
    play(match, "attack a b", "stake 1", "guess 2")
    assert (
        reason(match, "build a") == "That makes a missile of range 1 on A, 1 border from the nearest enemy."
    )
