"""Summoning circles, Horsemen, and falling."""

from tests.titles.horsemen.support import (
    ZONES,
    answers,
    demons,
    each,
    ending,
    facing,
    followers,
    go,
    hero,
    logged,
    position,
    power,
    riders,
    topic,
    using,
)

RICH = {"wisdom": 9, "zeal": 9, "prestige": 9, "spiritual": 9}
FALLEN = {"divinity": 5, "corruption": 5}


def test_each_demon_icon_has_a_roll_of_its_own_which_may_repeat():
    row = [{"demon": 4}, {"demon": 2}]
    assert demons(facing(row, dice=[6, 1])) == {"australia": 4, "north_america": 2}
    assert demons(facing(row, dice=[6, 6])) == {"australia": 6}


def test_one_adds_demons_to_one_heros_zone():
    assert demons(go(facing([{"demon": 2, "who": "one"}]), "hero 1")) == {"europe": 2}


def test_all_adds_demons_for_each_hero_even_in_a_shared_zone():
    heroes = ({"zone": "australia"}, {"zone": "australia"}, {"zone": "europe"})
    assert demons(facing([{"demon": 2, "who": "all"}], *heroes)) == {"australia": 4, "europe": 2}


def test_each_zone_is_all_six():
    assert demons(facing([{"demon": 1, "where": "each"}])) == dict.fromkeys(ZONES, 1)


def test_most_wisdom_follows_that_hero():
    assert demons(facing([{"demon": 1, "who": {"most": "wisdom"}}], {}, {"wisdom": 1})) == {"europe": 1}


def test_a_heros_own_demon_icon_stays_in_that_zone_unless_it_says_zone():
    assert demons(using([{"demon": -2}], demons={"asia": 1, "africa": 3})) == {"africa": 3}
    match = using([{"demon": -2, "where": "zone"}], demons={"asia": 1, "africa": 3})
    assert demons(go(match, "zone africa")) == {"asia": 1, "africa": 1}


def test_a_number_of_zones_must_all_differ():
    match = using(
        [{"demon": -1, "where": {"zones": 2}}], demons={"australia": 2, "africa": 3, "south_america": 1}
    )
    go(match, "zone africa")
    assert answers(match) == ["zone south_america", "zone australia", "done"]
    assert demons(go(match, "zone australia")) == {"australia": 1, "africa": 2, "south_america": 1}


def test_north_americas_sixth_spot_costs_one_follower_whatever_the_hero_count():
    match = go(facing([{"demon": 1}], *[RICH] * 4, demons={"north_america": 5}, dice=[1]), "accept")
    assert sum(each(match, "wisdom")) == 35


def test_a_spot_is_paid_each_time_that_it_is_covered():
    column = [{"demon": 1}, {"demon": -1}, {"demon": 1}]
    match = go(using(column, RICH, {}, demons={"asia": 3}), "accept")
    assert (logged(match, "spot_covered", "spot"), hero(match).wisdom) == ([4, 4], 7)


def test_every_demon_of_an_icon_is_placed_before_any_spot_is_paid():
    match = facing([{"demon": 4}], RICH, {}, demons={"australia": 4}, dice=[6, 7, 3])
    tags = [type(event).__name__ for event in match.log()]
    assert tags.index("DemonsChanged") < tags.index("SpotCovered")
    assert (demons(match), riders(match)) == ({"australia": 8, "europe": 2}, {"war": 1})


def test_moving_demons_is_optional_goes_either_way_and_covers_spots():
    match = using([{"move_demons": 2}], RICH, {}, demons={"asia": 1, "south_america": 3})
    assert {"done", "push europe 1", "pull south_america 2"} <= set(answers(match))
    assert not {"push europe 2", "pull south_america 3", "pull europe 1"} & set(answers(match))
    go(match, "pull south_america 2", "accept")
    assert (demons(match), hero(match).general) == ({"asia": 3, "south_america": 1}, 26)


def test_moving_is_not_removing():
    perm = {"card": "the_giants", "effect": {"perm": [{"divinity": -1}], "when": "demon_removed"}}
    moved = go(using([{"move_demons": 1}], demons={"asia": 1}, lasting=[perm]), "push africa 1")
    removed = using([{"demon": -1}], demons={"asia": 1}, lasting=[perm])
    assert (hero(moved).divinity, hero(removed).divinity) == (12, 11)


