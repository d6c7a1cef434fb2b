"""Embark, Sail Ships and Move Scots, and the tiles that Famine cuts off."""

import pytest

from tests.helpers import legal, play, refusal
from tests.titles.darien.support import answers, company, land, position, tile, world

CAMPBELL = {"leader": "campbell"}
DRUMMOND = {"leader": "drummond"}


def targets(match, start):
    return {move.split()[-1] for move in legal(match) if move.startswith(start)}


def test_embark_puts_two_scots_on_a_small_ship_and_three_on_a_large_one():
    match = position(DRUMMOND | {"scots": 9}, N=world(large_ship=True), E=world(ship="caribbean"))
    play(match, "lead embark")
    assert (targets(match, "embark S"), targets(match, "embark N")) == ({"1", "2"}, {"1", "2", "3"})
    assert "in Scotland" in refusal(match, "embark E 1")
    play(match, "embark S 1")
    assert "finished" in refusal(match, "embark S 1")


def test_pennecuik_embarks_one_more_scot_on_one_ship():
    match = position({"leader": "pennecuik", "scots": 9})
    play(match, "lead embark", "embark N 2", "embark S 3")
    assert targets(match, "embark W") == {"1", "2"}


def test_ruling_16_a_ship_holds_any_number_of_scots_but_embark_needs_an_active_world():
    match = position({"scots": 2}, {}, S=world(aboard=[9, 12]), N=world(horseman="famine"))
    play(match, "lead embark")
    assert "Chaos" in refusal(match, "embark N 1")
    play(match, "embark S 2")
    assert land(match).aboard == (11, 12)


def test_ruling_16_a_ship_crosses_once_with_everyones_cargo():
    match = position({}, {}, S=world(ship="caribbean", cargo=[1, 4]), N=world(aboard=[1, 2]))
    play(match, "lead sail", "sail S", "sail N")
    assert (company(match, 0).goods, company(match, 1).goods, land(match).cargo) == (1, 4, (0, 0))
    assert (land(match, "N").in_caribbean, land(match, "N").aboard) == (True, (1, 2))
    assert answers(match) == ["sail E", "sail W", "done"]


def test_ruling_16_goods_capacity_is_shared_first_come_first_served():
    south = world("A3:O:0:camp+ B2:G B1:P:1:quarry+", ship="caribbean", cargo=[0, 5])
    match = position({}, {"tokens": 1}, S=south)
    play(match, "lead trade", "trade S", "follow", "trade S")
    assert land(match).cargo == (2, 6)


def test_scots_who_sail_home_stay_on_board_or_go_to_storage_as_each_owner_likes():
    match = position({}, {}, S=world(ship="caribbean", aboard=[2, 1]))
    play(match, "lead sail", "sail S")
    assert answers(match) == ["unload S 0", "unload S 1", "unload S 2"]
    play(match, "unload S 1", "unload S 0")
    assert (land(match).aboard, company(match, 0).scots, match.to_act) == ((1, 1), 1, 0)


@pytest.mark.parametrize(
    ("shadow", "action", "move"),
    [
        ("pestilence", "sail", "sail S"),
        ("death", "move", "move S A3 A4"),
        ("war", "build", "enhance S A2"),
        ("famine", "trade", "trade S"),
    ],
)
def test_each_shadow_prevents_one_action(shadow, action, move):
    def leading(shadows):
        north = world("A3:G:0 A2:P:0:quarry", ship="caribbean")
        match = position(
            {"shares": 2}, S=world("A3:G:0 A2:O:0:camp", ship="caribbean", shadows=shadows), N=north
        )
        play(match, f"lead {action}")
        return match

    assert f"Shadow of {shadow.capitalize()}" in refusal(leading([shadow]), move)
    assert move in legal(
        leading([other for other in ("pestilence", "death", "war", "famine") if other != shadow])
    )


def test_a_scot_walks_through_anything_but_ends_on_an_empty_tile_or_explores():
    match = position({}, {}, S=world("A3:G:0 A4:G:1 A5:O:1:camp B4:Y", hidden={"C5": "teal"}))
    play(match, "lead move")
    assert targets(match, "move S A3") == {"A2", "B2", "B3", "B4", "C4", "C5"}
    assert "another Scot" in refusal(match, "move S A3 A4")
    assert "pathway" in refusal(match, "move S A3 C1")
    play(match, "move S A3 C5")
    assert (tile(match, "C5").terrain, tile(match, "C5").scot, tile(match, "A3").scot) == ("teal", 0, None)


