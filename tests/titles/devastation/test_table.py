"""Giving orders on the map."""

import pygame
import pytest

import game
from game.titles.devastation.table.orders import LAUNCH, Face, Spot
from game.titles.devastation.table.panels.switches import MAIN
from tests.titles.devastation.player import pick, point_at, seated
from tests.titles.devastation.support import board, sketch

LINE = sketch("a b c d e f g")


def test_a_stack_stays_selected_so_a_march_costs_one_click_a_region(user):
    match = seated(user, [{"a": 4}, {"g": 1}], map=LINE)
    pick(user, "a", "b", "c")
    assert board(match)[0] == {"a": 1, "b": 1, "c": 2}


def test_with_no_stack_picked_a_click_sends_the_tallest_next_door(user):
    match = seated(user, [{"a": 2, "c": 3}, {"g": 1}], map=LINE)
    pick(user, "b")
    assert board(match)[0] == {"a": 2, "b": 2, "c": 1}


def test_a_far_region_is_reached_in_one_click_and_one_undo_comes_back(user):
    match = seated(user, [{"a": 4}, {"g": 1}], map=LINE)
    pick(user, "a")
    assert not user.focus.find(Spot("e")).ready
    pick(user, "d")
    assert board(match)[0] == {"a": 1, "b": 1, "c": 1, "d": 1}
    pick(user, "Undo")
    assert board(match)[0] == {"a": 4}


def test_the_wheel_and_the_digits_send_fewer(user):
    match = seated(user, [{"a": 9}, {"g": 1}], map=LINE)
    pick(user, "a")
    user.key("5")
    pick(user, "b")
    point_at(user, "amount")
    user.send(pygame.MOUSEWHEEL, y=-1)
    pick(user, "c")
    assert board(match)[0] == {"a": 4, "b": 2, "c": 3}


def test_one_click_places_a_whole_claim_and_a_lone_region_fills_itself(user):
    cities = sketch("a b c d e f g", city="a c e")
    match = seated(user, [{"a": 1, "b": 1, "c": 1, "e": 1}, {"g": 1}], map=cities, phase="income")
    assert board(match)[0]["e"] == 2
    pick(user, "b")
    assert board(match)[0] == {"a": 1, "b": 3, "c": 1, "e": 2}


def test_suggest_recalls_and_places_when_the_supply_is_empty(user):
    cities = sketch("a b c d", city="a c")
    match = seated(user, [{"a": 138, "b": 1, "c": 1}, {"d": 1}], map=cities, phase="income")
    assert "Your supply is empty" in user.words()
    pick(user, "Suggest")
    assert board(match)[0] == {"a": 136, "b": 1, "c": 3}
    assert match.view(0).question == "move"


def test_aiming_shows_everyones_losses_and_a_shot_that_hurts_the_firer_asks_first(user):
    armies = [{"a": 1, "b": 3}, {"d": 2, "e": 5, "g": 1}]
    match = seated(user, armies, map=LINE, missiles={"a": 2, "d": 1}, phase="missiles")
    pick(user, "a")
    assert not user.focus.find(Spot("d")).ready
    assert "Take aim" in user.words(), "the missile's own site is not previewed as it is picked"
    point_at(user, Spot("c"))
    assert "A chain of 2 blasts kills 7" in user.words()
    assert {"\N{MINUS SIGN}3", "\N{MINUS SIGN}7"} <= set(user.words().split())
    pick(user, "c", LAUNCH)
    assert "cost you 3 armies" in user.words() and match.view(0).decision == 0
    pick(user, "Go ahead")
    assert match.view(0).radioactive == ("c", "d")
    assert user.heard.count("devastation/blast") == 2


def test_the_blasts_of_a_chain_go_off_one_by_one(user):
    seated(user, [{"a": 2}, {"g": 1}], map=LINE, missiles={"a": 2, "d": 1, "e": 1}, phase="missiles")
    pick(user, "a", "c")
    user.click(LAUNCH)
    seen = [set()]
    while user.table.playback.busy:
        if (now := set(user.table.table.shown.radioactive)) != seen[-1]:
            seen.append(now)
        user.wait(0.1)
    assert seen == [set(), {"c"}, {"c", "d"}, {"c", "d", "e"}]


def test_only_the_first_reconstruction_of_an_empire_that_could_attack_asks(user):
    match = seated(user, [{"d": 5}, {"e": 1}], map=LINE, radioactive=["b", "c"])
    pick(user, "d", "c")
    assert "cannot attack" in user.words()
    pick(user, "Go ahead", "b")
    assert match.view(0).radioactive == ()


