"""What a person in a team is not stopped for, and what they always are."""

import pytest

import game
from tests.titles.horsemen.support import (
    each,
    facing,
    followers,
    go,
    logged,
    pass_floors,
    position,
    power,
    relic,
    scenario,
    topic,
    using,
)

PERSON_AND_BOT = ["human", "normal"]
PERSON_AND_BOTS = ["human", "normal", "normal"]
TOLL = [{"zeal": -4}]
WEALTHY = ({"zeal": 6}, {"zeal": 6})


def on_display(**price):
    cost = [{kind: -count} for kind, count in price.items()]
    return {"relics": [relic("prize", cost=cost, use=[{"zeal": 9}])], "reliquary": "prize"}


def test_a_small_bill_is_paid_from_plenty_and_logged():
    match = facing(TOLL, *WEALTHY, seats=PERSON_AND_BOT)
    assert (topic(match), each(match, "zeal")) == ("plan", [4, 4])
    assert logged(match, "stock_changed", "seat", "change") == [(0, -2), (1, -2)]


def test_a_bill_that_bots_cover_is_paid_however_large():
    match = facing([{"zeal": -12}], {}, {"zeal": 12}, seats=PERSON_AND_BOT)
    assert (topic(match), each(match, "zeal")) == ("plan", [0, 0])


@pytest.mark.parametrize(
    ("row", "heroes", "rest"),
    [
        pytest.param([{"zeal": -10}], ({"zeal": 20}, {"zeal": 20}), {}, id="a large share"),
        pytest.param(TOLL, ({"zeal": 3}, {"zeal": 3}), {}, id="most of what they hold"),
        pytest.param(TOLL, WEALTHY, on_display(zeal=5), id="their planned purchase"),
        pytest.param(TOLL, ({}, {"zeal": 3, "divinity": 20}), {}, id="corruption, even a bot's"),
        pytest.param([{"divinity": -1}], WEALTHY, {}, id="divinity"),
        pytest.param(TOLL, WEALTHY, {"options": {"full_control": True}}, id="full control"),
        pytest.param(TOLL, WEALTHY, {"seats": ["normal", "normal"]}, id="bots alone"),
    ],
)
def test_a_bill_that_matters_has_its_sheet(row, heroes, rest):
    match = facing(row, *heroes, **{"seats": PERSON_AND_BOT, **rest})
    assert (topic(match), match.to_act) == ("sheet", 0)


def test_a_bill_must_be_small_for_every_person():
    table = (TOLL, {"wisdom": 9}, {"zeal": 4})
    assert topic(facing(*table, seats=PERSON_AND_BOT)) == "plan"
    assert topic(facing(*table, seats=["human", "human"])) == "sheet"


@pytest.mark.parametrize(("hour", "asked"), [(5, False), (6, True)])
def test_nothing_is_small_in_a_final_hour_with_a_goal(hour, asked):
    rules = scenario(victory={"q": "zeal", "min": 99})
    match = using([{"zeal": -2, "who": "team"}], *WEALTHY, seats=PERSON_AND_BOT, rules=rules, hour=hour)
    assert (topic(match) == "sheet") == asked


@pytest.mark.parametrize(("divinity", "asked"), [(12, False), (1, True)])
def test_a_bots_corruption_for_its_own_power_stops_nobody_unless_it_falls(divinity, asked):
    wonder = power([{"spiritual": -1}, {"zeal": -1, "who": "team"}, {"wisdom": 3}])
    bot = {"zeal": 6, "divinity": divinity, "powers": [wonder]}
    match = position({}, bot, phase="planning", seats=PERSON_AND_BOT)
    match.play("power 0")
    assert (topic(match), match.to_act) == ("request", 0)
    match.play("allow")
    assert (topic(match) == "sheet", each(match, "corruption")) == (asked, [0, int(not asked)])


def test_a_small_gift_is_asked_about_only_if_another_pick_would_buy_a_relic():
    table = ([{"general": 2}], {"wisdom": 3}, {})
    assert topic(using(*table, seats=PERSON_AND_BOT, **on_display(wisdom=5))) == "sheet"
    assert followers(using(*table, seats=PERSON_AND_BOT, **on_display(wisdom=6))) == (3, 1, 1, 0)


def test_a_large_gift_has_its_sheet():
    assert topic(using([{"general": 5}], {}, {}, seats=PERSON_AND_BOT)) == "sheet"


@pytest.mark.parametrize(
    ("favour", "bots", "after"),
    [
        ({"wisdom": 2}, ({"wisdom": 4}, {"wisdom": 1}), [0, 4, 3]),
        ({"divinity": 1}, ({}, {"corruption": 9}), [12, 12, 13]),
        ({"corruption": -1}, ({"divinity": 2}, {"corruption": 3}), [0, 0, 2]),
    ],
)
def test_a_small_favour_goes_to_the_bot_that_needs_it_most(favour, bots, after):
    match = using([{**favour, "who": "other"}], {}, *bots, seats=PERSON_AND_BOTS)
    assert each(match, *favour) == after


def test_demons_are_slain_for_the_only_bot_that_has_any():
    table = ([{"demon": -2, "who": "other"}], {}, {}, {})
    match = using(*table, seats=PERSON_AND_BOTS, demons={"north_america": 2})
    assert logged(match, "demons_changed", "zone", "now") == [("north_america", 0)]
    assert topic(using(*table, seats=PERSON_AND_BOTS, demons={"north_america": 2, "europe": 1})) == "hero"


@pytest.mark.parametrize(
    ("effect", "rest"),
    [
        ({"wisdom": 3}, {}),
        ({"divinity": 2}, {}),
        ({"wisdom": -1}, {}),
        ({"wisdom": 1}, {"seats": ["human", "human", "normal"]}),
        ({"wisdom": 1}, {"options": {"full_control": True}}),
    ],
)
def test_a_person_picks_the_hero_for_anything_more(effect, rest):
    match = using([{**effect, "who": "other"}], {}, {}, {}, **{"seats": PERSON_AND_BOTS, **rest})
    assert (topic(match), match.to_act) == ("hero", 0)


def last_chance():
    rite = {"id": "vow", "name": "Vow", "preparation": [{"zeal": -2}], "finale": [{"zeal": -2}]}
    table = {"rules": scenario(ritual=True), "rituals": [rite], "ritual": "vow"}
    return pass_floors(position(*WEALTHY, phase="advance", hour=5, seats=PERSON_AND_BOT, **table))


def test_a_ritual_always_has_its_sheet():
    assert topic(go(last_chance(), "prepare")) == "sheet"


def test_a_person_is_not_advised_to_call_on_bots_who_have_just_had_the_floor():
    assert str(game.new_bot("horsemen", "normal", 1).choose(last_chance().view(0))) == "prepare"
