"""Divine Powers, the floor, the chair, and bots' requests."""

import pytest

import game
from tests.helpers import legal
from tests.titles.horsemen.support import (
    answers,
    demons,
    each,
    event,
    facing,
    go,
    hero,
    pass_floors,
    position,
    power,
    relic,
    topic,
    using,
    why,
)

GIFT = power([{"zeal": -1}], [{"wisdom": 2}])
THEFT = power([{"zeal": 1}], [{"wisdom": -1}])
SLAY = power([{"zeal": -1}, {"demon": -1}])
PERSON_AND_BOT = ["human", "normal"]


def planning(*heroes, **rest):
    return position(*heroes, phase="planning", **rest)


def test_a_power_applies_both_columns_and_its_other_is_another_hero():
    match = planning({"zeal": 1, "powers": [GIFT]}, {}, {})
    assert [move for move in legal(match) if move.startswith("power")] == ["power 0 1", "power 0 2"]
    go(match, "power 0 2")
    assert (each(match, "zeal"), each(match, "wisdom")) == ([0, 0, 0], [0, 0, 2])


def test_a_power_has_no_use_limit_and_its_cost_falls_on_its_own_hero():
    match = planning({"zeal": 2, "powers": [GIFT]}, {"zeal": 9})
    go(match, "power 0 1", "power 0 1", "power 0 1")
    assert (each(match, "zeal"), each(match, "corruption"), hero(match, 1).wisdom) == ([0, 9], [1, 0], 6)


def test_a_threshold_is_not_spent_and_is_tested_when_the_power_starts():
    match = planning({"corruption": 4, "powers": [power([{"corruption": -1}, {"zeal": 2}], threshold=4)]}, {})
    go(match, "power 0", "take 1")
    assert (hero(match).corruption, hero(match).zeal) == (3, 2)
    with pytest.raises(game.IllegalMove, match="locked until this hero has 4 corruption"):
        match.play("power 0")


def test_no_power_begins_inside_another():
    match = go(planning({"powers": [power([{"general": 2}])]}, {}), "power 0")
    assert (topic(match), answers(match)) == ("sheet", legal(match))


def test_a_power_can_be_used_while_an_event_is_being_paid_for():
    match = facing([{"wisdom": -2}], {"zeal": 1, "powers": [GIFT]}, {})
    assert each(go(match, "power 0 1", "accept"), "corruption") == [0, 0]


def test_a_fixed_unit_whose_follower_a_power_has_spent_is_filled_afresh():
    match = facing([{"zeal": -1}], {"zeal": 1, "powers": [GIFT]}, {"zeal": 1})
    go(match, "assign 0 0 zeal", "power 0 1", "accept")
    assert (each(match, "zeal"), each(match, "corruption")) == ([0, 0], [0, 0])


def test_the_floor_is_lent_once_to_each_seat_at_a_decision():
    match = planning({}, {"zeal": 1, "powers": [GIFT]}, seats=["human", "human"])
    go(match, "call 1", "power 0 0", "done")
    assert (match.to_act, hero(match).wisdom, "call 1" in legal(match)) == (0, 2, False)
    assert "call 1" in legal(go(match, "move africa"))


def test_the_chair_is_the_first_player_or_the_next_person():
    table = {"events": [event()], "event_deck": "plague", "first_player": 1}
    assert pass_floors(position({}, {}, {}, **table)).to_act == 1
    assert pass_floors(position({}, {}, {}, seats=["human", "easy", "human"], **table)).to_act == 2


def test_handing_a_seat_to_a_person_moves_the_chair():
    match = facing([{"zeal": -1}], {"zeal": 1}, {"zeal": 1})
    match.set_seat(1, "human")
    assert (match.view().chair, match.to_act, topic(match)) == (1, 1, "sheet")


def test_bots_plan_before_people():
    assert planning(seats=PERSON_AND_BOT).to_act == 1


def test_a_sheet_is_filled_to_avoid_corruption_and_refills_around_a_fixed_unit():
    match = facing([{"general": -2}, {"zeal": -2}], {"zeal": 2}, {"wisdom": 1, "prestige": 1})
    assert {share.stock for share in match.view().split} == {"zeal", "wisdom", "prestige"}
    go(match, "assign 0 0 zeal")
    assert sum(share.count for share in match.view().split if share.stock == "corruption") == 1


def test_a_sheet_spares_the_price_of_a_relic_on_display():
    match = facing([{"general": -2}], {"wisdom": 4, "zeal": 3}, {}, reliquary="gate_seal")
    assert (hero(go(match, "accept")).wisdom, hero(match).zeal) == (4, 1)


def test_unavoidable_corruption_goes_to_whoever_is_furthest_from_falling():
    match = go(facing([{"zeal": -2}], {"corruption": 8}, {}), "accept")
    assert each(match, "corruption") == [8, 2]


def test_bots_get_the_floor_before_the_attack():
    match = position({}, {"zeal": 1, "powers": [SLAY]}, phase="actions", demons={"europe": 1})
    match.play("done")
    assert (match.to_act, why(match)) == (1, "attack")
    assert hero(go(match, "power 0"), 1).divinity == 12


