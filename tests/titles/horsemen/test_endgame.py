"""The final hour, the Binding Ritual, and solo play."""

import pytest

import game
from tests.helpers import legal
from tests.titles.horsemen.support import (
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
    topic,
    using,
    why,
)

RITE = {"id": "rite", "name": "Rite", "preparation": [{"zeal": -2}], "finale": [{"wisdom": -3}]}
ABLE = {"zeal": 2, "wisdom": 3}
CLEAR = {"q": "demons", "max": 0}


def binding(*heroes, rite=(), victory=None, hooks=(), **rest):
    rules = scenario(*hooks, ritual=True, victory=victory)
    return position(*(heroes or (ABLE, {})), rules=rules, rituals=[RITE | dict(rite)], ritual="rite", **rest)


def last_hour(*heroes, **rest):
    return binding(*heroes, **{"hour": 6, "phase": "planning", "ritual_stage": "prepared", **rest})


def test_preparation_is_a_team_cost_paid_in_one_go_at_any_time():
    match = go(binding({"zeal": 1}, {"zeal": 1}, phase="planning"), "prepare", "accept")
    assert (match.view().ritual_stage, each(match, "zeal"), topic(match)) == ("prepared", [0, 0], "plan")


def test_missing_the_preparation_loses_when_the_final_hour_comes():
    match = binding(phase="advance", hour=5, seats=["human", "human"])
    assert (why(match), "prepare" in legal(match)) == ("ritual", True)
    assert ending(go(match, "done")) == "unprepared"


def test_the_heroes_cannot_win_before_the_final_hours_event_phase_is_over():
    with pytest.raises(game.IllegalMove, match="final hour's Event phase"):
        last_hour(hour=5).play("finale")
    match = pass_floors(last_hour(phase="events", events=[event()], event_row=["plague"]))
    assert "finale" not in legal(match)
    match.play("done")
    assert "finale" in legal(match)


def test_the_finale_wins_at_once_for_everyone():
    match = go(last_hour(), "finale", "accept")
    assert (match.result.winners, match.result.reason) == ((0, 1), "Rite binds the apocalypse.")


def test_powers_may_be_used_while_the_ritual_is_being_paid_for():
    match = go(last_hour({"powers": [power([{"wisdom": 3}])]}, {}), "finale", "power 0", "accept")
    assert (ending(match), hero(match).corruption) == ("victory", 0)


def test_the_win_waits_for_the_scenarios_condition():
    match = last_hour({**ABLE, "powers": [power([{"demon": -1}])]}, {}, victory=CLEAR, demons={"asia": 1})
    assert ending(go(match, "finale", "accept")) is None
    assert ending(go(match, "power 0")) == "victory"


def test_losses_are_checked_before_the_win():
    assert ending(go(last_hour(demons={"africa": 10}), "finale", "accept")) == "demons"


def test_a_rituals_demons_come_in_the_event_phase_and_its_condition_bars_the_finale():
    rite = {"final_event": [{"demon": 1, "where": "each"}], "requires": {"every_hero": CLEAR}}
    match = last_hour(phase="events", rite=rite)
    assert len(demons(match)) == 6
    with pytest.raises(game.IllegalMove, match="condition"):
        match.play("finale")


def test_nobody_buys_or_draws_in_the_final_hour_and_the_finale_stays_open_to_its_end():
    hook = {"perm": [{"zeal": 5, "who": "all"}], "when": "hour_end"}
    match = last_hour({**ABLE, "deck": "qi"}, {}, phase="hunt", reliquary="halo", hooks=[hook])
    assert (why(match), hero(match).hand, hero(match).zeal, "finale" in legal(match)) == (
        "finale",
        (),
        7,
        True,
    )
    assert (ending(go(match)), match.result.winners) == ("time", ())


def test_the_introductory_game_buys_in_its_final_hour_and_is_won_by_surviving_its_end():
    table = {"scenario": "intro", "hour": 6, "phase": "hunt", "reliquary": "qi qi"}
    shopping = ("buy 0", "done", "buy 1", "done")
    match = go(position(*[{"zeal": 2, "wisdom": 1}] * 2, **table), *shopping)
    assert (ending(match), each(match, "corruption"), match.view().ritual) == ("victory", [1, 1], None)
    frail = {"zeal": 2, "wisdom": 1, "corruption": 11}
    assert ending(go(position(frail, frail, **table), *shopping)) == "fallen"


def test_a_lone_hero_takes_both_columns_of_a_power():
    match = go(position({"powers": [power([{"zeal": 1}], [{"wisdom": 2}])]}, phase="planning"), "power 0")
    assert (hero(match).zeal, hero(match).wisdom) == (1, 2)


def test_a_lone_hero_takes_all_twice_from_relics_and_powers_and_once_from_events():
    all_gain = [{"zeal": 1, "who": "all"}]
    assert hero(using(all_gain, {})).zeal == 2
    assert hero(go(position({"powers": [power(all_gain)]}, phase="planning"), "power 0")).zeal == 2
    assert hero(facing(all_gain, {})).zeal == 1


def test_other_on_an_event_means_the_lone_hero():
    assert hero(facing([{"divinity": -2, "who": "other"}], {})).divinity == 10


def test_a_lone_hero_does_not_lose_by_falling_but_still_moves_horsemen():
    match = go(using([{"corruption": 13}], {"prestige": 3}), "horseman disease")
    assert (ending(match), logged(match, "hero_fell", "seat"), riders(match)) == (None, [0], {"disease": 1})


@pytest.mark.parametrize(
    ("row", "held", "asked"),
    [
        ([{"zeal": -2}], {"zeal": 5, "wisdom": 5}, False),
        ([{"zeal": -2}], {}, False),
        ([{"general": -2}], {"zeal": 5}, False),
        ([{"general": -2}], {"zeal": 1, "wisdom": 1}, False),
        ([{"general": -2}, {"wisdom": -3}], {"zeal": 5, "wisdom": 3}, False),
        ([{"general": -2}], {"zeal": 2, "wisdom": 1}, True),
        ([{"zeal": -2}], {"corruption": 10}, True),
        ([{"zeal": -2}], {"spiritual": 1, "powers": [power([{"spiritual": -1}, {"zeal": 1}])]}, True),
    ],
)
def test_a_lone_hero_is_shown_a_bill_only_if_it_holds_a_choice_or_a_fall(row, held, asked):
    assert (topic(facing(row, held)) == "sheet") == asked


def test_full_control_shows_a_lone_hero_every_bill():
    assert topic(facing([{"zeal": -2}], {"zeal": 5}, options={"full_control": True})) == "sheet"
