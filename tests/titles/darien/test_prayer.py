"""Pray, and the guardians."""

import pytest

from game.titles.darien import events
from tests.helpers import legal, play, refusal
from tests.titles.darien.support import answers, card, company, land, logged, position, world

CHAOS = world(horseman="famine")


def praying(*companies, **rest):
    """With West in Chaos unless stated, so three dice are rolled."""
    match = position(*companies, **{"W": CHAOS} | rest)
    play(match, "lead pray")
    return match


def test_example_a_three_with_three_silver_removes_a_shadow_in_the_north_and_nothing_in_the_east():
    north, east = world(shadows=["war", "death"]), world(shadows=["famine"])
    match = praying({"silver": 3}, N=north, E=east, S=world(horseman="war"), dice=[2, 3])
    play(match, "offer N 3", "roll")
    assert logged(match, events.DiceRolled)[0].dice == (2, 3)
    assert legal(match) == ["banish N death", "banish N war", "done"]
    play(match, "banish N war")
    assert (land(match, "N").shadows, land(match, "N").offering) == (("death",), 0)
    assert (company(match).shares, company(match).silver, match.view().phase) == (1, 0, "lead")


def test_example_a_removed_shadow_returns_to_the_centre_and_can_be_cast_again():
    match = praying(
        {"tokens": 1}, N=world(shadows=["pestilence"]), dice=[6, 1, 1], deck=[card(pestilence="N")]
    )
    play(match, "roll", "banish N pestilence")
    assert match.view().horsemen == 0 and logged(match, events.HorsemanArrived)[0].shadow


def test_clarification_06_three_dice_can_remove_three_shadows_from_one_world():
    match = praying({}, S=world(shadows=["pestilence", "death", "war", "famine"], offering=2), dice=[4, 5, 6])
    play(match, "roll", "banish S war", "banish S death", "banish S famine")
    assert (land(match).shadows, company(match).shares, match.view().phase) == (("pestilence",), 3, "lead")


def test_ruling_22_a_natural_six_clears_the_compass_where_it_is_used_and_nowhere_else():
    shadowed = world(shadows=["war"], offering=1)
    match = praying({}, S=shadowed, N=shadowed, dice=[6, 1, 1])
    play(match, "roll", "banish S war")
    assert (land(match, "S").offering, land(match, "N").offering) == (0, 1)


def test_ruling_22_silver_left_on_a_compass_helps_whoever_prays_next():
    match = praying({"silver": 2}, {"tokens": 1}, S=world(shadows=["war"]), dice=[1, 1, 3, 4, 1, 1])
    play(match, "offer S 2", "roll", "follow", "roll", "banish S war")
    assert (company(match, 0).shares, company(match, 1).shares) == (0, 1)


def test_ruling_22_using_a_die_is_optional():
    match = praying({}, S=world(shadows=["war"], offering=3), dice=[6, 6, 6])
    play(match, "roll", "done")
    assert (land(match).shadows, land(match).offering) == (("war",), 3)


def test_a_shadow_takes_the_lowest_die_that_works():
    match = praying({}, S=world(shadows=["war"], offering=3), N=world(shadows=["war"]), dice=[6, 3, 1])
    play(match, "roll", "banish S war", "banish N war")
    assert [each.die for each in logged(match, events.ShadowBanished)] == [3, 6]


def test_prayer_does_not_reach_a_world_in_chaos_and_a_compass_holds_five():
    west = world(horseman="war", shadows=["war"])
    match = praying({"silver": 9}, S=world(shadows=["war"], offering=3), W=west, dice=[6, 6, 6])
    assert "Chaos" in refusal(match, "offer W 1")
    assert "up to 5" in refusal(match, "offer S 3")
    play(match, "roll")
    assert "active world" in refusal(match, "banish W war")


def test_an_own_chapel_adds_to_the_dice_by_itself():
    match = praying(
        {}, {}, S=world("A3:Y:0:chapel", shadows=["war"]), N=world(shadows=["war"]), dice=[4, 5, 1]
    )
    play(match, "roll")
    assert legal(match) == ["banish S war", "done"]


