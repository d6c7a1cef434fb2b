"""The names on the map: the cities' always, and the others' as zooming makes room."""

from functools import lru_cache
from typing import NamedTuple

from pygame import FRect, Rect, Surface

from game.titles.devastation.table import palette, pieces
from game.titles.devastation.table.chart.camera import Lens, Scale
from game.titles.devastation.table.chart.shapes import Chart, Shape
from game.ui import theme
from game.ui.layout import box

BELOW_TOKEN = 27
TOKEN_CORE = 24  # A name may brush a token's rim, but not this much of its middle.
INK_HEIGHT = 0.62  # Of a line of type.
ZOOMED = 1.2  # With pieces this large, there is room for every region's name.
GROWTH = 0.3  # Names grow more slowly than pieces.


class Name(NamedTuple):
    shape: Shape
    art: Surface
    rect: Rect  # In pixels from the map's corner.


def draw(lens: Lens, *, whole_only: bool = False) -> None:
    for name in lettered(lens.chart, lens.scale):
        if lens.window.contains(name.rect) if whole_only else lens.blocks.colliderect(name.rect):
            lens.lay(name.art, name.rect.topleft)


@lru_cache(maxsize=4)
def lettered(chart: Chart, scale: Scale) -> list[Name]:
    """Any name that would lie on a token, or on a name before it, is left off."""
    if not scale.legible:
        return []
    size = scale.piece / scale.unit
    pixels = round(theme.SMALLEST_TEXT * scale.unit * size**GROWTH)
    shapes = sorted(chart.shapes.values(), key=lambda shape: shape.terrain != "city")
    taken = _tokens(chart, scale, TOKEN_CORE)
    names = []
    for shape in (shape for shape in shapes if shape.terrain == "city" or size >= ZOOMED):
        art = _lettering(chart.map.names[shape.id], shape, pixels)
        for rect in _places(shape, scale, art):
            ink = box(rect.center, rect.width, pixels * (INK_HEIGHT if size < ZOOMED else 1))
            if ink.collidelist(taken) < 0:
                taken.append(ink)
                names.append(Name(shape, art, Rect(rect)))
                break
    return names


@lru_cache(maxsize=4)
def inked(chart: Chart, scale: Scale) -> list[FRect]:
    """Where the letters lie, so that no tree or chimney is drawn behind them."""
    rects = (name.rect for name in lettered(chart, scale))
    return [box(rect.center, rect.width, rect.height * INK_HEIGHT / 2) for rect in rects]


@lru_cache(maxsize=4)
def crowd(chart: Chart, scale: Scale) -> list[FRect]:
    """Wherever a token may stand or a name lies."""
    written = [FRect(name.rect) for name in lettered(chart, scale)]
    return _tokens(chart, scale, pieces.TOKEN) + written


def _tokens(chart: Chart, scale: Scale, across: float) -> list[FRect]:
    side, anchors = across * scale.piece, (shape.anchor for shape in chart.shapes.values())
    return [box((x * scale.map, y * scale.map), side, side) for x, y in anchors]


def _lettering(words: str, shape: Shape, pixels: int) -> Surface:
    if shape.terrain == "city":
        return pieces.outlined(words, theme.SANS_BOLD, pixels, "#fff1c2")
    return pieces.outlined(words, theme.SANS, pixels, "#9cc8dc" if shape.terrain == "sea" else palette.CHALK)


def _places(shape: Shape, scale: Scale, art: Surface) -> list[FRect]:
    x, y = (at * scale.map for at in shape.anchor)
    spots = [(x, y + BELOW_TOKEN * scale.piece), (x, y - BELOW_TOKEN * scale.piece)]
    if shape.label:
        spots.insert(0, (shape.label[0] * scale.map, shape.label[1] * scale.map))
    return [box(spot, *art.size) for spot in spots]
