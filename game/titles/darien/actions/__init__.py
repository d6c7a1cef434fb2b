"""The seven actions. Each module lists its moves, words its refusals and resolves a move."""

from collections.abc import Iterator
from typing import Any, Protocol

from game.engine.events import Log
from game.engine.moves import Move
from game.engine.players import Seat
from game.engine.steps import Automatic
from game.titles.darien.actions import build, business, embark, move, pray, sail, trade
from game.titles.darien.content.terms import Action
from game.titles.darien.exchanges import Question, means
from game.titles.darien.moves import Done
from game.titles.darien.state import State, Task

NAMES: dict[Action, str] = {
    "embark": "Embark",
    "sail": "Sail Ships",
    "move": "Move Scots",
    "build": "Build or Enhance",
    "trade": "Trade",
    "pray": "Pray",
    "business": "Company Business",
}


class Procedure(Protocol):
    def moves(self, state: State, task: Task, purse: int) -> Iterator[Move]:
        """What the player could do next with so much silver."""

    def refusal(self, state: State, task: Task, move: Move) -> str:
        """Nothing for a move that is no part of this action."""

    def resolve(self, state: State, task: Task, move: Any, events: Log) -> None: ...


PROCEDURES: dict[Action | None, Procedure] = {
    "embark": embark,
    "sail": sail,
    "move": move,
    "build": build,
    "trade": trade,
    "pray": pray,
    "business": business,
}


def has_work(state: State, task: Task, spent: int = 0) -> bool:
    """Whether anything could be done, even if it took exchanges to pay for it."""
    purse = means(state, task.seat) - spent
    return next(PROCEDURES[task.action].moves(state, task, purse), None) is not None


def could_act(state: State, seat: Seat, action: Action) -> bool:
    """Whether a token spent on an action could achieve anything. That token can no longer be exchanged."""
    return has_work(state, Task(seat, action), spent=1)


class CarryOut(Question, frozen=True, tag="carry_out"):
    def answers(self, state: State) -> list[Move]:
        task = state.doing
        return [*PROCEDURES[task.action].moves(state, task, state.companies[self.seat].silver), Done()]

    def objection(self, state: State, move: Move) -> str:
        task = state.doing
        assert task.action
        reason = PROCEDURES[task.action].refusal(state, task, move)
        return reason or f"That is no part of the action in hand, which is {NAMES[task.action]}."

    def again(self) -> "Continue":
        return Continue()

    def answer(self, state: State, move: Move, events: Log) -> None:
        task = state.doing
        if isinstance(move, Done):
            state.task = None
        else:
            state.steps.append(Continue())
            PROCEDURES[task.action].resolve(state, task, move, events)


class Continue(Automatic[State], frozen=True, tag="continue"):
    """An action ends by itself once nothing more could be done."""

    def run(self, state: State, events: Log) -> None:
        if state.task and has_work(state, state.task):
            state.steps.append(CarryOut(state.task.seat))
        else:
            state.task = None
