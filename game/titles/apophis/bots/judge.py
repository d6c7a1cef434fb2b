"""What a move is worth to a review, in seconds of the clock, by the hard bot's plan. It prices folly too."""

from collections.abc import Sequence

from game.ai.bot import Thought
from game.engine.moves import Move
from game.titles.apophis.bots.blueprints import EMPTY_PAD
from game.titles.apophis.bots.costs import cost, keeping, plan_of, without
from game.titles.apophis.bots.pace import usual_turn_ms
from game.titles.apophis.bots.plan import Plan
from game.titles.apophis.bots.sense import is_hopeless
from game.titles.apophis.content import MS_PER_SECOND, Card
from game.titles.apophis.moves import Build, Discard, Launch, Scrap
from game.titles.apophis.view import TableView


def worths(view: TableView, moves: Sequence[Move], thought: Thought) -> list[float]:
    plan = plan_of(view, thought)
    seconds = usual_turn_ms(view.content) / MS_PER_SECOND
    return [-seconds * _turns_after(plan, view, move) if plan else 0 for move in moves]


def _turns_after(plan: Plan, view: TableView, move: Move) -> float:
    """A rocket is never worse than an empty pad and the turn that it takes to scrap it."""
    afresh = plan.building(EMPTY_PAD)
    if isinstance(move, Scrap):
        return keeping(plan, afresh, view.hand)
    abandoned = 1 + keeping(plan, afresh, without(view.hand, _spent(view, move)))
    if _dooms(view, move):
        return abandoned
    risk_taken = plan.risk(frozenset(view.rocket)) if view.sequence else 0
    return min(abandoned, cost(plan, view, move) + risk_taken)


def _dooms(view: TableView, move: Move) -> bool:
    if isinstance(move, Build):
        return is_hopeless(view, move.section)
    return view.odds().must_fail if isinstance(move, Launch) else is_hopeless(view)


def _spent(view: TableView, move: Move) -> Sequence[Card]:
    match move:
        case Build():
            return view.content.sections[move.section].cards
        case Launch():
            return move.colours
        case Discard():
            return [move.colour]
    return ()
