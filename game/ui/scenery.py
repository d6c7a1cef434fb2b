"""What every part of a table is given to draw one frame. A title adds what it shows."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass

from pygame import FRect

from game.engine.players import Seat
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.layers import Layers
from game.ui.motion import Motion
from game.ui.table import Host


@dataclass(frozen=True)
class BaseScenery:
    canvas: Canvas
    motion: Motion
    layers: Layers
    host: Host

    def layer(
        self,
        paint: Callable[..., None],
        *about: object,
        inputs: object = None,
        looks: object = None,
        key: Hashable = None,
        patient: bool = False,
    ) -> None:
        """Call `paint(scenery, *about)`, or replay what it drew if that is at rest.

        A layer that names its `inputs` is replayed even after a move, for as long as they stay the same.
        Its `looks` are further inputs, on which no target depends. A change in them may show a little late.
        The layers of one painter are told apart by `key`, or else by what they are about.
        A `patient` one may be a few frames late, so no piece may travel between it and another.
        """
        name = (paint, about if key is None else key)

        def paint_afresh() -> None:
            """Large text may need several tries, and a painter cuts up the rects that it is given."""
            paint(self, *[each.copy() if isinstance(each, FRect) else each for each in about])

        self.layers.draw(self.canvas, name, paint_afresh, inputs, looks=looks, patient=patient)

    @property
    def focused(self) -> Hashable:
        """The key of the target in focus. A target that makes a move has that move as its key."""
        return self.canvas.focus.key if self.canvas.focus else None

    @property
    def inspected(self) -> Hashable:
        """The key of what the player is pointing at, or has moved the focus to."""
        return self.canvas.focus.inspected if self.canvas.focus else None

    def name(self, seat: Seat) -> str:
        return self.host.players[seat].name

    def seat_colour(self, seat: Seat) -> theme.Colour:
        return theme.seat_colour(self.host.players[seat].colour)
