"""The normal bot: it uses powers whenever they pay, and plays its best few plans through the hour."""

from game.ai.bot import Thought
from game.engine.moves import Move
from game.titles.horsemen.advice.evaluation import evaluate
from game.titles.horsemen.advice.playout import play_moves, play_the_hour, play_while
from game.titles.horsemen.bots import powers
from game.titles.horsemen.bots.choices import candidates
from game.titles.horsemen.play import floor
from game.titles.horsemen.state import State
from game.titles.horsemen.view import TableView, sample, visible_state

PLANS_TRIED = 3
REACH = 3.0
POWERS_TRIED = 4


def choose(view: TableView, thought: Thought) -> Move:
    return power(view, thought) or _plan(view, thought) or view.suggestion or view.moves[0]


def power(view: TableView, thought: Thought) -> Move | None:
    state = visible_state(view)
    if type(view.suggestion) in floor.FLOOR_MOVES and view.phase != "advance":
        return None  # The ritual comes first.
    move = powers.worth_using(state, view.moves)
    return move or (_rescue(view, thought) if powers.loss_looms(state) else None)


def _rescue(view: TableView, thought: Thought) -> Move | None:
    """With a loss in sight, try each likely power once and twice over, and see whether the game goes on."""
    start = sample(view, thought.rng)
    if not _is_lost(start, ()):
        return None
    likely = [move for _, move in powers.weighed(start, view.moves)[:POWERS_TRIED]]
    tries = [(move,) for move in likely] + [(first, second) for first in likely for second in likely]
    return next((moves[0] for moves in tries if not _is_lost(start, moves)), None)


def _is_lost(start: State, moves: tuple[Move, ...]) -> bool:
    state = start.clone()
    play_moves(state, moves)
    depth = len(state.steps)

    def danger_stands(state: State) -> bool:
        return len(state.steps) >= depth and (state.hour, state.phase) == (start.hour, start.phase)

    def others_have_the_floor(state: State) -> bool:
        return isinstance(state.steps[-1], floor.Floor) and state.hour == start.hour

    play_while(state, danger_stands)
    play_while(state, others_have_the_floor, powers.with_powers)
    return state.ending not in (None, "victory")


def _plan(view: TableView, thought: Thought) -> Move | None:
    if view.topic != "plan" or view.suggestion is None or view.heroes[view.question.seat].has_moved:
        return None
    start = sample(view, thought.rng)
    found = candidates(start, view.moves, view.suggestion, PLANS_TRIED, REACH)
    if len(found) < 2:
        return None

    def outcome(moves: tuple[Move, ...]) -> float:
        state = start.clone()
        play_moves(state, moves)
        play_the_hour(state)
        return evaluate(state)

    return max(found, key=lambda candidate: outcome(candidate.moves) + candidate.estimate).moves[0]
