"""The five phases."""

import pytest

import game
from tests.helpers import legal, refusal
from tests.titles.horsemen.support import (
    answers,
    demons,
    each,
    ending,
    event,
    followers,
    go,
    hero,
    logged,
    pass_floors,
    position,
    power,
    relic,
    riders,
    scenario,
    to_hour,
    topic,
    until,
    using,
)

LONG = scenario(hours=11)
TOLLS = event(
    first=[{"demon": 1, "who": "all"}],
    second=[{"zeal": 1, "who": "all"}],
    third=[{"wisdom": 1, "who": "all"}],
)
TITHE = {"upkeep": [{"divinity": -1, "who": "all"}]}


def in_force(effect, seat=None):
    return [{"card": "the_giants" if seat is None else "halo", "effect": effect, "seat": seat}]


# Events


def test_an_event_resolves_one_row_an_hour_and_is_then_discarded():
    match = position(events=[TOLLS], event_deck="plague")
    until(match, lambda view: view.topic == "events")
    for hour in (1, 2, 3):
        go(until(match, lambda view: view.topic == "events"), "done")
        assert logged(match, "row_began", "row") == list(range(hour))
    assert to_hour(match, 4).view().event_row == (None, None, None)


@pytest.mark.parametrize(("heroes", "added"), [(1, 7), (2, 1), (3, 3), (4, 6)])
def test_hero_columns_add_up_and_a_lone_hero_has_a_column_apart(heroes, added):
    card = event()
    card["rows"][0] = {"1": [{"demon": 7}], "2": [{"demon": 1}], "3": [{"demon": 2}], "4": [{"demon": 3}]}
    match = go(position(*[{}] * heroes, events=[card], event_deck="plague", dice=[1, 1, 1]), "done")
    assert demons(match) == {"north_america": added}


def test_the_price_of_prevention_adds_up_too_and_is_paid_by_the_team():
    card = event(first=[{"demon": 5}]) | {"prevent": {"2": [{"zeal": -2}], "3": [{"wisdom": -3}]}}
    match = position({"zeal": 2}, {"wisdom": 2}, {"wisdom": 1}, events=[card], event_deck="plague")
    go(match, "prevent 0")
    assert (each(match, "general"), each(match, "corruption"), demons(match)) == ([0] * 3, [0] * 3, {})


def test_the_price_of_prevention_has_a_sheet_if_the_chair_asks_or_followers_are_short():
    table = {"events": [event(prevent=[{"zeal": -2}])], "event_deck": "plague"}
    assert topic(go(position({"zeal": 2}, {}, **table), "prevent 0 split")) == "sheet"
    assert topic(go(position({"zeal": 1}, {}, **table), "prevent 0")) == "sheet"


def test_any_event_on_the_board_can_be_prevented_but_only_before_a_row_resolves():
    cards = [event(name) for name in ("one", "two", "three")]
    match = pass_floors(position(events=cards, event_deck="one", event_row=["two", "three"], hour=3))
    assert {"prevent 0", "prevent 1", "prevent 2"} <= set(answers(match))
    go(match, "face 1")
    assert "only before" in refusal(match, "prevent 0")
    go(match, "done")
    assert logged(match, "row_began", "card") == ["two", "three", "one"]


def test_events_resolve_from_the_third_spot_to_the_first():
    cards = [event(name) for name in ("one", "two", "three")]
    match = go(position(events=cards, event_deck="one", event_row=["two", "three"], hour=3), "done")
    assert logged(match, "row_began", "card") == ["three", "two", "one"]


def test_the_final_hour_reveals_nothing_and_finishes_the_event_in_the_second_spot():
    cards = [event("one"), event("two")]
    match = go(position(events=cards, event_row=["one", "two"], event_deck="the_giants", hour=6), "done")
    assert logged(match, "row_began", "card", "row") == [("two", 2), ("one", 1), ("one", 2)]


def test_an_events_upkeep_starts_with_its_row_and_outlasts_the_event():
    match = position(events=[event(second=[TITHE], prevent=[{"divinity": -9}])], event_deck="plague")
    assert hero(to_hour(match, 2, "events")).divinity == 12
    assert hero(to_hour(match, 6)).divinity == 12 - 4


def test_prevention_never_cancels_a_lasting_effect():
    match = go(
        position(events=[event(first=[{"demon": 3}], third=[TITHE])], event_deck="plague"), "prevent 0"
    )
    assert (hero(to_hour(match, 2)).divinity, demons(match)) == (11, {})


def test_a_lasting_price_starts_when_it_is_paid():
    match = go(position(events=[event(prevent=[TITHE])], event_deck="plague"), "prevent 0")
    assert hero(to_hour(match, 3)).divinity == 10


def test_an_events_rule_lasts_only_for_the_hour():
    match = go(position(events=[event(first=[{"rule": "no_free_move"}])], event_deck="plague"), "done")
    assert "bars" in refusal(match, "move africa")
    assert "move africa" in answers(to_hour(match, 2))


# Planning


