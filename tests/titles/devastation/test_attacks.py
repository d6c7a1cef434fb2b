"""The Attacking Procedure, and the Special Rules of Attack."""

import pytest

import game
from tests.helpers import kinds, legal, play, seen
from tests.titles.devastation.support import board, duel, position, sketch


def front(attackers, defenders, **terrains):
    """`a` faces `b`. Each side also holds a region out of the way, so that the game goes on."""
    line = sketch("home gap a b gap2 refuge", **terrains)
    return position(line, {"a": attackers, "home": 1}, {"b": defenders, "refuge": 1})


def armies(match):
    return seen(match)["armies"]["a"], seen(match)["armies"]["b"]


@pytest.mark.parametrize(
    ("attackers", "terrain", "stakes"),
    [
        (4, "rural", [1, 2, 3, 4]),
        (4, "city", [2, 3, 4]),
        (4, "mountain", [1, 2, 3]),
        (9, "rural", [1, 2, 3, 4, 5, 6]),
        (9, "urban", [1, 2, 3, 4, 5, 6]),
        (9, "wasteland", [1, 2, 3, 4, 5, 6]),
        (2, "city", [2]),
    ],
)
def test_the_stake_is_limited_by_the_stack_the_die_and_the_target(attackers, terrain, stakes):
    match = front(attackers, 2, **{terrain: "b"})
    play(match, "attack a b")
    assert legal(match) == [f"stake {stake}" for stake in stakes]


@pytest.mark.parametrize("terrain", ["city", "mountain"])
def test_the_attacker_s_own_terrain_does_not_limit_the_stake(terrain):
    match = front(6, 2, **{terrain: "a"})
    play(match, "attack a b")
    assert len(legal(match)) == 6


def test_one_army_cannot_attack_and_regions_do_not_combine():
    match = position(sketch("a foe b a"), {"a": 1, "b": 1}, {"foe": 1})
    with pytest.raises(game.IllegalMove, match="at least two armies"):
        match.play("attack a foe")


def test_the_defender_guesses_any_face_even_an_impossible_one():
    match = front(2, 2)
    play(match, "attack a b", "stake 1")
    assert (match.to_act, seen(match)["turn"]) == (1, 0)
    assert legal(match) == [f"guess {face}" for face in range(1, 7)]


def test_a_right_guess_costs_the_attacker_the_stake_and_earns_no_unit():
    match = front(5, 2)
    duel(match, "a b", 3, 3)
    assert armies(match) == (2, 2)
    assert seen(match)["missiles"] == {}
    assert seen(match)["supply"][0] == 140 - 3


def test_each_wrong_guess_earns_a_unit_and_kills_one_and_the_last_stake_moves_in():
    match = front(5, 2)
    duel(match, "a b", 3, 1)
    assert (armies(match), seen(match)["missiles"]) == ((5, 1), {"a": 1})
    assert "end" in legal(match)
    happened = duel(match, "a b", 4, 2)
    assert (armies(match), seen(match)["missiles"]) == ((1, 4), {"a": 2})
    assert seen(match)["owner"]["b"] == 0
    assert kinds(happened)[-4:] == ["cup_lifted", "missile_built", "armies_lost", "captured"]


def test_the_stake_moves_in_even_if_that_empties_the_attacking_region():
    match = front(3, 1)
    duel(match, "a b", 3, 1)
    assert board(match)[0] == {"home": 1, "b": 3}


def test_a_fresh_capture_cannot_be_topped_up():
    match = front(6, 1)
    duel(match, "a b", 1, 2)
    with pytest.raises(game.IllegalMove, match="already hold"):
        match.play("move a b")


def test_a_lost_stake_may_empty_the_attacking_region():
    match = front(3, 1)
    duel(match, "a b", 3, 3)
    assert board(match)[0] == {"home": 1}


def test_the_unit_must_go_on_land_in_the_attacking_empire_as_it_stands_before_the_move_in():
    line = sketch("apart gap inland s a b beyond", "b foe", sea="s")
    match = position(line, {"apart": 1, "inland": 1, "s": 1, "a": 3, "beyond": 1}, {"b": 1, "foe": 1})
    play(match, "attack a b", "stake 2", "guess 1")
    assert (match.to_act, legal(match)) == (0, ["build a", "build inland"])


def test_an_empire_with_no_land_loses_the_unit():
    match = front(4, 1, sea="a")
    assert "unit_lost" in kinds(duel(match, "a b", 3, "1 2"))
    assert (armies(match), seen(match)["missiles"]) == ((1, 3), {})


def test_against_the_sea_the_defender_names_two_different_numbers():
    match = front(4, 2, sea="a")
    play(match, "attack a b", "stake 3")
    assert len(legal(match)) == 15
    for guess in ("guess 3", "guess 3 3"):
        with pytest.raises(game.IllegalMove, match="two different numbers"):
            match.play(guess)


def test_from_the_sea_against_a_city_both_special_rules_apply():
    """The rulebook's note that the rules are cumulative."""
    match = front(4, 1, sea="a", city="b")
    play(match, "attack a b")
    with pytest.raises(game.IllegalMove, match="Against a city"):
        match.play("stake 1")
    play(match, "stake 3", "guess 2 3")
    assert armies(match) == (1, 1)


@pytest.mark.parametrize("seas", ["b", "a b"])
def test_an_attack_into_a_sea_kills_every_defender_with_no_duel_and_no_unit(seas):
    match = front(2, 9, sea=seas)
    happened = play(match, "attack a b", "armies 1")
    assert kinds(happened) == ["attack_declared", "armies_lost", "captured"]
    assert board(match) == [{"home": 1, "a": 1, "b": 1}, {"refuge": 1}]
    assert seen(match)["missiles"] == {}


def test_a_sea_is_occupied_as_by_a_normal_move_and_counts_as_an_attack():
    match = front(10, 1, sea="b")
    play(match, "attack a b")
    assert legal(match) == [f"armies {count}" for count in range(1, 10)]
    play(match, "armies 9")
    assert seen(match)["marks"] == {"a": "fought", "b": "fought"}


def test_an_ally_can_hand_over_a_missile_by_missing_on_purpose():
    """The rulebook's example under Alliances."""
    match = position(sketch("a b c"), {"a": 2}, {"b": 1, "c": 1}, missiles={"b": 4})
    captured = duel(match, "a b", 1, 6)[-1]
    assert (captured["event"], captured["missile"]) == ("captured", 4)


def hidden(stake):
    match = position(sketch("a b c"), {"a": 6}, {"b": 2}, {"c": 1})
    return match, play(match, "attack a b", f"stake {stake}")


def test_nothing_that_another_seat_can_see_varies_with_the_stake():
    def told(stake):
        match, happened = hidden(stake)
        with pytest.raises(game.IllegalMove) as refusal:
            match.play("guess 7")
        return happened, [match.view(seat) for seat in (None, 1, 2)], str(refusal.value)

    assert all(told(stake) == told(1) for stake in range(2, 7))


def test_the_attacker_s_view_has_the_stake_but_even_their_log_does_not():
    assert hidden(4)[0].view(0).stake == 4
    assert hidden(4)[0].log(0) == hidden(5)[0].log(0)


def test_the_lifted_cup_is_there_for_all_to_see():
    match, _ = hidden(4)
    play(match, "guess 2")
    lifted = {"attacker": 0, "defender": 1, "source": "a", "target": "b", "stake": 4, "guesses": [2]}
    assert seen(match)["last_duel"] == lifted
