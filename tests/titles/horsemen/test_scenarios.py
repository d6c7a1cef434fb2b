"""Each shipped scenario's rule, and its condition of victory."""

from itertools import product

import pytest

import game
from game.titles.horsemen.forecast import circle
from tests.helpers import legal
from tests.titles.horsemen.support import (
    CONTENT,
    ZONES,
    answers,
    demons,
    each,
    ending,
    event,
    facing,
    go,
    hero,
    logged,
    position,
    power,
    riders,
    to_hour,
    using,
)

RICH = {"wisdom": 9, "zeal": 9, "prestige": 9, "spiritual": 9}
SLAYER = {"powers": [power([{"demon": -3}]), power([{"demon": 1}])], **RICH}
ASIA = 5
RUINED = {"destroyed": {"asia": 5}}


def under(name, *heroes, **rest):
    return position(*heroes, scenario=name, **rest)


def tokens(match, kind):
    return {zone: count for zone, count in match.view().tokens.get(kind, {}).items() if count}


def test_each_scenario_has_its_length_and_its_tier():
    shelf = {}
    for card in CONTENT.scenarios:
        shelf.setdefault((card.tier, card.hours), []).append(card.id)
    assert shelf == {
        ("easy", 6): ["intro", "malaise"],
        ("easy", 8): ["bribery"],
        ("easy", 11): ["beelzebub"],
        ("mid", 8): ["asmodeus", "cthulhu"],
        ("mid", 11): ["abbadon", "pazuzu", "behemoth"],
        ("mid", 13): ["cronus", "louhi", "typhon"],
        ("hard", 11): ["hades"],
        ("hard", 13): ["mephistopheles", "lilith"],
        ("hard", 15): ["iblis", "leviathan"],
    }


def test_every_scenario_carries_a_measured_win_rate_for_the_picker():
    assert [card.id for card in CONTENT.scenarios if card.win_rate is None] == []


def test_only_behemoth_and_the_introductory_game_are_dealt_no_ritual():
    games = {name: game.new_match("horsemen", 1, 1, {"scenario": name}) for name in CONTENT.scenario}
    assert [name for name, match in games.items() if not match.view().ritual] == ["intro", "behemoth"]


@pytest.mark.parametrize("name", CONTENT.scenario)
def test_a_teams_duty_to_buy_cannot_empty_the_relic_deck(name):
    card, heroes, on_display = CONTENT.scenario[name], 4, 6
    hunts = (card.hours + 1) // card.stages
    for stage, pantheon in product(range(1, card.stages + 1), ("judeo_christian", "greek")):
        assert len(CONTENT.relics_for(stage, {pantheon})) >= heroes * hunts + on_display


def test_malaise_corrupts_each_hero_at_the_end_of_each_hour():
    assert each(position(scenario="malaise", phase="advance"), "corruption") == [1, 1]


def test_beelzebub_breeds_in_each_empty_zone_without_a_hero():
    match = go(position(scenario="beelzebub", phase="planning", demons={"africa": 2}), "upkeep 0")
    assert demons(match) == {"africa": 2, "north_america": 1, "south_america": 1, "australia": 1}
    assert not match.view().victory_met


def test_asmodeus_adds_one_demon_and_then_two_and_then_three():
    match = to_hour(under("asmodeus", dice=[1, 2, 6]), 4)
    assert logged(match, "demons_changed", "change") == [1, 2, 3]


def test_abbadons_die_bans_placing_one_form_for_the_hour():
    herald = {"hand": "smite prayer", "powers": [power([{"rule": "lift_bans"}])]}
    match = go(under("abbadon", herald, {}, dice=[1]), "place prayer use")
    assert "done" in answers(match)
    assert "place smite boon" not in answers(match)
    assert "place smite boon" in answers(go(match, "power 0"))


def test_under_pazuzu_only_famine_moves():
    assert riders(facing([{"horseman": 1, "which": "death"}, {"horseman": 1}], scenario="pazuzu")) == {
        "famine": 2
    }
    assert riders(using([{"horseman": -1}], scenario="pazuzu", horsemen={"famine": 2})) == {"famine": 1}


def test_hades_doubles_the_demons_of_each_zone():
    match = under("hades", phase="advance", demons={"australia": 2, "africa": 1})
    assert demons(match) == {"australia": 4, "africa": 2}


def test_the_second_spot_that_hades_names_is_one_with_a_minus_one():
    assert CONTENT.track["death"].stops[1][0].divinity == -1


