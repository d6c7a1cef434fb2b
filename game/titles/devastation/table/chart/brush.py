"""Soft strokes along a border. A round brush is dabbed along it, each pixel keeping its strongest dab.

That is much faster than an SVG stroke, so the map can be painted while it pans.
"""

import math
from collections.abc import Iterable
from functools import lru_cache
from itertools import pairwise

import pygame
from pygame import FRect, Rect, Surface

from game.titles.devastation.table.chart.shapes import Border, Line, Shape
from game.ui import paint
from game.ui.cache import cached_art
from game.ui.layout import Point
from game.ui.paint import Profile
from game.ui.theme import WHITE, Colour

SPILL = 4  # Pixels that a line may reach from its course.
FEW_CORNERS = 24
CLEAR = (0, 0, 0, 0)


@cached_art
def brush(radius: int, colour: Colour, profile: Profile) -> Surface:
    gradient = paint.fading_gradient("tip", WHITE, profile)
    tip = paint.svg(
        (2 * radius, 2 * radius), f'{gradient}<circle cx="1" cy="1" r="1" fill="url(#tip)"/>', (2, 2)
    )
    tip.fill((0, 0, 0, 255), special_flags=pygame.BLEND_RGBA_MULT)
    tip.fill(colour, special_flags=pygame.BLEND_RGB_ADD)
    return tip


def sheet(size: tuple[int, int], colour: Colour, opacity: float = 0) -> Surface:
    """A surface for a brush of the same colour."""
    surface = paint.blank(size)
    surface.fill((*pygame.Color(colour).rgb, round(255 * opacity)))
    return surface


def stroke(
    surface: Surface, area: Rect, tip: Surface, borders: Iterable[Border], scale: float, pitch: float
) -> None:
    """The surface shows this area of the map, in pixels. Dabs fall `pitch` pixels apart."""
    left, top = area.left + tip.width // 2, area.top + tip.height // 2
    reach = FRect(*(length / scale for length in area.inflate(tip.size)))
    for border in borders:
        if reach.colliderect(border.bounds):
            dabs = _dabs(border, scale, pitch)
            surface.fblits([(tip, (x - left, y - top)) for x, y in dabs], pygame.BLEND_RGBA_MAX)


@lru_cache(maxsize=2048)
def _dabs(border: Border, scale: float, pitch: float) -> list[tuple[int, int]]:
    dabs, ahead = [], 0.0
    points = [(x * scale, y * scale) for x, y in border.points]
    for (x1, y1), (x2, y2) in pairwise(points):
        length = math.hypot(x2 - x1, y2 - y1)
        while ahead < length:
            dabs.append((round(x1 + (x2 - x1) * ahead / length), round(y1 + (y2 - y1) * ahead / length)))
            ahead += pitch
        ahead -= length
    return [*dabs, (round(points[-1][0]), round(points[-1][1]))]


def placed(line: Line, area: Rect, scale: float) -> list[Point]:
    left, top = area.topleft
    return [(x * scale - left, y * scale - top) for x, y in line]


def trimmed(ring: Line, area: Rect, scale: float) -> list[Point]:
    """Placed, less corners that make no difference inside the area. A long coast then fills far sooner."""
    points, right, bottom = placed(ring, area, scale), area.width + SPILL, area.height + SPILL
    if len(points) < FEW_CORNERS:
        return points
    sides = [(x < -SPILL) | (x > right) << 1 | (y < -SPILL) << 2 | (y > bottom) << 3 for x, y in points]
    kept, last = points[:2], sides[1]
    for point, side, following in zip(points[2:], sides[2:], sides[3:], strict=False):
        if not last & side & following:  # Unless all three lie beyond the same side.
            kept.append(point)
            last = side
    return [*kept, points[-1]]


def stencil(shape: Shape, area: Rect, scale: float) -> Surface:
    """White inside the region, and clear outside."""
    surface = paint.blank(area.size)
    for ring in shape.rings:
        pygame.draw.polygon(surface, CLEAR if ring.hole else WHITE, trimmed(ring.points, area, scale))
    return surface
