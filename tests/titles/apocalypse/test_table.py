import random

import pytest

import game
from game.titles.apocalypse.events import TrickTaken
from game.titles.apocalypse.moves import Flip, Lead, Play
from game.titles.apocalypse.table import forecast
from game.titles.apocalypse.table.tableau import Tableau
from game.ui.cards import Held


def sit(user, hands, *moves, people=1, **position):
    seats = ["human"] * people + ["easy"] * (len(hands) - people)
    match = game.match_from_position("apocalypse", {"hands": hands, **position}, seed=1, seats=seats)
    for move in moves:
        match.play(move)
    return user.take_seat(match)


def test_a_dimmed_card_says_which_rule_forbids_it_and_does_not_play(user):
    match = sit(user, ["R2 R9 G4", "R7 G1 G2", "R3 P1 P2"], "play R7", "play R3", leader=1)
    assert user.choices() == [Held("R2"), Held("R9")]
    user.click(Held("G4"))
    assert "you must follow suit" in user.words()
    assert len(match.record) == 2 and user.heard[-1] == "refuse"


def test_the_card_in_focus_shows_its_outcome_beforehand(user):
    sit(user, ["R2 R9 G4", "R7 G1 G2", "R3 P1 P2"], "play R7", "play R3", leader=1)
    user.hover(Held("R9"))
    assert "Takes the trick: 9 points." in user.words()
    user.hover(Held("R2"))
    assert "no points for you" in user.words()


def test_chaos_asks_for_a_token_and_can_be_taken_back_until_then(user):
    match = sit(user, ["R2 G4 chaos", "R7 G1 G2", "R3 P1 P2"], black="R")
    user.click(Held("chaos"))
    user.wait_until_needed()
    assert user.choices() == [Flip("G"), Flip("P"), Flip("B")]
    user.key("escape")
    user.wait_until_needed()
    assert match.record == [] and Held("chaos") in user.choices()
    user.click(Held("chaos"))
    user.wait_until_needed()
    user.click(Flip("P"))
    assert match.record[:2] == ["play chaos", "flip P"]


def test_undo_says_why_when_there_is_nothing_to_undo(user):
    sit(user, ["R2 G4", "R7 G1", "R3 P1"])
    user.key("u")
    assert "Nothing to undo" in user.words()


def test_the_winner_picks_the_next_leader_on_the_table(user):
    match = sit(user, ["R9 G4 G6", "R7 G1 G2", "R3 P1 P2"], "play R9", "play R7", "play R3")
    assert user.choices() == [Lead(0), Lead(1), Lead(2)]
    user.hover(Lead(1))
    assert "You play last" in user.words()
    user.click(Lead(1))
    assert match.record[3] == "lead 1"


def test_walking_into_a_heavy_apocalypse_asks_first(user):
    match = sit(user, ["R2 R9", "R8 G1", "R7 P1"], "play R8", "play R7", leader=1, black="G P B")
    assert user.focus.key == Held("R9")
    user.click(Held("R2"))
    assert "all 17 points" in user.words()
    user.key("return")
    assert len(match.record) == 2
    user.click(Held("R2"), "Go ahead")
    assert match.record[2] == "play R2"


def test_an_apocalypse_is_seen_coming_heralded_and_felt(user):
    sit(user, ["G2 B4 R1", "B8 G1 G3", "B7 G4 G6"], black="R G P")
    assert "One token left: Conquest or Chaos" in user.words()
    user.hover(Held("B4"))
    assert "Apocalypse!" in user.words()
    user.click(Held("B4"))
    user.wait_until(lambda: "takes the Apocalypse" in user.words(), stride=0.2)
    assert user.heard.index("apocalypse/doom") < user.heard.index("apocalypse/apocalypse")


def test_any_key_skips_the_animation_without_making_a_move(user):
    match = game.new_match("apocalypse", seats=["human", "easy"], seed=1, options={"first_player": 0})
    user.sit_down(match)
    assert user.table.playback.busy
    user.hasty = True
    user.key("x")
    user.app.home.flush()
    user.key("return", "return")
    assert user.asked and match.record == []


def test_a_lone_persons_only_legal_card_plays_itself(user):
    match = sit(user, ["R2 G4 G6", "R7 G1 G2", "R3 P1 P2"], "play R7", "play R3", leader=1)
    assert match.record[2] == "play R2"


def test_with_others_watching_an_only_legal_card_is_still_asked_for(user):
    match = sit(user, ["R2 G4 G6", "R7 G1 G2", "R3 P1 P2"], "play R7", "play R3", leader=1, people=2)
    assert user.scene == "HandOverCover" and len(match.record) == 2
    assert "plays War 3" in user.words()


