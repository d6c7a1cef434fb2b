"""A game in progress as plain data: what every title's form of it has in common."""

from typing import TypeAlias

import msgspec

Listed: TypeAlias = str | tuple[str, ...]  # Ids as a list, or in one string with spaces between.


class Position(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """A title's way to state a game in progress, for rule tests and tutorials."""

    @property
    def players(self) -> int:
        raise NotImplementedError


def ids_in(stated: Listed) -> tuple[str, ...]:
    return tuple(stated.split()) if isinstance(stated, str) else stated
