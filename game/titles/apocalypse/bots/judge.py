"""What a move is worth to a review, in points, once the round is played out."""

from collections.abc import Sequence
from statistics import fmean

from game.ai.bot import Thought
from game.engine.moves import Move
from game.titles.apocalypse.bots.outlook import Outlook
from game.titles.apocalypse.bots.rollouts import finish_round
from game.titles.apocalypse.state import State
from game.titles.apocalypse.view import Sampler, TableView

DEALS = 300  # At effort 1.


def worths(view: TableView, moves: Sequence[Move], thought: Thought) -> list[float]:
    """How far each move leaves the seat ahead of an average rival, on the same deals."""
    outlook, sampler = Outlook.of_view(view), Sampler(view)
    deals = [sampler.sample(thought.rng) for _ in range(thought.scaled(DEALS))]
    return [fmean(_lead_after(deal.clone(), move, outlook) for deal in deals) for move in moves]


def _lead_after(state: State, move: Move, outlook: Outlook) -> float:
    finish_round(state, move, outlook)
    own = state.totals[outlook.seat]
    return (sum(state.totals) - own) / (outlook.players - 1) - own
