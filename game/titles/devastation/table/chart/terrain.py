"""The printed map: sea, coasts and terrain."""

import math
import random
from functools import lru_cache

import pygame
from pygame import FRect, Rect, Surface

from game.titles.devastation.table import palette
from game.titles.devastation.table.chart import names, ornaments
from game.titles.devastation.table.chart.brush import brush, placed, sheet, stroke, trimmed
from game.titles.devastation.table.chart.camera import Scale
from game.titles.devastation.table.chart.shapes import Chart, Shape
from game.ui import paint, theme
from game.ui.cache import cached_art

TILE = 192
SEA = palette.TERRAIN["sea"]
SHALLOWS = 38
SHALLOWS_PROFILE = ((0, 1), (25, 0.55), (60, 0.16), (100, 0))
RELIEF = 9
RELIEF_PROFILE = ((0, 0.36), (45, 0.1), (100, 0))
VARIETY = 0.07  # Neighbours of one terrain differ in shade by up to this much.
GRATICULE = 3.2  # Times the distance between two tokens.
LINK_WIDTH = 3


@cached_art
def tile(chart: Chart, scale: Scale, corner: tuple[int, int]) -> Surface:
    """Its corner is in pixels from the map's."""
    area = Rect(corner, (TILE, TILE))
    surface = Surface(area.size).convert()
    surface.fill(palette.DESK)
    frame = Rect(0, 0, round(chart.frame.width * scale.map), round(chart.frame.height * scale.map))
    surface.set_clip(frame.move(-area.left, -area.top))
    inside = shapes_near(chart, scale, area, RELIEF)
    land = [shape for shape in shapes_near(chart, scale, area, SHALLOWS) if shape.terrain != "sea"]
    _paint_sea(surface, area, chart, scale, land)
    _paint_sea_borders(surface, area, scale, [shape for shape in inside if shape.terrain == "sea"])
    _paint_abroad(surface, area, chart, scale)
    _paint_land(surface, area, scale, [shape for shape in inside if shape.terrain != "sea"])
    for shape in inside:
        _paint_ornaments(surface, area, chart, scale, shape)
    surface.set_clip(None)
    pygame.draw.rect(surface, palette.ABROAD_COAST, frame.move(-area.left, -area.top).inflate(4, 4), 2)
    surface.blit(_grain(), special_flags=pygame.BLEND_RGB_ADD)
    return surface


def shapes_near(chart: Chart, scale: Scale, area: Rect, reach: float) -> list[Shape]:
    around = area.inflate(2 * reach * scale.piece, 2 * reach * scale.piece)
    return chart.within(FRect(*(length / scale.map for length in around)))


@cached_art
def _grain() -> Surface:
    grain = Surface((TILE, TILE)).convert()
    paint.add_grain(grain)
    return grain


def _paint_sea(surface: Surface, area: Rect, chart: Chart, scale: Scale, land: list[Shape]) -> None:
    surface.fill(SEA)
    pitch = max(1, round(GRATICULE * chart.spacing * scale.map))
    for x in range(-area.left % pitch, area.width, pitch):
        surface.fill(palette.GRATICULE, (x, 0, 1, area.height))
    for y in range(-area.top % pitch, area.height, pitch):
        surface.fill(palette.GRATICULE, (0, y, area.width, 1))
    coasts = [
        border
        for shape in land
        for border in shape.borders
        if border.beyond is None or chart.shapes[border.beyond].terrain == "sea"
    ]
    radius = max(2, round(SHALLOWS * scale.piece))
    shallows = sheet(area.size, palette.SHALLOWS)
    stroke(shallows, area, brush(radius, palette.SHALLOWS, SHALLOWS_PROFILE), coasts, scale.map, radius / 4)
    surface.blit(shallows)
    for link in chart.links:
        start, end = placed(link, area, scale.map)
        pygame.draw.aaline(surface, palette.SEA_BORDER, start, end, max(1, round(LINK_WIDTH * scale.piece)))


def _paint_sea_borders(surface: Surface, area: Rect, scale: Scale, seas: list[Shape]) -> None:
    for ring in (ring for shape in seas for ring in shape.rings):
        pygame.draw.aalines(surface, palette.SEA_BORDER, True, trimmed(ring.points, area, scale.map))


def _paint_abroad(surface: Surface, area: Rect, chart: Chart, scale: Scale) -> None:
    for line, bounds in chart.abroad:
        if area.colliderect([length * scale.map for length in bounds]):
            points = trimmed(line, area, scale.map)
            pygame.draw.polygon(surface, palette.ABROAD, points)
            pygame.draw.aalines(surface, palette.ABROAD_COAST, True, points)


def _paint_land(surface: Surface, area: Rect, scale: Scale, land: list[Shape]) -> None:
    rings = [(shape, ring, trimmed(ring.points, area, scale.map)) for shape in land for ring in shape.rings]
    for shape, ring, points in rings:
        pygame.draw.polygon(surface, SEA if ring.hole else _shade(shape), points)
    borders = [border for shape in land for border in shape.borders]
    radius = max(2, round(RELIEF * scale.piece))
    relief = sheet(area.size, theme.BLACK)
    stroke(relief, area, brush(radius, theme.BLACK, RELIEF_PROFILE), borders, scale.map, radius / 2.5)
    surface.blit(relief)
    for _, _, points in rings:
        pygame.draw.aalines(surface, palette.INK, True, points)


@lru_cache(maxsize=1024)
def _shade(shape: Shape) -> str:
    lightness = 0 if shape.terrain == "city" else random.Random(shape.id).uniform(0, VARIETY)
    return paint.mix(palette.TERRAIN[shape.terrain], theme.WHITE, lightness)


def _paint_ornaments(surface: Surface, area: Rect, chart: Chart, scale: Scale, shape: Shape) -> None:
    if scale.legible:
        side = max(2, round(ornaments.side(shape, chart.spacing) * scale.map))
        art = paint.artwork(f"devastation/terrain/{shape.terrain}", (side, side))
        spots = placed(ornaments.spots(shape, chart.spacing), area, scale.map)
        written = [] if shape.terrain == "city" else names.inked(chart, scale)
        for x, y in spots:
            corner = math.floor(x - side / 2), math.floor(y - side / 2)
            if Rect(corner, art.size).move(area.topleft).collidelist(written) < 0:
                surface.blit(art, corner)
