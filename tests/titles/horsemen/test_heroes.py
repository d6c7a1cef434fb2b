"""The nine heroes as they are shipped."""

import pytest

import game
from game.titles.horsemen.language.effects import every_effect
from tests.titles.horsemen.support import (
    CONTENT,
    FOLLOWERS,
    answers,
    demons,
    each,
    followers,
    go,
    hero,
    riders,
)

EVERY_HERO = pytest.mark.parametrize("card", CONTENT.heroes, ids=lambda card: card.id)
RICH = dict.fromkeys(FOLLOWERS, 9)


def table(first, second, **rest):
    """The first hero is about to plan, beside an Achilleus who has a plan of his own to make."""
    heroes = [{"hand": "smite", **first}, {"id": "achilleus", "hand": "smite", **second}]
    return game.match_from_position("horsemen", {"heroes": heroes, "phase": "planning", **rest}, seed=1)


def power(hero_id, name):
    index, found = next(each for each in enumerate(CONTENT.hero[hero_id].powers) if each[1].name == name)
    return f"power {index}" + " 1" * bool(found.other)


def test_five_heroes_are_judeo_christian_and_four_greek():
    assert {card.id: card.pantheon for card in CONTENT.heroes} == {
        **dict.fromkeys(["raphael", "gabriel", "michael", "uriel", "judith"], "judeo_christian"),
        **dict.fromkeys(["achilleus", "persephone", "atalanta", "prometheus"], "greek"),
    }
    assert len({card.role for card in CONTENT.heroes}) == len(CONTENT.heroes)


@EVERY_HERO
def test_a_hero_starts_with_six_followers_and_six_powers_of_which_two_are_free(card):
    thresholds = [each.threshold for each in card.powers]
    assert (len(thresholds), thresholds.count(0), sorted(thresholds)) == (6, 2, thresholds)
    assert sum(getattr(card.followers, kind) for kind in FOLLOWERS) == 6
    assert 12 <= card.divinity <= 16
    assert card.corruption <= 2


@EVERY_HERO
def test_three_of_a_heros_powers_reach_another_hero(card):
    assert sum(any(effect.who for effect in every_effect(each.effects)) for each in card.powers) >= 3


@EVERY_HERO
def test_no_power_asks_for_the_followers_of_another_pantheon(card):
    foreign = "virtue" if card.pantheon == "judeo_christian" else "faith"
    assert foreign not in {effect.verb for each in card.powers for effect in every_effect(each.own)}


def test_gabriel_lets_every_hero_place_a_form_that_abbadon_has_banned():
    match = go(table({"id": "gabriel", "corruption": 2}, {}, scenario="abbadon", phase="events", dice=[1]))
    assert "place smite use" not in answers(match)
    go(match, power("gabriel", "Loose the Tongue"), "place smite use", "done")
    assert (match.to_act, "place smite use" in answers(match)) == (1, True)


def test_persephone_fetches_a_relic_that_abbadon_has_not_banned():
    persephone = {"id": "persephone", "discard": "prayer"}
    match = go(table(persephone, {}, scenario="abbadon", phase="events", dice=[1]))
    go(match, power("persephone", "Return in Spring"), "relic prayer")
    assert [move for move in answers(match) if move.endswith("use")] == ["place prayer use"]


def test_prometheus_has_the_power_that_turns_one_zeal_into_two_general_followers():
    match = table({"id": "prometheus", **RICH}, {"spiritual": 2})
    go(match, power("prometheus", "Trick at Mecone"), "assign 0 0 prestige", "assign 0 0 prestige", "accept")
    assert (followers(match), hero(match, 1).spiritual) == ((9, 8, 11, 9), 1)


def test_judith_takes_a_friends_corruption_and_strikes_harder_for_it():
    judith = {"id": "judith", "zone": "asia", "corruption": 4, **RICH}
    match = table(judith, {"corruption": 12}, demons={"asia": 5})
    go(match, power("judith", "Bear the Blame"), power("judith", "Two Strokes"))
    assert (each(match, "corruption"), demons(match)) == ([6, 10], {"asia": 2})


def test_uriel_turns_back_the_leading_horseman():
    match = table({"id": "uriel", "corruption": 7, **RICH}, {}, horsemen={"war": 4, "death": 2})
    assert riders(go(match, power("uriel", "Lock Tartarus"))) == {"war": 3, "death": 2}
