"""The rocket on the pad: what it is worth, and what may go on top of it."""

import math
from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple, TypeAlias

from game.titles.apophis.content import LARGEST, ROLES, Card, Content, Section, SectionId

Rocket: TypeAlias = tuple[SectionId, ...]  # From the bottom up.

WHOLE = 100  # Per cent.


class Points(NamedTuple):
    """A rocket's points by role. In the advanced game the deflectors are its fail-safes."""

    nuclear: int
    deflector: int
    fuel: int
    guidance: int

    @property
    def total(self) -> int:
        return sum(self)


def points_of(content: Content, rocket: Iterable[SectionId]) -> Points:
    points = dict.fromkeys(ROLES, 0)
    for section_id in rocket:
        section = content.sections[section_id]
        points[content.colours[section.colour].role] += section.size
    return Points(**points)


def fuel_needed(content: Content, points: Points) -> int:
    """Its share of all the points, rounded up."""
    return math.ceil(points.total * content.launch.fuel_percent / WHOLE)


def top_size(content: Content, rocket: Sequence[SectionId]) -> int:
    """The largest size that can be built next."""
    return content.sections[rocket[-1]].size if rocket else LARGEST


def fitting(content: Content, rocket: Sequence[SectionId]) -> list[Section]:
    """The sections in the supply that are no larger than the top one."""
    top = top_size(content, rocket)
    return [section for id, section in content.sections.items() if section.size <= top and id not in rocket]


def missing_colours(content: Content, sequence: Collection[Card]) -> list[Card]:
    """What the launch sequence still needs."""
    return [colour for colour in content.colours if colour not in sequence]
