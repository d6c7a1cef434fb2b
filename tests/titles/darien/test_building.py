"""Build or Enhance: sites, materials, fees, discs and Governor's Houses."""

import pytest

from game.titles.darien import events
from tests.helpers import legal, play, refusal, true_state
from tests.titles.darien.support import answers, company, logged, position, tile, world

PLENTY = "A3:Y:0 A2:G:0 B2:G:0 A4:P:0 B3:P:0"


def building(*companies, **worlds):
    match = position(*companies, **worlds)
    play(match, "lead build")
    return match


def deliveries(match):
    return [(each.hex, each.wood, each.stone) for each in logged(match, events.Built)[-1].deliveries]


def test_example_a_warehouse_needs_a_pathway_to_wood_and_to_stone():
    assert "build S A3 warehouse" in legal(building({}, S=world("A3:Y:0 A2:G:0 A4:P:0")))
    only_wood = building({}, S=world("A3:Y:0 A2:G:0 C5:P:0"))
    assert "1 wood and 1 stone" in refusal(only_wood, "build S A3 warehouse")


def test_a_building_needs_its_terrain_and_a_harbour_the_sea():
    match = building({}, S=world(PLENTY))
    assert "only on Hills" in refusal(match, "build S A3 camp")
    assert "by the sea" in refusal(match, "build S B2 harbour")
    assert "one of your Scots" in refusal(match, "build S C1 mill")


def test_each_active_world_takes_one_build_or_one_enhancement():
    match = building({"shares": 1}, S=world(PLENTY), N=world("A3:O:0:camp"), W=world("A3:G:0 A2:P:0"))
    play(match, "build S A3 chapel", "enhance N A3")
    assert {move.split()[1] for move in answers(match)[:-1]} == {"W"}


def test_clarification_01_the_scot_who_builds_returns_to_the_supply():
    match = building({}, S=world("A3:O:0"))
    play(match, "build S A3 camp")
    assert (tile(match, "A3").scot, company(match).scots, true_state(match).spare_scots(0)) == (None, 0, 12)
    assert match.view().scores[0].buildings == 3


def test_ruling_17_each_tile_gives_its_yield_once_and_only_under_an_own_scot_in_that_world():
    south = world("A3:O:0 A2:G:1 B2:G A4:G:0:warehouse")
    match = building({}, {}, S=south, N=world("A3:G:0"))
    assert "build S A3 camp" in legal(match)
    assert "needs" in refusal(match, "build S A3 granary")  # Hills give wood or stone, not both.
    assert "needs" in refusal(match, "build S A3 infirmary")


def test_ruling_17_a_supplier_is_used_once_a_build_and_surplus_is_lost():
    match = building({}, {}, S=world("A3:Y:0 A2:O:0:camp A4:Y:0"))
    assert "needs 2 wood" in refusal(match, "build S A3 infirmary")
    play(match, "build S A3 chapel")
    assert deliveries(match) == [("A2", 1, 0)]


def test_clarification_04_materials_are_not_pieces_so_nothing_is_used_up():
    match = building({}, {}, S=world("A3:Y:0 A2:G:0 A4:P:0"))
    play(match, "build S A3 chapel", "lead build", "build S A4 quarry")
    assert deliveries(match) == [("A2", 1, 0)] and tile(match, "A2").scot == 0


def test_ruling_18_one_of_each_type_in_a_world_counts_all_players():
    match = building({}, {}, S=world("A3:O:0 A4:G A5:O:1:camp"))
    assert "only one Camp" in refusal(match, "build S A3 camp")


def test_ruling_18_only_a_rivals_building_blocks_its_neighbours():
    match = building({}, {}, S=world("A3:O:0 A2:G:1 B2:G:0:mill A4:O:0 A5:P:1:quarry"))
    assert "build S A3 camp" in legal(match)
    assert "next to another player's building" in refusal(match, "build S A4 camp")


def test_ruling_18_enhancing_needs_only_shares_and_scores_the_points_again():
    match = building({"shares": 3}, S=world("A3:Y:0:fort"))
    play(match, "enhance S A3")
    assert (company(match).shares, match.view().scores[0].buildings) == (1, 8)


def test_enhancing_is_refused_without_the_shares():
    match = building({"shares": 1}, S=world("A3:Y:0:fort A2:O:0:camp"))
    assert "costs 2 shares" in refusal(match, "enhance S A3")


def test_clarification_07_each_type_has_one_disc():
    match = building({"shares": 5}, {}, S=world("A3:O:0:camp A2:G:0:mill"), N=world("A3:O:1:camp+"))
    assert "disc" in refusal(match, "enhance S A3")


def test_ruling_19_the_enhanced_effect_replaces_the_basic_one():
    basic = building({}, {}, S=world("A3:Y:0 A2:O:0:camp"))
    enhanced = building({}, {}, S=world("A3:Y:0 A2:O:0:camp+ A1:Y:0:harbour+"))
    assert ["build S A3 granary" in legal(match) for match in (basic, enhanced)] == [True, False]
    assert ["build S A3 fort" in legal(match) for match in (basic, enhanced)] == [False, True]
    assert tile(enhanced, "A1").landing


