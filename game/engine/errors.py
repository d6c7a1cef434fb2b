"""Mistakes that a player or a calling program can make. Each message is fit to show as it is."""

from collections.abc import Container, Iterable
from typing import Any, TypeAlias

FieldPath: TypeAlias = tuple[str | int, ...]  # Keys and indexes, from a record down to one of its values.

LONGEST_QUOTE = 40  # Of the text at fault, in a message.


class UserError(ValueError):
    """Something to explain in one line, never with a traceback."""


class IllegalMove(UserError):
    """The rules forbid this move. The text gives the rule."""


class DataError(UserError):
    """A YAML file, a pack or a position is wrong."""


class SaveError(UserError):
    """A save cannot be read or written."""


class DamagedSave(SaveError):
    """The file is cut short or garbled, so an earlier copy is worth trying."""


class ChoiceError(UserError):
    """A title, level, option or count that is not on offer."""


class Flaw(ValueError):
    """Raised by a record that checks itself. `path` leads from that record to the field at fault."""

    def __init__(self, message: str, *path: str | int) -> None:
        super().__init__(message)
        self.path = path


def require(condition: object, message: str, *path: str | int) -> None:
    if not condition:
        raise Flaw(message, *path)


def require_known(names: Iterable[Any], known: Container[Any], what: str) -> None:
    for name in names:
        require(name in known, f"there is no {what} {name!r}")


def unknown(what: str, given: object, valid: Iterable[object]) -> ChoiceError:
    return ChoiceError(f"Unknown {what} {given!r}. Choose from: {', '.join(map(str, valid))}.")
