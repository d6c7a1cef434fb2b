"""The relics that the rulebook describes, as they are shipped."""

import msgspec
import pytest

from tests.titles.horsemen.support import (
    CONTENT,
    answers,
    demons,
    each,
    followers,
    go,
    hero,
    position,
    riders,
    topic,
)

RICH = {"wisdom": 9, "zeal": 9, "prestige": 9, "spiritual": 9}


def playing(card, slot, first=(), *others, **rest):
    """The Hunt follows, and holds the hour still."""
    return position({slot: card, **dict(first)}, *(others or [{}]), phase="actions", reliquary="qi", **rest)


@pytest.mark.parametrize(("held", "gained"), [(3, 3), (4, 5), (7, 5), (8, 7)])
def test_illuminate_gives_prestige_by_the_prestige_held(held, gained):
    assert hero(playing("illuminate", "sacrifice", {"prestige": held})).prestige == held + gained


def test_illuminates_boon_is_three_prestige_and_smites_is_followers():
    assert followers(go(playing("illuminate smite", "boon"), "all")) == (0, 3, 3, 0)


def test_a_sacrificed_smite_slays_three_here_and_one_in_another_heros_zone():
    match = go(playing("smite", "sacrifice", demons={"asia": 4, "europe": 2}), "zone europe")
    assert demons(match) == {"asia": 1, "europe": 1}


def test_inspires_use_is_two_general_followers():
    match = go(playing("inspire", "use"), "assign 0 0 wisdom", "assign 0 0 zeal", "accept")
    assert followers(match) == (1, 1, 0, 0)


def test_a_sacrificed_prayer_turns_a_horseman_back_and_a_scholar_into_a_zealot():
    match = playing("prayer", "sacrifice", RICH, horsemen={"war": 3})
    assert (riders(match), followers(match)) == ({"war": 2}, (8, 10, 9, 9))


def test_ambrosias_use_cleanses_for_a_virtue_and_gives_another_hero_wisdom():
    match = position(
        {}, {"use": "ambrosia", "corruption": 3, "spiritual": 1}, phase="actions", reliquary="qi"
    )
    assert (hero(match, 1).corruption, followers(match, 1), followers(match)) == (
        1,
        (0, 0, 0, 0),
        (1, 0, 0, 0),
    )


@pytest.mark.parametrize(
    ("card", "slot", "moves", "gained", "left"),
    [
        ("oguns_cutlass", "use", ["option 0", "push africa 2"], (0, 0, 0, 0), 1),
        ("agnis_lamp", "boon", [], (1, 1, 0, 0), 6),
        ("brigids_anvil", "boon", ["take 4"], (-4, 8, 0, 0), 6),
        ("six_seeds", "use", [], (0, 0, 0, 0), 4),
        ("well_of_segais", "boon", [], (2 + 3, 0, 0, 0), 6),
    ],
    ids=["three slain and two moved", "one a flame", "x for x", "one for two corruption", "half a die"],
)
def test_the_rulebooks_unnamed_examples_are_on_shipped_relics(card, slot, moves, gained, left):
    match = go(playing(card, slot, {**RICH, "corruption": 5}, demons={"asia": 6}, dice=[5]), *moves)
    assert (tuple(held - 9 for held in followers(match)), demons(match)["asia"]) == (gained, left)


@pytest.mark.parametrize(
    ("card", "moves", "gained"),
    [
        ("standing_stones", ["done", "done"], (0, 0, 0, 1)),
        ("seven_league_boots", ["move africa"], (0, 0, 2, 0)),
    ],
)
def test_a_sacrifice_can_pay_at_each_heroic_actions_or_for_each_free_move(card, moves, gained):
    lasting = msgspec.to_builtins(CONTENT.relic[card].sacrifice[-1])
    match = position(phase="planning", reliquary="qi", lasting=[{"card": card, "effect": lasting, "seat": 0}])
    assert followers(go(match, *moves)) == gained


def test_a_judeo_christian_hero_pays_for_pans_flute_in_corruption_and_gets_no_virtue_from_it():
    buyer = hero(go(position({"spiritual": 5}, {}, phase="hunt", reliquary="pans_flute"), "buy 0"))
    assert (buyer.corruption, buyer.spiritual) == (3, 5)
    match = go(playing("pans_flute", "boon", {}, {"boon": "pans_flute"}), "all")
    assert each(match, "spiritual") == [0, 3]


