"""Each scenario's own rule, as it is seen and played at the table."""

import random

import pytest

import game
from game.titles.horsemen.moves import Buy, Gamble, Levy, PickRelic, Station
from game.titles.horsemen.table import HorsemenTable, goal
from game.titles.horsemen.table.parts import tray
from game.titles.horsemen.table.scenery import PRIMARY
from game.ui.cards import Held
from tests.titles.horsemen.frame import Frame, draw
from tests.titles.horsemen.player import (
    HAND,
    answer,
    fill_the_slots,
    foreseen,
    hero,
    next_target,
    press,
    relic,
    sit,
)
from tests.titles.horsemen.proofs import proofread

SCENARIOS = game.catalog()["horsemen"].options["scenario"]
TEAMS = (["human"], ["human", "easy", "easy"], ["human"] * 4)


def facing(user, scenario, phase="planning", **position):
    heroes = [hero(hand=HAND, corruption=9), hero("achilleus", hand=HAND, zone="europe")]
    return sit(user, phase, position.pop("heroes", heroes), scenario=scenario, **position)


@pytest.mark.parametrize("heroes", [4, pytest.param(1, marks=pytest.mark.soak)])
def test_every_victory_condition_can_be_read_without_pointing(user, heroes):
    for scenario in SCENARIOS:
        match = game.new_match("horsemen", seats=["human"] * heroes, seed=1, options={"scenario": scenario})
        draw(HorsemenTable(Frame(match), match.view()), user.app.canvas)
        assert goal.TOO_LONG not in user.words(), scenario
        assert user.text_faults() == [], scenario


def test_behemoth_stands_on_the_map_and_his_wounds_are_foreseen_and_counted(user):
    facing(user, "behemoth", tokens={"behemoth": {"asia": 1}}, wounds=11)
    assert user.focus.find(("token", "behemoth", "asia")).folio().title == "Behemoth"
    assert foreseen(user, ("power", 1)) == "Wrath: 1 wound"
    press(user, ("power", 1))
    assert "12 of " in user.words()


def test_liliths_token_is_cleared_by_pressing_it_but_only_in_the_heros_own_zone(user):
    match = facing(user, "lilith", tokens={"taint": {"asia": 2, "africa": 3}})
    assert not user.focus.find(("token", "taint", "africa")).ready
    press(user, ("token", "taint", "asia"))
    while match.view().topic != "plan":
        press(user, PRIMARY)
    assert match.view().tokens["taint"] == {"asia": 1, "africa": 3} and "now 4" in user.words()


def test_a_flood_closes_its_zone_until_it_is_pressed_and_paid_off(user):
    match = facing(user, "leviathan", tokens={"flood": {"africa": 1, "australia": 1}})
    assert user.focus.find(("zone", "africa")).refusal
    press(user, ("token", "flood", "australia"))
    while match.view().topic != "plan":
        press(user, PRIMARY)
    assert match.view().tokens["flood"] == {"africa": 1, "australia": 0}
    assert user.focus.find(("zone", "australia")).ready


def test_a_plan_foresees_the_price_of_leaving_the_storm(user):
    facing(user, "typhon", tokens={"storm": {"asia": 1}})
    fill_the_slots(user)
    assert "divinity" in foreseen(user, ("zone", "asia"))
    assert "divinity" not in foreseen(user, ("zone", "africa"))


def test_destroyed_spots_bring_a_circles_next_penalty_nearer(user):
    facing(user, "iblis", tokens={"destroyed": {"europe": 3}})
    assert user.focus.find(("token", "destroyed", "europe"))
    page = user.focus.find(("zone", "europe")).folio()
    assert [section.heading for section in page.sections if section.lit] == ["Spot 5"]


def test_followers_are_stationed_from_the_tray(user):
    match = facing(user, "mephistopheles")
    press(user, "upkeep", Station("zeal"))
    assert match.view().tokens["zeal"] == {"asia": 1} and user.focus.find(("token", "zeal", "asia"))


def test_a_stationed_follower_is_pressed_to_pay_for_a_horseman(user):
    charm = relic("charm", use=[{"horseman": 1, "which": "famine"}])
    heroes = [hero(use="charm"), hero("achilleus")]
    stationed = {"zeal": {"africa": 2}, "wisdom": {"africa": 2}}
    match = facing(user, "mephistopheles", "actions", heroes=heroes, relics=[charm], tokens=stationed)
    assert "follower on the map" in user.words()
    press(user, next(move for move in match.legal_moves() if isinstance(move, Levy) and move.stock == "zeal"))
    press(user, PRIMARY)
    assert match.view().tokens["zeal"]["africa"] == 1
    assert sum(each.zeal for each in match.view().heroes) == 7


def test_abbadons_ban_is_named_and_marked_on_the_cards(user):
    match = facing(user, "abbadon", "events", dice=[5], event_deck="")
    while match.view().topic != "plan":
        press(user, PRIMARY)
    assert user.words().count("Banned") == len(HAND.split())
    assert "banned" in user.focus.find(Held("lamp")).refusal


def test_bribery_sells_blind_or_shows_the_bribe_before_a_choice(user):
    match = facing(user, "bribery", "hunt")
    assert "Random, or pay to pick" in user.words() and "prestige" in foreseen(user, Buy(0))
    answer(user, Gamble())
    assert match.record == ["gamble"] and match.view().heroes[0].prestige == 4


def test_cthulhus_second_sacrifice_is_picked_from_the_tray(user):
    match = facing(user, "cthulhu", heroes=[hero(hand=HAND)])
    fill_the_slots(user)
    press(user, PRIMARY)
    assert "must lose a second relic" in user.words()
    press(user, PickRelic("cup"))
    assert [placed.card for placed in match.view().heroes[0].placed if placed.doomed] == ["cup"]


def test_louhis_offer_says_what_declining_would_do(user):
    match = facing(user, "louhi", demons={"asia": 1})
    press(user, ("power", 1))
    assert "If you decline" in user.words() and "another zone" in user.words()
    press(user, tray.DECLINE)
    assert sum(match.view().demons.values()) == 1 and match.view().demons["asia"] == 0


def test_under_pazuzu_three_roads_are_marked_idle(user):
    facing(user, "pazuzu")
    assert user.words().count("Does not ride") == 3


@pytest.mark.soak
@pytest.mark.parametrize("seats", TEAMS, ids=len)
@pytest.mark.parametrize("scenario", SCENARIOS)
def test_each_scenario_is_played_by_mouse_to_its_results_with_nothing_cut(user, monkeypatch, scenario, seats):
    faults, rng = proofread(monkeypatch, user.app.canvas), random.Random(len(seats))
    options = {"scenario": scenario, "omens": len(seats) == 3, "starting_bonus": True}
    user.read_only()
    user.sit_down(game.new_match("horsemen", seats=seats, seed=len(seats), options=options))
    user.wait_until_needed()
    while user.scene != "Results":
        assert user.text_faults() == []
        press(user, next_target(user, rng) if user.scene == "TableScene" else "Go ahead")
    assert user.table.match.result.reason in user.words()
    assert faults == set()
