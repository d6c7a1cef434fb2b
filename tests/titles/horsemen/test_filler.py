"""No card in the box is filler: each is its own design, is worth its price, and has its own picture."""

import json
import re
from collections import Counter, defaultdict
from itertools import permutations
from typing import get_args

import msgspec
import pytest

from game.titles.horsemen.cards import Relic
from game.titles.horsemen.language.effects import every_effect
from game.titles.horsemen.language.points import points
from game.titles.horsemen.language.terms import Count, Element, Form, Heroes, Scale, Zones
from tests.titles.horsemen.support import CONTENT, relic

MARKET = [card for card in CONTENT.relics if card.stage]
GROUP_EVENTS = [card for card in CONTENT.events if card.suits(2)]

# In points, by stage: the price, and then the Boon, the Use and the Sacrifice.
CURVE = {
    0: ((0, 0), (3, 3), (3, 3), (5, 7)),
    1: ((3, 5), (3, 4), (4, 5), (7, 10)),
    2: ((6, 9), (4, 5), (6, 8), (11, 15)),
}
SLACK = 1  # The points are estimated for a typical table.
FIXED_BY_THE_RULEBOOK = {("kappas_plate", "sacrifice")}


def shape(design):
    """With numbers and kinds of follower erased."""
    text = msgspec.json.encode(design).decode()
    return re.sub(r"\d+|wisdom|zeal|prestige|general|spiritual|faith|virtue", "#", text)


def alike(cards, feature):
    groups = defaultdict(list)
    for card in cards:
        groups[feature(card)].append(card.name)
    return [names for names in groups.values() if len(names) > 1]


def effects_of(card):
    return list(every_effect(sum(card.columns.values(), ())))


def quantities(effect):
    scale = effect.amount if isinstance(effect.amount, Scale) else None
    return [scale and (scale.per or scale.table), effect.if_ and effect.if_.q]


def test_no_two_designs_match_once_numbers_and_followers_are_erased():
    powers = [power for hero in CONTENT.heroes for power in hero.powers]
    assert alike(CONTENT.relics, lambda card: shape(card.columns)) == []
    assert alike(GROUP_EVENTS, lambda card: shape([row.for_heroes[4] for row in card.rows])) == []
    assert alike(CONTENT.heroes, lambda card: shape([power.effects for power in card.powers])) == []
    assert alike(powers, lambda power: power.effects) == []


def test_every_card_has_a_name_an_intent_and_a_picture_of_its_own():
    pictured = (*CONTENT.relics, *CONTENT.events, *CONTENT.rituals)
    assert alike(pictured, lambda card: card.name) == []
    assert alike((*pictured, *CONTENT.heroes, *CONTENT.scenarios), lambda card: card.intent) == []
    assert alike(pictured, lambda card: (card.art.motif, card.art.backdrop)) == []
    assert alike(CONTENT.relics, lambda card: card.art.motif) == []
    assert alike(CONTENT.heroes, lambda card: card.portrait) == []


def ledger(card):
    """How much good each kind of effect does in each column. A cost counts against it."""
    entries = Counter()
    for slot, column in {"cost": card.cost, **card.columns}.items():
        for effect in column:
            written = msgspec.to_builtins(effect)
            size = abs(written.pop(effect.verb)) if isinstance(written.get(effect.verb), int) else 1
            entries[slot, effect.verb, json.dumps(written)] += -size if effect.harmful else size
    return entries


def dominated(cards):
    """Each pair in which the second is as cheap as the first, and as good in every respect."""
    return [
        (worse.id, better.id)
        for (worse, less), (better, more) in permutations([(card, ledger(card)) for card in cards], 2)
        if all(more[key] >= less[key] for key in (*less, *more))
    ]


