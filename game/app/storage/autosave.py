"""Each game's own file in the saves folder, rewritten after every decision, with the one before beside it."""

import contextlib
import os
import time
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass
from pathlib import Path

from game.app.storage.home import Home
from game.engine import files, saves
from game.engine.errors import DamagedSave, SaveError
from game.engine.match import Match
from game.titles import find_title

UNIQUE_BYTES = 3


def previous_of(path: Path) -> Path:
    return path.with_name(f"{path.name}.previous")


def new_path(home: Home, match: Match) -> Path:
    """Unique, so that a new game never overwrites an unfinished one."""
    stamp = time.strftime("%Y%m%d-%H%M%S")
    return home.saves / f"{match.title.id}-{stamp}-{os.urandom(UNIQUE_BYTES).hex()}.json"


class Autosave:
    """`path` changes if another copy of the app writes there too, so that neither loses a move."""

    def __init__(self, home: Home, path: Path, warn: Callable[[str], None]) -> None:
        self.path = path
        self.failing = False
        self._home = home
        self._warn = warn
        self._pending: Future[None] | None = None
        self._written: bytes | None = None

    @property
    def busy(self) -> bool:
        return self._pending is not None and not self._pending.done()

    def write(self, match: Match) -> None:
        data, spare = match.to_bytes(), new_path(self._home, match)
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


@dataclass(frozen=True)
class Resumed:
    match: Match
    path: Path  # Where it is saved from now on.
    notice: str = ""


def resume(home: Home, path: Path) -> Resumed:
    """Open a save. One from outside the saves folder, or a damaged one, is never written to."""
    try:
        match = Match.load(path, find_title)
    except DamagedSave as damage:
        return _fall_back(home, path, damage)
    ours = path.resolve().parent == home.saves.resolve() and path.suffix == ".json"
    return Resumed(match, path if ours else new_path(home, match))


def _fall_back(home: Home, path: Path, damage: DamagedSave) -> Resumed:
    try:
        match = Match.load(previous_of(path), find_title)
    except SaveError:
        raise damage from None
    successor = new_path(home, match)
    if path.resolve().parent == home.saves.resolve():
        with contextlib.suppress(OSError):
            previous_of(path).rename(successor)  # So that the library lists the game once.
    notice = "The latest autosave was damaged, so the game continues from the one before it."
    return Resumed(match, successor, notice)


@dataclass(frozen=True)
class Listing:
    path: Path
    saved_at: float
    summary: saves.Summary | None  # None if neither the file nor the one before can be read.

    @property
    def unfinished(self) -> bool:
        return self.summary is not None and not self.summary.finished


def saved_games(home: Home) -> list[Listing]:
    """Unfinished games, newest first; then each title's latest finished one; then unreadable files."""
    listings = []
    for path in files.listed(home.saves, "*.json"):
        with contextlib.suppress(OSError):  # Another copy of the app may just have deleted it.
            listings.append(Listing(path, path.lstat().st_mtime, _summary(path)))
    listings.sort(key=lambda listing: listing.saved_at)
    finished = {game.summary.title: game for game in listings if game.summary and game.summary.finished}
    unfinished = [game for game in reversed(listings) if game.unfinished]
    return [*unfinished, *finished.values(), *(game for game in listings if game.summary is None)]


def _summary(path: Path) -> saves.Summary | None:
    for candidate in (path, previous_of(path)):
        try:
            return saves.read_summary(candidate)
        except DamagedSave:
            continue
        except SaveError:
            break
    return None


def discard(path: Path) -> None:
    previous_of(path).unlink(missing_ok=True)
    path.unlink(missing_ok=True)
