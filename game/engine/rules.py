"""What a title gives the engine: plain functions over plain data."""

import random
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

import msgspec

from game.engine import steps
from game.engine.errors import DataError
from game.engine.events import Event, Log
from game.engine.moves import Move
from game.engine.players import Seat
from game.engine.position import Position
from game.engine.record import Start
from game.engine.steps import S


class View(msgspec.Struct, frozen=True, kw_only=True):
    """What one seat may know. A title builds its own up field by field, so a new secret stays hidden."""

    content: Any
    seat: Seat | None  # None: the whole table.
    decision: int
    to_act: Seat | None
    moves: tuple[Move, ...]  # Empty unless this seat is to act.


class Outcome(msgspec.Struct, gc=False):
    events: Log
    final: bool  # It rolled, drew or revealed, or a rival must now decide: there is no undoing it.


class Result(msgspec.Struct, frozen=True):
    winners: tuple[Seat, ...]  # Empty when all have lost.
    scores: tuple[int, ...]
    reason: str


V = TypeVar("V", bound=View)


@dataclass(frozen=True, kw_only=True)
class Rules(Generic[S, V]):
    content_type: type[msgspec.Struct]  # One field a YAML file.
    position_type: type[Position]
    state_type: type[S]
    step_type: Any  # The union of the title's steps. They import the state, so it cannot name them itself.
    event_type: Any  # The union of its events.
    move_types: tuple[type[Move], ...]

    set_up: Callable[[Any, Start, Log], S]
    apply: Callable[[S, Move], Outcome]  # Unchecked, and in place.
    view: Callable[[S, Seat | None], V]
    sample: Callable[[V, random.Random], S]  # Invents a state that fits a view.
    result: Callable[[S], Result | None]
    validate: Callable[[S, int], None]  # Raises Flaw if a loaded state cannot be played by that many seats.
    describe: Callable[[Event, Any, Sequence[str]], str]  # Words an event, given the content and the names.
    count_components: Callable[[Any], dict[str, int]]

    to_act: Callable[[S], Seat | None] = steps.to_act
    legal_moves: Callable[[S], Sequence[Move]] = steps.legal_moves
    refusal: Callable[[S, Move], str] = steps.refusal
    tick: Callable[[S, int], Log] | None = None  # A real-time title: so many milliseconds pass.
    reseat: Callable[[S, Seat, bool], None] | None = None  # Rules that care whether a seat is a person.
    characters: Callable[[V], Sequence[str]] | None = None  # The log's names, if not the players'.

    def read_position(self, position: Mapping[str, Any]) -> Position:
        try:
            return msgspec.convert(position, self.position_type)
        except (msgspec.ValidationError, UnicodeError) as error:
            raise DataError(f"The position is wrong: {error}") from None