def test_trojan_horses_two_others_may_be_one_hero_but_never_its_player():
    match = playing("trojan_horse", "sacrifice", {}, {}, {}, demons={"europe": 4})
    assert answers(match) == answers(go(match, "hero 1")) == ["hero 1", "hero 2"]
    assert (demons(go(match, "hero 1")), each(match, "zeal")) == ({"europe": 1}, [2, 2, 2])


@pytest.mark.parametrize(("dice", "stop", "wisdom", "corruption"), [([1, 5], 1, 2, 0), ([2, 6], 2, 0, 1)])
def test_gate_seal_looks_up_each_of_two_dice(dice, stop, wisdom, corruption):
    match = playing("gate_seal", "sacrifice", dice=dice, horsemen={"war": 3})
    assert (riders(match), hero(match).wisdom, hero(match).corruption) == ({"war": stop}, wisdom, corruption)


def test_kappas_plate_gives_a_spiritual_follower_for_each_hero_to_share_freely():
    match = go(playing("kappas_plate", "sacrifice", {}, {}, {}), *["assign 1 0 spiritual"] * 3, "accept")
    assert each(match, "spiritual") == [0, 3, 0]


def test_three_sacred_treasures_counts_the_copies_that_the_team_has_acquired():
    card = "three_sacred_treasures"
    match = playing(card, "sacrifice", RICH, acquired=[card, "qi", card], horsemen={"war": 3})
    assert (riders(match), hero(match).spiritual) == ({"war": 1}, 7)


@pytest.mark.parametrize(("before", "gained"), [(0, 5), (2, 11)])
def test_the_great_church_counts_the_copies_sacrificed_before_it(before, gained):
    match = go(playing("great_church", "sacrifice", sacrificed=["great_church"] * before), "accept")
    assert hero(match).general == gained


def test_halo_stops_this_hours_attack_on_its_own_hero():
    match = go(playing("halo", "sacrifice", {}, {"zone": "asia"}, demons={"asia": 6}))
    assert each(match, "divinity") == [14, 6]


def test_seer_stone_spends_bonus_draws_now_plays_one_and_keeps_the_rest():
    match = playing("seer_stone", "use", {"deck": "smite inspire prayer halo", "next_draw": 1})
    assert answers(match) == ["relic smite", "relic inspire", "relic prayer"]
    seer = hero(go(match, "relic smite"))
    assert (seer.zeal, seer.hand, seer.discard, seer.next_draw) == (
        3,
        ("inspire", "prayer"),
        ("smite", "seer_stone"),
        0,
    )


def test_a_sacrificed_seer_stone_plays_a_use():
    match = go(playing("seer_stone", "sacrifice", {"deck": "prayer smite qi"}), "relic prayer")
    assert hero(match).divinity == 14


@pytest.mark.parametrize("slot", ["use", "sacrifice"])
@pytest.mark.parametrize(("present", "left"), [(2, 2), (3, 1)])
def test_dionysus_scepter_needs_three_demons(slot, present, left):
    assert demons(playing("dionysus_scepter", slot, demons={"asia": present})) == {"asia": left}


def test_harpe_slays_one_demon_for_each_zone_that_has_any():
    match = playing("harpe", "use", demons={"asia": 5, "africa": 1, "australia": 2})
    assert demons(match)["asia"] == 2


def test_qi_adds_two_to_another_heros_next_removal_only():
    match = playing("qi", "use", {}, {"use": "smite", "sacrifice": "harpe"}, demons={"europe": 9})
    go(match, "resolve 0 qi use", "resolve 1 smite use")
    assert demons(match) == {"europe": 9 - (2 + 2) - 4}


def test_golden_axe_moves_demons_between_its_two_strokes():
    table = {"demons": {"europe": 3, "africa": 2, "australia": 1}}
    match = position({}, {"sacrifice": "golden_axe"}, {}, phase="actions", reliquary="qi", **table)
    go(match, "option 0", "option 1", "pull africa 2", "option 0")
    go(match, "pull australia 1")
    assert (topic(match), demons(match), followers(match, 1)) == ("hunt", {"europe": 1}, (0, 0, 0, 2))
