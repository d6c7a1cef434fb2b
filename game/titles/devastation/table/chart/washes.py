"""Colour laid over one region: an empire's frontier, a highlight, or fallout."""

from collections.abc import Collection
from functools import cache
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from game.titles.devastation.map import RegionId
from game.titles.devastation.table import palette
from game.titles.devastation.table.chart.brush import brush, placed, sheet, stencil, stroke
from game.titles.devastation.table.chart.camera import Lens, Scale
from game.titles.devastation.table.chart.shapes import Shape
from game.titles.devastation.table.chart.stint import Stint
from game.ui import paint
from game.ui.cache import ART_CACHE
from game.ui.paint import Profile
from game.ui.theme import WHITE, Colour

BAND: Profile = ((0, 1), (27, 1), (37, 0.58), (100, 0))
SEA_BAND: Profile = ((0, 1), (12, 1), (18, 0.45), (100, 0))
THIN_BAND: Profile = ((0, 0.85), (12, 0.85), (22, 0.32), (100, 0))
SEA_PALLOR = 0.2
DABS_A_RADIUS = 7
HATCH_PITCH = 13
HATCH_WIDTH = 3
RIM_WIDTH = 3


class Wash(NamedTuple):
    colour: Colour
    opacity: float
    band: float = 0  # How far in from the border it glows.
    profile: Profile = BAND
    hatch: Colour | None = None
    rim: Colour | None = None  # A bold line along the border, in place of the fine dark one.


HOVER = Wash(palette.CHALK, 0.16, 8)
OPEN = Wash(palette.CHALK, 0.12, 14, THIN_BAND)
EMPIRE = Wash(palette.CHALK, 0, 4)
FALLOUT = Wash("#14170f", 0.68, hatch="#6c7f2a")
FALLOUT_AT_SEA = Wash("#0a1a18", 0.45, hatch="#34583a")
FLASH = Wash(palette.FIRE, 0.85)
IN_RANGE = Wash(palette.CHALK, 0, 9)
OUT_OF_RANGE = Wash("#0d1218", 0.8)
DOOMED = Wash("#a3160a", 0.55, 18, rim="#ffb48c")
GROUND_ZERO = Wash("#ffe9dc", 0.9, hatch="#c2200e")


@cache
def territory(colour: Colour, *, at_sea: bool) -> Wash:
    """A sea's frontier is paler than its owner, or a blue one would be lost against the water."""
    if at_sea:
        return Wash(paint.mix(colour, WHITE, SEA_PALLOR), 0.1, 30, SEA_BAND)
    return Wash(colour, 0.07, 17)


class Coat(NamedTuple):
    """A wash on one region. Its band leaves out the borders that it is open to, so regions read as one."""

    shape: Shape
    wash: Wash
    open_to: frozenset[RegionId | None] = frozenset()  # None is the edge of play.


def lay(
    lens: Lens,
    stint: Stint,
    region: RegionId,
    wash: Wash,
    within: Collection[RegionId] = (),
    opacity: float = 1,
) -> None:
    """For what soon passes. What lasts is a `Coat`, painted into the ground."""
    shape = lens.chart.shapes[region]
    open_to = frozenset(other for other in lens.chart.map.neighbours[region] if other in within)
    if area := extent(shape, lens.scale).clip(lens.blocks):  # However large a region is, no more is painted.
        if art := picture(Coat(shape, wash, open_to), lens.scale, area, stint):
            lens.lay(art, area.topleft, opacity)
        else:
            lens.canvas.unfinished = True


def extent(shape: Shape, scale: Scale) -> Rect:
    return Rect([length * scale.map for length in shape.bounds]).inflate(4, 4)


def picture(coat: Coat, scale: Scale, area: Rect, stint: Stint) -> Surface | None:
    """None if it has yet to be painted, and the stint is over."""
    key = (coat, scale, *area)
    art = ART_CACHE.get(key)
    if art is None and stint.allows_more():
        art = ART_CACHE.put(key, _painted(coat, scale, area))
    return art


def _painted(coat: Coat, scale: Scale, area: Rect) -> Surface:
    shape, wash, open_to = coat
    art = sheet(area.size, wash.colour, wash.opacity)
    frontier = [border for border in shape.borders if border.beyond not in open_to]
    if wash.band:
        radius = max(2, round(wash.band * scale.piece))
        tip = brush(radius, wash.colour, wash.profile)
        stroke(art, area, tip, frontier, scale.map, max(1.5, radius / DABS_A_RADIUS))
    if wash.hatch:
        _hatch(art, area, wash.hatch, scale)
    art.blit(stencil(shape, area, scale.map), special_flags=pygame.BLEND_RGBA_MIN)
    for border in frontier if wash.band or wash.hatch else ():
        points = placed(border.points, area, scale.map)
        if wash.rim:
            pygame.draw.lines(art, wash.rim, False, points, max(2, round(RIM_WIDTH * scale.piece)))
        pygame.draw.aalines(art, wash.rim or palette.INK, False, points)
    return art


def _hatch(art: Surface, area: Rect, colour: Colour, scale: Scale) -> None:
    pitch, width = max(3, round(HATCH_PITCH * scale.piece)), max(1, round(HATCH_WIDTH * scale.piece))
    for x in range(-(area.left + area.top) % pitch, area.width + area.height, pitch):
        pygame.draw.line(art, colour, (x, 0), (x - area.height, area.height), width)
