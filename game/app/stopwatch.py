"""Real time, frame by frame."""

import time
from collections.abc import Callable

ASLEEP_SECONDS = 3  # No frame takes this long unless the computer slept or the process was stopped.


class Stopwatch:
    """Some systems' steady clock stops during sleep, so the calendar clock is watched too."""

    def __init__(
        self, steady: Callable[[], float] = time.perf_counter, calendar: Callable[[], float] = time.time
    ) -> None:
        self._steady = steady
        self._calendar = calendar
        self._last_steady = steady()
        self._last_calendar = calendar()

    def lap(self) -> float | None:
        """The seconds since the last lap, or None if the computer has slept in between."""
        steady, calendar = self._steady(), self._calendar()
        seconds = steady - self._last_steady
        slept = max(seconds, calendar - self._last_calendar) > ASLEEP_SECONDS
        self._last_steady, self._last_calendar = steady, calendar
        return None if slept else seconds
