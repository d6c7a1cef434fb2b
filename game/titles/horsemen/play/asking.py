"""The two kinds of step: work that runs by itself, and questions."""

from typing import Literal, TypeAlias

from game.engine.moves import Move
from game.engine.players import Seat
from game.engine.steps import Automatic, Decision
from game.titles.horsemen.state import Source, State

# Why a hero has been given the floor.
Occasion: TypeAlias = Literal["call", "bill", "prevention", "attack", "demons", "peril", "ritual", "finale"]

BASE_RULES = Source("rule")


class Work(Automatic[State], frozen=True):
    """A step that asks nobody anything."""


class Question(Decision[State, Move], frozen=True):
    """A Divine Power may change the table while this waits, so its moves are worked out afresh each time."""

    @property
    def topic(self) -> str:
        return str(self.__struct_config__.tag)

    @property
    def inside_icon(self) -> bool:
        """Nothing may interrupt an icon, not even a Divine Power."""
        return False

    @property
    def is_the_teams(self) -> bool:
        """It goes with the chair, if a seat changes hands while it waits."""
        return False

    def burdens(self, state: State, move: Move) -> Seat | None:
        """The person on whom this move would put a cost, if a bot made it."""
        return None

    def does_instead(self, other: Move, move: Move) -> bool:
        """Whether one move would meet the same duty as another."""
        return True


def decider(state: State, source: Source) -> Seat:
    """Who makes an effect's choices: the hero on whom it falls, or who played it, or else the chair."""
    if source.hero is not None:
        return source.hero
    return state.chair if source.seat is None else source.seat
