"""Matches that are ready to sit down at."""

from functools import cache

import game
from game.ai.driver import play_on
from game.engine.match import Match
from game.engine.players import Player
from game.engine.record import Start
from game.titles import TITLES
from tests.helpers import against_easy_bots, support_for

LONG_NAMES = ["Ångström-Lindell", "Bartholomew Ruiz", "Éowyn d'Aubigné", "Παναγιώτης", "Владислава"]
MIDDLE_GAME = {"apocalypse": 14, "apophis": 25, "devastation": 260, "darien": 90, "horsemen": 70}  # Moves.


def duel(seats=("human", "easy"), seed=4):
    """Apocalypse for two, with seat 0 to lead."""
    return game.new_match("apocalypse", seats=list(seats), seed=seed, options={"first_player": 0})


def played_on(match, moves, seed=0):
    """By easy bots, in every seat."""
    play_on(match, [game.new_bot(match.title.id, "easy", seed)] * len(match.players), moves)
    return match


def advanced(title, seats, moves, seed=1):
    return played_on(game.new_match(title.id, seats=seats, seed=seed), moves, seed)


def on_to_a_choice(match, seed=0):
    """Until seat 0 has more than one legal move."""
    while match.result is None and (match.to_act != 0 or len(match.legal_moves()) < 2):
        played_on(match, 1, seed)
    return match


def full_table(title, names=LONG_NAMES, seed=3):
    """One person, and an easy bot in every other seat."""
    seats = range(max(title.players))
    players = tuple(Player("easy" if seat else "human", names[seat % len(names)], seat) for seat in seats)
    return Match.begin(title, game.new_match(title.id).content, Start(seed, title.defaults, players))


def crowded(title, names=LONG_NAMES, seed=3):
    """A full table in its middle game, at a choice of the person's."""
    match = full_table(title, names, seed)
    moves = MIDDLE_GAME.get(title.id, 3 * len(match.players))
    return on_to_a_choice(played_on(match, moves, seed), seed)


def finished(title_id, level="easy"):
    """A short game, in which a bot of this level has played for the person."""
    match = _finished(title_id, level)
    return match.branch(match.bookmark())


@cache
def _finished(title_id, level):
    seats = against_easy_bots(TITLES[title_id])
    match = game.new_match(title_id, seats=seats, seed=5, options=support_for(title_id).QUICK)
    play_on(match, [game.new_bot(title_id, kind, 5) for kind in (level, *seats[1:])])
    return match
