"""The forecasts agree with what the rules then do."""

from itertools import product

import pytest

import game
from game.titles.darien import forecast
from game.titles.darien.content.terms import ACTIONS
from game.titles.darien.moves import Build
from game.titles.darien.view import known_state
from tests.helpers import decisions, play
from tests.titles.darien.support import POSITION, company, land, position, world


def known(match):
    return known_state(match.view())


def test_a_hex_shows_its_buildings_their_suppliers_and_why_the_rest_are_barred():
    match = position({"silver": 1}, {}, S=world("A3:Y:0 A2:P:0 A4:T A5:G:1:mill"))
    found = {each.kind.id: each for each in forecast.prospects(known(match), 0, "S", "A3")}
    warehouse = found["warehouse"]
    assert (warehouse.why_not, warehouse.supply.fee) == ("", 1)
    assert game.to_plain(warehouse.supply.deliveries) == [
        {"hex": "A2", "wood": 0, "stone": 1},
        {"hex": "A5", "wood": 1, "stone": 0},
    ]
    assert "only on Hills" in found["camp"].why_not
    assert "needs 2 stone" in found["fort"].why_not and found["fort"].supply is None


def test_an_empty_tile_can_be_judged_as_if_a_scot_stood_there():
    state = known(position({}, S=world("A3:O")))
    assert all(each.why_not for each in forecast.prospects(state, 0, "S", "A3"))
    supposed = forecast.prospects(forecast.with_scot(state, 0, "S", "A3"), 0, "S", "A3")
    assert "camp" in [each.kind.id for each in supposed if not each.why_not]


def test_in_play_the_prospects_are_the_legal_builds_and_a_prefilled_action_is_legal():
    match, builds, prefills = game.match_from_position("darien", POSITION | {"turn": 8}, 5), 0, 0
    for seat in decisions(match, "easy"):
        view, state = match.view(seat), known(match)
        if view.phase == "act" and view.action == "build":
            open_worlds = [id for id in view.worlds if not forecast.why_shut(state, seat, "build", id)]
            foreseen = {
                Build(id, hex, each.kind.id)
                for id, hex in product(open_worlds, view.content.atlas.bit)
                for each in forecast.prospects(state, seat, id, hex)
                if not each.why_not
            }
            assert foreseen == {move for move in view.moves if isinstance(move, Build)}
            builds += len(foreseen)
        elif view.phase == "act" and view.action in ("embark", "sail", "trade"):
            for move in forecast.prefilled(state, seat, view.action):
                assert move in match.title.rules.legal_moves(state)
                state.steps[-1].answer(state, move, [])
                state.steps = list(view.agenda)
                prefills += 1
    assert builds and prefills


def test_ships_are_prefilled_to_go_out_with_scots_and_home_with_goods():
    laden = world("A3:O:0:camp", ship="caribbean", cargo=[2])
    match = position({}, S=world(aboard=[2]), N=laden, E=world(ship="caribbean", aboard=[1]))
    assert list(map(str, forecast.prefilled(known(match), 0, "sail"))) == ["sail S", "sail N"]


def test_prayer_odds_match_a_count_of_every_roll():
    def praying(dice):
        worlds = {
            "N": world(shadows=["war"], offering=3),
            "E": world("A3:Y:0:chapel", shadows=["war", "death"]),
        }
        chaos = {"S": world(horseman="war"), "W": world(horseman="death")}
        return position({}, {}, dice=dice, **worlds, **chaos)

    removed = []
    for dice in product(range(1, 7), repeat=2):
        match = praying(dice)
        play(match, "lead pray", "roll")
        while match.view().phase == "banish":
            match.play(match.legal_moves()[0])
        removed.append(company(match).shares)
    odds = forecast.prayer_odds(known(praying(())), 0)
    assert odds.removed == pytest.approx([removed.count(count) / 36 for count in range(3)])
    assert (odds.worlds["N"].needed, odds.worlds["E"].needed) == (3, 4)
    assert odds.worlds["E"].chance == pytest.approx(0.75)


def test_a_trade_brings_what_was_forecast():
    match = position({}, S=world("A3:Y:0:farm+ A2:Y:0:church A4:G", ship="caribbean"))
    crop = forecast.trade_in(known(match), 0, "S")
    play(match, "lead trade", "trade S")
    assert (land(match).cargo[0], company(match).shares) == (crop.goods, crop.shares) == (3, 2)
    assert company(match).silver == crop.silver - crop.fees


def test_an_action_that_could_do_nothing_says_what_it_needs():
    state = known(position({"tokens": 1}))
    assert [action for action in ACTIONS if not forecast.why_idle(state, 0, action)] == ["sail"]
