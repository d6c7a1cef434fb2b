"""The hard bot: it tries each move on many deals that fit what it has seen, playing the round out."""

import math
from collections.abc import Sequence

from game.ai.bot import Thought
from game.ai.search import best_by_sampling
from game.engine import steps
from game.engine.moves import Move
from game.engine.players import Seat
from game.titles.apocalypse import rules
from game.titles.apocalypse.bots import normal
from game.titles.apocalypse.bots.outlook import Outlook, average_value
from game.titles.apocalypse.content import Card
from game.titles.apocalypse.flow import State
from game.titles.apocalypse.moves import Play
from game.titles.apocalypse.view import Sampler, TableView

BUDGET = 28_000  # Moves applied for one decision, at effort 1.
BUDGET_PER_TRICK = 6_000  # The last few tricks of a round hold less to find, and get less.

# How far luck can move one total against another, as a share of the points in an average hand.
LUCK_OF_A_ROUND = 0.25
LUCK_OF_A_SWAP_ROUND = 0.5
LUCK_OF_A_PLAYOUT = 0.06  # Even the last round will not go just as it was played out.
PRIDE = 0.1  # The worth of a hand's points beside a win: a game as good as won or lost is still played well.


def choose(view: TableView, thought: Thought) -> Move:
    outlook = Outlook.of_view(view)
    sampler = Sampler(view)

    def play_out(state: State, move: Move) -> tuple[float, int]:
        _finish_round(state, move, list(outlook.unplayed))
        return _worth(view, outlook.seat, state.totals), state.decision - view.decision

    candidates = normal.ranked(outlook, view.moves)
    budget = min(BUDGET, BUDGET_PER_TRICK * (outlook.later_tricks + 1))
    return best_by_sampling(candidates, lambda: sampler.sample(thought.rng), play_out, budget, thought)


def _finish_round(state: State, move: Move, unplayed: list[Card]) -> None:
    """After the move, every seat plays as the normal bot would."""
    this_round = state.round
    rules.apply(state, move)
    while (seat := steps.to_act(state)) is not None and state.round == this_round:
        if isinstance(move, Play):
            unplayed.remove(move.card)
        moves = steps.legal_moves(state)
        if len(moves) > 1:
            moves = normal.ranked(Outlook.of_state(state, seat, unplayed), moves)
        move = moves[0]
        rules.apply(state, move)


def _worth(view: TableView, seat: Seat, totals: Sequence[int]) -> float:
    """Roughly the chance of winning the game, if this round ends with these totals."""
    hand_points = view.deal.cards * average_value(view.content.cards.values)
    leads = [(total - totals[seat]) / hand_points for total in totals]
    luck = _luck_to_come(view)
    narrowest = min(leads)
    odds = [math.exp((narrowest - lead) / luck) for lead in leads]  # The best placed has odds of 1.
    return odds[seat] / sum(odds) + PRIDE * sum(leads) / len(leads)


def _luck_to_come(view: TableView) -> float:
    rounds_left = view.content.deals.rounds - view.round
    per_round = LUCK_OF_A_SWAP_ROUND if view.deal.score_swap else LUCK_OF_A_ROUND
    return math.hypot(LUCK_OF_A_PLAYOUT, per_round * math.sqrt(rounds_left))
