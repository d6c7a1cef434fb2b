"""Playing a state forward by suggestion."""

from collections.abc import Callable, Iterable

from game.engine.events import Log
from game.engine.moves import Move
from game.titles.horsemen.advice.plans import Planner
from game.titles.horsemen.advice.suggest import suggest
from game.titles.horsemen.moves import DONE, Upkeep
from game.titles.horsemen.play import turns
from game.titles.horsemen.state import State

Policy = Callable[[State, list[Move]], Move]


def play_moves(state: State, moves: Iterable[Move], policy: Policy = suggest) -> Log:
    """One seat's moves at the question that stands. Whatever each sets off is settled before the next."""
    events: Log = []
    for move in moves:
        if not state.steps or move not in turns.legal_moves(state):
            break
        depth, topic, seat = len(state.steps), state.steps[-1].topic, state.steps[-1].seat
        events += turns.play(state, move)
        while (
            len(state.steps) > depth
            and move != DONE
            and (state.steps[-1].topic, state.steps[-1].seat) != (topic, seat)
        ):
            events += turns.play(state, policy(state, turns.legal_moves(state)))
    return events


def play_while(state: State, going_on: Callable[[State], bool], policy: Policy = suggest) -> Log:
    events: Log = []
    while state.steps and going_on(state):
        moves = turns.legal_moves(state)
        if (
            state.steps[-1].topic == "plan"
            and DONE not in moves
            and not any(type(m) is Upkeep for m in moves)
        ):
            plan = (
                Planner(state, state.steps[-1].seat).plans()[0].moves
            )  # Planned once, and not at every move.
            if plan[0] in moves:
                events += play_moves(state, plan, policy)
                continue
        events += turns.play(state, policy(state, moves))
    return events


def before_the_hunt(state: State) -> bool:
    return state.phase in ("planning", "actions")
