"""How the bots play small positions, and whether their reasons come true."""

import random
import re
from collections import Counter

import pytest

import game
from game.ai.driver import play_on
from game.titles.apocalypse import rules
from game.titles.apocalypse.events import TrickTaken
from game.titles.apocalypse.tricks import would_swap
from game.titles.apocalypse.view import sample
from game.titles.apocalypse.words import card_name
from tests.helpers import TINY_EFFORT, decisions, play
from tests.packs import write_pack
from tests.titles.apocalypse.support import cards, position

LEVELS = ("easy", "normal", "hard")
EFFORT = 0.05
SEEDS = range(4)

every_level = pytest.mark.parametrize("level", LEVELS)


def choices(level, match):
    """What bots of this level choose, over several seeds."""
    view = match.view(match.to_act)
    return {str(game.new_bot("apocalypse", level, seed, EFFORT).choose(view)) for seed in SEEDS}


def reason(match, move):
    return game.new_bot("apocalypse", "normal").explain(match.view(match.to_act), move)


def after(moves, *hands, **rest):
    match = position(*hands, **rest)
    play(match, *cards(moves))
    return match


@every_level
def test_a_bot_ducks_an_apocalypse(level):
    match = after("R7 R8", "R7 G1 G2", "R8 G3 G4", "R2 R9 P6", black="G P B")
    assert choices(level, match) == {"play R9"}


@every_level
def test_a_bot_ducks_a_regular_trick(level):
    match = after("R7 R6", "R7 G1", "R6 G3", "R4 R10")
    assert choices(level, match) == {"play R4"}


@every_level
def test_a_bot_sheds_a_special_that_a_twin_could_strand(level):
    match = after("R7 R8", "R7 G3", "R8 tranquility", "R2 tranquility")
    assert choices(level, match) == {"play tranquility"}


@every_level
def test_a_duel_bot_takes_points_to_force_a_swap(level):
    match = after("R7", "R7 G1", "R2 R10", round_points=[20, 38])
    assert choices(level, match) == {"play R10"}


@every_level
def test_a_duel_bot_takes_points_to_avoid_a_swap(level):
    match = after("R7", "R7 G1", "R2 R10", round_points=[40, 17])
    assert choices(level, match) == {"play R10"}


@every_level
def test_a_duel_bot_ducks_when_no_swap_is_in_reach(level):
    match = after("R7", "R7 G1", "R2 R10", round_points=[40, 40])
    assert choices(level, match) == {"play R2"}


def test_normal_names_the_player_on_its_left_so_as_to_play_last():
    assert choices("normal", after("R9 R1 R2", "R9 G2 G9", "R1 G3 G4", "R2 G6 P4")) == {"lead 1"}


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_bot_leads_the_last_trick_itself_to_get_its_special_in_first(level):
    assert choices(level, after("R9 R1 R2", "R9 chaos", "R1 chaos", "R2 chaos")) == {"lead 0"}


@pytest.mark.parametrize(("totals", "move"), [([0, 90, 15], "play B1"), ([90, 0, 4], "play G1")])
def test_hard_gives_the_trick_to_whoever_stands_between_it_and_the_game(totals, move):
    """The game's last trick. An Apocalypse would fall on seat 0, and a regular trick on seat 1."""
    match = after("R8 R10", "R8", "R10", "G1 B1", black="G P", round=3, totals=totals)
    assert choices("hard", match) == {move}


def test_easy_has_lapses_but_mostly_ducks():
    match = after("R7 R6", "R7 G1 G2 G3 G4 G6", "R6 P1 P2 P3 P4 P6", "R4 R10 B1 B2 B3 B4")
    view = match.view(2)
    played = Counter(str(game.new_bot("apocalypse", "easy", seed).choose(view)) for seed in range(200))
    assert 0 < played["play R10"] < played["play R4"] / 5


ODD_CARDS = """
suits:
  - {id: A, name: Ash, colour: "#aaaaaa", art: war}
  - {id: Z, name: Rust, colour: "#bb5511", art: death}
values: [3, 20, 21, 50, 70, 99]
chaos_value: 1
special_copies: 6
leftover_penalty: 0
"""
ODD_DEALS = """
rounds: 2
deals:
  - {players: 2, suits: [A, Z], cards: 6}
  - {players: 3, suits: [Z, A], cards: 8, shuffled_specials: 6}
  - {players: 4, suits: [A, Z], cards: 3}
  - {players: 5, suits: [A, Z], cards: 1, shuffled_specials: 1}
  - {players: 6, suits: [A, Z], cards: 2}
"""


@every_level
@pytest.mark.parametrize("players", range(2, 7))
def test_bots_play_out_a_pack_with_other_suits_values_and_deals(level, players, tmp_path):
    pack = write_pack(tmp_path / "pack", {"cards.yaml": ODD_CARDS, "deals.yaml": ODD_DEALS})
    match = game.new_match("apocalypse", players, seed=1, pack=pack)
    play_on(match, [game.new_bot("apocalypse", level, effort=TINY_EFFORT)] * players)
    assert len(match.view(None).scores) == 2


