"""The table says beforehand what a choice will cost, and does no more than it was told."""

import pytest

from game.ai.bot import adviser
from game.titles.darien.moves import Build, Done, Lead
from game.titles.darien.table.prompts.model import CONFIRM, EXCHANGE
from game.titles.darien.table.spots import Spot, WholeWorld
from tests.app.learner import follow_the_light
from tests.titles.darien.crowded import full_board
from tests.titles.darien.player import press, sit
from tests.titles.darien.support import card, company, land, position, world


def test_a_sailing_order_goes_on_as_given_after_scots_are_unloaded(user):
    homing = world(ship="caribbean", aboard=[1, 0])
    match = sit(user, position({}, {}, N=homing, E=homing, S=world(aboard=[2, 0])), "lead sail")
    press(user, Spot("N", "ship"), Spot("E", "ship"), Spot("S", "ship"), CONFIRM)
    for name in ("North", "East"):
        assert f"{name}'s ship has come home" in user.words()
        press(user, CONFIRM)
    assert match.view().phase == "lead" and not any(land(match, id).in_caribbean for id in "NESW")


def test_undo_withdraws_the_rest_of_a_sailing_order(user):
    match = sit(user, position({}, {}, N=world(ship="caribbean", aboard=[1, 0])), "lead sail")
    press(user, Spot("N", "ship"), CONFIRM, "Undo")
    assert land(match, "N").in_caribbean and "Tick the ships" in user.words()


@pytest.mark.parametrize("action", ["move", "build"])
def test_finishing_an_action_unused_asks_first(user, action):
    match = sit(user, position({}, {}, S=world("A3:O:0")), f"lead {action}")
    press(user, Done())
    assert user.scene == "Question" and match.view().phase == "act"


def test_a_solo_guardians_fee_is_shown_before_it_is_paid(user):
    south = world("A3:O:0 A4:Y:0:fort A5:Y:0:infirmary", shadows=["death", "war"])
    match = sit(user, position({"silver": 2}, S=south), "lead build")
    press(user, Spot("S", "A3"))
    user.hover(Build("S", "A3", "camp"))
    assert "Fees: 1 silver." in user.words()
    user.key("escape", "escape")
    user.wait_until_needed()
    press(user, Lead("move"))
    assert "Your guardian costs 1 silver" in user.words()
    press(user, Spot("S", "A2"))
    assert company(match).silver == 1 and "Your guardian costs" not in user.words()


@pytest.mark.parametrize(
    ("goods", "cargo", "reason"), [(12, [0, 0], "no cubes left"), (0, [0, 8], "the hold is full")]
)
def test_trade_says_why_goods_stay_ashore(user, goods, cargo, reason):
    south = world("A3:Y:0:farm A4:G", ship="caribbean", cargo=cargo)
    sit(user, position({"goods": goods}, {}, S=south), "lead trade")
    assert f"Loads 0 of 1: {reason}" in user.words()


def test_a_famine_shows_what_each_tile_would_cost_and_cut_off(user):
    south = world("A3:G A4:Y A5:Y:0:farm", calamities=["famine"])
    deck = [card(famine="S", pestilence="W")]
    sit(user, position({"day_of_prayer": False}, {}, S=south, phase="release", deck=deck))
    user.hover(Spot("S", "A3"))
    assert "It costs you 2 points. It cuts off 2 other tiles." in user.words()
    user.hover(Spot("S", "A4"))
    assert "It cuts off 1 other tile." in user.words()


def test_a_governor_with_no_silver_is_sent_to_the_exchange_and_not_to_suffer(user):
    south = world("A3:G:0 A4:Y:0:house_death", calamities=["death"])
    solo = {"shares": 1, "day_of_prayer": False}
    sit(user, position(solo, S=south, phase="release", deck=[card(death="S", war="W")]))
    assert "first exchange something" in user.words() and user.focus.key == EXCHANGE


def test_placing_pestilence_warns_of_an_empty_ship_and_promises_no_second_advance(user):
    south = world(ship="caribbean", shadows=["war", "death"])
    space = position({}).content.track.spaces[0]
    match = position({}, {}, S=south, horsemen=space - 2, omens=["pestilence"], card=card(pestilence="N"))
    sit(user, match)
    assert "+2" in user.words()
    sit(user, match, "end_turn")
    user.hover(WholeWorld("S"))
    assert "The ship flees to Scotland." in user.words() and "+2" not in user.words()


def test_the_grid_says_when_a_buildings_disc_is_taken(user):
    sit(user, position({}, {}, S=world("A3:O:0"), N=world("A3:O:1:camp+")), "lead build")
    press(user, Spot("S", "A3"))
    user.hover(Build("S", "A3", "camp"))
    assert "The one disc of its type is in use" in user.words()


def test_setup_offers_beat_the_horsemen_to_rivals_only(user):
    user.click("Darien Apocalypse", "New game")
    user.settle()
    assert user.focus.find("must_beat_horsemen").ready
    user.click("coop")
    assert "must always beat" in user.focus.find("must_beat_horsemen").refusal


def test_the_fullest_board_is_readable(user):
    match = sit(user, full_board(["human"] * 4))
    assert all(tile.building or tile.scot is not None for id in "NESW" for tile in land(match, id).tiles)
    assert user.text_faults() == []


def test_hints_alone_get_through_a_turn_of_orders(user):
    south = world("A3:O:0:camp A4:G:0:mill", ship="caribbean", cargo=[5], shadows=["war"])
    match = sit(user, position({"silver": 3, "scots": 3, "tokens": 5}, S=south, turn=4))
    bot = adviser(match.title, 0.1)
    user.read_only()
    while (view := match.view(0)).turn == 4:
        move = bot.choose(view)
        user.table.table.bring_into_view(move)
        user.app.redraw()
        assert follow_the_light(user, move) == str(move)
        user.wait_until_needed()
    assert {"sell", "sail S"} <= set(match.record)


def test_enter_alone_gets_through_a_sail_that_has_no_ship_suggested(user):
    match = sit(user, position({}, {}, S=world(ship="caribbean", aboard=[2, 0])))
    assert user.focus.key == Lead("move")
    sit(user, match, "lead sail")
    user.key("return", "return")
    assert land(match, "N").in_caribbean and match.view().phase == "lead"
