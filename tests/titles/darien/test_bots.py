"""The bots' judgement in small positions, and their reasons."""

import random

import pytest

import game
from game.ai.driver import take_turn
from game.titles.darien import events
from game.titles.darien.bots import appraisal, outlook
from game.titles.darien.bots.weights import SEASONED
from tests.helpers import decisions, play
from tests.titles.darien.support import card, logged, position, tile, world

PLANNERS = pytest.mark.parametrize("level", ["normal", "hard"])
CHAOS = {"N": world(horseman="war"), "E": world(horseman="death"), "W": world(horseman="famine")}


def choice(match, level="normal"):
    return str(game.new_bot("darien", level, 1).choose(match.view(match.to_act)))


def play_turn(match, level="normal"):
    bot, turn = game.new_bot("darien", level, 1), match.view().turn
    while match.to_act is not None and match.view().turn == turn:
        take_turn(match, bot)


@PLANNERS
def test_on_the_last_turn_it_sails_lands_and_builds(level):
    north = world("A3:O", aboard=[1])
    match = position({"tokens": 3}, turn=12, **CHAOS | {"N": north, "S": world(horseman="war")})
    play_turn(match, level)
    assert match.view().scores[0].buildings


def test_it_builds_a_supplier_to_reach_a_greater_building():
    south = world("A3:G:0 A2:P:0 A1:P:0 C1:Y:1:harbour C2:T:1:infirmary C3:Y:1:fort")
    match = position({}, {}, S=south, turn=6, **CHAOS)
    for _ in range(2):
        play(match, "lead build")
        play(match, choice(match))
    supplier, greater = (match.content.kinds[each.building.kind] for each in logged(match, events.Built))
    assert supplier.basic.supplies and greater.points > supplier.points
    assert logged(match, events.BuildingUsed)[0].building.kind == supplier.id


@PLANNERS
def test_solo_it_prays_with_silver_while_shadows_have_long_to_score(level):
    match = position({"silver": 12, "tokens": 1}, S=world(shadows=["war", "death"]), W=CHAOS["W"], turn=2)
    play_turn(match, level)
    assert logged(match, events.Offered) and logged(match, events.DiceRolled)


def test_it_follows_a_good_action_with_its_last_token_and_saves_it_from_a_poor_one():
    def asked(south, lead):
        match = position({"tokens": 5}, {"tokens": 1, "shares": 2}, S=south, turn=6)
        play(match, lead)
        return choice(match)

    assert asked(world("A3:Y:1:fort"), "lead build") == "follow"
    assert asked(world("A3:O:1:camp", ship="caribbean"), "lead trade") == "pass"


def test_it_follows_a_poor_action_when_the_token_could_not_be_spent_later():
    follower = {"leader": "campbell", "tokens": 3, "silver": 30}
    match = position({"tokens": 1}, follower, S=world("A3:O:1:camp+", ship="caribbean"), turn=6)
    play(match, "lead trade")
    assert choice(match) == "follow"


@pytest.mark.parametrize(("coop", "hit"), [(False, True), (True, False)])
def test_it_places_a_calamity_on_a_rival_but_not_on_an_ally(coop, hit):
    first = game.new_match("darien").content.track.spaces[0]
    worlds = {"N": world("A3:Y:1:fort", shadows=["death"]), "S": world("A3:Y:0:church")}
    match = position({}, {}, horsemen=first - 1, omens=["war"], options={"coop": coop}, **worlds)
    play(match, "end_turn")
    play(match, choice(match))
    assert (tile(match, "A3", "N").building is None) == hit
    assert tile(match, "A3").building


def test_famine_does_not_make_it_cut_off_its_own_town():
    south = world("A3:G B2:O:0:camp B1:Y:0:farm A5:T A4:T", calamities=["famine"])
    deck = [card(famine="S", pestilence="W")]
    match = position({"day_of_prayer": False}, S=south, phase="release", deck=deck)
    assert choice(match) != "lose S A3"


def test_it_holds_a_day_of_prayer_against_a_ruinous_card_only():
    def asked(**ship):
        south = world("A3:Y:0:church", calamities=["pestilence"], **ship)
        return choice(
            position({"tokens": 0}, S=south, phase="release", deck=[card(pestilence="S")], turn=7), "hard"
        )

    assert asked(ship="caribbean", aboard=[6], cargo=[8]) == "day_of_prayer"
    assert (
        choice(position({"tokens": 0}, phase="release", deck=[card(pestilence="S")], turn=12), "hard")
        == "accept"
    )


def test_it_exchanges_something_to_pay_a_fee_that_is_worth_it():
    match = position(
        {"scots": 1}, S=world("A3:Y:0:harbour", shadows=["pestilence"], aboard=[5]), turn=6, **CHAOS
    )
    play(match, "lead sail")
    assert choice(match) == "exchange scot"


def test_with_nothing_left_to_play_a_position_is_worth_its_score():
    match = position(
        {"shares": 3, "silver": 10, "tokens": 1}, S=world("A3:Y:0:fort+ A2:G:0", aboard=[2]), turn=12
    )
    play(match, "lead embark")
    state = appraisal.imagine(match.view(0), SEASONED, random.Random(1))
    assert appraisal.prosperity(state, 0, outlook.outlook_of(state, 0)) == pytest.approx(
        match.result.scores[0]
    )


def test_what_a_bot_remembers_never_changes_its_choice():
    match, bot = game.new_match("darien", 2, 3, {"short": True}), game.new_bot("darien", "normal", 1)
    for seat in decisions(match, "easy", every=15):
        warm = bot.choose(match.view(seat))
        outlook._outlooks.clear()
        assert bot.choose(match.view(seat)) == warm


@pytest.mark.parametrize("players", [1, 3])
def test_every_move_of_a_real_game_has_a_reason_and_a_line_in_the_log(players):
    match, bot = game.new_match("darien", players, 2, {"short": True}), game.new_bot("darien", "easy")
    for seat in decisions(match, "easy", every=2):
        view = match.view(seat)
        assert all(bot.explain(view, move).endswith(".") for move in view.moves[:: 1 + len(view.moves) // 8])
    names = [player.name for player in match.players]
    silent = {
        type(event) for event in match.log() if not match.title.rules.describe(event, match.content, names)
    }
    assert silent <= {events.Passed, events.HorsemenLeft}
    assert logged(match, events.Built) and logged(match, events.ShadowBanished)


def test_reasons_give_the_figures_of_the_position():
    match = position({"goods": 6, "silver": 3}, S=world(shadows=["war"]), **CHAOS)
    bot = game.new_bot("darien", "easy")
    assert "20 more for your goods" in bot.explain(match.view(0), "lead business")
    assert "only spend the token" in bot.explain(match.view(0), "lead trade")
    play(match, "lead pray")
    assert (
        bot.explain(match.view(0), "offer S 2")
        == "A die then needs 4 in South: a 50% chance to lift a Shadow."
    )
