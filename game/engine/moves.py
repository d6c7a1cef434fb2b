"""Moves and their notation: a verb, then the move's fields in order."""

from collections.abc import Iterable
from typing import ClassVar

import msgspec

from game.engine.errors import LONGEST_QUOTE, IllegalMove


class Move(msgspec.Struct, frozen=True, gc=False):
    """One small decision. Fields are ids and numbers; a trailing field of None is not written."""

    verb: ClassVar[str]

    def __str__(self) -> str:
        words = [self.verb]
        for field in msgspec.structs.astuple(self):
            if field is not None:
                words.append(str(field))
        return " ".join(words)


def parse_move(text: str, kinds: Iterable[type[Move]]) -> Move:
    """Read a move. Each has one spelling, give or take white space."""
    words = text.split()
    for kind in kinds:
        if words[:1] == [kind.verb]:
            move = _fill(kind, words[1:])
            if move is not None and str(move).split() == words:
                return move
    forms = ", ".join(_form(kind) for kind in kinds)
    raise IllegalMove(f"{text[:LONGEST_QUOTE]!r} is not a move. Moves are written: {forms}.")


def _fill(kind: type[Move], words: list[str]) -> Move | None:
    try:
        return msgspec.convert(dict(zip(kind.__struct_fields__, words, strict=False)), kind, strict=False)
    except ValueError:
        return None


def _form(kind: type[Move]) -> str:
    return " ".join([kind.verb, *map(str.upper, kind.__struct_fields__)])