def test_ruling_24_each_player_has_two_forts_and_one_of_everything_else():
    fort, camp = world("A3:Y:0:fort"), world("A3:Y:0:fort A2:O:0:camp")
    site = world("A3:O:0 A2:P:0")
    assert "build S A3 fort" in legal(building({}, S=site, N=fort))
    match = building({}, S=site, N=fort, W=camp)
    assert "no Fort left" in refusal(match, "build S A3 fort")
    assert "no Camp left" in refusal(match, "build S A3 camp")


def test_ruling_26_a_rivals_open_building_costs_a_silver_paid_to_them():
    south = world("A3:Y:0 A4:G A5:G:1:mill B2:O:0")
    poor = building({}, {}, S=south)
    assert "1 silver" in refusal(poor, "build S A3 infirmary")
    play(poor, "exchange token", "build S A3 infirmary")
    assert (company(poor, 0).silver, company(poor, 1).silver) == (0, 1)


def test_a_build_pays_no_fee_that_it_can_avoid():
    match = building({"silver": 1}, {}, S=world("A3:Y:0 A4:G:0 A5:G:1:mill"))
    play(match, "build S A3 chapel")
    assert (company(match).silver, deliveries(match)) == (1, [("A4", 1, 0)])


def test_a_build_asks_only_when_different_rivals_could_be_paid():
    match = building({"silver": 1}, {}, {}, S=world("A3:Y:0 A4:T A5:G:1:mill A2:T A1:O:2:camp"))
    play(match, "build S A3 chapel")
    assert sorted(legal(match)) == ["pay 1", "pay 2"]
    play(match, "pay 2")
    assert [company(match, seat).silver for seat in range(3)] == [0, 0, 1]


@pytest.mark.parametrize(
    ("north", "fee"),
    [
        (world("A3:Y:0:arsenal"), 1),
        (world("A3:Y:0:arsenal+"), 0),
        (world("A3:Y:0:arsenal+", horseman="war"), 1),
    ],
)
def test_an_arsenal_waives_a_rivals_fee_where_it_reaches(north, fee):
    match = building({"silver": 1}, {}, S=world("A3:Y:0 A4:T A5:G:1:mill"), N=north)
    play(match, "build S A3 chapel")
    assert (company(match, 0).silver, company(match, 1).silver) == (1 - fee, fee)


@pytest.mark.parametrize(("north", "fee"), [(world(), 1), (world("C1:Y:0:arsenal", horseman="war"), 0)])
def test_ruling_26_solo_every_use_costs_a_silver_unless_an_arsenal_is_anywhere_on_the_map(north, fee):
    match = building({"silver": 1}, S=world("A3:Y:0 A4:G:0:mill"), N=north)
    play(match, "build S A3 chapel")
    assert company(match).silver == 1 - fee


def test_ruling_27_allies_pay_their_fees_to_the_bank():
    match = building({"silver": 1}, {}, S=world("A3:Y:0 A4:T A5:G:1:mill"), options={"coop": True})
    play(match, "build S A3 chapel")
    assert (company(match, 0).silver, company(match, 1).silver) == (0, 0)


def test_ruling_23_no_action_uses_a_basic_and_an_enhanced_supplier_of_one_type():
    north = world("A3:Y:0 A4:T A5:G:1:mill+ B2:O:0")
    match = building({"silver": 5}, {}, S=world("A3:Y:0 A4:G:0:mill"), N=north)
    assert "build N A3 infirmary" in legal(match)
    play(match, "build S A3 chapel")
    assert "build N A3 infirmary" not in legal(match)


def test_drummond_supplies_one_material_once_in_an_action():
    match = building({"leader": "drummond"}, S=world("A3:Y:0"), N=world("A3:T:0"), W=world("A3:O:0"))
    play(match, "build W A3 camp", "build S A3 chapel")
    assert deliveries(match) == [(None, 1, 0)]
    assert match.view().phase == "lead"


def test_only_its_governor_builds_a_house_in_a_world_and_only_one():
    match = building({}, {}, S=world(f"{PLENTY} B4:Y:0:house_war"), N=world(PLENTY))
    assert "Only the Governor" in refusal(match, "build N A3 house_death")
    assert "only one Governor's House" in refusal(match, "build S A3 house_death")


def test_example_only_one_player_may_have_the_house_that_protects_against_war():
    match = building({}, {}, S=world(PLENTY), N=world("A3:Y:1:house_war"))
    assert "whole map" in refusal(match, "build S A3 house_war")
    assert "build S A3 house_death" in legal(match)


def test_ruling_06_a_world_with_no_governor_takes_no_house():
    match = building({}, {}, E=world(PLENTY))
    assert "Only the Governor" in refusal(match, "build E A3 house_death")
