"""The hard bot: it tries each move on many deals that fit what it has seen, playing the round out."""

import math
from collections.abc import Sequence

from game.ai.bot import Thought
from game.ai.search import best_by_sampling
from game.engine.moves import Move
from game.titles.apocalypse.bots import normal
from game.titles.apocalypse.bots.outlook import Outlook
from game.titles.apocalypse.bots.rollouts import finish_round
from game.titles.apocalypse.state import State
from game.titles.apocalypse.view import Sampler, TableView

BUDGET = 32_000  # Moves applied for one decision, at effort 1.
ENOUGH_PLAYOUTS = 450  # Of each move. Late in a round they are short, and the budget is not needed.
TRUST_IN_NORMAL = 8  # Its opinion of a move counts for as much as so many playouts.

# How far luck may yet move one total against another, as a share of the points in an average hand.
LUCK_OF_A_ROUND = 0.4
LUCK_OF_A_PLAYOUT = 0.15  # Even the last round will not go just as it was played out.
STEEPEST_CHANCE = 0.25  # The slope of a logistic curve at even odds.
PRIDE = 0.1  # Each point also counts for itself, so that a game as good as won or lost is still played well.


def choose(view: TableView, thought: Thought) -> Move:
    outlook = Outlook.of_view(view)
    sampler = Sampler(view)
    luck = _luck_to_come(outlook, view.content.deals.rounds - view.round)

    def play_out(state: State, move: Move) -> tuple[float, int]:
        finish_round(state, move, outlook)
        leads = [total - state.totals[outlook.seat] for total in state.totals]
        return _worth(leads, luck), state.decision - view.decision

    budget = min(BUDGET, ENOUGH_PLAYOUTS * len(view.moves) * sum(view.hand_sizes))
    head_starts = [-TRUST_IN_NORMAL * cost for cost in normal.costs(outlook, view.moves)]
    return best_by_sampling(
        view.moves, lambda: sampler.sample(thought.rng), play_out, budget, thought, head_starts
    )


def _luck_to_come(outlook: Outlook, rounds_left: int) -> float:
    hand_points = outlook.deal.cards * outlook.average_card
    return hand_points * math.hypot(LUCK_OF_A_PLAYOUT, LUCK_OF_A_ROUND * math.sqrt(rounds_left))


def _worth(leads: Sequence[int], luck: float) -> float:
    """The chance of winning the game with such a lead over each seat, in the points of a close game."""
    worst = min(leads)  # Odds are taken against the best placed seat, so that none overflows.
    odds = [math.exp((worst - lead) / luck) for lead in leads]
    chance = math.exp(worst / luck) / sum(odds)
    return chance * luck / STEEPEST_CHANCE + PRIDE * sum(leads) / len(leads)
