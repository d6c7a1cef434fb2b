"""When a bot uses a Divine Power."""

from collections.abc import Sequence

from game.engine.moves import Move
from game.titles.horsemen.advice.plans import ASKING
from game.titles.horsemen.advice.suggest import suggest
from game.titles.horsemen.advice.worth import Appraiser
from game.titles.horsemen.moves import Act, UsePower
from game.titles.horsemen.play import floor, turns
from game.titles.horsemen.state import State

MARGIN = 0.4  # What a power must gain, beyond its price.
LOSS_LOOMS = ("demons", "peril", "finale")


def weighed(state: State, moves: Sequence[Move]) -> list[tuple[float, Move]]:
    """Each power and standing action on offer, with its estimate, best first."""
    seat, scales = state.steps[-1].seat, Appraiser(state)
    found: list[tuple[float, Move]] = []
    for move in moves:
        if isinstance(move, UsePower | Act):
            worth = scales.column(floor.effects_of(state, seat, move), floor.source_of(state, seat, move))
            found.append((worth - ASKING * (turns.must_ask(state, move) is not None), move))
    return sorted(found, key=lambda each: -each[0])


def loss_looms(state: State) -> bool:
    return getattr(state.steps[-1], "why", "") in LOSS_LOOMS


def is_a_moment_for_powers(state: State) -> bool:
    """In a window, or before planning. Mid-way through other business they can wait."""
    question = state.steps[-1]
    if question.topic == "plan":
        return not state.heroes[question.seat].placed and not state.heroes[question.seat].has_moved
    return (
        question.topic == "floor"
        and question.why != "prevention"
        or question.topic == "hunt"
        and question.bought > 0
    )


def worth_using(state: State, moves: Sequence[Move]) -> Move | None:
    if not is_a_moment_for_powers(state):
        return None
    return next((move for worth, move in weighed(state, moves) if worth > MARGIN), None)


def with_powers(state: State, moves: list[Move]) -> Move:
    """The suggestion, unless a power plainly pays."""
    suggestion = suggest(state, moves)
    return suggestion if type(suggestion) in floor.FLOOR_MOVES else worth_using(state, moves) or suggestion
