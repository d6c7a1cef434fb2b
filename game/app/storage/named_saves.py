"""Saves that the player has named. Each is an ordinary save with a `name`, and is never written to again."""

import contextlib
from pathlib import Path
from typing import NamedTuple

import msgspec

from game.app.overlays import Overlays
from game.app.storage.autosave import new_path
from game.app.storage.home import Home
from game.engine import files, saves
from game.engine.errors import SaveError
from game.engine.match import Match

LONGEST_NAME = 32


class Named(msgspec.Struct):
    name: str = ""


class NamedSave(NamedTuple):
    path: Path
    name: str
    saved_at: float
    summary: saves.Summary | None  # None if it cannot be read.


def folder(home: Home) -> Path:
    return home.folder / "named"


def keep(home: Home, match: Match, name: str, overlays: Overlays) -> None:
    path = folder(home) / new_path(home, match).name
    fields = msgspec.json.decode(match.to_bytes(), type=dict[str, msgspec.Raw])
    data = msgspec.json.encode({**fields, "name": name})

    def write() -> None:
        try:
            saves.write(path, data)
        except SaveError as error:
            overlays.notify(f'"{name}" was not saved. {error}')
        else:
            overlays.remark(f'Saved as "{name}". The library lists it.')

    home.write(write)


def listed(home: Home) -> list[NamedSave]:
    """Newest first."""
    found = []
    with contextlib.suppress(OSError):
        for path in folder(home).glob("*.json"):
            found.append(_look_at(path))
    return sorted(found, key=lambda save: save.saved_at, reverse=True)


def _look_at(path: Path) -> NamedSave:
    saved_at = path.lstat().st_mtime
    try:
        summary = saves.read_summary(path)
        name = msgspec.json.decode(files.read_limited(path, saves.MAX_MEGABYTES), type=Named).name
    except (SaveError, OSError, ValueError):
        return NamedSave(path, "", saved_at, None)
    return NamedSave(path, (name or path.stem)[:LONGEST_NAME], saved_at, summary)
