"""What the normal and hard bots do without a search, at the table and in the games that they imagine."""

from collections.abc import Sequence

from game.engine.moves import Move
from game.titles.horsemen.advice import rites
from game.titles.horsemen.advice.suggest import answer, pressing
from game.titles.horsemen.bots import powers, sharing
from game.titles.horsemen.moves import Resolve
from game.titles.horsemen.play import actions
from game.titles.horsemen.state import State


def by_habit(state: State, moves: Sequence[Move]) -> Move:
    return beforehand(state, moves) or answer(state, moves)


def beforehand(state: State, moves: Sequence[Move]) -> Move | None:
    """Whatever should be done before the question is answered as suggested."""
    topic = state.steps[-1].topic
    if topic == "sheet":
        return sharing.better_share(state, moves)
    if rites.is_last_chance(state):
        return powers.worth_using(state, moves) or powers.last_call(state, moves) or pressing(state, moves)
    move = pressing(state, moves) or powers.worth_using(state, moves)
    return move or (_one_relic(state) if topic == "relics" else None)


def _one_relic(state: State) -> Move | None:
    """In the final hour relics go one by one, since the finale may be open between two of them."""
    if state.hours_left > 1 or state.ritual is None or state.ritual_stage != "prepared":
        return None
    if state.chair in state.people:
        return None  # A hint does not send a person through every relic on the table.
    seat, placed = actions.suggested_order(state)[0]
    return Resolve(seat, placed.card, placed.slot)
