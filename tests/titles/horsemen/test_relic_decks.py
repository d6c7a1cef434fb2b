"""How many relics the box holds of each kind, and what the heroes start with."""

from collections import Counter

import pytest

from game.titles.horsemen.cards import DEALT_EVENTS
from game.titles.horsemen.content import count_components
from game.titles.horsemen.play.reliquary import DISPLAY
from tests.titles.horsemen.support import CONTENT

COMMON = ["illuminate", "smite", "inspire", "prayer"]
PANTHEON_CARDS = {"judeo_christian": "manna", "greek": "ambrosia"}


def test_the_box_holds_181_relics_and_9_heroes():
    counts = count_components(CONTENT)
    assert (counts["relics"], counts["heroes"]) == (181, 9)


@pytest.mark.parametrize(
    ("stage", "pantheon", "designs_by_copies"),
    [
        (0, "universal", {8: 4}),
        (0, "judeo_christian", {4: 1, 1: 5}),
        (0, "greek", {4: 1, 1: 4}),
        (1, "universal", {3: 1, 2: 18, 1: 1}),
        (1, "judeo_christian", {4: 1, 2: 6}),
        (1, "greek", {2: 8}),
        (2, "universal", {2: 12, 1: 8}),
        (2, "judeo_christian", {2: 4, 1: 6}),
        (2, "greek", {2: 4, 1: 6}),
    ],
)
def test_each_stage_and_pantheon_has_its_share(stage, pantheon, designs_by_copies):
    cards = [card for card in CONTENT.relics if (card.stage, card.pantheon) == (stage, pantheon)]
    assert Counter(card.copies for card in cards) == designs_by_copies


@pytest.mark.parametrize("hero", CONTENT.heroes, ids=lambda hero: hero.id)
def test_a_deck_is_two_of_each_common_relic_the_pantheons_and_the_heros_own(hero):
    *shared, signature = hero.deck
    assert sorted(shared) == sorted([*COMMON, *COMMON, PANTHEON_CARDS[hero.pantheon]])
    assert [other.id for other in CONTENT.heroes if signature in other.deck] == [hero.id]
    assert (CONTENT.relic[signature].stage, CONTENT.relic[signature].pantheon) == (0, hero.pantheon)


@pytest.mark.parametrize("pantheon", PANTHEON_CARDS)
def test_stage_two_fills_the_reliquary_to_the_end_of_the_longest_game(pantheon):
    """Even if each of four heroes buys a second relic in every third hunt."""
    hours = max(DEALT_EVENTS)
    hunts = hours - 1 - (DEALT_EVENTS[hours][0] + 1)
    assert len(CONTENT.relics_for(2, {pantheon})) >= 4 * (hunts + hunts // 3) + DISPLAY
