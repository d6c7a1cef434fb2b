"""A title's shipped data, written out as a pack for someone to edit."""

import contextlib
import json
from pathlib import Path

from game.engine import files
from game.engine.data.packs import MANIFEST, shipped_files
from game.engine.errors import DataError
from game.engine.title import Title

MANIFEST_TEXT = """\
# Each other file here replaces the game's own of the same name. Delete those that you do not change.
name: {name}
title: {title}

# Both of these are optional. Take the # away to use one.
# description: A line for the setup screen.
# players: {players}
"""


def write_pack(title: Title, folder: Path) -> list[Path]:
    """Into a new or empty folder, whole or not at all. Returns the files."""
    contents = {folder / path.name: path.read_bytes() for path in shipped_files(title.id).values()}
    contents[folder / f"{MANIFEST}.yaml"] = _manifest(title, folder).encode()
    try:
        folder.mkdir(parents=True, exist_ok=True)
        if any(folder.iterdir()):
            raise DataError(f"{folder} is not empty. A pack is written to a new folder.")
        _write_all(contents)
    except OSError as error:
        raise DataError(f"{folder} could not be written: {files.reason(error)}.") from None
    return list(contents)


def _manifest(title: Title, folder: Path) -> str:
    """The pack is named for its folder. A JSON string is YAML too, whatever is in it."""
    name = folder.resolve().name.strip()
    quoted = json.dumps(name if name and name.isprintable() else f"My {title.name}", ensure_ascii=False)
    return MANIFEST_TEXT.format(name=quoted, title=title.id, players=list(title.players))


def _write_all(contents: dict[Path, bytes]) -> None:
    try:
        for path, data in contents.items():
            files.write_whole(path, data)
    except OSError:
        for path in contents:
            with contextlib.suppress(OSError):
                path.unlink()
        raise
