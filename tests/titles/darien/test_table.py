"""Playing Darien's table by touch, from small positions."""

import pytest

from game.titles.darien.moves import (
    Accept,
    Build,
    DayOfPrayer,
    Done,
    EndTurn,
    Enhance,
    Exchange,
    Forgo,
    Lead,
    Pay,
)
from game.titles.darien.table.prompts.model import CLOSE, CONFIRM, EXCHANGE
from game.titles.darien.table.spots import Compass, Shadow, Spot, WholeWorld
from tests.titles.darien.player import press, sit
from tests.titles.darien.support import card, company, land, position, tile, world


def test_one_press_embarks_on_every_ship_that_can_take_scots(user):
    match = sit(user, position({"scots": 5, "leader": "paterson"}, {}, E=world(horseman="war")))
    press(user, Lead("embark"))
    assert "In Chaos" in user.words() and "0 Scots left in Storage" in user.words()
    press(user, CONFIRM)
    assert [land(match, id).aboard[0] for id in "SNWE"] == [2, 2, 1, 0]
    assert match.view().phase == "lead"


def test_an_order_can_be_changed_and_says_why_it_can_go_no_higher(user):
    match = sit(user, position({"scots": 2, "leader": "paterson"}, {}), "lead embark")
    user.click((Spot("N", "ship"), 1))
    assert "too few Scots" in user.words()
    press(user, (Spot("S", "ship"), -1), Spot("N", "ship"), CONFIRM)
    assert (land(match, "S").aboard[0], land(match, "N").aboard[0]) == (1, 1)


def test_a_follower_follows_and_acts_in_one_press(user):
    match = sit(user, position({"goods": 1}, {"goods": 6, "tokens": 2}), "lead business", "done")
    press(user, ("buy", -1), ("enlist", 1), ("enlist", 1))
    assert "Silver: 0 → 14" in user.words()
    press(user, CONFIRM)
    held = company(match, 1)
    assert (held.silver, held.scots, held.goods, held.tokens) == (14, 3, 0, 1)


def test_sail_suggests_the_ships_with_a_reason_to_cross(user):
    laden = world(ship="caribbean", cargo=[3, 0])
    match = sit(user, position({}, {}, N=world(aboard=[2, 0]), S=laden), "lead sail")
    press(user, CONFIRM)
    assert [id for id in "NESW" if land(match, id).in_caribbean] == ["N"]
    assert company(match).goods == 3


def test_scots_who_sail_home_may_be_taken_off(user):
    match = sit(user, position({}, {}, S=world(ship="caribbean", aboard=[2, 0])), "lead sail", "sail S")
    press(user, ("unload", 1), CONFIRM)
    assert (company(match).scots, land(match).aboard[0]) == (1, 1)


@pytest.mark.parametrize(("unticked", "shares"), [(False, 2), (True, 0)])
def test_a_paid_benefit_comes_ticked_and_can_be_left_out(user, unticked, shares):
    match = sit(user, position({"silver": 1}, S=world("A3:Y:0:church", ship="caribbean")), "lead trade")
    press(user, *[("tick", Forgo("S", "church"))] * unticked, CONFIRM)
    assert (company(match).shares, company(match).silver, land(match).cargo) == (shares, unticked, (1,))


def test_prayer_shows_its_odds_as_silver_is_offered(user):
    chaos = {"E": world(horseman="war"), "W": world(horseman="death")}
    match = position({"silver": 4}, {}, S=world(shadows=["war", "famine"]), dice=[4, 1], **chaos)
    sit(user, match, "lead pray")
    assert "Needs 4+: 75%" in user.words()
    press(user, Compass("S"))
    assert "Needs 3+: 89%" in user.words() and company(match).silver == 4
    press(user, CONFIRM)
    assert "Uses the 4." in user.words()
    press(user, Shadow("S", "famine"))
    assert land(match).shadows == ("war",) and (company(match).silver, company(match).shares) == (1, 1)


@pytest.mark.parametrize("shadows", [["war"], ["death", "war"]])
def test_shadows_are_lifted_unasked_when_the_dice_are_enough_for_all(user, shadows):
    match = sit(user, position({}, {}, S=world(shadows=shadows), dice=[6, 1, 6, 2]), "lead pray")
    press(user, CONFIRM)
    assert land(match).shadows == () and match.view().phase == "lead"


def test_a_scot_lands_explores_and_scouts_by_touch(user):
    match = sit(user, position({"silver": 1}, {}, S=world(ship="caribbean", aboard=[1, 0])), "lead move")
    assert user.choices() == [Spot("S", "A3"), Done()]
    user.click(Spot("S", "C1"))
    assert "No pathway" in user.words()
    press(user, Spot("S", "A3"))
    assert "may scout, for 1 silver" in user.words() and user.focus.key == Done()
    press(user, Spot("S", "A3"), Spot("S", "B2"))
    assert tile(match, "B2").scot == 0 and company(match).silver == 0


def test_the_grid_shows_where_materials_come_from_and_why_the_rest_cannot_be_built(user):
    match = sit(user, position({"silver": 1}, {}, S=world("A3:G:0 A4:Y A5:P:1:quarry")), "lead build")
    press(user, Spot("S", "A3"))
    user.hover(Build("S", "A3", "mill"))
    assert "1 stone from the Quarry. Fees: 1 silver." in user.words()
    user.click(Build("S", "A3", "camp"))
    assert "can stand only on Hills" in user.words() and tile(match, "A3").building is None
    press(user, Build("S", "A3", "mill"))
    assert tile(match, "A3").building.kind == "mill" and company(match, 1).silver == 1