def test_two_steps_of_famine_cost_four_wisdom_and_four_zeal_shared_as_the_team_likes():
    match = facing([{"horseman": 2}], {"wisdom": 4, "zeal": 1}, {"zeal": 3}, dice=[4])
    go(match, "accept")
    assert riders(match) == {"famine": 2}
    assert (followers(match, 0), followers(match, 1), each(match, "corruption")) == (
        (0,) * 4,
        (0,) * 4,
        [0, 0],
    )


def test_a_named_horseman_moves_and_most_and_least_go_by_the_track():
    stops = {"war": 3, "famine": 1, "disease": 2, "death": 2}
    for which, moved in (("disease", "disease"), ("most", "war"), ("least", "famine")):
        match = facing([{"horseman": 1, "which": which}], RICH, RICH, horsemen=stops)
        assert riders(match) == stops | {moved: stops[moved] + 1}


def test_a_hero_who_sets_off_a_horseman_chooses_it():
    assert answers(using([{"horseman": 1}])) == [
        f"horseman {name}" for name in ("death", "famine", "war", "disease")
    ]


def test_going_back_costs_nothing_and_stops_at_the_start():
    match = using([{"horseman": -3}], RICH, {}, horsemen={"famine": 2})
    assert (riders(match), followers(match)) == ({}, (9, 9, 9, 9))


def test_a_team_cost_may_be_put_on_a_hero_who_lacks_the_follower():
    match = go(facing([{"zeal": -2}], {"zeal": 5}, {}), "assign 1 0 corruption", "accept")
    assert (each(match, "zeal"), each(match, "corruption")) == ([4, 0], [0, 1])


def test_any_follower_may_be_paid_in_corruption_by_choice():
    match = using([{"zeal": -1}], {"zeal": 3}, {}, options={"full_control": True})
    go(match, "assign 0 0 corruption", "accept")
    assert (hero(match).zeal, hero(match).corruption) == (3, 1)


def test_falling_is_counted_point_by_point_with_a_fresh_horseman_for_each():
    match = using([{"corruption": 4}], {"divinity": 6, "corruption": 4, **RICH}, {})
    go(match, "horseman famine", "horseman disease", "accept")
    assert (hero(match).corruption, hero(match).divinity) == (6, 6)
    assert riders(match) == {"famine": 1, "disease": 1}


def test_a_fallen_hero_moves_a_horseman_instead_of_losing_divinity():
    match = go(position({**FALLEN, **RICH}, {}, phase="actions", demons={"asia": 1}), "horseman famine")
    assert (hero(match).divinity, riders(match)) == (5, {"famine": 1})


def test_a_fallen_hero_may_pay_in_corruption_and_so_may_the_penalty_be_paid():
    match = facing([{"zeal": -1}], {**FALLEN, **RICH}, {})
    go(match, "assign 0 0 corruption", "accept", "horseman death", "assign 0 0 corruption", "accept")
    assert topic(match) == "horseman"
    assert (hero(match).zeal, hero(match).spiritual) == (9, 8)


def test_a_fallen_hero_repents_by_gaining_divinity_or_losing_corruption():
    for column in ([{"divinity": 1}], [{"corruption": -1}]):
        match = using(column, FALLEN, {})
        assert (hero(match).fallen, logged(match, "hero_repented", "seat")) == (False, [0])


def test_the_heroes_lose_at_once_when_all_are_fallen():
    match = go(using([{"corruption": 12}, {"divinity": 5}], {}, FALLEN))
    assert (ending(match), match.result.winners, hero(match).divinity) == ("fallen", (), 12)


def test_the_heroes_lose_at_once_when_a_horseman_reaches_the_centre():
    match = go(using([{"horseman": 1, "which": "war"}, {"horseman": -1}], horsemen={"war": 6}))
    assert (ending(match), match.result.reason) == ("horseman", "War reached the centre in hour 1.")


def test_a_power_fits_between_icons_but_not_inside_one():
    mighty = {"powers": [power([{"zeal": 1}])], "wisdom": 3}
    match = using([{"reeducate": 2}], mighty, {})
    assert "power 0" in map(str, match.legal_moves())
    go(match, "retrain wisdom zeal")
    assert "power 0" not in map(str, match.legal_moves())
