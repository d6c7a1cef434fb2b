"""The shipped events and rituals: their numbers, their shapes, and what the rulebook says of them."""

from collections import Counter
from statistics import mean

import pytest

from game.titles.horsemen.cards import lasts_all_game
from game.titles.horsemen.language.effects import LASTING, every_effect
from game.titles.horsemen.language.points import points
from game.titles.horsemen.language.terms import Heroes
from tests.helpers import legal
from tests.titles.horsemen.support import CONTENT, demons, each, ending, go, hero, position, until

SCENARIOS_OWN = {card for scenario in CONTENT.scenarios for card in scenario.events}
POINTS_A_HERO = {1: 11, 2: 14}  # By stage, over three rows.
RICH = {"wisdom": 20, "zeal": 20, "prestige": 20, "spiritual": 20}


def deck_of(card):
    return "scenario" if card.id in SCENARIOS_OWN else card.pantheon if card.suits(2) else "solo"


def test_the_box_holds_each_deck_of_events_in_its_number():
    assert Counter((deck_of(card), card.stage) for card in CONTENT.events) == {
        **{("scenario", 1): 16, ("scenario", 2): 12, ("universal", 1): 26, ("universal", 2): 22},
        **{(deck, stage): 8 for deck in ("judeo_christian", "greek") for stage in (1, 2)},
        **{("solo", 1): 18, ("solo", 2): 18},
    }


def test_only_the_scenarios_and_the_introductory_games_events_serve_both_lone_heroes_and_teams():
    both = {card.id for card in CONTENT.events if card.suits(1) and card.suits(2)}
    assert both == SCENARIOS_OWN | set(CONTENT.scenario["intro"].fixed_events)


def test_the_introductory_events_are_stage_one_and_the_first_is_malaises_own():
    five = CONTENT.scenario["intro"].fixed_events
    assert ({CONTENT.event[card].stage for card in five}, CONTENT.scenario["malaise"].events) == (
        {1},
        five[:1],
    )


def test_every_event_has_an_omen_and_a_motif_of_its_own():
    assert [card.id for card in CONTENT.events if not card.omen] == []
    motifs = Counter(card.art.motif for card in (*CONTENT.events, *CONTENT.rituals))
    assert [motif for motif, uses in motifs.items() if uses > 1] == []


def test_the_rulebooks_omen_costs_a_spiritual_follower_for_each_revelation_relic():
    seer = {**RICH, "boon": "illuminate smite"}
    table = {"event_row": ["death_of_a_prophet"], "phase": "actions", "options": {"omens": True}}
    assert hero(go(position(seer, {}, **table), "all")).spiritual == 19


def test_scientists_can_turn_the_asteroid_aside():
    match = go(position(RICH, RICH, event_deck="wormwood_falls"), "prevent 0")
    spent = {kind: 40 - sum(each(match, kind)) for kind in RICH}
    assert (match.view().event_row, max(spent, key=spent.get)) == ((None, None, None), "wisdom")


def shape_of(card):
    heroes = 2 if card.suits(2) else 1
    rows = [row.for_heroes[heroes] for row in card.rows]
    printed = [effect for row in rows for effect in row]
    first, _, last = harms = [-points(row, heroes) for row in rows]
    shapes = {
        "lasting price": any(effect.verb in LASTING for effect in card.prevent.for_heroes[heroes]),
        "lasting curse": any(effect.verb in LASTING and lasts_all_game(effect) for effect in printed),
        "dilemma": any(effect.or_ for effect in printed),
        "one-hour rule": any(effect.verb in LASTING for effect in printed),
        "hunter": any(map(hunts, every_effect(tuple(printed)))),
        "front-loaded": first == max(harms),
        "late fuse": last >= 0.6 * sum(harms),
        "rising": True,
    }
    return next(shape for shape, fits in shapes.items() if fits)


def hunts(effect):
    extremes = {"most", "least"} & {effect.where, effect.which}
    return extremes or (isinstance(effect.who, Heroes) and not effect.who.having)


def test_events_come_in_eight_shapes_and_none_is_above_a_fifth():
    shapes = Counter(map(shape_of, CONTENT.events))
    assert len(shapes) == 8
    assert max(shapes.values()) <= len(CONTENT.events) / 5, shapes


@pytest.mark.parametrize("heroes", [1, 2, 3, 4])
@pytest.mark.parametrize("stage", [1, 2])
def test_a_stages_events_sit_near_the_curve_and_cost_less_to_prevent_than_to_bear(stage, heroes):
    cards = [card for card in CONTENT.events if card.stage == stage and card.suits(heroes)]
    harm = mean(-points(row.for_heroes[heroes], heroes) for card in cards for row in card.rows) * 3
    price = mean(-points(card.prevent.for_heroes[heroes], heroes) for card in cards)
    assert harm / heroes == pytest.approx(POINTS_A_HERO[stage], rel=0.1)
    assert 0.65 <= price / harm <= 0.9


def final_hour(ritual, *heroes, **rest):
    table = {"scenario": "malaise", "hour": 6, "phase": "planning", "ritual_stage": "prepared"}
    return position(*({**RICH, **own} for own in heroes or ({}, {})), ritual=ritual, **table | rest)


@pytest.mark.parametrize("ritual", CONTENT.ritual)
def test_a_team_that_meets_a_rituals_demand_pays_for_both_parts_and_wins(ritual):
    team = [{"zone": "asia", "divinity": 20, "corruption": 5}] * 2
    match = final_hour(ritual, *team, hour=5, ritual_stage="unprepared")
    assert until(go(match, "prepare"), lambda view: view.topic != "sheet").view().ritual_stage == "prepared"
    assert sum(each(match, "general") + each(match, "spiritual")) < 2 * sum(RICH.values())
    match = go(final_hour(ritual, *team), "finale")
    assert ending(until(match, lambda view: view.topic == "plan")) == "victory"


@pytest.mark.parametrize(
    ("ritual", "heroes", "table"),
    [
        ("the_three_estates", [{}, {"zeal": 1}], {}),
        ("the_washing_of_hands", [{"corruption": 11}] * 2, {}),
        ("the_circle_of_candles", [{"zone": "asia"}, {"zone": "africa"}], {}),
        ("chain_of_six_shores", [], {"demons": {"europe": 1}}),
        ("the_four_stakes", [], {"horsemen": {"war": 4}}),
        ("the_barring_of_the_gate", [], {"demons": {"australia": 8}}),
    ],
)
def test_no_finale_can_begin_until_its_demand_is_met(ritual, heroes, table):
    assert "finale" not in legal(final_hour(ritual, *heroes, **table))


def test_only_a_stained_team_can_prepare_the_scapegoat():
    assert "prepare" not in legal(final_hour("the_scapegoat", hour=5, ritual_stage="unprepared"))


def test_the_last_wave_of_demons_comes_in_the_final_event_phase():
    match = final_hour("the_barring_of_the_gate", phase="events")
    assert (len(demons(match)), demons(match)["asia"] > demons(match)["africa"]) == (6, True)
