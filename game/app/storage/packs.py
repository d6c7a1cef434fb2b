"""The packs on offer for a title: those that come with the app, and those in the player's folder."""

from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import Any

from game.app.storage.home import Home
from game.engine import files
from game.engine.data.new_pack import write_pack
from game.engine.data.packs import (
    load_content,
    load_manual,
    load_tutorial,
    open_pack,
    read_pack,
    teaches,
    title_of,
)
from game.engine.errors import DataError
from game.engine.record import Pack
from game.engine.title import Title
from game.titles import find_title

# A key is one of these and a folder's name. Settings store it, and it still holds if the app is moved.
SHIPPED, OWN = "shipped/", "own/"
STANDARD = ""  # The key of the game with no pack.


@dataclass(frozen=True)
class Offer:
    key: str
    name: str
    pack: Pack | None = None
    content: Any = None
    teaches: bool = False  # It has a tutorial of its own.
    problem: str = ""  # Why it cannot be played: the file, the line and the field.


def standard(title: Title) -> Offer:
    return Offer(STANDARD, "Standard game", content=load_content(title, None))


def folders(home: Home) -> dict[str, Path]:
    """By key. A zip is listed too, so that it can be told to come out of its wrapping."""
    found = {}
    for source, parent in ((SHIPPED, files.PACKS), (OWN, home.packs)):
        for path in files.listed(parent, "[!._]*"):
            if files.is_folder(path) or path.suffix.lower() == ".zip":
                found[source + _printable(path.name)] = path
    return found


def examine(title: Title, key: str, folder: Path) -> Offer | None:
    """None if it is for another title. One that names no title of ours is shown, broken, under each."""
    name = _printable(folder.name)
    if not files.is_folder(folder):
        return Offer(key, name, problem="A pack is a folder. Extract this file here.")
    try:
        stated = read_pack(folder)
        if title_of(stated, find_title) is not title:
            return None
        name, pack = stated.name, open_pack(folder, title)
        load_manual(title, pack)
        if has_tutorial := teaches(stated):
            load_tutorial(title, pack)
        return Offer(key, name, pack, load_content(title, pack), has_tutorial)
    except DataError as error:
        return Offer(key, name, problem=_from_the_folder_on(str(error), folder))


def recall(home: Home, title: Title, key: str) -> Offer | None:
    """The pack that settings name, unless it has gone."""
    folder = folders(home).get(key) if key else None
    return examine(title, key, folder) if folder else None


def make(home: Home, title: Title) -> Path:
    """A copy of the standard game, for the player to edit."""
    names = (f"My {title.name} {number}" for number in count(1))
    taken = {path.name.casefold() for path in files.listed(home.packs, "*")}
    folder = home.packs / next(name for name in names if name.casefold() not in taken)
    write_pack(title, folder)
    return folder


def _from_the_folder_on(message: str, folder: Path) -> str:
    """The way to the packs folder is long, and says nothing new."""
    for spelling in (folder.resolve(), folder):
        message = message.replace(str(spelling), folder.name)
    return _printable(message)


def _printable(text: str) -> str:
    return "".join(letter if letter.isprintable() else "?" for letter in text)
