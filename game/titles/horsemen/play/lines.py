"""The lines of a sheet, and the ways in which a hero can meet one."""

from typing import Annotated

import msgspec
from msgspec import Meta

from game.engine.players import Seat
from game.titles.horsemen.language.effects import FOLLOWER_ICONS
from game.titles.horsemen.language.terms import DEVOTION, GENERAL
from game.titles.horsemen.state import Hero

Units = Annotated[int, Meta(ge=0, le=9_999)]


class Line(msgspec.Struct, frozen=True, gc=False, omit_defaults=True):
    icon: str
    count: Units
    seat: Seat | None = None  # None: the team shares it in any way.
    one_type: bool = False
    from_zones: bool = False  # Stationed followers may pay it.


class Share(msgspec.Struct, frozen=True, gc=False):
    """So much of a line, given or taken by one hero as one of their stocks."""

    line: int
    seat: Seat
    stock: str
    count: Units


def kinds_for(icon: str, hero: Hero) -> tuple[str, ...]:
    """What an icon means on this hero's board. Another pantheon's followers mean nothing there."""
    if icon == "general":
        return GENERAL
    if icon in DEVOTION:
        return ("spiritual",) if DEVOTION[icon] == hero.pantheon else ()
    return (icon,)


def held_as(icon: str, hero: Hero) -> int:
    """The followers of this hero's that could pay for an icon."""
    return sum(int(getattr(hero, kind)) for kind in kinds_for(icon, hero))


def kinds_open(lines: tuple[Line, ...], index: int, hero: Hero, fixed: tuple[Share, ...]) -> tuple[str, ...]:
    """With the keyword "1 type", the first follower to be fixed settles the kind of the rest."""
    line = lines[index]
    kinds = kinds_for(line.icon, hero)
    if line.one_type:
        for share in fixed:
            if share.line == index and share.stock in kinds:
                return (share.stock,)
    return kinds


def is_followers(line: Line) -> bool:
    return line.icon in FOLLOWER_ICONS


def units_left(lines: tuple[Line, ...], fixed: tuple[Share, ...]) -> list[int]:
    left = [line.count for line in lines]
    for share in fixed:
        left[share.line] -= share.count
    return left
