"""One event can outdate the ground and every panel at once. They catch up in turn, one a frame."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeAlias

from game.titles.devastation.table.scenery import Scenery

Painter: TypeAlias = Callable[[Scenery], None]

BREATHER = 2  # Frames: a new question is drawn twice, as the focus settles.
LONGEST_HOLD = 6  # While the map is dragged, every frame has enough to do.


class Part(NamedTuple):
    """A layer of the table, with all that it depends on."""

    paint: Painter
    urgent: object  # A change in this is drawn at once. It must cover whatever can be pressed.
    patient: object = None  # A change in this waits for the part's turn.


class Rota:
    def __init__(self) -> None:
        self._last: dict[Painter, Part] = {}
        self._editions: Counter[Painter] = Counter()
        self._queue: dict[Painter, None] = {}
        self._breather = 0
        self._held = 0

    def hold(self) -> None:
        """This frame has enough to do already."""
        self._breather = BREATHER

    def draw(self, scenery: Scenery, parts: Sequence[Part]) -> None:
        for part in parts:
            self._review(part)
        self._give_a_turn()
        for paint, *_ in parts:
            scenery.layer(self._paint, paint, inputs=self._editions[paint])
        scenery.canvas.unfinished |= bool(self._queue)

    def _review(self, part: Part) -> None:
        last, self._last[part.paint] = self._last.get(part.paint), part
        if last is None or part.urgent != last.urgent:
            self._renew(part.paint)
        elif part.patient != last.patient:
            self._queue.setdefault(part.paint)

    def _give_a_turn(self) -> None:
        if self._queue and self._breather and self._held < LONGEST_HOLD:
            self._held += 1
        elif self._queue:
            self._renew(next(iter(self._queue)))
            self._held = 0
        self._breather = max(0, self._breather - 1)

    def _renew(self, paint: Painter) -> None:
        self._editions[paint] += 1
        self._queue.pop(paint, None)

    def _paint(self, scenery: Scenery, paint: Painter) -> None:
        """A part that has more to do is shown as far as it got, and joins the queue again."""
        paint(scenery)
        if scenery.canvas.unfinished:
            scenery.canvas.unfinished = False
            self._queue.setdefault(paint)
