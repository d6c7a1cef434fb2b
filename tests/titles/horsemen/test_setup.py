"""Setting up, the variants, and what is hidden."""

import pytest

import game
from tests.helpers import true_state
from tests.titles.horsemen.support import (
    answers,
    demons,
    each,
    ending,
    event,
    facing,
    go,
    hero,
    logged,
    pass_floors,
    position,
    power,
    riders,
    scenario,
    to_hour,
    topic,
    until,
    using,
)

RICH = {"wisdom": 20, "zeal": 20, "prestige": 20, "spiritual": 20}
FALLEN = {"divinity": 5, "corruption": 5}
LATE = {"late_centre": True}
OMEN = [{"perm": [{"spiritual": -1}], "when": "resolve_relic", "trait": "revelation"}]


def new(heroes=("raphael", "michael"), seed=1, **options):
    return game.new_match("horsemen", len(heroes), seed, {"heroes": list(heroes), **options})


def pantheons_of(cards, shelf):
    return {shelf[card].pantheon for card in cards}


def test_each_hero_chooses_a_zone_and_holds_five_of_ten_starting_relics():
    match = new(first_player=1)
    assert (match.to_act, len(answers(match)), len(match.view().reliquary)) == (1, 6, 6)
    go(match, "move africa", "move africa")
    assert [(one.zone, len(one.hand), len(one.deck)) for one in match.view().heroes] == [("africa", 5, 5)] * 2


def test_heroes_are_drawn_by_lot_around_those_named():
    teams = {tuple(each(new(("random", "raphael", "random"), seed), "id")) for seed in range(8)}
    assert len(teams) > 1
    assert all(team[1] == "raphael" and len(set(team)) == 3 for team in teams)


def test_the_introductory_game_has_its_five_events_in_order_and_relics_of_every_pantheon():
    match = new()
    state = true_state(match)
    names = [match.content.event[card].name for card in state.event_deck]
    assert names == [
        "Pit of Unhappiness",
        "Death of a Prophet",
        "The Giants",
        "Death Rides Again",
        "Fire and Brimstone",
    ]
    assert "greek" in pantheons_of(state.relic_deck, match.content.relic)
    assert (state.hours_left, state.ritual) == (6, None)


@pytest.mark.parametrize(("hours", "stages"), [(6, [5]), (8, [7]), (11, [5, 5]), (13, [6, 6]), (15, [7, 7])])
def test_the_event_deck_is_one_short_of_the_hours(hours, stages):
    content = position(rules=scenario(hours=hours)).content
    begun = new()
    start = type(begun.start)(1, begun.start.options | {"scenario": "trial"}, begun.players)
    deck = true_state(type(begun).begin(begun.title, content, start)).event_deck
    parts = [part.split() for part in " ".join(deck).split(" - ")]
    assert list(map(len, parts)) == stages
    for stage, part in enumerate(parts, 1):
        assert {content.event[card].stage for card in part} == {stage}
        assert content.scenario["trial"].events[stage - 1] in part


def test_decks_leave_out_other_pantheons_and_other_scenarios_events():
    for seed in range(5):
        match = new(seed=seed, scenario="beelzebub")
        state, content = true_state(match), match.content
        assert "greek" not in pantheons_of(state.relic_deck + state.later_relics, content.relic)
        assert "greek" not in pantheons_of(set(state.event_deck) - {"-"}, content.event)
        assert "pit_of_unhappiness" not in state.event_deck
        assert state.ritual in content.ritual


def test_solo_games_deal_only_solo_events():
    cards = [event("crowd") | {"prevent": {"2": []}}, event("hermit") | {"prevent": {"1": []}}]
    content = position(events=cards).content
    assert {"crowd", "hermit"} & set(content.events_for(1, set(), 1)) == {"hermit"}
    assert {"crowd", "hermit"} & set(content.events_for(1, set(), 3)) == {"crowd"}


def test_hands_and_the_contents_of_decks_are_open_but_not_their_order():
    tables = [
        position({"hand": "qi", "deck": deck}, {}, phase="planning", event_deck=events, dice=dice).view(1)
        for deck, events, dice in (("halo smite", "the_giants", [1]), ("smite halo", "babel_again", [2]))
    ]
    assert tables[0] == tables[1]
    assert (tables[0].heroes[0].hand, tables[0].heroes[0].deck) == (("qi",), ("halo", "smite"))


@pytest.mark.parametrize(("heroes", "drawn"), [(("raphael", "michael"), 2), (("raphael", "achilleus"), 3)])
def test_random_relics_draws_one_more_than_there_are_pantheons(heroes, drawn):
    match = new(heroes, random_relics=True)
    assert match.view().reliquary == ()
    assert len(until(match, lambda view: view.topic == "hunt").view().reliquary) == drawn


