"""Small JSON files that state their format: the settings, the profiles and the history."""

import codecs
from itertools import count
from pathlib import Path
from typing import Annotated, TypeVar

import msgspec

from game.engine import files
from game.engine.saves import json_too_deep

MAX_MEGABYTES = 1


class Stamp(msgspec.Struct):
    format: Annotated[int, msgspec.Meta(ge=1)]


S = TypeVar("S", bound=Stamp)


class NewerFormat(Exception):
    """A later release wrote the file, so it must be left as it is."""


def read_stamped(path: Path, kind: type[S], newest: int) -> S:
    """Raises OSError, NewerFormat, or ValueError if the file is damaged."""
    data = files.read_limited(path, MAX_MEGABYTES).removeprefix(codecs.BOM_UTF8)  # Notepad may add one.
    if json_too_deep(data):
        raise ValueError("nested too deep")
    if msgspec.json.decode(data, type=Stamp).format > newest:
        raise NewerFormat
    return msgspec.json.decode(data, type=kind)


def set_aside(path: Path, ending: str) -> Path:
    """Rename a damaged file. The ending's {number} is the lowest that overwrites nothing."""
    names = (path.with_name(path.stem + ending.format(number=number)) for number in count(1))
    return path.rename(next(name for name in names if not name.exists()))
