"""The normal bot: it takes the suggestion, uses powers whenever they pay, and minds who needs what."""

from collections.abc import Sequence

from game.ai.bot import Thought
from game.engine.moves import Move
from game.titles.horsemen.advice.plans import Plan, Planner
from game.titles.horsemen.advice.suggest import answer
from game.titles.horsemen.bots import habits, powers
from game.titles.horsemen.bots.intentions import Intentions
from game.titles.horsemen.bots.rescue import rescue
from game.titles.horsemen.state import State
from game.titles.horsemen.view import TableView, sample, visible_state

INTENTIONS = Intentions()


def choose(view: TableView, thought: Thought) -> Move:
    state = visible_state(view)
    return beforehand(view, state, thought) or _planned(state, view.moves) or answer(state, view.moves)


def beforehand(view: TableView, state: State, thought: Thought) -> Move | None:
    move = habits.beforehand(state, view.moves)
    if move is None and powers.loss_looms(state):
        return rescue(sample(view, thought.rng), view.moves)
    return move


def _planned(state: State, moves: Sequence[Move]) -> Move | None:
    return INTENTIONS.next_move(state, moves, _best_plan) if state.steps[-1].topic == "plan" else None


def _best_plan(state: State) -> Plan:
    return Planner(state, state.steps[-1].seat).best()