def test_a_relic_that_costs_more_for_less_counts_as_dominated():
    cheap = relic("cheap", cost=[{"zeal": -2}], use=[{"demon": -2}, {"wisdom": 1}])
    dear = relic("dear", cost=[{"zeal": -3}], use=[{"demon": -2}])
    other = relic("other", cost=[{"wisdom": -3}], use=[{"demon": -1}])
    assert dominated(msgspec.convert([cheap, dear, other], list[Relic])) == [("dear", "cheap")]


@pytest.mark.parametrize("stage", CURVE)
def test_no_relic_is_dominated_within_its_stage(stage):
    assert dominated([card for card in CONTENT.relics if card.stage == stage]) == []


def test_every_price_and_column_sits_on_the_curve():
    strays = []
    for card in CONTENT.relics:
        worths = {"cost": -points(card.cost), **{slot: points(each) for slot, each in card.columns.items()}}
        for (slot, worth), (least, most) in zip(worths.items(), CURVE[card.stage], strict=True):
            if not least - SLACK <= worth <= most + SLACK and (card.id, slot) not in FIXED_BY_THE_RULEBOOK:
                strays.append((card.id, slot, worth))
    assert strays == []


def test_most_relics_for_sale_have_a_condition_a_scale_a_trigger_or_a_second_hero():
    lively = [
        card
        for card in MARKET
        if any(each.if_ or each.body or each.who or any(quantities(each)) for each in effects_of(card))
    ]
    assert len(lively) >= 0.6 * len(MARKET)


def test_about_one_price_in_six_is_corruption_a_demon_or_a_horseman():
    dark = [card for card in MARKET if any(effect.adds for effect in card.cost)]
    assert len(MARKET) / 7 <= len(dark) <= len(MARKET) / 5


@pytest.mark.parametrize("element", get_args(Element))
def test_each_element_has_three_relics_that_pay_for_collecting_it(element):
    payoffs = [
        card
        for card in MARKET
        if any(each.trait == element or Count(trait=element) in quantities(each) for each in effects_of(card))
    ]
    assert len(payoffs) >= 3


@pytest.mark.parametrize("stage", [1, 2])
def test_every_team_can_buy_every_form_in_each_stage(stage):
    assert {CONTENT.relic[card].traits[0] for card in CONTENT.relics_for(stage, set())} == {*get_args(Form)}


def marks(effect):
    """The icons and keywords that one effect prints."""
    who, where, amount = effect.who, effect.where, str(effect.amount)
    found = {
        "1 type": effect.one_type,
        "# zone": isinstance(where, Zones) and where.zones,
        "per hero": quantities(effect)[0] == "heroes",
        "named Horseman": effect.which not in (None, "most", "least"),
        "most": "most" in (where, effect.which) or (isinstance(who, Heroes) and who.most),
        "least": "least" in (where, effect.which) or (isinstance(who, Heroes) and who.least),
        "randomize": amount.endswith("d6"),
        "X": amount.endswith("X"),
    }
    return {effect.verb, who, where, *(mark for mark, printed in found.items() if printed)}


ICONS = ["divinity", "corruption", "wisdom", "zeal", "prestige", "general", "spiritual", "faith", "virtue"]
ICONS += ["demon", "move_demons", "horseman", "named Horseman", "draw", "reeducate", "randomize", "move_hero"]
KEYWORDS = ["1 type", "all", "and", "each", "per hero", "least", "most", "one", "or", "other", "perm"]
KEYWORDS += ["upkeep", "X", "zone", "# zone"]  # Every power has Self, and every event 1p to 4p.


def test_every_icon_and_keyword_is_on_three_cards():
    cards = [[*every_effect(card.cost), *effects_of(card)] for card in CONTENT.relics]
    cards += [
        [each for power in card.powers for each in every_effect(power.effects)] for card in CONTENT.heroes
    ]
    cards += [
        [each for row in (card.prevent, *card.rows) for each in every_effect(row.for_heroes[4])]
        for card in GROUP_EVENTS
    ]
    printed = Counter(mark for card in cards for mark in set().union(*map(marks, card)))
    assert [mark for mark in (*ICONS, *KEYWORDS) if printed[mark] < 3] == []
