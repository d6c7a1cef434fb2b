"""One move can outdate every panel at once. Those that can wait catch up in turn, one a frame."""

from collections import Counter
from collections.abc import Hashable

LONGEST_WAIT = 6  # Frames.


class Rota:
    def __init__(self) -> None:
        self._waited: Counter[Hashable] = Counter()  # Of each layer that was in the last frame.
        self._waiting: Counter[Hashable] = Counter()  # And of those in this one.
        self._busy = True

    def hold(self) -> None:
        """This frame has enough to do already."""
        self._busy = True

    def attend(self, key: Hashable) -> None:
        self._waiting[key] = 0

    def must_wait(self, key: Hashable) -> bool:
        """The turn goes to the longest wait. A layer that left the table must not come back as it was."""
        if key not in self._waited or self._waited[key] >= LONGEST_WAIT:
            return False
        return self._busy or self._waited[key] < max(self._waited.values())

    def wait(self, key: Hashable) -> None:
        self._waiting[key] = self._waited[key] + 1

    def end_frame(self) -> None:
        self._waited, self._waiting = self._waiting, Counter()
        self._busy = False