def test_ruling_15_scots_land_one_at_a_time_and_may_use_tiles_just_revealed():
    match = position({}, S=world(ship="caribbean", aboard=[3]), N=world(aboard=[1]))
    play(match, "lead move")
    assert answers(match) == ["move S ship A3", "done"]
    assert "Caribbean" in refusal(match, "move N ship A3")
    play(match, "move S ship A3")
    assert targets(match, "move S ship") == {"A2", "A4", "B2", "B3"}
    assert "once" in refusal(match, "move S A3 A2")
    assert "never back on board" in refusal(match, "move S A3 ship")
    play(match, "done")
    assert land(match).aboard == (2,)


def test_ruling_15_one_scout_a_world_costs_a_silver_and_ends_the_moving_there():
    match = position({"silver": 5}, S=world("A3:G:0 A2:G:0"), N=world("A3:G:0"))
    play(match, "lead move", "move S A3 A4", "scout S A4 A5")
    assert company(match).silver == 4
    assert not [move for move in answers(match) if " S " in move]
    play(match, "move N A3 A4", "scout N A4 A5")
    assert company(match).silver == 3


def test_an_action_is_completed_in_one_world_before_it_is_begun_in_another():
    match = position({}, S=world("A3:G:0 A2:G:0"), N=world("A3:G:0 A2:G:0"))
    play(match, "lead move", "move S A3 A4", "move N A3 A4")
    assert "finished" in refusal(match, "move S A2 A1")


def test_campbell_scouts_free_once_in_an_action():
    match = position(CAMPBELL | {"silver": 1}, S=world("A3:G:0"), N=world("A3:G:0"))
    play(match, "lead move", "move S A3 A4", "scout S A4 A5")
    assert company(match).silver == 1
    play(match, "move N A3 A4", "scout N A4 A5")
    assert company(match).silver == 0


@pytest.mark.parametrize(("players", "fee"), [(2, 0), (1, 1)])
def test_a_lookout_gives_two_scouts_for_no_more_than_its_fee(players, fee):
    match = position({"silver": 3}, *[{}] * (players - 1), S=world("A3:G:0 A2:P:0:lookout"))
    play(match, "lead move", "move S A3 A4", "scout S A4 A5", "scout S A5 B4")
    assert (company(match).silver, match.view().phase) == (3 - fee, "lead")


def test_ruling_13_cut_off_scots_cannot_move_build_or_supply_but_still_score():
    match = position({}, S=world("A3:Y:0 C1:G:0 C2:O:0"))
    assert tile(match, "C1").cut_off and not tile(match, "A3").cut_off
    assert match.view().scores[0].scots == 6
    play(match, "lead build")
    assert match.view().phase == "lead"  # The Farm had no wood, and the Camp no site.
    play(match, "lead move")
    assert "cut off" in refusal(match, "move S C1 B1")


def test_ruling_13_cut_off_buildings_make_no_goods_and_cannot_be_enhanced_but_still_score():
    match = position({"shares": 5}, S=world("A3:O:0:camp C1:G:0:mill", ship="caribbean"))
    assert match.view().scores[0].buildings == 6
    play(match, "lead trade", "trade S", "lead build")
    assert land(match).cargo == (1,)
    assert "cut off" in refusal(match, "enhance S C1")


def test_ruling_14_a_harbour_is_a_landing_tile_and_enlarges_the_ship_for_everyone():
    match = position({}, {"tokens": 2}, S=world("A3:G:0 A2:P:0 A1:Y:0", ship="caribbean", aboard=[0, 1]))
    play(match, "lead build", "build S A1 harbour")
    assert (land(match).capacity, tile(match, "A1").landing) == (12, True)

    match = position({}, {}, S=world("A1:Y:1:harbour", ship="caribbean", aboard=[1, 0]))
    play(match, "lead move")
    assert targets(match, "move S ship") == {"A2", "A3", "B1"}
    play(match, "move S ship B1")
    assert company(match, 1).silver == 0


def test_ruling_14_a_harbour_guards_only_its_owner():
    match = position({}, {}, S=world("A1:Y:1:harbour", shadows=["pestilence"]))
    play(match, "lead sail")
    assert "Shadow" in refusal(match, "sail S")


def test_two_landing_tiles_do_not_join_two_pathways():
    match = position({}, S=world("A1:Y:0:harbour B1:G:0 A3:G A4:G"))
    play(match, "lead move")
    assert targets(match, "move S B1") == {"A2", "B2", "C1", "C2"}


def test_clarification_09_scots_on_board_take_no_goods_space():
    match = position({}, S=world("A3:O:0:camp+", ship="caribbean", aboard=[10], cargo=[6]))
    play(match, "lead trade", "trade S")
    assert land(match).cargo == (8,)
