"""What each seat knows, and the states invented to fit it."""

import json
import random
import re

import pytest

import game
from game.titles.apocalypse.view import ruled_out, sample
from tests.helpers import decisions, play, seen
from tests.titles.apocalypse.support import SPECIALS, box, cards, disguised, position

SAMPLES = 200


def horsemen_named(plain):
    return set(re.findall(r"\b[RGPBY]\d+\b", json.dumps(plain)))


def sampled_hands(match, viewer):
    rng = random.Random(1)
    return [sample(match.view(viewer), rng).hands for _ in range(SAMPLES)]


def ever_held(match, viewer, seat):
    return {card for hands in sampled_hands(match, viewer) for card in hands[seat]}


def test_a_view_has_the_documented_keys():
    match = position(
        "R8 G1 chaos", "R2 P2", "R3 P3", black="B", round=2, round_points=[1, 2, 3], totals=[4, 5, 6]
    )
    play(match, "play R8")
    expected = {
        "hand": ["G1", "chaos"],
        "hand_sizes": [2, 2, 2],
        "round": 2,
        "phase": "play",
        "trick": [[0, "R8"]],
        "black": ["R", "B"],
        "round_points": [1, 2, 3],
        "totals": [4, 5, 6],
        "decision": 1,
    }
    view = seen(match, 0)
    assert {key: view[key] for key in expected} == expected


def test_the_table_as_a_whole_sees_no_hand():
    assert horsemen_named(seen(game.new_match("apocalypse", seed=1))) == set()


def test_a_resolved_trick_leaves_the_table_but_stays_public():
    match = position("R1 P1", "R9 P2", "R3 P3")
    play(match, *cards("R1 R9 R3"))
    assert seen(match)["trick"] == []
    assert horsemen_named(seen(match)) == {"R1", "R9", "R3"}


@pytest.mark.parametrize("players", [2, 5])
def test_a_view_names_only_the_hand_and_the_horsemen_played_this_round(players):
    match = game.new_match("apocalypse", players, seed=3)
    for seat in decisions(match, every=3):
        log = game.to_plain(match.log(None))
        dealt_at = max(index for index, event in enumerate(log) if event["event"] == "round_began")
        view = seen(match, seat)
        assert horsemen_named(view) == horsemen_named([view["hand"], log[dealt_at:]])


def test_a_log_names_the_cards_dealt_only_to_their_seat():
    match = game.new_match("apocalypse", seed=1)
    assert horsemen_named(game.to_plain(match.log(None))) == set()
    assert horsemen_named(game.to_plain(match.log(2))) == horsemen_named(seen(match, 2)["hand"]) != set()


def test_the_move_that_deals_returns_no_hand():
    match = position("R1", "R2", "R3")
    assert horsemen_named(play(match, *cards("R1 R2 R3"))) == {"R1", "R2", "R3"}


def test_a_duel_rivals_specials_are_hidden():
    one, other = position("R1 R2", "chaos chaos"), position("R1 R2", "G3 tranquility")
    for viewer in (0, None):
        assert (one.view(viewer), one.log(viewer)) == (other.view(viewer), other.log(viewer))


def test_a_skip_is_public():
    match = position("tranquility R1", "tranquility", "R2 R3")
    assert play(match, *cards("tranquility skip"))[-1] == {"event": "skipped", "seat": 1}
    assert seen(match, 2)["current_trick"]["skips"] == [1]


@pytest.mark.parametrize("players", [2, 4])
def test_the_shared_suites_disguise_moves_the_other_hands(players):
    match = game.new_match("apocalypse", players, seed=1)
    twin = disguised(match, 0, random.Random(1))
    assert twin.view(1).hand != match.view(1).hand


def test_a_sample_may_give_a_rival_any_unseen_card_even_one_set_aside():
    match = position("R1 R2 G1", "P1 P2 P3", "B1 B2 B3")
    play(match, "play R1")
    assert ever_held(match, 0, seat=1) == set(box(3)) - {"R1", "R2", "G1", *SPECIALS}


def test_a_sample_sets_the_spare_cards_aside():
    for hands in sampled_hands(game.new_match("apocalypse", 3, seed=1), 0):
        horsemen = {card for hand in hands for card in hand if card not in SPECIALS}
        assert len(horsemen) == 36 - 6


def test_a_sample_respects_a_void_for_the_rest_of_the_round():
    match = position("R1 G1 G2", "P1 P2 P3", "R3 B2 B3")
    play(match, *cards("R1 P1 R3"), "lead 0", "play G1")
    assert {card[0] for card in ever_held(match, 0, seat=1)} == set("GPB")
    assert {card[0] for card in ever_held(match, 0, seat=2)} == set("RGPB")


def test_playing_a_special_shows_no_void():
    match = position("R1 G1", "tranquility P2", "R3 B2")
    play(match, *cards("R1 tranquility"))
    assert "R9" in ever_held(match, 0, seat=1)


def test_a_sample_gives_a_duel_skipper_only_the_special_that_was_barred():
    match = position("tranquility R1", "tranquility tranquility")
    play(match, *cards("tranquility skip"))
    assert ever_held(match, 0, seat=1) == {"tranquility"}


def test_a_skip_rules_out_a_special_that_was_played_only_after_it():
    match = position("tranquility R1", "tranquility", "chaos R2")
    play(match, *cards("tranquility skip chaos"))
    barred = ruled_out(match.content, match.view(None).tricks, players=3)
    assert set(SPECIALS) - barred[1] == {"tranquility"}


def test_a_sample_keeps_the_specials_that_were_dealt_openly():
    match = position("R1 R2", "chaos P2", "tranquility B2")
    for hands in sampled_hands(match, 0):
        assert [[card for card in hand if card in SPECIALS] for hand in hands] == [
            [],
            ["chaos"],
            ["tranquility"],
        ]


def test_a_duel_sample_deals_only_the_specials_that_are_unseen():
    match = position("chaos chaos tranquility R1", "G1 G2 G3 G4 G6 G7 G8 G9 G10 P1 P2 P3 P4")
    rivals = [hands[1] for hands in sampled_hands(match, 0)]
    assert {hand.count("chaos") for hand in rivals} == {0, 1}
    assert {hand.count("tranquility") for hand in rivals} == {0, 1, 2}


def test_a_sample_does_not_know_the_next_deal():
    view, rng = position("R1", "R2").view(0), random.Random(1)
    assert sample(view, rng).rng != sample(view, rng).rng
