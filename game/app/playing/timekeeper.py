"""The clock of a real-time title, as the people at the screen live it."""

from typing import Any

from game.app.playing.sitting import Sitting
from game.ui.table import Table

MS_PER_SECOND = 1000
SAVE_EVERY_MS = 5000  # So that killing the app while thinking wins back little.


class Timekeeper:
    """A person's time is real. A bot's turn has a set cost, played out before the driver charges it."""

    def __init__(self, sitting: Sitting, table: Table[Any]) -> None:
        self._sitting = sitting
        self._table = table
        self._fraction = 0.0  # Carried from frame to frame, so that the frame rate cannot bend the clock.
        self._unsaved_ms = 0
        self._bot_ms = 0

    @property
    def bot_is_due(self) -> bool:
        return self._bot_ms >= self._sitting.turn_cost

    def restart_turn(self) -> None:
        self._bot_ms = 0

    def pass_time(self, seconds: float, speed: float, *, in_step: bool) -> bool:
        """True if the clock on screen has changed. A bot's turn starts once the table has caught up."""
        if not self._table.clock_runs or self._sitting.match.to_act is None:
            return False
        if self._sitting.person_to_act is not None or (in_step and self._table.halted):
            return self._run_clock(self._whole_ms(seconds))
        if not in_step:
            return False
        haste = self._table.bot_haste
        if haste > 1:
            haste *= speed  # The animation's speed hurries a bot further, but real time stays real.
        ms = min(self._whole_ms(seconds * haste), self._sitting.turn_cost - self._bot_ms)
        self._bot_ms += ms
        return self._table.pass_time(ms)

    def _run_clock(self, ms: int) -> bool:
        self._sitting.advance_clock(ms)
        self._unsaved_ms += ms
        if self._unsaved_ms >= SAVE_EVERY_MS:
            self._unsaved_ms = 0
            self._sitting.save()
        return self._table.pass_time(ms)

    def _whole_ms(self, seconds: float) -> int:
        ms, self._fraction = divmod(self._fraction + seconds * MS_PER_SECOND, 1)
        return int(ms)