def test_random_relics_are_redrawn_for_a_follower_and_never_passed_on():
    deck = "qi qi qi halo halo halo harpe harpe harpe"
    match = go(position(RICH, {}, phase="hunt", relic_deck=deck, options={"random_relics": True}), "reveal")
    assert (match.view().reliquary, hero(match).general) == (("halo",) * 3, 59)
    view = go(match, "buy 0", "done").view()
    assert (view.reliquary, view.relic_discard) == (("harpe",) * 3, ("qi",) * 3 + ("halo",) * 2)


def test_an_accelerated_start_trades_two_relics_and_begins_at_the_third_hours_planning():
    match = new(("raphael", "gabriel"), accelerated_start=True)
    view = until(match, lambda view: view.phase == "planning").view()
    assert (view.hour, view.hours_left, len(view.sacrificed), len(view.acquired)) == (3, 4, 4, 4)
    assert view.event_row == ("the_giants", "death_of_a_prophet", "pit_of_unhappiness")
    assert (logged(match, "row_began", "card"), len(view.relic_discard)) == ([], 6)
    assert [(len(one.relics), len(one.hand), one.corruption) for one in view.heroes] == [(10, 5, 1)] * 2
    assert demons(match) == {"asia": 4, "australia": 4}
    assert (logged(match, "spot_covered", "spot"), sum(each(match, "general"))) == ([2, 4], 9 - 4 - 2)


def test_the_die_can_pick_a_fallen_heros_horseman():
    match = using([{"corruption": 1}], FALLEN, {}, dice=[10], options={"random_fallen_horseman": True})
    assert riders(match) == {"disease": 1}


def omen_game(**options):
    seer = {"spiritual": 9, "hand": "illuminate"}
    return position(seer, {}, events=[event(omen=OMEN)], event_deck="plague", options=options)


def faith_after_a_revelation(match):
    return hero(go(match, "place illuminate boon", "done", "done")).spiritual


def test_an_omen_applies_only_with_its_variant_and_while_its_event_is_on_the_board():
    assert faith_after_a_revelation(go(omen_game(), "done")) == 9
    assert faith_after_a_revelation(go(omen_game(omens=True), "done")) == 8
    assert faith_after_a_revelation(go(omen_game(omens=True), "prevent 0")) == 9


@pytest.mark.parametrize(("variant", "answer"), [("omens", "done"), ("lingering_omens", "prevent 0")])
def test_an_omen_lasts_three_hours_even_if_prevented_where_omens_linger(variant, answer):
    card = event(
        omen=[{"upkeep": [{"divinity": -1, "who": "all"}]}], prevent=[{"divinity": -1, "who": "all"}]
    )
    match = go(position(events=[card], event_deck="plague", options={variant: True}), answer)
    before = hero(match).divinity
    while match.view().hour < 6:
        match.play("done" if topic(match) == "events" else match.view(match.to_act).suggestion)
    assert hero(match).divinity == before - 3


def test_a_late_centre_costs_nothing_to_enter_and_loses_at_the_end_of_the_hour():
    savior = {**RICH, "powers": [power([{"horseman": -1}])]}
    table = {"horsemen": {"famine": 6}, "options": LATE}
    match = facing([{"horseman": 1, "which": "famine"}], savior, {}, **table)
    assert (riders(match), hero(match).wisdom, ending(match)) == ({"famine": 7}, 20, None)
    assert to_hour(go(match, "power 0"), 2).view().hour == 2
    assert ending(to_hour(facing([{"horseman": 1, "which": "famine"}], **table), 2)) == "horseman"


def test_a_step_past_a_late_centre_repeats_the_last_stop_and_drops_any_fallen_points():
    match = facing([{"horseman": 2, "which": "death"}], FALLEN, {}, horsemen={"death": 7}, options=LATE)
    assert (each(match, "divinity"), riders(match), topic(match)) == ([5, 6], {"death": 7}, "plan")


def test_no_optional_payment_may_move_a_horseman_once_one_is_at_a_late_centre():
    spendthrift = {**FALLEN, "powers": [power([{"zeal": -1}])]}
    match = position(spendthrift, {}, phase="planning", horsemen={"war": 7}, options=LATE)
    with pytest.raises(game.IllegalMove, match="no optional payment"):
        match.play("power 0")


def test_a_late_centre_also_loses_on_completing_the_finale():
    table = {"rules": scenario(ritual=True), "ritual": "the_unspeakable_name", "ritual_stage": "prepared"}
    match = position(RICH, RICH, hour=6, phase="planning", horsemen={"war": 7}, options=LATE, **table)
    assert ending(go(match, "finale", "accept")) == "horseman"


def test_horsemen_off_the_board_enter_it_for_nothing():
    match = facing([{"horseman": 1, "which": "famine"}], RICH, {}, options={"horsemen_off_board": True})
    assert (match.view().horsemen["famine"], match.view().horsemen["war"], hero(match).zeal) == (0, -1, 20)


def test_a_head_start_is_four_general_followers_each():
    usual, helped = (
        until(new(starting_bonus=on), lambda view: view.phase != "setup") for on in (False, True)
    )
    assert each(pass_floors(helped), "general") == [count + 4 for count in each(usual, "general")]
