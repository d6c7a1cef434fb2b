"""A bot would sooner not trouble a person for leave."""

from game.engine.moves import Move
from game.titles.horsemen.play import turns
from game.titles.horsemen.state import State

ASKING = 2.0  # In points.


def trouble(state: State, move: Move) -> float:
    """A cost."""
    return 0 if turns.must_ask(state, move) is None else ASKING
