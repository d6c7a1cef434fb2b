"""Saves that the player has named. Each is an ordinary save with a `name`, and is never written to again."""

import contextlib
from pathlib import Path
from typing import NamedTuple

import msgspec

from game.app.storage.home import Home, Tell
from game.app.storage.save_folder import new_path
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


def keep(home: Home, match: Match, name: str, tell: Tell, warn: Tell) -> None:
    path = home.named_saves / new_path(home, match).name
    fields = msgspec.json.decode(match.to_bytes(), type=dict[str, msgspec.Raw])
    data = msgspec.json.encode({**fields, "name": name})

    def write() -> None:
        try:
            saves.write(path, data)
        except SaveError as error:
            warn(f'"{name}" was not saved. {error}')
        else:
            tell(f'Saved as "{name}". The library lists it.')

    home.write(write)


def listed(home: Home) -> list[NamedSave]:
    """Newest first."""
    found = []
    for path in files.listed(home.named_saves, "*.json"):
        with contextlib.suppress(OSError):  # Another copy of the app may just have deleted it.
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
