"""Unfinished work as a stack of frozen steps, so that a game can be cloned and saved at any decision.

The top step is always a `Decision`, until the stack is empty and the game is over.
"""

from collections.abc import Sequence
from typing import Any, ClassVar, Generic, Protocol, Self, TypeVar

import msgspec

from game.engine.events import Log
from game.engine.moves import Move
from game.engine.players import Seat


class GameState(Protocol):
    """What the engine needs of a title's state. The rest of it is the title's own plain data."""

    content: Any  # Read-only, and shared by all clones.
    steps: list[Any]  # The last one runs first.
    rng: int
    decision: int  # Moves played so far.

    def clone(self) -> Self: ...


S = TypeVar("S", bound=GameState)
M = TypeVar("M", bound=Move)


class Step(msgspec.Struct, frozen=True, gc=False, tag_field="step"):
    """Holds only ids and numbers. Each kind names its own `tag`, which saves store, so it never changes."""

    automatic: ClassVar[bool]


class Decision(Step, Generic[S, M], frozen=True):
    """One seat decides one small thing."""

    automatic = False
    rule: ClassVar[str]  # What may be done here: the refusal of any move that has no better one.
    seat: Seat

    def moves(self, state: S) -> Sequence[M]:
        """Every legal move, in a fixed order and never empty."""
        raise NotImplementedError

    def refusal(self, state: S, move: Move) -> str:
        """The rule that keeps this move off the list."""
        return self.rule

    def resolve(self, state: S, move: M, events: Log) -> None:
        raise NotImplementedError


class Automatic(Step, Generic[S], frozen=True):
    """Work that needs no decision."""

    automatic = True

    def run(self, state: S, events: Log) -> None:
        raise NotImplementedError


def to_act(state: GameState) -> Seat | None:
    return state.steps[-1].seat if state.steps else None


def legal_moves(state: GameState) -> Sequence[Move]:
    return state.steps[-1].moves(state) if state.steps else ()


def refusal(state: GameState, move: Move) -> str:
    reason: str = state.steps[-1].refusal(state, move)
    return reason


def decide(state: GameState, move: Move) -> Log:
    """Resolve the top decision, unchecked, then run on to the next one."""
    events: Log = []
    state.decision += 1
    steps = state.steps
    steps.pop().resolve(state, move, events)
    while steps and steps[-1].automatic:
        steps.pop().run(state, events)
    return events


def run_on(state: GameState, events: Log) -> None:
    """Run automatic steps until a decision is on top. `decide` spells this out, for speed."""
    steps = state.steps
    while steps and steps[-1].automatic:
        steps.pop().run(state, events)