def test_a_hand_is_put_away_as_its_turn_ends(user):
    sit(user, ["R2 G4 G6", "R7 G1 G2", "R3 P1 P2"], people=2)
    user.key("return")
    user.settle()
    user.click(Held("R2"))
    assert not any(isinstance(target.key, Held) for target in user.focus.targets)
    user.key("l")
    assert "Pestilence 4" not in user.words()


def test_a_double_click_on_the_cover_plays_no_card(user):
    match = sit(user, ["R2 G4 G6", "R7 G1 G2", "R3 P1 P2"], people=2)
    user.hasty = True
    user.key("return", "return")
    assert user.asked and match.record == []


def test_hurrying_past_your_own_move_does_not_lift_the_next_cover(user):
    sit(user, ["R2 G4 G6", "R7 R8 G2", "R3 P1 P2"], people=2)
    user.key("return", "return")
    user.hasty = True
    user.key("return")
    user.wait_until(lambda: user.scene == "HandOverCover", stride=0)
    user.key("return")
    assert user.scene == "HandOverCover"


def test_a_new_deal_waits_behind_a_cover_even_for_whoever_was_looking(user):
    hands = ["R9 chaos", "R7", "R3"]
    sit(user, hands, "play R7", "play R3", leader=1, people=2, totals=[50, 0, 0])
    user.key("return")
    user.click(Held("R9"))
    user.wait_until_needed()
    user.key("l")
    assert user.words().count("is dealt") == 2  # The two rounds, and no hand.
    user.key("escape", "return")
    user.wait_until_needed()
    assert user.scene == "HandOverCover"


def test_escape_pauses_after_a_whole_move_that_u_would_undo(user):
    match = sit(user, ["R9 G4 G6", "R7 G1 G2", "R3 P1 P2"], "play R9", "play R7", "play R3")
    user.click(Lead(0))
    user.wait_until_needed()
    user.key("escape")
    assert user.scene == "Pause" and match.record[-1] == "lead 0"
    user.key("escape", "u")
    assert match.record[-1] == "play R3"


def test_the_last_trick_stays_in_sight(user):
    sit(user, ["R9 R2 G6", "R7 G1 G2", "R3 P1 P2"], "play R7", "play R3", leader=1)
    user.click(Held("R9"))
    user.wait_until_needed()
    assert "Last trick: 9 to Player 1" in user.words()


def test_a_duel_forecast_warns_of_a_swap_that_the_rivals_points_would_cause(user):
    sit(user, ["R2 R3", "R10 G1"], "play R10", leader=1)
    assert "Scores would then swap, against you." in user.words()


def test_the_duel_marks_a_swap_live_and_shows_it_at_the_end_of_the_round(user):
    sit(user, ["R9 G4", "R7 G1"], round_points=[21, 10])
    assert "Scores would swap" in user.words()
    user.wait_until(lambda: user.key("return") or "The scores swap!" in user.words())
    assert "34 is more than twice 10." in user.words()


def test_the_duel_marker_is_quiet_at_exactly_twice(user):
    sit(user, ["R9 G4", "R7 G1"], round_points=[20, 10])
    assert "1 more for Player 1 would swap the scores." in user.words()


@pytest.mark.parametrize("players", [2, 3, 6])
def test_performing_the_events_arrives_at_the_next_view(user, players):
    match = game.new_match("apocalypse", seats=["human"] + ["easy"] * (players - 1), seed=players)
    user.sit_down(match)
    table, rng = user.table.table, random.Random(players)
    table.show(match.view(0))
    while match.result is None:
        told = len(match.log())
        match.play(rng.choice(match.legal_moves()))
        for event in match.log(0)[told:]:
            list(table.perform(event))
        expected = Tableau.of(match.view(0))
        for field in ("hand", "hand_sizes", "specials", "trick", "coloured", "points", "totals", "round"):
            assert getattr(table.shown, field) == getattr(expected, field), field


@pytest.mark.parametrize("players", [2, 4, 6])
def test_forecasts_that_claim_certainty_come_true(players):
    checked = 0
    for seed in range(12):
        match, rng = game.new_match("apocalypse", players=players, seed=seed), random.Random(seed)
        claims = {}
        while match.result is None:
            seat, move = match.to_act, rng.choice(match.legal_moves())
            if isinstance(move, Play):
                claims[seat] = " ".join(line.words for line in forecast.of_card(match.view(seat), move.card))
            for taken in (event for event in match.play(move) if isinstance(event, TrickTaken)):
                for claimant, words in claims.items():
                    if words.startswith(("Cannot take", "Ducks the trick:")):
                        assert taken.winner != claimant, words
                        checked += 1
                    elif words.startswith("Takes the trick:"):
                        assert taken.winner == claimant and f" {taken.points} point" in words
                if taken.apocalypse and (words := claims.get(taken.winner)):
                    assert any(
                        sign in words for sign in ("Apocalypse", "Lowest so far", "Takes the trick")
                    ), words
                claims = {}
    assert checked > 100
