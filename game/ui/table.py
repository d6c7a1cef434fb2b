"""What a title's table is, and what the frame around it offers."""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterator, Sequence
from typing import Any, ClassVar, Generic, Protocol, TypeAlias, TypeVar

from pygame import FRect

from game.engine.events import Event, Log
from game.engine.moves import Move
from game.engine.players import Player, Seat
from game.engine.rules import Result, V
from game.engine.title import Title
from game.ui.actions import KeyUse
from game.ui.canvas import Canvas
from game.ui.easel import Easel
from game.ui.figures import Figures
from game.ui.layers import Layers
from game.ui.motion import Motion
from game.ui.scores import ScoreColumn
from game.ui.shelves import Shelf
from game.ui.story import Story

Script: TypeAlias = Iterator[float]  # Changes what is shown, and yields the seconds to wait in between.
Scripts: TypeAlias = dict[type[Event], Callable[[Any], Script]]  # A director's, by the kind of event.
P = TypeVar("P", bool, int, str)

HOLD = math.inf  # Wait until a person moves things on.
FORCED_PAUSE = 0.7  # Long enough to see that a move is about to play itself.


class Host(Protocol):
    """The frame around a table."""

    @property
    def players(self) -> tuple[Player, ...]: ...

    @property
    def names(self) -> list[str]: ...

    @property
    def asking(self) -> bool:
        """The person whose view is on show has a decision to make, now."""

    @property
    def presser(self) -> Seat | None:
        """The seat whose own gamepad made the press in hand. None for a device that people share."""

    def play(self, move: Move, warning: str = "") -> None:
        """Make that person's move. With a warning, ask first."""

    def play_all(self, moves: Sequence[Move], warning: str = "") -> None:
        """Several moves for one press and one undo. They stop short at a bot's turn or an illegal one."""

    def refusal(self, move: Move) -> str:
        """The rule that forbids that person's move, or nothing."""

    def peek(self, seat: Seat) -> Any:
        """A person's own view. A bot's seat gives only what the whole table sees."""

    def log(self) -> Log:
        """What the whole table has seen so far."""

    def advise(self, advice: Sequence[Any]) -> None:
        """The table talk that bots hear from now on. One that is thinking thinks again."""

    def sound(self, name: str) -> None: ...

    def skip(self) -> None:
        """Cut the animation short, or end a HOLD."""

    def refocus(self, key: Hashable = None) -> None:
        """Put the focus on a target of the next frame: this one, or else the first choice."""

    def recentre_pointer(self) -> None:
        """After a secret click, leave no trace of where it was."""

    def preference(self, name: str, default: P) -> P:
        """A setting of this title's table, kept between runs."""

    def prefer(self, name: str, value: bool | int | str) -> None: ...


class Table(ABC, Generic[V]):
    """Draws one title from views and events alone. A title's `table` module exports its class as TABLE."""

    hides_hands: ClassVar[bool] = False  # Several people need a hand-over cover.
    lowest_wins: ClassVar[bool] = False
    guarded: ClassVar[bool] = False  # One press is a whole final move, so a double press counts once.
    rehearses: ClassVar[bool] = False  # A person's decision is laid out unseen, in a pause before it.
    story: ClassVar[Story[Any]]
    figures: ClassVar[Figures[Any]]
    key_uses: ClassVar[tuple[KeyUse, ...]] = ()  # Its own shortcuts, for the key reference.

    def __init__(self, host: Host, view: V) -> None:
        self.host = host
        self.view = view
        self.motion = Motion()
        self.easel = Easel()
        self.layers = Layers(self.motion)  # The frame has it forget whenever more than motion has changed.

    def show(self, view: V) -> None:
        """Make the table match a view. Between two calls, only `perform` changes it."""
        self.view = view

    def jump(self, view: V) -> None:
        """Show any moment of a replay, with no trace of the one shown before."""
        self.show(view)
        self.undone()

    def clear(self) -> None:
        """Go back to before the first event, so that a new game's opening can be performed."""
        return

    @abstractmethod
    def perform(self, event: Event) -> Script: ...

    @property
    def pace(self) -> float:
        """How much faster than the player's setting the table should move just now."""
        return 1

    @abstractmethod
    def draw(self, canvas: Canvas) -> None: ...

    def paint_ahead(self, canvas: Canvas) -> None:
        """No frame is due, so the easel can make pictures that will soon be wanted."""
        return

    @abstractmethod
    def status(self) -> str:
        """Where the game stands, for the top bar."""

    @staticmethod
    def shelves(content: Any) -> Sequence[Shelf]:
        """The cards for the gallery and the pickers, if the title has any to show."""
        return ()

    # A person's decisions.

    def forced_move(self, view: V, *, watched: bool) -> Move | None:
        """A move that plays itself. If other people watch, they must learn nothing from that."""
        return view.moves[0] if len(view.moves) == 1 else None

    @property
    def forced_pause(self) -> float:
        return FORCED_PAUSE

    def back(self) -> bool:
        """Drop a selection, close a panel or stop a shortcut. False if there is nothing to go back from."""
        return False

    @property
    def mid_move(self) -> bool:
        """The person is half way through a move, so Back undoes it and does not pause."""
        return False

    def undone(self) -> None:
        """A move has been taken back, so no shortcut should play it again."""
        return

    # Hints, lessons and reviews. Each move is a legal one of the view on show.

    @abstractmethod
    def phrase(self, move: Move) -> str:
        """The move as an order, with no full stop: "Play War 6"."""

    def route(self, move: Move) -> Sequence[Hashable]:
        """The keys of what to press next on the way to this move. Pressing the first must bring it nearer."""
        return [move]

    def bring_into_view(self, move: Move) -> None:
        """Move the camera, or open or close a panel, so that the route is on screen."""
        return

    def landmark(self, canvas: Canvas, name: str) -> list[FRect]:
        """Where a part of the table that a lesson names has been drawn in this frame."""
        return []

    def heart(self, canvas: Canvas) -> list[FRect]:
        """The parts of the table that a coach's card should be slowest to hide."""
        return []

    @property
    def hint_refusal(self) -> str:
        """Why no hint may be shown now, as when a rival would see it."""
        return ""

    # The results.

    @abstractmethod
    def score_columns(self) -> list[ScoreColumn]: ...

    def headline(self, result: Result) -> str:
        """Words for the ending, where naming the winner will not do."""
        return ""

    def verdicts(self, result: Result) -> tuple[str, ...]:
        """A sentence on each seat's game, if the title passes any."""
        return ()

    # A real-time title.

    @property
    def clock_runs(self) -> bool:
        return False

    @property
    def halted(self) -> bool:
        """No bot moves and no move plays itself: play has not begun, or all must wait for the clock."""
        return False

    @property
    def bot_haste(self) -> float:
        """How many times faster than real time a bot's turn is played out."""
        return 1

    def pass_time(self, ms: int) -> bool:
        """Run the clock on screen on from the last view. True if that changes the picture."""
        return False

    def hear(self, seat: Seat, line: Any) -> Script:
        """A bot has said something."""
        return iter(())


def status_line(parts: Sequence[str]) -> str:
    return "   \N{BULLET}   ".join(parts)


def table_of(title: Title) -> type[Table[Any]]:
    kind: type[Table[Any]] = title.part("table").TABLE
    return kind
