"""With a loss in sight, powers are tried out in earnest, and not merely weighed."""

from collections.abc import Sequence

from game.engine.moves import Move
from game.titles.horsemen.advice.playout import play_moves, play_while
from game.titles.horsemen.bots import powers
from game.titles.horsemen.bots.habits import by_habit
from game.titles.horsemen.play import floor
from game.titles.horsemen.state import State

POWERS_TRIED = 4


def rescue(state: State, moves: Sequence[Move]) -> Move | None:
    """A power that, alone or with another, lets a game go on that would otherwise be lost."""
    if not _is_lost(state, ()):
        return None
    likely = [move for _, move in powers.weighed(state, moves)[:POWERS_TRIED]]
    tries = [(move,) for move in likely] + [(first, second) for first in likely for second in likely]
    return next((tried[0] for tried in tries if not _is_lost(state, tried)), None)


def _is_lost(start: State, moves: Sequence[Move]) -> bool:
    """If this seat makes these moves and no more, and the other heroes do what they can."""
    state = start.clone()
    play_moves(state, moves)
    depth = len(start.steps)

    def danger_stands(state: State) -> bool:
        return len(state.steps) >= depth and (state.hour, state.phase) == (start.hour, start.phase)

    def others_have_the_floor(state: State) -> bool:
        return isinstance(state.steps[-1], floor.Floor) and state.hour == start.hour

    play_while(state, danger_stands)
    play_while(state, others_have_the_floor, by_habit)
    return state.ending not in (None, "victory")
