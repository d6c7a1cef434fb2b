"""Rewrites a game's save after every decision, off the main thread, and keeps the one before."""

from concurrent.futures import Future
from pathlib import Path

from game.app.storage.home import Home, Tell
from game.app.storage.save_folder import new_path, previous_of
from game.engine import files, saves
from game.engine.errors import SaveError
from game.engine.match import Match


class Autosave:
    """`path` changes if another copy of the app writes there too, so that neither loses a move."""

    def __init__(self, home: Home, path: Path, warn: Tell) -> None:
        self.path = path
        self.failing = False
        self._home = home
        self._warn = warn
        self._pending: Future[None] | None = None
        self._written: bytes | None = None  # What this copy of the app last put there.

    @property
    def busy(self) -> bool:
        return self._pending is not None and not self._pending.done()

    def write(self, match: Match) -> None:
        data = match.to_bytes()
        spare = new_path(self._home, match)  # In case another copy has taken over `path`.
        self._pending = self._home.write(lambda: self._try_write(data, spare))

    def _try_write(self, data: bytes, spare: Path) -> None:
        try:
            self._write(data, spare)
        except SaveError as error:
            if not self.failing:
                self._warn(f"The game is not being saved, but you can play on. {error}")
            self.failing = True
        else:
            if self.failing:
                self._warn("The game is being saved again.")
            self.failing = False

    def _write(self, data: bytes, spare: Path) -> None:
        before = self._on_disk()
        if self._written is None:
            files.sweep_drafts(self.path.parent)
        elif before not in (None, self._written, data):
            self.path, before = spare, None
            self._warn("This game's save was changed outside this window. Both versions are kept.")
        if before != data:
            if before:
                saves.write(previous_of(self.path), before)
            saves.write(self.path, data)
        self._written = data

    def _on_disk(self) -> bytes | None:
        try:
            return files.read_limited(self.path, saves.MAX_MEGABYTES)
        except OSError:
            return None
