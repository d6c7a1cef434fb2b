"""Where a region's trees, peaks or chimneys go. With them, no terrain is told by its colour alone.

Lengths are shares of the distance between two tokens.
"""

import math
import random
from collections.abc import Callable
from functools import lru_cache

import pygame
from pygame import Rect

from game.titles.devastation.table.chart.brush import stencil
from game.titles.devastation.table.chart.shapes import Line, Shape
from game.ui.layout import Point

SIDE = 0.27
CITY_SHARE = 0.76
FOOTPRINT = 0.3
APART = 0.3
WAVES_APART = 1.5
CLEAR_OF_TOKEN = 0.38
MOST_ROWS = 16
TRIES_A_CELL = 4
SURVEY_PIXELS = 96  # Across the stencil on which room is sought.


def side(shape: Shape, spacing: float) -> float:
    """A city's is a dark plaza that nearly fills it, on which a yellow token stands out."""
    return CITY_SHARE * min(*shape.bounds.size, spacing) if shape.terrain == "city" else SIDE * spacing


@lru_cache(maxsize=2048)
def spots(shape: Shape, spacing: float) -> Line:
    if shape.terrain == "city":
        return (shape.anchor,)
    bounds, at_sea = shape.bounds, shape.terrain == "sea"
    apart = max((WAVES_APART if at_sea else APART) * spacing, max(bounds.size) / MOST_ROWS)
    fits = _survey(shape, FOOTPRINT * spacing * (2 if at_sea else 1))
    rng = random.Random(shape.id)
    found: list[Point] = []
    for _ in range(round(TRIES_A_CELL * bounds.width * bounds.height / apart**2)):
        spot = bounds.left + rng.random() * bounds.width, bounds.top + rng.random() * bounds.height
        clear = math.dist(spot, shape.anchor) > CLEAR_OF_TOKEN * spacing
        if clear and fits(spot) and all(math.dist(spot, other) > apart for other in found):
            found.append(spot)
    return tuple(found) or (shape.anchor,)


def _survey(shape: Shape, across: float) -> Callable[[Point], bool]:
    """A test of whether a square about a point lies wholly inside the region."""
    scale = SURVEY_PIXELS / max(*shape.bounds.size, across)
    area = Rect([length * scale for length in shape.bounds]).inflate(2, 2)
    room = pygame.mask.from_surface(stencil(shape, area, scale))
    pixels = math.ceil(across * scale)
    square = pygame.Mask((pixels, pixels), fill=True)
    left, top = area.left + pixels / 2, area.top + pixels / 2
    return lambda spot: (
        room.overlap_area(square, (spot[0] * scale - left, spot[1] * scale - top)) == pixels**2
    )
