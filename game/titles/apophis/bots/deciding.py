"""How every level comes to a move: good sense first, then its own mind, then the team's advice."""

from collections.abc import Callable, Sequence
from typing import TypeAlias

from game.ai.bot import Thought
from game.engine.moves import Move
from game.titles.apophis.bots import easy
from game.titles.apophis.bots.heeding import heed
from game.titles.apophis.bots.sense import is_hopeless, sensible_moves
from game.titles.apophis.talk import read_advice
from game.titles.apophis.view import TableView

Level: TypeAlias = Callable[[TableView, Sequence[Move], Thought], Move]


def decide(level: Level, view: TableView, thought: Thought) -> Move:
    """Every level picks among the same sensible moves, and thinks again if advice rules its pick out."""
    advice = read_advice(view.content, thought.advice)
    moves = sensible_moves(view)
    if len(moves) == 1:
        return moves[0]
    if is_hopeless(view):
        level = easy.choose  # A discard before the rocket is scrapped: there is nothing to plan for.
    inclined = level(view, moves, thought)
    heeded = heed(view, moves, inclined, advice)
    return inclined if inclined in heeded else level(view, heeded, thought)