def test_a_forbidden_neighbour_gives_its_rule(user):
    seated(user, [{"d": 5}, {"e": 1}], map=LINE, radioactive=["c"], fought=["d"])
    pick(user, "d", "c")
    assert "cannot reconstruct" in user.focus.find(Spot("c")).refusal
    assert user.heard[-1] == "refuse"


@pytest.mark.parametrize(
    ("mark", "region", "rule"),
    [
        ("fought", "c", "cannot reconstruct"),
        ("rebuilt", "e", "cannot attack"),
        ("fought", "e", "pick its stack first"),
        ("fought", "g", "Orders start from"),
    ],
)
def test_with_no_stack_picked_a_region_tells_what_stops_the_stack_next_door(user, mark, region, rule):
    coast = sketch("a b c d e f g", sea="e")
    seated(user, [{"d": 5}, {"e": 1, "g": 1}], map=coast, radioactive=["c"], **{mark: ["d"]})
    point_at(user, Spot(region))
    assert rule in user.words()


def test_a_region_s_card_changes_sides_rather_than_hide_a_ringed_stack(user):
    empire = dict.fromkeys(("lyon", "savoy", "piedmont", "burgundy"), 1)
    seated(user, [empire | {"moravia": 3}, {"lisbon": 1}])
    point_at(user, Spot("lyon"))
    heading = next(label for label in user.app.canvas.labels if label.text.startswith("Next to"))
    assert heading.rect.right < user.spot(Spot("lyon"))[0]


def test_pointing_at_a_region_gives_its_empires_income_sum(user):
    seated(user, [dict.fromkeys("abcde", 1), {"g": 1}], map=LINE)
    point_at(user, Spot("b"))
    assert "5 rural earn 1; 6 would earn 2" in user.words()
    assert "Next to A and C" in user.words()
    assert "may attack or reconstruct" in user.words()


def test_a_game_saved_between_a_move_and_its_number_can_be_finished(user):
    position = {"map": LINE, "armies": [{"a": 4}, {"g": 1}], "phase": "movement"}
    match = game.match_from_position("devastation", position, seed=1)
    match.set_seat(0, "human")
    match.play("move a b")
    user.sit_down(match)
    user.wait_until_needed()
    user.key("z")
    pick(user, "Confirm")
    assert board(match)[0] == {"a": 2, "b": 2}


def test_back_drops_the_aim_and_then_the_missile(user):
    seated(user, [{"a": 2}, {"g": 1}], map=LINE, missiles={"a": 2}, phase="missiles")
    pick(user, "a", "c")
    user.key("escape")
    assert LAUNCH not in user.choices() and Spot("c") in user.choices()
    user.key("escape")
    assert user.choices() == [Spot("a"), MAIN]


def test_ending_a_turn_asks_first_only_if_it_would_go_unused(user):
    match = seated(user, [{"a": 4}, {"g": 2}], ("human", "human"), map=LINE)
    pick(user, "b", "Undo", MAIN)
    assert "You have not moved or attacked" in user.words()
    pick(user, "Think again", "b", MAIN)
    assert match.view(0).turn == 1


def test_the_results_add_up_to_the_income_and_give_what_breaks_a_tie(user):
    towns = sketch("a b c d e f g", city="a", urban="b c", sea="e")
    seated(user, [{"a": 1, "b": 1, "c": 1, "d": 4}, {"e": 1}], map=towns)
    pick(user, "d", "e")
    columns = {column.heading: column.points for column in user.table.table.score_columns()}
    assert columns == {"City": (1, 0), "Urban": (1, 0), "Rural": (0, 0), "Mountain": (0, 0)}
    assert "An income of 2, from 5 regions held by 7 armies." in user.words()


@pytest.mark.parametrize("players", [2, 4])
def test_the_longest_prompts_fit_their_panel(user, players):
    armies = [{"thames": 30, "london": 1, "wessex": 1}, {"amsterdam": 12}, {"rome": 1}, {"madrid": 1}]
    match = seated(user, armies[:players], ("human", "human"), missiles={"amsterdam": 1})
    pick(user, "thames")

    def read(thing):
        point_at(user, thing)
        assert user.text_faults() == []

    read(Spot("amsterdam"))
    pick(user, "amsterdam")
    read(Spot("amsterdam"))
    user.key("2")
    user.wait_until_needed()
    read(Spot("amsterdam"))
    read(Face(3))
    pick(user, 3, 4)
    assert match.view(0).question == "build"
    read(Spot("wessex"))
