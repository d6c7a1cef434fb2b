"""The hard bot: it rolls its best candidates forward on shared samples of the decks and dice."""

from game.ai.bot import Thought
from game.ai.search import best_by_sampling
from game.engine.moves import Move
from game.titles.horsemen.advice.evaluation import evaluate
from game.titles.horsemen.advice.playout import play_moves, play_while
from game.titles.horsemen.bots import normal, powers
from game.titles.horsemen.bots.choices import Candidate, candidates
from game.titles.horsemen.state import State
from game.titles.horsemen.view import TableView, sample, visible_state

BUDGET = 1_500  # Moves.
CANDIDATES = 4
REACH = 6.0
HOURS_AHEAD = 2
TRUST = 2.0  # A candidate's estimate counts for so many samples.


def choose(view: TableView, thought: Thought) -> Move:
    suggestion = view.suggestion or view.moves[0]
    if move := normal.power(view, thought):
        return move
    found = candidates(visible_state(view), view.moves, suggestion, CANDIDATES, REACH)
    if len(found) < 2:
        return suggestion
    horizon = view.hour + HOURS_AHEAD

    def play_out(state: State, candidate: Candidate) -> tuple[float, int]:
        play_moves(state, candidate.moves, powers.with_powers)
        play_while(state, lambda state: state.hour < horizon, powers.with_powers)
        return evaluate(state), state.decision - view.decision

    head_starts = [TRUST * candidate.estimate for candidate in found]
    best = best_by_sampling(found, lambda: sample(view, thought.rng), play_out, BUDGET, thought, head_starts)
    return best.moves[0]
