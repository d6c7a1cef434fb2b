"""Paints pictures that will soon be wanted, in still frames, so that none holds up a moving one."""

import time
from collections.abc import Callable, Iterator
from typing import Any, TypeAlias

from game.ui.canvas import Canvas

Work: TypeAlias = Iterator[Any]  # Each step puts a picture or a few in the cache.

SITTING_SECONDS = 0.001  # No further step is begun after this, so those already cached pass quickly.


class Easel:
    def __init__(self) -> None:
        self._occasion: object = None
        self._work: Work = iter(())
        self._last_frame: object = None

    def paint(self, canvas: Canvas, occasion: object, begin: Callable[[Canvas], Work]) -> None:
        """Go on with the work, which begins afresh on each new occasion, on a canvas that is never shown."""
        rested, self._last_frame = canvas.items is self._last_frame, canvas.items
        if not rested:
            return  # A frame has just been drawn, and it is seldom the last.
        if self._occasion != (canvas, occasion):
            self._occasion, self._work = (canvas, occasion), begin(Canvas(canvas.size, canvas.text_size))
        deadline = time.perf_counter() + SITTING_SECONDS
        for _ in self._work:
            if time.perf_counter() > deadline:
                return
