"""Trade and Company Business."""

import pytest

from game.titles.darien import events
from tests.helpers import legal, play, refusal
from tests.titles.darien.support import answers, company, land, logged, position, world


def port(pieces, **rest):
    return world(pieces, ship="caribbean", **rest)


def takings(match, kind, side="basic"):
    return getattr(match.content.kinds[kind], side).trade


def test_example_with_north_in_chaos_one_trade_covers_east_west_and_south():
    match = position(
        {},
        N=port("A3:O:0:camp", horseman="death"),
        E=port("A3:P:0:quarry"),
        W=port("A3:G:0:mill+"),
        S=port("A3:Y:0:fort"),
    )
    play(match, "lead trade")
    assert "Chaos" in refusal(match, "trade N")
    play(match, "trade W", "trade E", "trade S")
    assert ([land(match, id).cargo[0] for id in "NEWS"], company(match).tokens) == ([0, 1, 2, 1], 3)


def test_trade_needs_the_ship_in_the_caribbean():
    match = position({}, S=world("A3:O:0:camp"), N=port("A3:Y:0:fort"))
    play(match, "lead trade")
    assert "Caribbean" in refusal(match, "trade S")


@pytest.mark.parametrize(("large_ship", "capacity"), [(False, 8), (True, 12)])
def test_goods_beyond_the_ships_capacity_return_to_the_supply(large_ship, capacity):
    match = position(
        {}, {}, S=port("A3:O:0:camp+ A2:G:0:mill", large_ship=large_ship, cargo=[0, capacity - 1])
    )
    play(match, "lead trade", "trade S")
    assert (land(match).cargo[0], logged(match, events.Traded)[0].surplus) == (1, 2)


def test_ruling_20_every_active_building_makes_goods_houses_included():
    match = position({}, {}, S=port("A3:Y:0:house_war+ A2:G:0:warehouse"))
    play(match, "lead trade", "trade S")
    assert land(match).cargo[0] == 3 + takings(match, "warehouse").goods


def test_ruling_20_an_enhanced_church_sends_a_scot_to_storage_even_if_the_ship_is_full():
    match = position({}, {}, S=port("A3:Y:0:church+", cargo=[0, 8]))
    play(match, "lead trade", "trade S")
    assert (company(match).scots, company(match).shares, land(match).aboard) == (1, 0, (0, 0))


def test_clarification_02_silver_and_shares_go_straight_to_storage():
    match = position({}, {}, S=port("A3:Y:0:church A2:Y:0:bonded_warehouse"))
    play(match, "lead trade", "trade S")
    assert (company(match).shares, company(match).silver) == (2, takings(match, "bonded_warehouse").silver)
    assert land(match).cargo == (2, 0)


def test_clarification_08_the_farm_pays_for_each_face_up_tile_with_no_building():
    match = position(
        {}, {}, S=port("A3:Y:0:farm A2:G:0 A4:G:1 A5:O:1:camp B2:T C5:G", blighted={"B3": "green"})
    )
    play(match, "lead trade", "trade S")
    assert company(match).silver == 4


def test_ruling_26_solo_a_trade_benefit_costs_a_fee_which_may_come_from_its_own_silver():
    match = position({}, S=port("A3:Y:0:church A2:Y:0:farm A4:G B2:G B3:G"))
    play(match, "lead trade", "trade S")
    assert (company(match).silver, company(match).shares, land(match).cargo) == (1, 2, (2,))


def test_ruling_26_a_paid_benefit_may_be_forgone_and_ordinary_goods_are_free():
    match = position({"silver": 1}, S=port("A3:Y:0:church"))
    play(match, "lead trade")
    assert answers(match) == ["trade S", "forgo S church", "done"]
    play(match, "forgo S church", "trade S")
    assert (company(match).silver, company(match).shares, land(match).cargo) == (1, 0, (1,))


def test_example_six_goods_sell_for_20_three_scots_cost_6_and_four_shares_cost_10():
    match = position({"goods": 6})
    play(match, "lead business", "sell")
    assert (company(match).silver, company(match).goods) == (20, 0)
    play(match, "enlist 3")
    assert (company(match).silver, company(match).scots) == (14, 3)
    play(match, "buy 4")
    assert (company(match).silver, company(match).shares) == (4, 4)


def test_ruling_21_company_business_has_one_lot_of_each_kind_whatever_the_worlds():
    match = position({"silver": 9}, N=world(horseman="war"))
    play(match, "lead business", "buy 1")
    assert "only one lot" in refusal(match, "buy 1")
    assert "10 silver" in refusal(match, "enlist 4")
    assert "sell" not in legal(match)
