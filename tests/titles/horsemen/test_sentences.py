"""The sentences that are made from effects."""

import msgspec
import pytest

from game.titles.horsemen.language.effects import Column
from game.titles.horsemen.language.sentences import condition, sentence
from game.titles.horsemen.language.terms import Condition
from tests.titles.horsemen.support import CONTENT

CLEAR = {"q": "demons", "max": 0}
ALONE = {"q": "heroes_here", "max": 1}
WITH_LILITH = {"having": {"q": {"tokens": "lilith"}, "min": 1}}

PLAYED = {
    "Remove 2 demons from your zone. Another hero loses 1 corruption.": [
        {"demon": -2},
        {"corruption": -1, "who": "other"},
    ],
    "Each hero gains 1 zeal. You gain 1 divinity.": [{"zeal": 1, "who": "all"}, {"divinity": 1}],
    "Gain 1 zeal for each Flame relic on your board.": [{"zeal": {"per": {"trait": "flame"}}}],
    "In each zone, remove 1 demon for each Air relic on your board.": [
        {"demon": {"per": {"trait": "air"}, "each": -1}, "where": "each"}
    ],
    "Gain 1 zeal, then 1 more for each demon in your zone (at most 3 more).": [
        {"zeal": 1},
        {"zeal": {"per": "demons", "up_to": 3}},
    ],
    "Remove 3 demons from your zone, then 2 more if you stand alone.": [
        {"demon": -3},
        {"demon": -2, "if": ALONE},
    ],
    "Remove 2 demons from your zone if at least 3 demons are there.": [
        {"demon": -2, "if": {"q": "demons", "min": 3}}
    ],
    "Remove half the demons from your zone (rounded down).": [
        {"demon": {"per": "demons", "every": 2, "each": -1}}
    ],
    "Gain 3 prestige (5 if you have at least 4 prestige, 7 if at least 8).": [
        {"prestige": {"table": "prestige", "rows": {"0": 3, "4": 5, "8": 7}}}
    ],
    "Gain 1-3 wisdom (half a die roll, rounded up).": [{"wisdom": "half_d6"}],
    "Choose a number, X. Lose X wisdom. Gain X zeal.": [{"wisdom": "-X"}, {"zeal": "X"}],
    "The team gains 1 zeal per hero, to share freely.": [{"zeal": {"per": "heroes"}, "who": "team"}],
    "Another hero may move to any zone, then removes 2 demons from their zone.": [
        {"who": "other", "and": [{"move_hero": 1}, {"demon": -2}]}
    ],
    "Another hero gains 1 zeal, and that hero's placed relics also count as Air this hour.": [
        {"who": "other", "and": [{"zeal": 1}, {"rule": "add_trait", "trait": "air"}]}
    ],
    "Another hero may pay 2 zeal to remove 1 demon from their zone.": [
        {"who": "other", "may_pay": [{"zeal": -2}], "then": [{"demon": -1}]}
    ],
    "From now on, once an hour, you may pay 1 Faith to draw 1 extra relic.": [
        {"action": [{"faith": -1}, {"draw": 1}], "once": True}
    ],
}
FACED = {
    "Add 2 demons to a random zone, twice. Move a random Horseman forward 1 stop.": [
        {"demon": 2},
        {"demon": 2},
        {"horseman": 1},
    ],
    "Lose 5 wisdom and 1 zeal. Add 2 demons to one hero's zone.": [
        {"wisdom": -2},
        {"demon": 2, "who": "one"},
        {"zeal": -1},
        {"wisdom": -3},
    ],
    "Add 1 demon to the zone of the hero with the most wisdom.": [{"demon": 1, "who": {"most": "wisdom"}}],
    "Each hero loses all their zeal.": [{"zeal": {"per": "zeal", "each": -1}, "who": "all"}],
    "Each hero who stands alone loses 1 random relic from this hand or the next.": [
        {"draw": -1, "who": {"having": ALONE}}
    ],
    "From now on, at each Upkeep, lose 2 prestige.": [{"upkeep": [{"prestige": -2}]}],
    "Heroes cannot place Air relics this hour.": [{"rule": "ban_trait", "trait": "air"}],
    "Choose one: lose 6 wisdom; or roll a die: on 4-6, move War forward 1 stop.": [
        {
            "or": [
                [{"wisdom": -6}],
                [
                    {
                        "roll": 1,
                        "results": [{"faces": [4, 5, 6], "effects": [{"horseman": 1, "which": "war"}]}],
                    }
                ],
            ]
        }
    ],
}
STANDING = {
    "Heroes cannot place Air relics.": [{"rule": "ban_trait", "trait": "air"}],
    "Whenever a hero resolves a Revelation relic, that hero loses 1 spiritual follower.": [
        {"perm": [{"spiritual": -1}], "when": "resolve_relic", "trait": "revelation"}
    ],
    "Just before the demons attack, each hero in Lilith's zone loses 1 divinity.": [
        {"perm": [{"divinity": -1, "who": WITH_LILITH}], "when": "attack"}
    ],
    "At the end of every third hour, double the demons in each zone.": [
        {
            "perm": [{"demon": {"per": "demons"}, "where": "each"}],
            "when": "hour_end",
            "if": {"every_nth_hour": 3},
        }
    ],
    "Whenever a hero removes the last demon from a zone, add 1 demon to that zone, unless they pay 2 zeal.": [
        {
            "perm": [{"may_pay": [{"zeal": -2}], "else": [{"demon": 1}]}],
            "when": "demon_removed",
            "if": CLEAR,
        }
    ],
}
CONDITIONS = {
    "at least 3 zones have no demons": {"q": {"count_zones": CLEAR}, "min": 3},
    "every hero stands in a zone with no demons": {"every_hero": CLEAR},
    "the team has at least 6 prestige per hero": {
        "q": {"team": "prestige"},
        "min": {"per": "heroes", "each": 6},
    },
    "every hero has at least 2 wisdom and at most 1 zeal": {
        "all_of": [{"every_hero": {"q": "wisdom", "min": 2}}, {"every_hero": {"q": "zeal", "max": 1}}]
    },
    "Famine is at stop 3 or less or there are no Fallen heroes": {
        "any_of": [{"q": {"stop": "famine"}, "max": 3}, {"q": "fallen", "max": 0}]
    },
}


@pytest.mark.parametrize(("voice", "cases"), [("hero", PLAYED), ("team", FACED), ("standing", STANDING)])
def test_a_cards_sentence_is_made_from_its_effects(voice, cases):
    assert [sentence(msgspec.convert(each, Column), CONTENT, voice) for each in cases.values()] == list(cases)


def test_a_condition_is_put_as_a_clause():
    assert [condition(msgspec.convert(each, Condition), CONTENT) for each in CONDITIONS.values()] == list(
        CONDITIONS
    )