def test_ruling_26_a_rivals_enhanced_chapel_costs_a_fee_for_each_world_that_it_serves():
    shadowed = world(shadows=["war"])
    match = praying({"silver": 3}, {}, E=world("A3:Y:1:chapel+"), S=shadowed, N=shadowed, dice=[4, 4, 1])
    play(match, "use S chapel E", "use N chapel E", "roll", "banish S war", "banish N war")
    assert (company(match, 0).silver, company(match, 1).silver) == (1, 2)


@pytest.mark.parametrize(
    ("south", "north", "guarded"),
    [
        ("A2:Y:0:infirmary", world(), True),
        ("A2:Y:1:infirmary", world(), False),
        ("C1:Y:0:infirmary", world(), False),
        ("", world("A3:Y:0:infirmary"), False),
        ("", world("A3:Y:0:infirmary+"), True),
        ("", world("A3:Y:0:infirmary+", horseman="war"), False),
    ],
)
def test_ruling_23_a_guardian_protects_its_owner_while_active_and_the_shadow_still_scores(
    south, north, guarded
):
    match = position({}, {}, S=world(f"A3:G:0 {south}", shadows=["death"]), N=north)
    play(match, "lead move")
    assert ("move S A3 A4" in legal(match)) == guarded
    assert match.view().advance.shadows == 1


@pytest.mark.parametrize(
    ("south", "north", "horsemen", "after", "shares"),
    [
        ("A3:Y:0:fort", "", 9, 8, 2),
        ("", "A3:Y:0:fort", 9, 9, 1),
        ("", "A3:Y:0:fort+", 9, 7, 2),
        ("", "A3:Y:0:fort+", 1, 0, 2),
        ("A3:Y:0:fort", "", 0, 0, 1),
        ("A3:Y:0:granary", "", 9, 9, 1),
    ],
)
def test_ruling_23_the_matching_guardian_repels_the_horsemen_for_a_share(
    south, north, horsemen, after, shares
):
    match = praying(
        {}, {}, S=world(south, shadows=["war"]), N=world(north), horsemen=horsemen, dice=[6, 1, 1]
    )
    play(match, "roll", "banish S war")
    assert (match.view().horsemen, company(match).shares) == (after, shares)


def test_ruling_23_the_horsemen_move_back_once_for_each_shadow_removed():
    south, north = world("A3:Y:0:fort+", shadows=["war"]), world(shadows=["war"])
    match = praying({}, {}, S=south, N=north, horsemen=9, dice=[6, 6, 1])
    play(match, "roll", "banish S war", "banish N war")
    assert (match.view().horsemen, company(match).shares) == (5, 4)


def test_example_an_enhanced_and_a_basic_fort_do_not_both_move_the_horsemen_back():
    south, north = world("A3:Y:0:fort", shadows=["war"]), world("A3:Y:0:fort+")
    match = praying({}, {}, S=south, N=north, horsemen=9, dice=[6, 1, 1])
    play(match, "roll", "banish S war")
    assert (match.view().horsemen, company(match).shares) == (7, 2)


@pytest.mark.parametrize(("answer", "silver", "horsemen"), [("use S fort", 0, 8), ("decline", 1, 9)])
def test_ruling_26_solo_repelling_is_optional_and_costs_a_fee(answer, silver, horsemen):
    match = praying({"silver": 1}, S=world("A3:Y:0:fort", shadows=["war"]), horsemen=9, dice=[6, 1, 1])
    play(match, "roll", "banish S war")
    assert answers(match) == ["use S fort", "decline"]
    play(match, answer)
    assert (company(match).silver, match.view().horsemen) == (silver, horsemen)


def test_ruling_26_solo_a_guardians_fee_is_due_once_for_each_world_in_an_action():
    south, north = (
        world("A3:G:0 A2:Y:0:infirmary+ B2:G:0", shadows=["death"]),
        world("A3:G:0", shadows=["death"]),
    )
    match = position({"silver": 3}, S=south, N=north)
    play(match, "lead move", "move S A3 A4", "move S B2 B1")
    assert company(match).silver == 2
    play(match, "move N A3 A4")
    assert company(match).silver == 1


def test_ruling_25_a_house_neither_lifts_a_shadow_nor_repels_the_horsemen():
    south = world("A3:Y:0:house_war+ A2:O:0", shadows=["war"])
    match = position({}, {}, S=south, horsemen=9, dice=[6, 1, 1, 1])
    play(match, "lead build", "lead pray", "roll", "banish S war")
    assert (match.view().horsemen, company(match).shares) == (9, 1)
