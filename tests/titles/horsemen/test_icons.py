"""Icons, amounts and keywords."""

import pytest

from game.titles.horsemen.moves import Assign
from tests.titles.horsemen.support import (
    answers,
    demons,
    each,
    event,
    facing,
    followers,
    go,
    hero,
    logged,
    pass_floors,
    position,
    power,
    relic,
    riders,
    topic,
    using,
)

FULL = {"full_control": True}


def test_a_column_applies_all_of_its_icons():
    match = go(facing([{"horseman": 1}, {"prestige": -2}], {"prestige": 5}, {}, dice=[7, 6]), "accept")
    assert (riders(match), hero(match).prestige) == ({"war": 1}, 3)


@pytest.mark.parametrize(
    ("before", "trades", "after"),
    [
        ({"prestige": 2}, ["prestige wisdom", "prestige wisdom"], (2, 0, 0, 0)),
        ({"prestige": 2}, ["prestige zeal", "prestige spiritual"], (0, 1, 0, 1)),
        ({"wisdom": 1, "zeal": 1}, ["wisdom spiritual", "zeal spiritual"], (0, 0, 0, 2)),
    ],
)
def test_re_educate_converts_among_all_four_kinds(before, trades, after):
    match = go(using([{"reeducate": 2}], before, {}), *(f"retrain {trade}" for trade in trades))
    assert followers(match) == after
    assert topic(match) != "retrain"


def test_re_educating_is_optional():
    assert followers(go(using([{"reeducate": 2}], {"zeal": 2}, {}), "done")) == (0, 2, 0, 0)


def test_half_a_die_rounds_up():
    assert [hero(using([{"wisdom": "half_d6"}], dice=[face])).wisdom for face in range(1, 7)] == [
        1,
        1,
        2,
        2,
        3,
        3,
    ]


def test_a_power_may_gain_the_follower_that_it_then_loses():
    match = position({"powers": [power([{"zeal": -1}, {"general": 2}])]}, {}, phase="planning")
    go(match, "power 0", "assign 0 0 zeal", "assign 0 0 wisdom", "accept")
    assert (followers(match), hero(match).corruption) == ((1, 0, 0, 0), 0)


def test_an_icon_cannot_be_split_around_another():
    match = using([{"demon": -3}, {"move_demons": 2}], demons={"asia": 2, "europe": 2})
    assert answers(match) == ["option 0", "option 1"]
    go(match, "option 0", "pull europe 2")
    assert demons(match) == {"asia": 2}


def test_the_heroes_choose_the_order_of_icons():
    match = using([{"demon": -3}, {"move_demons": 2}], demons={"north_america": 0, "asia": 1, "europe": 2})
    go(match, "option 1", "pull europe 2", "accept")
    assert demons(match) == {}


def test_an_amount_is_read_when_its_icon_resolves():
    column = [{"corruption": 2}, {"demon": {"per": "corruption", "every": 2, "each": -1}}]
    assert demons(using(column, {"corruption": 3}, {}, demons={"asia": 5})) == {"asia": 3}


def test_one_x_stands_for_every_x_and_stops_short_of_moving_a_horseman():
    match = using([{"wisdom": "-X"}, {"zeal": "X"}], {"wisdom": 2, "divinity": 3, "corruption": 2}, {})
    assert answers(match) == ["take 0", "take 1", "take 2", "take 3"]
    assert followers(go(match, "take 2")) == (0, 2, 0, 0)


def test_a_helpful_icon_may_be_taken_in_part_and_a_harmful_one_may_not():
    match = using([{"demon": -3}], demons={"asia": 3}, options=FULL)
    assert answers(match) == ["take 3", "take 2", "take 1", "take 0"]
    assert demons(go(match, "take 1")) == {"asia": 2}
    assert demons(using([{"demon": 1}], options=FULL)) == {"asia": 1}


def test_cleansing_is_asked_about_only_if_it_would_lock_a_power():
    heroes = ({"corruption": 5, "powers": [power([{"zeal": -1}], threshold=4)]}, {})
    assert hero(using([{"corruption": -1}], *heroes)).corruption == 4
    assert answers(using([{"corruption": -2}], *heroes)) == ["take 2", "take 1", "take 0"]


def test_divinity_stops_at_20_and_corruption_at_0():
    match = using([{"divinity": 5}, {"corruption": -5}], {"divinity": 18, "corruption": 2}, {})
    assert (hero(match).divinity, hero(match).corruption) == (20, 0)


def test_general_followers_are_any_mix_but_never_spiritual():
    match = using([{"general": 2}])
    assert answers(match) == ["accept", "assign 0 0 wisdom", "assign 0 0 zeal", "assign 0 0 prestige"]
    match = go(using([{"general": -2}], {"spiritual": 5, "zeal": 1}, {}), "accept")
    assert (followers(match), hero(match).corruption) == ((0, 0, 0, 5), 1)


def test_one_type_keeps_general_followers_to_one_kind():
    match = go(using([{"general": 3, "one_type": True}]), "assign 0 0 zeal")
    assert answers(match) == ["accept", "assign 0 0 zeal"]
    assert followers(go(match, "accept")) == (0, 3, 0, 0)


