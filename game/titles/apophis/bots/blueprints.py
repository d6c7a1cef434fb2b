"""Every rocket that the supply can make, with a rough count of the turns that it takes."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple, TypeAlias

from game.titles.apophis.content import Card, Content, SectionId
from game.titles.apophis.rocket import Points, fitting, fuel_needed, points_of

Design: TypeAlias = frozenset[SectionId]  # Sections stack in order of size, so the set says it all.

EMPTY_PAD: Design = frozenset()

# Colours are collected side by side. This norm leans on the slowest without ignoring the rest.
BOTTLENECK = 3


class Blueprint(NamedTuple):
    design: Design
    points: Points
    fuelled: bool
    turns: float  # From an empty pad to the launch.
    additions: tuple[SectionId, ...]  # What can go on top.


@lru_cache(maxsize=4)
def blueprints(content: Content) -> dict[Design, Blueprint]:
    """The empty pad first, and then by the number of sections."""
    supply = sorted(content.sections, key=lambda section: -content.sections[section].size)
    rockets = (rocket for height in range(len(supply) + 1) for rocket in combinations(supply, height))
    drawn = (_blueprint(content, rocket) for rocket in rockets)
    return {blueprint.design: blueprint for blueprint in drawn}


def _blueprint(content: Content, rocket: tuple[SectionId, ...]) -> Blueprint:
    points = points_of(content, rocket)
    return Blueprint(
        design=frozenset(rocket),
        points=points,
        fuelled=points.fuel >= fuel_needed(content, points),
        turns=len(rocket) + _draws_to_collect(content, cards_needed(content, rocket)),
        additions=tuple(section.id for section in fitting(content, rocket)),
    )


def cards_needed(content: Content, sections: Iterable[SectionId]) -> dict[Card, int]:
    """To build these sections and then launch."""
    cards = dict.fromkeys(content.colours, 1)
    for section in map(content.sections.__getitem__, sections):
        cards[section.colour] += section.cost
    return cards


def _draws_to_collect(content: Content, cards: dict[Card, int]) -> float:
    draws_a_deck = len(content.deck) / content.cards.draw
    waits = [draws_a_deck * count / content.colours[colour].cards for colour, count in cards.items()]
    return float(sum(wait**BOTTLENECK for wait in waits) ** (1 / BOTTLENECK))
