"""Suggestions for a person's chores, as the normal bot would do them."""

import random

from game.engine import steps
from game.engine.moves import Move
from game.titles.devastation.bots.normal import open_choice
from game.titles.devastation.view import WarView, sample, view


def suggest(seen: WarView) -> Move:
    """The next move for the seat to act, whose view this is, at any decision but a stake or a guess."""
    return seen.moves[0] if len(seen.moves) == 1 else open_choice(seen)


def suggested_muster(seen: WarView) -> list[Move]:
    """All the moves that finish this turn's Phase 2, recalls included."""
    state = sample(seen, random.Random(0))  # Nothing is hidden or drawn in this phase.
    turn = seen.round, seen.turn
    moves = []
    while seen.phase == "income" and (seen.round, seen.turn) == turn:
        moves.append(suggest(seen))
        steps.decide(state, moves[-1])
        seen = view(state, seen.seat)
    return moves