def test_every_slot_that_can_be_filled_must_be_and_leftovers_are_discarded():
    match = position({"hand": "smite smite prayer inspire illuminate"}, {}, phase="planning")
    go(match, "place smite boon", "place smite boon", "place prayer use")
    assert "two Boons" in refusal(match, "place inspire boon")
    assert "Sacrifice included" in refusal(match, "done")
    go(match, "place inspire sacrifice", "done")
    assert hero(match).hand == ("illuminate",)
    assert hero(go(match, "done")).discard == ("illuminate",)


def test_a_short_hand_chooses_which_slot_stays_empty():
    match = go(position({"hand": "smite"}, {}, phase="planning"), "place smite use")
    assert "done" in answers(match)


def test_there_is_one_free_move_to_any_zone():
    match = position(phase="planning")
    assert sum(move.startswith("move") for move in answers(match)) == 5
    assert "one free move" in refusal(go(match, "move australia"), "move asia")


def test_effects_on_the_free_move_leave_the_move_icon_alone():
    lasting = in_force({"perm": [{"divinity": -1}], "when": "free_move"})
    assert hero(go(position(phase="planning", lasting=lasting), "move africa")).divinity == 11
    lasting += in_force({"rule": "no_free_move"})
    moved = hero(go(using([{"move_hero": 1}], lasting=lasting), "move africa"))
    assert (moved.zone, moved.divinity) == ("africa", 12)


def test_an_events_upkeep_is_compulsory_once_an_hour_before_or_after_the_move():
    lasting = in_force({"upkeep": [{"demon": 1, "who": "all"}]})
    people = {"phase": "planning", "lasting": lasting, "seats": ["human", "human"]}
    early = go(position(**people), "upkeep 1", "move africa")
    assert "upkeep 1" not in answers(early)
    assert demons(go(early, "done", "done")) == {"asia": 1, "europe": 1}
    assert demons(go(position(**people), "move africa", "done", "done")) == {"africa": 1, "europe": 1}


def test_a_relics_upkeep_is_optional():
    lasting = in_force({"upkeep": [{"divinity": -1}, {"zeal": 3}]}, seat=0)
    assert hero(go(position(phase="planning", lasting=lasting), "upkeep 1")).zeal == 3
    assert hero(go(position(phase="planning", lasting=lasting), "done", "done")).zeal == 0


def test_a_perm_applies_every_time_and_only_to_its_own_hero():
    lasting = in_force({"perm": [{"zeal": 1}], "when": "resolve_relic"}, seat=0)
    match = position({"boon": "prayer prayer"}, {"boon": "prayer"}, phase="actions", lasting=lasting)
    assert each(go(match, "all"), "zeal") == [2, 0]


# Heroic Actions


def test_the_hour_of_raphael_and_achilleus():
    """The rulebook's example adds up only with Achilleus's four demons in Africa, so they stand there."""
    raphael = {"hand": "illuminate smite inspire prayer smite", "wisdom": 1}
    achilleus = {"hand": "illuminate illuminate ambrosia smite prayer", "corruption": 2, "spiritual": 1}
    match = position(
        raphael,
        achilleus,
        phase="planning",
        demons={"asia": 1, "africa": 4},
        horsemen={"war": 1},
        reliquary="qi",
    )
    go(
        match,
        "place illuminate boon",
        "place smite boon",
        "place inspire use",
        "place prayer sacrifice",
        "done",
    )
    go(match, "place illuminate boon", "place illuminate boon", "place ambrosia use", "place smite sacrifice")
    go(match, "move africa", "done")
    go(match, "resolve 0 inspire use", "assign 0 0 wisdom", "assign 0 0 wisdom", "accept")
    go(match, "resolve 1 illuminate boon", "resolve 1 illuminate boon", "resolve 0 prayer sacrifice")
    go(match, "resolve 1 smite sacrifice", "zone asia", "resolve 0 illuminate boon", "resolve 0 smite boon")
    assert (topic(match), demons(match), riders(match)) == ("hunt", {"africa": 1}, {})
    assert (followers(match, 0), followers(match, 1)) == ((3, 4, 3, 0), (0, 0, 6, 0))
    assert (each(match, "divinity"), hero(match, 1).corruption) == ([12, 11], 0)
    assert match.view().sacrificed == ("prayer", "smite")
    assert sorted(hero(match).discard) == ["illuminate", "inspire", "smite", "smite"]


def test_demons_attack_each_hero_in_their_zone_once_after_every_relic():
    heroes = ({"use": "smite"}, {"zone": "asia"}, {})
    match = go(position(*heroes, phase="actions", demons={"asia": 5, "africa": 4}, reliquary="qi"))
    assert each(match, "divinity") == [9, 9, 12]


def test_only_a_sacrifice_can_last_and_it_stays_beside_its_hero():
    match = using([{"upkeep": [{"zeal": 1}]}])
    assert (hero(match).relics, match.view().lasting[-1].source.id) == ((), "charm")
    with pytest.raises(game.DataError, match="only a relic's sacrifice"):
        position(relics=[relic(use=[{"upkeep": [{"zeal": 1}]}])])


