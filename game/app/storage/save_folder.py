"""The saves folder. Each game has a file of its own there, with the one before beside it."""

import contextlib
import os
import time
from pathlib import Path
from typing import NamedTuple

from game.app.storage.home import Home
from game.engine import files, saves
from game.engine.errors import DamagedSave, SaveError
from game.engine.match import Match
from game.titles import find_title

UNIQUE_BYTES = 3
FELL_BACK = "The latest autosave was damaged, so the game continues from the one before it."


class OpenGame(NamedTuple):
    match: Match
    path: Path  # Where it is saved from now on.
    notice: str = ""


class Listing(NamedTuple):
    path: Path
    saved_at: float
    summary: saves.Summary | None  # None if neither the file nor the one before can be read.

    @property
    def unfinished(self) -> bool:
        return self.summary is not None and not self.summary.finished


def previous_of(path: Path) -> Path:
    return path.with_name(f"{path.name}.previous")


def new_path(home: Home, match: Match) -> Path:
    """Unique, so that a new game never overwrites an unfinished one."""
    stamp = time.strftime("%Y%m%d-%H%M%S")
    return home.saves / f"{match.title.id}-{stamp}-{os.urandom(UNIQUE_BYTES).hex()}.json"


def admit(home: Home, match: Match) -> OpenGame:
    """Give a game a file of its own. Nothing is written until its first autosave."""
    return OpenGame(match, new_path(home, match))


def resume(home: Home, path: Path) -> OpenGame:
    """Open a save. One from outside the saves folder, or a damaged one, is never written to."""
    try:
        match = Match.load(path, find_title)
    except DamagedSave as damage:
        return _fall_back(home, path, damage)
    if _holds(home, path) and path.suffix == ".json":
        return OpenGame(match, path)
    return admit(home, match)


def listed(home: Home) -> list[Listing]:
    """Unfinished games, newest first; then each title's latest finished one; then unreadable files."""
    games = []
    for path in files.listed(home.saves, "*.json"):
        with contextlib.suppress(OSError):  # Another copy of the app may just have deleted it.
            games.append(Listing(path, path.lstat().st_mtime, _summary(path)))
    games.sort(key=lambda game: game.saved_at)
    unfinished = [game for game in reversed(games) if game.unfinished]
    latest_finished = {game.summary.title: game for game in games if game.summary and game.summary.finished}
    unreadable = [game for game in games if game.summary is None]
    return [*unfinished, *latest_finished.values(), *unreadable]


def discard(path: Path) -> None:
    previous_of(path).unlink(missing_ok=True)
    path.unlink(missing_ok=True)


def _holds(home: Home, path: Path) -> bool:
    return path.resolve().parent == home.saves.resolve()


def _fall_back(home: Home, path: Path, damage: DamagedSave) -> OpenGame:
    try:
        match = Match.load(previous_of(path), find_title)
    except SaveError:
        raise damage from None
    successor = new_path(home, match)
    if _holds(home, path):
        with contextlib.suppress(OSError):
            previous_of(path).rename(successor)  # So that the library lists the game once.
    return OpenGame(match, successor, FELL_BACK)


def _summary(path: Path) -> saves.Summary | None:
    for candidate in (path, previous_of(path)):
        try:
            return saves.read_summary(candidate)
        except DamagedSave:
            continue
        except SaveError:
            break
    return None
