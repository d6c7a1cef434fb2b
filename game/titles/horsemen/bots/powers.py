"""Whether a bot uses a Divine Power or a standing action."""

from collections.abc import Sequence

from game.engine.moves import Move
from game.titles.horsemen.advice import rites
from game.titles.horsemen.advice.courtesy import trouble
from game.titles.horsemen.bots.moments import timely
from game.titles.horsemen.bots.sceptic import Sceptic
from game.titles.horsemen.moves import DONE, Act, Call, UsePower
from game.titles.horsemen.play import floor
from game.titles.horsemen.state import State

MARGIN = 0.4  # What a power must gain, beyond its price.
LOSS_LOOMS = ("demons", "peril", "finale")


def weighed(state: State, moves: Sequence[Move]) -> list[tuple[float, Move]]:
    """Each power and standing action among these moves, with its estimate, best first."""
    offered = [move for move in moves if isinstance(move, UsePower | Act)]
    if not offered:
        return []
    seat, scales = state.steps[-1].seat, Sceptic(state)
    found: list[tuple[float, Move]] = []
    for move in offered:
        worth = scales.column(floor.effects_of(state, seat, move), floor.source_of(state, seat, move))
        found.append((worth - trouble(state, move), move))
    return sorted(found, key=lambda each: -each[0])


def worth_using(state: State, moves: Sequence[Move]) -> Move | None:
    return next((move for worth, move in weighed(state, timely(state, moves)) if worth > MARGIN), None)


def last_call(state: State, moves: Sequence[Move]) -> Move | None:
    """The chair has the floor first and only once, so lends it to the others before the ritual is settled."""
    if state.steps[-1].seat != state.chair or DONE not in moves or not rites.is_last_chance(state):
        return None
    if state.chair in state.people:
        return None  # A person has the floor last, so every bot has just had it.
    return next((move for move in moves if type(move) is Call), None)


def loss_looms(state: State) -> bool:
    return getattr(state.steps[-1], "why", "") in LOSS_LOOMS
