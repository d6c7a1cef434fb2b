"""The hard bot: it weighs each rocket's risk against the clock, and works out the best use of every hand."""

from collections.abc import Sequence

from game.ai.bot import Thought
from game.ai.picking import preferring
from game.engine.moves import Move
from game.titles.apophis.bots import normal
from game.titles.apophis.bots.costs import cost, plan_of
from game.titles.apophis.moves import Build
from game.titles.apophis.view import TableView


def choose(view: TableView, moves: Sequence[Move], thought: Thought) -> Move:
    plan = plan_of(view, thought)
    design = frozenset(view.rocket)
    if plan is None or not (view.sequence or plan.prepare(design, thought)):
        return normal.choose(view, moves, thought)
    additions = plan.additions(design)
    planned = preferring(moves, lambda move: not isinstance(move, Build) or move.section in additions)
    return min(planned, key=lambda move: cost(plan, view, move))
