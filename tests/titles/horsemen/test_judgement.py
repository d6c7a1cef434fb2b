"""Bots play each kind of goal and power from its data, and can price and explain any move."""

import math
import random

import pytest

import game
from game.ai.bot import Thought
from game.ai.driver import take_turn
from game.titles.horsemen.bots import MINDS, hard, normal
from game.titles.horsemen.bots.intentions import Intentions
from tests.helpers import SENTENCE
from tests.marks import quick_and_soak
from tests.titles.horsemen.support import (
    ending,
    event,
    hero,
    logged,
    pass_floors,
    position,
    power,
    relic,
    scenario,
    wander,
)

RICH = {"wisdom": 9, "zeal": 9, "prestige": 9, "spiritual": 9}
HAND = {"hand": "smite smite illuminate inspire prayer"}
SWORD = relic("sword", use=[{"demon": -2}])
DULL, FINE = (
    relic(name, cost=[{"zeal": -2}], boon=[{"wisdom": gain}]) for name, gain in (("dull", 1), ("fine", 12))
)


def bot(level="normal"):
    return game.new_bot("horsemen", level, seed=3, effort=0.02)


def play(match, level="normal", hours=1):
    end = match.view().hour + hours
    while match.to_act is not None and match.view().hour < end:
        take_turn(match, bot(level))
    return match


def gifted(own=(), other=(), **rest):
    return {**RICH, "powers": [power([{"prestige": -1}, *own], other)], **rest}


def uses(match):
    return len(logged(play(match), "power_used", "power"))


def judged(match, *moves):
    view = match.view(match.to_act)
    named = {str(move): move for move in view.moves}
    return MINDS.judge.worths(
        view, [named[move] for move in moves], Thought(random.Random(1), 0.1, (), math.inf)
    )


@pytest.mark.parametrize(("price", "used"), [(-9, True), (-90, False)])
def test_a_discount_is_bought_only_for_a_prevention_that_will_be_made(price, used):
    card = event(first=[{"zeal": -10}], prevent=[{"wisdom": price}])
    warden = gifted([{"rule": "discount", "of": "prevent", "by": 2, "until": "next_use"}])
    assert bool(uses(position(warden, {}, events=[card], event_deck="plague"))) == used


@pytest.mark.parametrize(("display", "used"), [("fine", True), ("free", False)])
def test_a_discount_is_given_to_a_hero_who_has_a_price_to_pay(display, used):
    giver = gifted(other=[{"rule": "discount", "of": "acquire", "by": 2, "until": "next_use"}])
    match = position(giver, {}, phase="hunt", relics=[FINE, relic("free")], reliquary=[display] * 2)
    assert bool(uses(match)) == used


@pytest.mark.parametrize(("unseen", "used"), [("fine", True), ("dull", False)])
def test_more_relics_are_revealed_when_the_deck_holds_better(unseen, used):
    match = position(
        gifted([{"reveal": 1}]), phase="hunt", relics=[DULL, FINE], reliquary="dull", relic_deck=unseen
    )
    assert bool(uses(match)) == used


@pytest.mark.parametrize(("boon", "used"), [({"per": {"trait": "flame"}, "each": 4}, 1), (4, 0)])
def test_a_trait_is_added_to_a_board_that_counts_it(boon, used):
    smith = gifted([{"rule": "add_trait", "trait": "flame"}], boon="charm", wisdom=0)
    assert uses(position(smith, phase="planning", relics=[relic(boon=[{"wisdom": boon}])])) == used


@pytest.mark.parametrize(("demons", "used"), [(4, 1), (2, 0)])
def test_a_blow_is_sharpened_if_there_are_demons_left_for_it(demons, used):
    general = gifted(other=[{"rule": "removal_bonus", "by": 2, "until": "next_use"}], boon="illuminate")
    match = position(general, {"use": "sword"}, phase="planning", relics=[SWORD], demons={"europe": demons})
    assert uses(match) == used


def test_next_hours_demons_are_not_feared_as_if_nobody_would_fight_before_then():
    def choice(**row):
        card = event(**row, prevent=[{"zeal": -14}])
        match = position(RICH, RICH, events=[card], event_deck="plague", demons={"africa": 5})
        return str(pass_floors(match).view(0).suggestion)

    host = [{"demon": 5, "where": "most"}]
    assert (choice(first=host), choice(second=host)) == ("prevent 0", "done")


def test_a_team_peeks_once_at_the_next_event():
    herald = gifted([{"peek": 1}], hand="inspire")
    assert uses(position(herald, {}, {}, {}, phase="planning", event_deck="the_giants")) == 1


@pytest.mark.parametrize(
    "goal",
    [
        {"every_zone": {"q": "demons", "max": 0}},
        {"not": {"q": "zones_with_demons", "min": 1}},
        {"q": {"count_zones": {"q": "heroes_here", "min": 1}}, "max": 1},
        {"every_hero": {"q": "prestige", "min": 5}},
        {"q": {"stop": "war"}, "max": 0},
    ],
)
def test_the_last_hour_is_spent_on_the_victory_condition(goal):
    hand = {"hand": "smite illuminate illuminate inspire prayer"}
    table = {"demons": {"africa": 3}, "horsemen": {"war": 1, "death": 4}}
    match = position(hand, hand, rules=scenario(victory=goal), hour=6, phase="planning", **table)
    assert not match.view().victory_met
    assert ending(play(match)) == "victory"


