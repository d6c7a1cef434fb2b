"""Real time, frame by frame."""

import time
from collections.abc import Callable

ASLEEP_SECONDS = 3  # No frame takes this long unless the computer slept or the process was stopped.


class Stopwatch:
    """Some systems' steady clock stops during sleep, so the calendar clock is watched too."""

    def __init__(
        self, steady: Callable[[], float] = time.perf_counter, calendar: Callable[[], float] = time.time
    ) -> None:
        self._clocks = (steady, calendar)
        self._last = (steady(), calendar())

    def lap(self) -> float | None:
        """The seconds since the last lap, or None if the computer has slept in between."""
        now = (self._clocks[0](), self._clocks[1]())
        steady, calendar = (new - old for new, old in zip(now, self._last, strict=True))
        self._last = now
        return None if max(steady, calendar) > ASLEEP_SECONDS else steady