@pytest.mark.parametrize("choice", [Pay("2"), Spot("S", "A1")], ids=["button", "supplier"])
def test_a_builder_chooses_which_rival_is_paid(user, choice):
    town = world("A3:G:0 A2:Y A4:Y A5:P:1:quarry A1:O:2:camp")
    match = sit(user, position({"silver": 1}, {}, {}, S=town), "lead build", "build S A3 mill")
    assert "Quarry, for 1 silver" in user.words()
    press(user, choice)
    assert [company(match, seat).silver for seat in range(3)] == [0, 0, 1]


def test_any_tile_can_be_inspected_and_nothing_is_played(user):
    match = sit(user, position({}, {}, S=world("A3:G")))
    played = len(match.record)
    press(user, Spot("S", "A3"))
    assert "What a Scot of yours could build here" in user.words()
    user.key("escape")
    assert user.scene == "TableScene" and "Lead an action" in user.words() and len(match.record) == played


def test_a_building_is_enhanced_from_its_tile(user):
    match = sit(user, position({"shares": 1}, {}, S=world("A3:O:0:camp")), "lead build")
    press(user, Spot("S", "A3"), Enhance("S", "A3"))
    assert tile(match, "A3").building.enhanced


def test_back_takes_back_an_action_that_has_not_been_begun(user):
    match = sit(user, position({"scots": 2}, {}))
    user.key("1")
    user.wait_until_needed()
    assert company(match).tokens == 3
    user.key("escape")
    user.wait_until_needed()
    assert company(match).tokens == 4 and user.scene == "TableScene"


@pytest.mark.parametrize("wasteful", [Lead("trade"), EndTurn()], ids=str)
def test_wasting_tokens_asks_first(user, wasteful):
    match = sit(user, position({"scots": 2}, {}))
    press(user, wasteful)
    assert user.scene == "Question" and company(match).tokens == 4


def test_the_exchange_stays_open_and_takes_a_scot_from_the_map(user):
    match = sit(user, position({"shares": 2}, {}, S=world("A3:G:0")))
    press(user, EXCHANGE, Exchange("share"), Exchange("share"), Spot("S", "A3"))
    assert company(match).silver == 3 and tile(match, "A3").scot is None


def test_the_day_of_prayer_shows_the_card_that_it_would_turn_away(user):
    match = sit(user, position({}, {}, phase="release", deck=[card(pestilence="S"), card(pestilence="N")]))
    assert "Pestilence in South" in user.words() and user.focus.key == Accept()
    press(user, DayOfPrayer())
    assert (land(match, "S").horseman, land(match, "N").horseman) == (None, "pestilence")


def test_a_calamity_is_placed_and_suffered_on_the_chart(user):
    south = world("A3:G:0 A4:Y:0", shadows=["war"])
    space = position({}).content.track.spaces[0]
    match = sit(user, position({}, {}, S=south, horsemen=space - 1, omens=["death"]), "end_turn")
    user.hover(WholeWorld("S"))
    assert "Player 1 loses a Scot." in user.words()
    press(user, WholeWorld("S"))
    assert user.choices() == [Spot("S", "A3"), Spot("S", "A4")]
    press(user, Spot("S", "A4"))
    assert (tile(match, "A3").scot, tile(match, "A4").scot) == (0, None)


def test_the_storm_lifts_while_a_loss_is_picked_in_a_world_in_chaos(user):
    south = world("A3:G:0 A4:Y:0", calamities=["death"])
    sit(
        user,
        position({"day_of_prayer": False}, {}, S=south, phase="release", deck=[card(death="S", war="W")]),
    )
    x, y = user.spot(Spot("S", "A4"))
    lit = user.app.window.surface.get_at((x, y))
    press(user, Spot("S", "A3"))
    assert sum(user.app.window.surface.get_at((x, y))[:3]) < sum(lit[:3])


def test_a_solo_governor_pays_to_shelter(user):
    south = world("A3:G:0 A4:Y:0:house_death", calamities=["death"])
    solo = {"silver": 1, "day_of_prayer": False}
    match = sit(user, position(solo, S=south, phase="release", deck=[card(death="S", war="W")]))
    press(user, "Pay 1 silver")
    assert tile(match, "A3").scot == 0 and company(match).silver == 0


def test_a_solo_player_pays_a_guardian_to_drive_the_horsemen_back(user):
    south = world("A3:Y:0:fort", shadows=["war"])
    match = position({"silver": 1}, S=south, horsemen=2, dice=[6, 1, 1, 1])
    sit(user, match, "lead pray", "roll", "banish S war")
    press(user, "Pay 1 silver")
    assert match.view().horsemen == 1


def test_paterson_is_asked_whether_to_keep_a_token(user):
    match = sit(user, position({"leader": "paterson"}, {}), "end_turn")
    press(user, "Keep it")
    assert "keep" in match.record


def test_the_results_give_each_player_a_judgement(user):
    match = position({"shares": 70}, {}, turn=12, horsemen=40, options={"coop": True})
    sit(user, match, "end_turn")
    assert user.scene == "Results" and user.text_faults() == []
    assert "7 ahead of the Horsemen. Judgement: The colony clings to the shore." in user.words()
    assert "The Alliance falls. The jungle closes over Caledonia." in user.words()


def test_opening_the_exchange_never_leaves_the_focus_on_a_scot_to_give_up(user):
    sit(user, position({}, {}, S=world("A3:O:0")), "lead build")
    press(user, Spot("S", "A3"))
    user.key("x")
    assert user.focus.key == CLOSE
