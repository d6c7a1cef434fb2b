"""Plays a table's scripts in order, one event after another."""

from collections import deque
from collections.abc import Iterable

from game.ui.table import HOLD, Script

UNATTENDED_HOLD = 5.0  # With only bots seated, nobody may be there to move things on.


class Playback:
    def __init__(self, *, attended: bool) -> None:
        self.skipping = False
        self._attended = attended
        self._scripts: deque[Script] = deque()
        self._wait = 0.0
        self.holding = False

    @property
    def busy(self) -> bool:
        return bool(self._scripts)

    def add(self, scripts: Iterable[Script]) -> None:
        self._scripts += scripts

    def clear(self) -> None:
        self._scripts.clear()
        self.holding, self._wait = False, 0

    def advance(self, seconds: float) -> bool:
        """True if a script moved on."""
        if not self._scripts:
            return False
        self._wait -= seconds
        if self._wait > 0:
            return False
        while self._scripts and self._wait <= 0:
            late = self._wait
            self._next_beat()
            self._wait += late  # A long frame runs several beats, so that no speed is held to the frame rate.
        if not self._scripts:
            self._wait = 0
        return True

    def skip(self) -> None:
        """End a hold; or else run on, in silence, to the next hold or the end."""
        if self.holding:
            self.holding, self._wait = False, 0
            return
        self.skipping = True
        while self._scripts and not self.holding:
            self._next_beat()
        self.skipping = False

    def _next_beat(self) -> None:
        wait = next(self._scripts[0], None)
        if wait is None:
            self._scripts.popleft()
        self.holding = wait == HOLD
        if self.holding and not self._attended:
            wait = UNATTENDED_HOLD
        self._wait = wait or 0
