"""The three levels of bot for Apophis, with their pace, their talk and their reasons."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeAlias

from game.ai.bot import Judge, Minds, Thought
from game.engine.moves import Move
from game.titles.apophis.bots import easy, hard, judge, normal
from game.titles.apophis.bots.heeding import heed
from game.titles.apophis.bots.pace import turn_cost
from game.titles.apophis.bots.reasons import explain
from game.titles.apophis.bots.sense import is_hopeless, sensible_moves
from game.titles.apophis.bots.voice import talk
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


LEVELS: dict[str, Level] = {"easy": easy.choose, "normal": normal.choose, "hard": hard.choose}

MINDS: Minds[TableView] = Minds(
    levels={name: partial(decide, level) for name, level in LEVELS.items()},
    explain=explain,
    judge=Judge(worths=judge.worths, unit="second"),
    turn_cost=turn_cost,
    talk=talk,
)