@pytest.mark.parametrize(
    ("move", "sentence"),
    [
        ("play R2", "War 2 takes the Apocalypse for 17 points; you then name the next leader."),
        (
            "play R9",
            "War 9 leaves the Apocalypse's 24 points to the player on your left; "
            "your War 2 would take 17 points.",
        ),
    ],
)
def test_a_reason_gives_the_outcome_and_the_danger_avoided(move, sentence):
    assert reason(after("R7 R8", "R7 G1", "R8 G3", "R2 R9", black="G P B"), move) == sentence


def test_a_reason_is_sure_of_a_trick_only_if_no_unseen_card_could_take_it():
    match = position("R10 R9 R7", "R1 R2 R3", "G1 G2 G3")
    assert reason(match, "play R9") == "War 9 takes the trick for 9 points; you then name the next leader."
    assert reason(match, "play R7") == "War 7 takes 7 points unless a higher card follows."


def test_a_reason_names_the_penalty_for_a_special_late_in_the_round():
    assert "would cost 20 points" in reason(position("R1 chaos", "R2 R3", "G1 G2"), "play chaos")


@pytest.mark.parametrize(
    ("leader", "words"),
    [(1, "the player on your left"), (2, "the player across from you"), (3, "the player on your right")],
)
def test_a_reason_names_players_by_where_they_sit(leader, words):
    match = after("R9 R1 R2 R3", "R9 G1", "R1 G2", "R2 G3", "R3 G4")
    assert words in reason(match, f"lead {leader}")


class Ending:
    """One way that the trick can end after a move, on a deal that fits the view."""

    def __init__(self, view, move, rng):
        self.view = view
        state = sample(view, rng)
        events = rules.apply(state, move).events
        while not any(isinstance(event, TrickTaken) for event in events):
            events = rules.apply(state, rng.choice(rules.RULES.legal_moves(state))).events
        self.taken = next(event for event in events if isinstance(event, TrickTaken))
        self.round_goes_on = state.scores == view.scores
        self.apocalypse = self.taken.apocalypse
        self.mine = self.taken.winner == view.seat
        self.cost = self.taken.points if self.mine else 0
        self.points = list(view.round_points)
        self.points[self.taken.winner or 0] += self.taken.points
        self.swaps = would_swap(view.deal, self.points)
        self.ahead = self.points[view.seat] == max(self.points)

    def cost_of(self, name):
        """What another card in the hand would have taken."""
        view = self.view
        move = next(move for move in view.moves if card_name(view.content, move.card) == name)
        return Ending(view, move, random.Random(view.decision)).cost


CLAIMS = {
    r"cannot take this trick": lambda end: not end.mine,
    r"takes the trick for (\d+)": lambda end, n: not end.apocalypse and end.cost == int(n),
    r"takes (\d+) points? unless": lambda end, n: not end.apocalypse and end.cost in (0, int(n)),
    r"risks (\d+) points? at most": lambda end, n: end.cost <= int(n) and not (end.mine and end.apocalypse),
    r"only if it becomes an Apocalypse": lambda end: end.apocalypse or not end.mine,
    r"may take (\d+)": lambda end, n: end.apocalypse or end.cost in (0, int(n)),
    r"the last token": lambda end: end.apocalypse,
    r"takes the Apocalypse for (\d+)": lambda end, n: end.apocalypse and end.cost == int(n),
    r"takes the Apocalypse for at least (\d+)": lambda end, n: end.apocalypse and end.cost >= int(n),
    r"takes the Apocalypse unless": lambda end: end.apocalypse,
    r"leaves the Apocalypse": lambda end: end.apocalypse and end.taken.points and not end.mine,
    r"leaves the Apocalypse's (\d+)": lambda end, n: end.taken.points == int(n),
    r"to the player on your left": lambda end: end.taken.winner == (end.view.seat + 1) % end.view.players,
    r"your (\w+(?: \d+)?) would take (\d+)": lambda end, name, n: end.cost_of(name) == int(n),
    r"your (\w+(?: \d+)?) would take at least (\d+)": lambda end, name, n: end.cost_of(name) >= int(n),
    r"you then name the next leader": lambda end: end.mine and end.round_goes_on,
    r"cannot become an Apocalypse": lambda end: not end.apocalypse,
    r"your Chaos cannot take it": lambda end: not (end.apocalypse and end.mine),
    r"would swap in your favour": lambda end: end.swaps and end.ahead,
    r"would swap against you": lambda end: end.swaps and not end.ahead,
    r"would no longer swap": lambda end: not end.swaps,
}


def moves_in_tricks(games):
    """Every legal move in every trick of some random games, with the view that offers it."""
    for players in range(2, 7):
        for seed in range(games):
            match = game.new_match("apocalypse", players, seed)
            for view in map(match.view, decisions(match, seed=seed)):
                if view.phase != "lead":
                    yield from ((view, move) for move in view.moves)


def test_what_a_reason_claims_comes_true_however_the_trick_goes_on():
    bot, rng, tested = game.new_bot("apocalypse", "normal"), random.Random(1), set()
    for view, move in moves_in_tricks(games=4):
        sentence, ending = bot.explain(view, move), Ending(view, move, rng)
        for claim, holds in CLAIMS.items():
            if found := re.search(claim, sentence):
                assert holds(ending, *found.groups()), sentence
                tested.add(claim)
    assert tested == set(CLAIMS)
