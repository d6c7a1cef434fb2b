"""The cup and the die, and the shortcuts that make a hundred duels bearable."""

import pytest

import game
from game.titles.devastation.table.orders import Face, Spot
from game.titles.devastation.table.panels.tray import LOOK_AWAY
from tests.titles.devastation.player import pick, point_at, seated
from tests.titles.devastation.support import board, sketch

LINE = sketch("a b c d")
PEOPLE = ("human", "human")


def attack_a_person(user, armies=6, defenders=3, small_map=LINE):
    match = seated(user, [{"a": 1, "b": armies}, {"c": defenders, "d": 1}], PEOPLE, map=small_map)
    pick(user, "b", "c")
    return match


def stake_and_guess(user, stake, guess):
    user.key(str(stake))
    user.wait_until_needed()
    pick(user, guess)


def test_every_stake_typed_before_a_person_looks_and_sounds_the_same(open_app):
    def experience(stake):
        user = open_app()
        match = attack_a_person(user)
        user.key(str(stake))
        assert match.view(0).stake == stake
        seen = []
        while user.table.playback.busy:
            seen.append(user.pixels())
            user.wait(0.1)
        user.wait_until_needed()
        seen.append(user.pixels())
        user.key("l")
        return seen, user.pixels(), user.heard

    assert experience(1) == experience(6)


def test_a_stake_that_is_clicked_leaves_no_trace_for_the_defender(open_app):
    def experience(stake):
        user = open_app()
        match = attack_a_person(user)
        assert user.focus.find(Face(stake)) is None
        pick(user, LOOK_AWAY, stake)
        assert match.view(0).stake == stake
        return user.focus.key, user.focus.pointer, user.pixels()

    assert experience(2) == experience(5)


def test_a_double_click_on_look_away_stakes_nothing(user):
    match = attack_a_person(user)
    user.click(LOOK_AWAY)
    user.hasty = True
    user.click(Face(3))
    assert match.view(0).question == "stake"


def test_placings_that_played_themselves_are_not_offered_for_undo(user):
    user.sit_down(game.new_match("devastation", seed=1, seats=PEOPLE))
    user.wait_until_needed()
    assert user.table.match.can_undo and user.focus.find("Undo").refusal


def test_against_the_sea_the_defender_names_two_dice(user):
    match = attack_a_person(user, small_map=sketch("a b c d", sea="b"))
    assert "you face two guesses" in user.words()
    stake_and_guess(user, 3, 5)
    assert "Name a second number" in user.words()
    pick(user, 5)
    assert "guess twice" in user.words()
    pick(user, 4, 3)
    assert match.record[-1] == "guess 3 4"
    assert "Caught: stake 3, guess 3 and 4" in user.words()
    assert user.table.table.orders.selected == "b"


def test_an_impossible_guess_is_explained_but_allowed(user):
    match = attack_a_person(user, armies=2)
    user.key("1")
    user.wait_until_needed()
    assert user.focus.key == "Random"
    point_at(user, Face(6))
    assert "6 cannot be the stake" in user.words()
    pick(user, 6)
    assert match.record[-1] == "guess 6"


def test_again_repeats_the_attack_and_the_pinned_silo_takes_its_unit(user):
    match = attack_a_person(user)
    stake_and_guess(user, 1, 2)
    pick(user, "a", "Again")
    stake_and_guess(user, 1, 2)
    assert match.view(0).missiles == {"a": 2}
    pick(user, "Pin silo", "Again")
    stake_and_guess(user, 1, 2)
    assert match.view(0).question == "build"


def test_auto_guess_belongs_to_one_seat_and_is_kept(open_app):
    user = open_app()
    attack_a_person(user)
    user.key("1")
    user.wait_until_needed()
    pick(user, "Auto-guess")
    user = open_app()
    match = attack_a_person(user)
    assert LOOK_AWAY not in user.choices(), "nobody is watching for the stake"
    pick(user, 1)
    assert match.view(0).last_duel is not None
    assert not user.table.table.orders.shortcuts.auto_guesses(0)


def test_press_on_fights_until_the_region_falls(user):
    match = seated(user, [{"b": 60}, {"c": 3, "d": 1}], map=LINE)
    pick(user, "b", "c", "Press on")
    assert "c" in board(match)[0] and board(match)[1] == {"d": 1}
    assert match.view(0).missiles == {"b": 3}


def test_press_on_stops_at_its_floor(user):
    match = seated(user, [{"b": 12}, {"c": 99}], map=LINE)
    pick(user, "b", "c", ("floor", -1))
    assert "Press on stops at 11" in user.words()
    pick(user, "Press on")
    duels = [event.duel for event in match.log() if hasattr(event, "duel")]
    assert [duel.caught for duel in duels] == [False] * (len(duels) - 1) + [True]


def test_a_floor_does_not_carry_over_to_another_fight(user):
    seated(user, [{"b": 12, "d": 4}, {"c": 9}], map=LINE)
    pick(user, "b", "c", ("floor", -1), "Undo", "d", "c")
    assert "Press on" in user.choices()


def test_escape_stops_press_on(user):
    match = seated(user, [{"b": 60}, {"c": 30}], map=LINE)
    pick(user, "b", "c")
    user.click("Press on")
    user.key("escape")
    user.wait_until_needed()
    assert sum(str(entry).startswith("stake") for entry in match.record) == 1


@pytest.mark.parametrize(("terrain", "asks"), [("city", True), ("urban", False)])
def test_a_hopeless_attack_asks_first(user, terrain, asks):
    seated(user, [{"b": 2}, {"c": 1}], map=sketch("a b c d", **{terrain: "c"}))
    pick(user, "b")
    point_at(user, Spot("c"))
    assert ("Hopeless" if asks else "50% to take it") in user.words()
    pick(user, "c")
    assert (user.scene == "Question") == asks


def test_an_attack_into_a_sea_is_one_click(user):
    match = seated(user, [{"b": 3}, {"c": 9, "d": 1}], map=sketch("a b c d", sea="c"))
    pick(user, "b", "c")
    assert board(match) == [{"b": 1, "c": 2}, {"d": 1}]
