"""The player's own folder, and the thread that writes to it so that no frame waits for the disk."""

import os
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from typing import TypeAlias

APP_NAME = "End Times"

Tell: TypeAlias = Callable[[str], None]  # Puts words on the screen, from any thread.


class Home:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.saves = folder / "saves"
        self.named_saves = folder / "named"
        self.profiles = folder / "profiles"
        self.history = folder / "history"
        self.packs = folder / "packs"
        self.settings = folder / "settings.json"
        self.log = folder / "endtimes.log"
        self._writer = ThreadPoolExecutor(1, "disk")

    @classmethod
    def find(cls) -> "Home":
        if override := os.environ.get("ENDTIMES_HOME"):
            return cls(Path(override).expanduser().absolute())
        import platformdirs

        return cls(platformdirs.user_data_path(APP_NAME, appauthor=False))

    def write(self, job: Callable[[], None]) -> Future[None]:
        """Jobs run one at a time, in order."""
        return self._writer.submit(job)

    def flush(self) -> None:
        self.write(lambda: None).result()

    def close(self) -> None:
        self._writer.shutdown()