def test_people_are_stopped_before_an_attack_only_with_a_defence_or_a_fall_at_stake():
    def stopped(person):
        match = position(person, {}, phase="actions", demons={"asia": 2}, seats=PERSON_AND_BOT)
        return why(pass_floors(match)) == "attack"

    assert stopped({"zeal": 1, "powers": [SLAY]})
    assert stopped({"corruption": 10})
    assert not stopped({"powers": [SLAY]})
    assert not stopped({"zeal": 1, "powers": [GIFT]})


def test_people_are_always_stopped_before_a_die_that_could_reach_the_centre():
    row = [{"horseman": 1}]
    assert why(facing(row, horsemen={"war": 6}, seats=PERSON_AND_BOT)) == "peril"
    assert why(facing(row, horsemen={"war": 5}, seats=PERSON_AND_BOT)) != "peril"


def test_people_are_always_stopped_before_ten_demons_lose():
    assert why(go(position(phase="advance", demons={"asia": 10}, seats=PERSON_AND_BOT))) == "demons"


def test_a_bot_asks_before_its_power_costs_a_person_anything():
    match = go(planning({"wisdom": 3}, {"powers": [THEFT]}, seats=PERSON_AND_BOT), "power 0 0")
    assert (match.to_act, legal(match), hero(match).wisdom) == (0, ["allow", "refuse"], 3)
    assert "Achilleus asks" in match.view().prompt
    assert (hero(go(match, "allow")).wisdom, match.to_act) == (2, 1)


def test_a_refusal_stands_for_the_hour():
    match = go(planning({"wisdom": 3}, {"powers": [THEFT]}, seats=PERSON_AND_BOT), "power 0 0", "refuse")
    with pytest.raises(game.IllegalMove, match="refused"):
        match.play("power 0 0")
    go(match, "done", "done")
    assert (match.view().hour, hero(match).wisdom, "power 0 0" in legal(match)) == (2, 3, True)


def test_a_bot_asks_before_pushing_demons_onto_a_person_or_a_penalty():
    def asks(move):
        seats = ["normal", "human"]
        return topic(go(using([{"move_demons": 2}], demons={"asia": 2}, seats=seats), move)) == "request"

    assert asks("push europe 1")
    assert asks("push south_america 2")
    assert not asks("push south_america 1")


def test_a_bot_asks_before_a_purchase_that_moves_a_horseman_unless_it_has_no_other():
    dear = [relic("dear", cost=[{"horseman": 1}]), relic("free")]
    table = {"phase": "hunt", "relics": dear, "seats": ["normal", "human"]}
    assert topic(go(position(reliquary="dear free", **table), "buy 0")) == "request"
    assert topic(go(position(reliquary="dear", **table), "buy 0")) == "horseman"


@pytest.mark.parametrize(
    ("cost", "table", "asks"),
    [
        ({"demon": 1}, {}, False),
        ({"demon": 1}, {"demons": {"asia": 1}}, True),  # The second spot costs the team a follower.
        ({"demon": 1}, {"person": {"zone": "asia"}}, True),
        ({"demon": 1, "where": "random"}, {}, True),
        ({"divinity": -1, "who": "one"}, {}, False),
        ({"divinity": -1, "who": "all"}, {}, True),
        ({"divinity": -1, "who": {"most": "zeal"}}, {"person": {"zeal": 1}}, True),
        ({"divinity": -1, "who": {"least": "zeal"}}, {"person": {"zeal": 1}}, False),
        ({"or": [[{"horseman": 1}], [{"divinity": -1}]]}, {}, False),
        ({"or": [[{"horseman": 1}], [{"zeal": -1, "who": "other"}]]}, {}, True),
    ],
)
def test_a_bot_asks_only_about_what_would_cost_a_person_or_the_team(cost, table, asks):
    shelf = {"relics": [relic("dear", cost=[cost]), relic("free")], "reliquary": "dear free"}
    person, board = table.get("person", {}), table.get("demons", {})
    match = position({}, person, phase="hunt", seats=["normal", "human"], demons=board, **shelf)
    assert (topic(go(match, "buy 0")) == "request") == asks


def test_a_bot_needs_no_leave_among_bots_or_for_a_gift():
    assert hero(go(planning({"powers": [THEFT]}, {"wisdom": 1}), "power 0 1"), 1).wisdom == 0
    match = go(planning({}, {"zeal": 1, "powers": [GIFT]}, seats=PERSON_AND_BOT), "power 0 0")
    assert hero(match).wisdom == 2


def test_undo_goes_back_to_the_last_die_or_draw():
    match = planning(
        {"hand": "smite", "deck": "qi", "powers": [power([{"draw": 1}])]}, {}, demons={"asia": 1}
    )
    go(match, "place smite use", "done")
    match.undo()
    assert (match.to_act, match.can_undo, demons(match)) == (0, True, {"asia": 1})
    assert not go(match, "power 0").can_undo