def test_a_hero_who_loses_two_relics_an_hour_buys_more():
    def bought(*hooks):
        shopper = {**RICH, "deck": "smite smite prayer inspire illuminate manna"}
        match = position(shopper, phase="hunt", rules=scenario(*hooks), reliquary="qi qi")
        return len(logged(play(match), "relic_acquired", "card"))

    assert (bought(), bought({"rule": "extra_sacrifice"})) == (1, 2)


def test_a_hero_garrisons_a_zone_that_lacks_followers():
    tokens = {"zeal": {"asia": 4}}
    match = play(position({**RICH, **HAND}, scenario="mephistopheles", phase="planning", tokens=tokens))
    assert hero(match).zone != "asia"
    assert sum(placed.get(hero(match).zone, 0) for placed in match.view().tokens.values()) >= 2


def test_a_gift_of_general_followers_goes_to_the_coming_bill():
    gift, card = relic(boon=[{"general": 3}]), event(second=[{"zeal": -8}])
    giver = {"boon": "charm", "zeal": 4, "wisdom": 3, "prestige": 3}
    match = position(giver, phase="actions", relics=[gift], events=[card], event_row=["plague", None, None])
    while match.view().phase == "actions":
        take_turn(match, bot())
    assert hero(match).zeal == 7


def test_the_chair_lets_others_act_before_the_last_chance_passes():
    slayer = {"zeal": 4, "powers": [power([{"zeal": -2}, {"demon": -1}])], "spiritual": 3}
    table = {"ritual": "chain_of_six_shores", "ritual_stage": "prepared", "demons": {"europe": 1}}
    match = position({"spiritual": 3}, slayer, rules=scenario(ritual=True), hour=6, phase="advance", **table)
    assert ending(play(match)) == "victory"


@pytest.mark.parametrize("level", [normal, hard])
def test_a_bot_that_forgets_its_plan_plays_the_same(level, monkeypatch):
    match = game.new_match("horsemen", 2, 4, {"scenario": "asmodeus"})
    player = bot(level.__name__.rpartition(".")[-1])
    while match.view().hour < 3:
        move = player.choose(match.view(match.to_act))
        with monkeypatch.context() as patch:
            patch.setattr(level, "INTENTIONS", Intentions())
            assert player.choose(match.view(match.to_act)) == move
        match.play(move)


def test_the_judge_counts_in_followers():
    cards = [relic("small", boon=[{"wisdom": 1}]), relic("large", boon=[{"wisdom": 5}])]
    choice = {"hand": "small large", "wisdom": 2, "boon": "smite", "use": "smite", "sacrifice": "smite"}
    match = position(choice, phase="planning", relics=cards)
    assert judged(match, "place large boon", "place small boon") == [0, pytest.approx(-4, abs=1)]


def test_the_judge_does_not_mind_the_order_of_a_good_plan():
    match = position(HAND, {}, phase="planning", demons={"africa": 7})
    moves = []
    while (move := str(bot().choose(match.view(0)))) != "done":
        moves.append(move)
        match.play(move)
    assert judged(position(HAND, {}, phase="planning", demons={"africa": 7}), *moves) == [0] * len(moves)


def test_the_judge_blames_a_missed_prevention_and_a_wasted_power():
    card = event(first=[{"divinity": -8}], prevent=[{"zeal": -2}])
    match = pass_floors(position(gifted([{"demon": -1}]), RICH, events=[card], event_deck="plague"))
    prevented, split, suffered, wasted = judged(match, "prevent 0", "prevent 0 split", "done", "power 0")
    assert suffered < -4 < wasted < prevented == split == 0


def test_the_judge_blames_corruption_that_a_follower_could_have_spared():
    match = pass_floors(position(RICH, RICH, events=[event(first=[{"zeal": -2}])], event_deck="plague"))
    match.play("done")
    accepted, stained = judged(match, "accept", "assign 0 0 corruption")
    assert stained < accepted == pytest.approx(0, abs=0.1)


def test_a_hint_to_move_says_what_the_hand_can_do_there():
    view = position(HAND, {}, phase="planning", demons={"africa": 12, "asia": 2}).view(0)
    assert (
        bot("hard").explain(view, bot("hard").choose(view))
        == "Africa has 12 demons, and this hand can slay 5 of them."
    )
    assert bot("hard").explain(view, "move europe") == "Europe has no demons, against 2 here."


def test_a_hint_to_buy_owns_up_to_a_price_that_is_not_followers():
    dear = relic(cost=[{"horseman": 1}, {"zeal": -2}], use=[{"demon": -5}])
    view = position(phase="hunt", relics=[dear], reliquary="charm").view(0)
    assert bot("hard").explain(view, "buy 0") == (
        "Charm costs a Horseman's step and 2 corruption for lack of followers. "
        "Its Use: Remove 5 demons from your zone."
    )


@quick_and_soak("games", 2, 60)
def test_every_move_of_every_decision_is_priced_and_hints_are_sentences(games):
    scenarios = game.catalog()["horsemen"].options["scenario"]
    for seed in range(games):
        rng = random.Random(seed)
        options = {
            "scenario": rng.choice(scenarios),
            "full_control": seed % 3 == 2,
            "random_relics": seed % 5 == 4,
        }
        match = game.new_match(
            "horsemen", seed=seed, options=options, seats=["human", "normal"][: 2 - seed % 2]
        )
        for count, seat in enumerate(wander(match, seed, lapses=0.05)):
            if count % 3 == 0:
                view, legal = match.view(seat), list(map(str, match.legal_moves()))
                worths = judged(match, *legal)
                assert max(worths) == 0
                assert all(map(math.isfinite, worths))
                assert judged(match, legal[-1]) == worths[-1:]
                assert SENTENCE.fullmatch(bot("hard").explain(view, bot("hard").choose(view)))