def test_cronus_takes_zeal_each_time_that_a_zone_rises_to_ten():
    warrior = {**RICH, "zone": "australia", "powers": SLAYER["powers"]}
    match = under("cronus", warrior, RICH, phase="planning", demons={"australia": 9})
    assert each(go(match, "power 1", "power 1"), "zeal") == [8, 8]
    assert each(go(match, "power 0", "power 1", "accept", "power 1"), "zeal") == [7, 7]


def test_cronus_fills_the_fullest_circle_at_the_end_of_every_fifth_hour():
    table = {"phase": "advance", "demons": {"asia": 3, "africa": 1}}
    assert demons(under("cronus", RICH, RICH, hour=3, **table))["asia"] == 3
    assert demons(under("cronus", RICH, RICH, hour=5, dice=[1], **table)) == {"asia": 10, "africa": 1}


def test_typhons_storm_finds_the_strongest_hero_who_pays_to_leave_it_or_bleeds_to_stay():
    def caught():
        return under("typhon", {**RICH, "divinity": 15}, {})

    assert tokens(caught(), "storm") == {"asia": 1}
    assert hero(go(caught(), "move africa")).general < 27
    assert hero(go(caught(), "done", "done")).divinity < 15


def test_bribery_shuffles_the_reliquary_and_sells_one_at_random_or_a_chosen_one_for_a_bribe():
    shelf = "halo qi harpe gate_seal seer_stone kappas_plate"
    match = go(under("bribery", RICH, {}, phase="hunt", reliquary=shelf), "gamble")
    assert sorted(match.view().reliquary + hero(match).discard) == sorted(shelf.split())
    assert not match.can_undo
    assert hero(go(under("bribery", RICH, {}, phase="hunt", reliquary=shelf), "buy 3")).prestige == 6


def test_with_random_relics_bribery_picks_from_the_heros_own_draw():
    match = under(
        "bribery", RICH, {}, phase="hunt", relic_deck="qi qi qi halo", options={"random_relics": True}
    )
    assert hero(go(match, "gamble")).discard == ("qi",)


def test_behemoth_stands_above_the_demons_present_and_is_shielded_by_later_ones():
    match = under("behemoth", SLAYER, {}, demons={"asia": 1}, dice=[ASIA])
    assert logged(match, "spot_covered", "spot") == []
    go(match, "power 1", "accept")
    assert circle(match.view(), "asia") == ["demon", "behemoth", "behemoth", "demon"]
    assert logged(match, "spot_covered", "spot") == [4]
    assert (go(match, "power 0").view().wounds, demons(match)) == (2, {"asia": 1})


def test_behemoth_moves_by_the_die_before_the_events_and_hurts_heroes_beside_him():
    match = under("behemoth", events=[event()], event_deck="plague", dice=[ASIA])
    order = [each["event"] for each in game.to_plain(match.log())]
    assert order.index("figure_moved") < order.index("event_revealed")
    beside = under("behemoth", phase="actions", tokens={"behemoth": {"asia": 1}})
    assert each(beside, "divinity") == [10, 12]


def test_twenty_five_wounds_a_hero_win_at_once():
    assert ending(go(under("behemoth", SLAYER, {}, wounds=46, dice=[ASIA]), "power 0")) is None
    assert ending(go(under("behemoth", SLAYER, {}, wounds=47, dice=[ASIA]), "power 0")) == "victory"


def test_under_mephistopheles_spots_slay_the_zones_own_followers_or_else_corrupt():
    table = {"scenario": "mephistopheles", "tokens": {"zeal": {"south_america": 1}}, "dice": [2]}
    match = go(facing([{"demon": 5}], RICH, RICH, **table), "accept")
    assert (tokens(match, "zeal"), each(match, "zeal"), sum(each(match, "corruption"))) == ({}, [9, 9], 1)


def test_under_mephistopheles_horsemen_may_be_paid_from_any_zone():
    table = {"scenario": "mephistopheles", "tokens": {"prestige": {"africa": 1}}}
    match = go(
        facing([{"horseman": 1, "which": "disease"}], RICH, {}, **table), "levy africa 0 prestige", "accept"
    )
    assert (tokens(match, "prestige"), hero(match).prestige) == ({}, 7)
    assert tokens(go(match, "upkeep 1", "station zeal", "done"), "zeal") == {"asia": 1}


def test_lilith_pays_her_spot_turns_the_demons_below_into_tokens_and_leaves_another():
    match = go(under("lilith", RICH, {}, demons={"asia": 3}, dice=[ASIA]), "accept")
    assert (circle(match.view(), "asia"), hero(match).wisdom) == (["taint"] * (3 + 1) + ["lilith"], 8)


