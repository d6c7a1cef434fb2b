"""Imagined rounds, in which every seat plays as the normal bot would."""

from game.engine import steps
from game.engine.moves import Move
from game.titles.apocalypse import rules
from game.titles.apocalypse.bots import normal
from game.titles.apocalypse.bots.outlook import Outlook
from game.titles.apocalypse.moves import Play
from game.titles.apocalypse.state import State


def finish_round(state: State, move: Move, outlook: Outlook) -> None:
    """Make the move of the seat whose outlook this is, and play on until the round is scored."""
    this_round, unplayed = state.round, list(outlook.unplayed)
    rules.apply(state, move)
    while (seat := steps.to_act(state)) is not None and state.round == this_round:
        if isinstance(move, Play):
            unplayed.remove(move.card)
        moves = steps.legal_moves(state)
        forced = len(moves) == 1
        move = moves[0] if forced else normal.cheapest(Outlook.of_state(state, seat, unplayed), moves)
        rules.apply(state, move)
