"""Painting that can be left off and taken up again gets only a little of each frame."""

import math
import time

AWAITED_SECONDS = 0.01  # Of a frame in which nothing moves, for what a person is waiting to see.


class Stint:
    """It starts with the first piece of work, which is always allowed."""

    def __init__(self, seconds: float = math.inf) -> None:
        self._seconds = seconds
        self._deadline: float | None = None

    def allows_more(self) -> bool:
        if self._deadline is None:
            self._deadline = time.perf_counter() + self._seconds
            return True
        return time.perf_counter() < self._deadline