def test_liliths_tokens_corrupt_an_arrival_and_can_be_bought_off_again_and_again():
    match = go(under("lilith", RICH, {}, phase="planning", tokens={"taint": {"africa": 3}}), "move africa")
    assert (tokens(match, "taint"), hero(match).corruption) == ({"africa": 2}, 1)
    go(match, "act 4", "option 1", "act 4", "option 1")
    assert (tokens(match, "taint"), hero(match).spiritual, "act 4" in legal(match)) == ({}, 5, False)


def test_lilith_hurts_through_a_halo_and_only_a_demon_on_the_tenth_spot_loses():
    board = {"lilith": {"asia": 1}, "taint": {"asia": 9}}
    match = go(under("lilith", {"sacrifice": "halo"}, {}, phase="actions", tokens=board))
    assert (hero(match).divinity, ending(match)) == (13, None)
    assert ending(go(under("lilith", phase="advance", tokens=board, demons={"asia": 1}))) == "demons"


def test_under_louhi_only_a_zones_last_demon_flees():
    match = go(under("louhi", SLAYER, {}, phase="planning", demons={"asia": 5}, dice=[ASIA, 6]), "power 0")
    assert demons(match) == {"asia": 2}
    assert demons(go(match, "power 0", "done")) == {"australia": 1}


def test_cthulhu_takes_a_second_relic_which_gives_only_its_slots_effect():
    match = under("cthulhu", {"boon": "smite", "use": "prayer"}, {}, phase="actions", reliquary="qi")
    go(match, "relic smite", "all")
    assert (hero(match).zeal, match.view().sacrificed, hero(match).discard) == (3, ("smite",), ("prayer",))


def test_iblis_destroys_the_lowest_spot_with_its_demon_and_hurts_heroes_there():
    match = under("iblis", phase="advance", demons={"asia": 2}, dice=[ASIA])
    assert (circle(match.view(), "asia"), each(match, "divinity")) == (["destroyed", "demon"], [11, 12])
    shrunk = under("iblis", phase="advance", demons={"africa": 8}, tokens={"destroyed": {"africa": 2}})
    assert ending(go(shrunk)) == "demons"


def test_a_flooded_zone_is_closed_to_free_moves_until_it_is_paid_off():
    match = go(under("leviathan", RICH, {}, events=[event()], event_deck="plague", dice=[4]), "prevent 0")
    assert "move africa" not in answers(match)
    assert "move africa" not in answers(go(match, "act 3", "accept"))
    assert "move africa" in answers(go(match, "act 3", "accept"))


@pytest.mark.parametrize(
    ("name", "met", "unmet"),
    [
        ("bribery", {"first": {"prestige": 30}}, {}),
        ("beelzebub", {}, {"demons": {"asia": 1, "africa": 1, "europe": 1, "australia": 1}}),
        ("asmodeus", {"demons": {"asia": 2}}, {"demons": {"asia": 3}}),
        ("cthulhu", {"both": {"deck": "qi " * 9}}, {"first": {"deck": "qi " * 20}}),
        ("abbadon", {"both": {"deck": "smite halo manna inspire gate_seal"}}, {"both": {"deck": "qi " * 9}}),
        ("pazuzu", {"horsemen": {"war": 6}}, {"horsemen": {"famine": 4}}),
        ("cronus", {"both": {"zeal": 4}}, {"first": {"zeal": 20}}),
        ("louhi", {"demons": {"asia": 1}}, {"demons": {"asia": 3}}),
        ("typhon", {}, {"first": {"corruption": 12}}),
        ("hades", {"horsemen": {"death": 2}}, {"horsemen": {"death": 3}}),
        ("mephistopheles", {"tokens": {"zeal": dict.fromkeys(ZONES, 3)}}, {"tokens": {"zeal": {"asia": 20}}}),
        ("lilith", {}, {"tokens": {"taint": {"asia": 2, "africa": 2}}}),
        ("iblis", {"tokens": RUINED}, {"tokens": RUINED, "demons": {"asia": 1}}),
        ("leviathan", {}, {"tokens": {"flood": {"asia": 1, "africa": 1}}}),
    ],
)
def test_each_scenario_has_a_condition_of_victory_that_can_be_met_and_missed(name, met, unmet):
    def holds(first=(), both=(), **table):
        return (
            under(name, {**dict(both), **dict(first)}, dict(both), phase="planning", **table)
            .view()
            .victory_met
        )

    assert (holds(**met), holds(**unmet)) == (True, False)


def test_a_finished_game_scores_the_hours_survived():
    match = go(position(phase="advance", hour=4, demons={"asia": 10}))
    assert game.to_plain(match.result.scores) == [3, 3]