def test_another_pantheons_followers_are_forfeited_or_paid_in_corruption():
    match = go(using([{"virtue": 2}, {"faith": 1}, {"virtue": -1}], {"spiritual": 3}, {}), "accept")
    assert (hero(match).spiritual, hero(match).corruption) == (4, 1)


def test_all_applies_to_each_hero():
    assert each(using([{"zeal": 2, "who": "all"}], {}, {}, {}), "zeal") == [2, 2, 2]


def test_one_and_other_are_never_split():
    match = facing([{"zeal": -3, "who": "one"}], {"zeal": 2}, {"zeal": 2})
    go(match, "hero 1")
    assert (match.to_act, answers(match)) == (1, ["accept", "assign 1 0 zeal", "assign 1 0 corruption"])
    assert "cannot be shared" in match.refusal(Assign(0, 0, "zeal"))
    assert answers(using([{"zeal": 2, "who": "other"}], {}, {}, {})) == ["hero 1", "hero 2"]


def test_a_keyword_covers_a_run_of_icons():
    match = go(
        using([{"who": "other", "and": [{"zeal": 1}, {"wisdom": 2}]}, {"prestige": 1}], {}, {}, {}), "hero 2"
    )
    assert [followers(match, seat) for seat in range(3)] == [(0, 0, 1, 0), (0, 0, 0, 0), (2, 1, 0, 0)]


def test_the_heroes_settle_ties_for_most_and_least():
    row = [{"divinity": -1, "who": {"least": "zeal"}}]
    assert answers(facing(row, {"zeal": 1}, {"zeal": 4}, {"zeal": 1})) == ["hero 0", "hero 2"]
    match = facing([{"demon": 1, "where": "most"}], demons={"asia": 2, "africa": 2, "europe": 1})
    assert answers(match) == ["zone africa", "zone asia"]


def test_or_applies_one_side():
    match = go(using([{"or": [[{"zeal": 2}], [{"wisdom": 3}]]}]), "option 1")
    assert followers(match) == (3, 0, 0, 0)


@pytest.mark.parametrize(("heroes", "zeal"), [(2, 0), (3, 5), (4, 0)])
def test_an_effect_may_be_for_one_hero_count_only(heroes, zeal):
    assert hero(using([{"zeal": 5, "if": {"q": "heroes", "min": 3, "max": 3}}], *[{}] * heroes)).zeal == zeal


def test_a_trait_counts_its_own_relic_and_the_rest_of_that_board_only():
    flame = ("weapon", "flame", "wrath")
    relics = [relic("torch", flame, boon=[{"zeal": {"per": {"trait": "flame"}}}]), relic("ember", flame)]
    heroes = ({"boon": "torch ember", "use": "ember", "discard": "ember", "deck": "ember"}, {"use": "ember"})
    match = position(*heroes, phase="actions", relics=relics)
    go(match, "resolve 0 ember use", "resolve 0 torch boon")
    assert hero(match).zeal == 2


def test_a_rule_can_add_a_trait_or_cancel_one():
    column = [{"rule": "add_trait", "trait": "flame"}, {"zeal": {"per": {"trait": "flame"}}}]
    assert hero(using(column)).zeal == 1
    cancel = {"card": "the_giants", "effect": {"rule": "cancel_trait", "trait": "earth"}}
    match = using([{"zeal": 4}], lasting=[cancel])
    assert (hero(match).zeal, match.view().sacrificed) == (0, ("charm",))


def test_draw_acts_at_once_in_the_event_phase_and_a_negative_one_discards_at_random():
    match = facing([{"draw": 1, "who": "all"}], {"deck": "halo qi"}, {})
    assert hero(match).hand == ("halo",)
    match = facing([{"draw": -1, "who": "all"}], {"hand": "halo qi"}, {})
    assert sorted(hero(match).hand + hero(match).discard) == ["halo", "qi"]
    assert logged(match, "relic_lost", "card") == list(hero(match).discard) != []


@pytest.mark.parametrize(("draw", "size"), [(2, 7), (-2, 3)])
def test_draw_in_heroic_actions_changes_the_next_hand(draw, size):
    match = using([{"draw": draw}], {"deck": "smite " * 9}, {})
    assert (len(hero(match).hand), hero(match).next_draw) == (size, 0)


def test_a_recalled_relic_comes_from_the_discard_pile():
    match = position({"discard": "halo qi", "powers": [power([{"recall": 1}])]}, {}, phase="planning")
    go(match, "power 0", "relic qi")
    assert (hero(match).hand, hero(match).discard) == (("qi",), ("halo",))


def test_a_peek_shows_the_next_event_to_the_table():
    match = position(
        {"powers": [power([{"peek": 1}])]},
        {},
        phase="planning",
        events=[event()],
        event_deck="plague the_giants",
    )
    assert match.view().foreseen == ()
    assert pass_floors(go(match, "power 0")).view().foreseen == ("plague",)
