"""What a title's table is, and what the frame around it offers."""

import math
from abc import ABC, abstractmethod
from collections.abc import Iterator
from typing import Any, ClassVar, Generic, Protocol, TypeAlias

from pygame import FRect

from game.engine.events import Event
from game.engine.moves import Move
from game.engine.players import Player
from game.engine.rules import V
from game.ui.canvas import Canvas
from game.ui.layers import Layers
from game.ui.motion import Motion
from game.ui.scores import ScoreColumn

Script: TypeAlias = Iterator[float]  # Changes what is shown, and yields the seconds to wait in between.

HOLD = math.inf  # Wait until a person moves things on.


class Host(Protocol):
    """The frame around a table."""

    @property
    def players(self) -> tuple[Player, ...]: ...

    @property
    def asking(self) -> bool:
        """The person whose view is on show has a decision to make, now."""

    def play(self, move: Move, warning: str = "") -> None:
        """Make that person's move. With a warning, ask first."""

    def refusal(self, move: Move) -> str:
        """The rule that forbids that person's move, or nothing."""

    def sound(self, name: str) -> None: ...

    def skip(self) -> None:
        """Cut the animation short, or end a HOLD."""


class Table(ABC, Generic[V]):
    """Draws one title from views and events alone. A title's `table` module exports its class as TABLE."""

    hides_hands: ClassVar[bool] = False  # Several people need a hand-over cover.
    lowest_wins: ClassVar[bool] = False

    def __init__(self, host: Host, view: V) -> None:
        self.host = host
        self.view = view
        self.motion = Motion()
        self.layers = Layers(self.motion)  # The frame has it forget whenever more than motion has changed.

    def show(self, view: V) -> None:
        """Make the table match a view. Between two calls, only `perform` changes it."""
        self.view = view

    def clear(self) -> None:
        """Go back to before the first event, so that a new game's opening can be performed."""
        return

    @property
    def mid_move(self) -> bool:
        """The person is half way through a move, so Back undoes it and does not pause."""
        return False

    def forced_move(self, view: V, *, watched: bool) -> Move | None:
        """A move that plays itself. If other people watch, they must learn nothing from that."""
        return view.moves[0] if len(view.moves) == 1 else None

    @abstractmethod
    def perform(self, event: Event) -> Script: ...

    @abstractmethod
    def draw(self, canvas: Canvas) -> None: ...

    @abstractmethod
    def status(self) -> str:
        """Where the game stands, for the top bar."""

    @abstractmethod
    def score_columns(self) -> list[ScoreColumn]: ...

    @staticmethod
    @abstractmethod
    def draw_figure(canvas: Canvas, content: Any, name: str, rect: FRect) -> None:
        """Illustrate a page of the rules."""
