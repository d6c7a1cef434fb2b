"""What every title's schemas are built from, and the schemas that all titles share."""

from collections.abc import Callable, Hashable, Iterable
from typing import Annotated

import msgspec

from game.engine.errors import require


class Record(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """Loaded from YAML or from a save. It may check itself in `__post_init__` by raising Flaw."""


def spelling(pattern: str, tidy: Callable[[str], str], expected: str) -> msgspec.Meta:
    """A word that must match `pattern` once tidied, with the words to say so."""
    return msgspec.Meta(pattern=rf"\A(?:{pattern})\Z", extra={"tidy": tidy, "expected": expected})


def require_distinct(items: Iterable[Hashable], field: str, *inside: str) -> None:
    seen = set()
    for index, item in enumerate(items):
        require(item not in seen, f"{item} appears twice", field, index, *inside)
        seen.add(item)


INTERNAL = msgspec.Meta(extra={"internal": True})  # A field that a save or a position may hold, but not YAML.

ONE_LINE = r"\A[^\x00-\x1f]*\Z"

Name = Annotated[str, msgspec.Meta(min_length=1, max_length=24, pattern=ONE_LINE)]
Text = Annotated[str, msgspec.Meta(min_length=1, max_length=600)]
Letter = Annotated[str, spelling("[A-Z]", str.upper, "one letter")]
Colour = Annotated[str, spelling("#[0-9a-f]{6}", str.lower, 'a colour such as "#c8372d"')]
Figure = Annotated[str, spelling("[a-z0-9_-]*", str.lower, "a figure's name")]


class PackFile(Record, frozen=True):
    """pack.yaml"""

    name: Text
    title: Annotated[str, spelling("[a-z0-9_]+", str.lower, "a title's id")]
    description: Text | None = None
    players: tuple[int, ...] = ()

    def __post_init__(self) -> None:
        require_distinct(self.players, "players")


class Passage(Record, frozen=True):
    heading: Name
    text: Text
    house_rule: bool = False  # Our ruling, where the printed rules are silent or differ.


class Page(Record, frozen=True):
    title: Name
    passages: Annotated[tuple[Passage, ...], msgspec.Meta(min_length=1, max_length=5)]
    figure: Figure = ""  # Names an illustration that the title's table can draw.


class Manual(Record, frozen=True):
    """rules.yaml: the rules as a player reads them."""

    pages: Annotated[tuple[Page, ...], msgspec.Meta(min_length=1, max_length=12)]
