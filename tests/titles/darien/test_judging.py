"""The judge of a review, and the reasons that hints give."""

import math

import pytest

import game
from game.ai.bot import adviser
from game.titles import TITLES
from tests.helpers import play
from tests.titles.darien.support import card, position, world

JUDGE = adviser(TITLES["darien"], 0.1)
CHAOS = {"N": world(horseman="war"), "E": world(horseman="death"), "W": world(horseman="famine")}


def worths(match):
    view = match.view(match.to_act)
    return dict(zip(map(str, view.moves), JUDGE.worths(view, view.moves), strict=True))


def hint(match):
    view = match.view(match.to_act)
    move = JUDGE.choose(view)
    return str(move), JUDGE.explain(view, move)


def test_the_games_last_action_is_priced_at_the_points_that_it_scores():
    match = position({"tokens": 1, "shares": 1}, S=world("A3:O:0:camp"), turn=12, **CHAOS)
    leads = worths(match)
    assert leads["lead build"] - leads["lead trade"] == pytest.approx(3 - 1)
    play(match, "lead build")
    acts = worths(match)
    assert acts["enhance S A3"] - acts["done"] == pytest.approx(3 - 1)


def test_ending_a_turn_early_costs_more_than_wasting_one_token():
    match = position({"scots": 6}, {}, S=world("A3:O:0 A4:G:0"), turn=3)
    priced = worths(match)
    assert priced["end_turn"] < priced["lead trade"] < priced["lead build"]


def test_passing_up_a_good_action_is_costly_and_following_a_poor_one_is_too():
    def following(south, lead):
        match = position({"tokens": 5}, {"tokens": 1, "shares": 2}, S=south, turn=6)
        play(match, lead)
        priced = worths(match)
        return priced["follow"] - priced["pass"]

    assert following(world("A3:Y:1:fort"), "lead build") > 0
    assert following(world("A3:O:1:camp A4:G:1 A5:P:1", ship="caribbean"), "lead trade") < 0


def test_a_loss_is_priced_by_what_is_lost():
    south = world("A3:Y:0:church A4:O:0:camp", calamities=["war"])
    match = position({"day_of_prayer": False}, S=south, phase="release", deck=[card(war="S", famine="N")])
    priced = worths(match)
    assert priced["lose S A4"] > priced["lose S A3"] + 3


def test_the_shadow_to_lift_is_the_one_that_holds_the_player_up():
    south = world("A3:O:0 A4:G:0 A5:P:0", shadows=["pestilence", "war", "famine"])
    match = position({}, {}, S=south, dice=[6], turn=4, **CHAOS)
    play(match, "lead pray", "roll")
    priced = worths(match)
    assert max(priced, key=priced.get) == "banish S war" == hint(match)[0]
    assert priced["done"] < priced["banish S famine"]


@pytest.mark.parametrize(("players", "options"), [(1, {"difficulty": "difficult"}), (3, {})])
def test_every_kind_of_decision_is_priced_and_alike_each_time(players, options):
    match, seen = game.new_match("darien", players, 3, options | {"short": True}), set()
    bot = game.new_bot("darien", "easy", 1)
    while match.to_act is not None:
        view = match.view(match.to_act)
        if (view.phase, view.action) not in seen:
            seen.add((view.phase, view.action))
            priced = worths(match)
            assert all(map(math.isfinite, priced.values())) and priced == worths(match)
            assert max(priced.values()) - min(priced.values()) < 50
        match.play(bot.choose(view))
    assert {"lead", "act", "banish", "place", "day_of_prayer"} <= {phase for phase, _ in seen}


def test_a_hint_to_build_names_what_the_next_hint_builds():
    match = position({"tokens": 1}, {}, turn=12, **CHAOS | {"S": CHAOS["W"], "W": world("A3:P:0 A4:P:0")})
    assert hint(match) == (
        "lead build",
        "You can build the Fort in West, to add 4 to your buildings' points.",
    )
    play(match, "lead build")
    assert hint(match)[0].endswith("fort") and hint(match)[1].startswith("The Fort scores 4")


def test_a_hint_to_sail_says_what_the_ship_would_bring():
    match = position({"tokens": 2}, {}, S=world(ship="caribbean", cargo=[8, 0]), turn=12, **CHAOS)
    assert hint(match) == ("lead sail", "South's ship can bring home your 8 goods to sell.")


def test_hard_leads_an_action_that_helps_only_its_ally():
    match = position({"tokens": 1}, {"tokens": 1, "goods": 9}, turn=12, options={"coop": True}, **CHAOS)
    assert hint(match) == ("lead business", "Company Business does nothing for you, but lets an ally follow.")