# The Hunt

SHELF = "halo qi harpe gate_seal seer_stone kappas_plate"
RICH = {"wisdom": 20, "zeal": 20, "prestige": 20, "spiritual": 20}


def test_each_hero_must_buy_a_relic_if_need_be_with_corruption():
    match = position(phase="hunt", reliquary=SHELF)
    assert "at least one" in refusal(match, "done")
    go(match, "buy 3")
    assert (hero(match).discard, hero(match).corruption, hero(match, 1).corruption) == (("gate_seal",), 4, 0)
    assert {"done", "buy 0"} <= set(answers(match))


def test_a_buyer_may_ask_for_a_sheet_and_pay_in_corruption():
    match = go(
        position(RICH, {}, phase="hunt", reliquary=SHELF), "buy 3 split", "assign 0 0 corruption", "accept"
    )
    assert (hero(match).wisdom, hero(match).corruption) == (17, 1)


def test_the_top_row_goes_and_the_rest_slides_up_with_no_refill_between_purchases():
    match = position(RICH, RICH, phase="hunt", reliquary=SHELF, relic_deck="trojan_horse " * 5)
    go(match, "buy 0", "done")
    assert match.view().reliquary[0] is None
    view = go(match, "buy 4", "done").view()
    assert view.reliquary == ("gate_seal", "kappas_plate", *["trojan_horse"] * 4)
    assert view.relic_discard == ("qi", "harpe")


def test_a_revealed_relic_costs_a_general_follower_and_can_be_bought_at_once():
    match = position(
        {"zeal": 1, "prestige": 3}, RICH, phase="hunt", reliquary=SHELF, relic_deck="dionysus_scepter"
    )
    go(match, "reveal")
    assert hero(match).general == 3
    assert hero(go(match, "buy 6")).discard == ("dionysus_scepter",)


def test_relics_beyond_six_are_discarded():
    match = position(RICH, RICH, phase="hunt", reliquary=SHELF, relic_deck="smite smite smite smite prayer")
    view = go(match, *["reveal"] * 5, "buy 0", "done", "buy 6", "done").view()
    assert (len(view.reliquary), view.relic_discard) == (6, ("qi", "harpe", "prayer"))


def test_an_empty_display_must_be_added_to_and_with_no_cards_the_duty_lapses():
    match = position(RICH, {}, phase="hunt", relic_discard="qi")
    assert answers(match) == ["reveal"]
    assert go(match, "reveal", "buy 0", "done").view().hour == 2
    assert logged(match, "hunt_lapsed", "seat") == [1]


def test_a_new_hand_reshuffles_the_discards_and_draws_beyond_them_are_lost():
    match = position({"deck": "halo", "discard": "qi harpe"}, {}, phase="hunt")
    assert (hero(match).hand[0], sorted(hero(match).hand), hero(match).discard) == (
        "halo",
        ["halo", "harpe", "qi"],
        (),
    )


def escalating(**rest):
    cards = {"reliquary": SHELF, "relic_deck": "smite " * 6, "later_relics": "sharur " * 6}
    return position(
        RICH, RICH, phase="hunt", rules=LONG, hour=5, event_deck="- the_fourth_seal", **cards | rest
    )


def test_refills_use_stage_two_from_the_hunt_in_which_escalation_is_on_top():
    match = go(escalating(), "buy 0", "done", "buy 1", "done")
    view = match.view()
    assert view.reliquary == ("gate_seal", "seer_stone", "kappas_plate", *["sharur"] * 3)
    assert (view.relic_deck, view.relic_discard) == (("sharur",) * 3, ())
    assert (view.event_row[0], view.escalation_in) == ("the_fourth_seal", None)


def test_random_relics_switches_stage_only_once_escalation_is_discarded():
    match = escalating(reliquary="", options={"random_relics": True})
    assert set(match.view().reliquary) == {"smite"}
    assert go(match, "buy 0", "done", "buy 0", "done").view().stage == 2


# Advance Time


def test_ten_demons_lose_in_advance_time_and_not_before():
    match = position({"powers": [power([{"demon": -1}])]}, {}, phase="advance", demons={"asia": 10})
    assert "power 0" in legal(match)
    assert go(match, "power 0").view().hour == 2
    assert ending(go(position(phase="advance", demons={"africa": 10}))) == "demons"


def test_demons_added_at_the_end_of_the_hour_can_be_answered_in_the_next():
    rules = scenario({"perm": [{"demon": 1, "where": "most"}], "when": "hour_end"})
    match = go(position(phase="advance", rules=rules, demons={"africa": 9}))
    assert (ending(match), match.view().hour, demons(match)) == (None, 2, {"africa": 10})


def test_the_marker_falls_and_the_first_player_token_passes():
    view = position({}, {}, {}, phase="advance", first_player=2).view()
    assert (view.hours_left, view.first_player, view.to_act) == (5, 0, 0)
