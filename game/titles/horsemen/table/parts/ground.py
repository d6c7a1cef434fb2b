"""The midnight sea and its continents, with the table's fixed panels."""

import math

from pygame import Surface, Vector2

from game.titles.horsemen.table import palette, places
from game.titles.horsemen.table.scenery import Scenery
from game.ui import paint, theme
from game.ui.cache import cached_art
from game.ui.layout import Point

RHUMB_LINES = 32
RHUMB_RINGS = (150, 300, 450)
SEA_LIGHT = (1500, 820)


def draw(scenery: Scenery) -> None:
    canvas = scenery.canvas
    canvas.ground(_ground(canvas.size, canvas.to_pixels(places.MAP.center), canvas.scale))


@cached_art
def _ground(size: tuple[int, int], centre: Point, scale: float) -> Surface:
    ground = paint.vignette(size, "#191630", palette.DEEP)
    room = paint.scaled(places.MAP.size, scale)
    pictures = (
        paint.light(paint.scaled(SEA_LIGHT, scale), "#1c3560"),
        paint.svg(room, _chart(*places.MAP.size), places.MAP.size),
        paint.artwork("horsemen/world", room),
    )
    for picture in pictures:
        paint.stamp(ground, picture, centre)
    _add_furniture(ground, centre, scale)
    paint.add_grain(ground)
    return ground


def _add_furniture(ground: Surface, map_centre: Point, scale: float) -> None:
    """The panels and hollows that never change."""
    hollows = (*places.EVENT_SPOTS, places.LASTING, *places.SLOTS)
    furniture = [(places.BOARD, palette.PANEL), (places.PROMPT, palette.PANEL)]
    for rect, finish in furniture + [(rect, palette.HOLLOW) for rect in hollows]:
        art = paint.slab(paint.scaled(rect.size, scale), finish, scale)
        centre = (Vector2(rect.center) - places.MAP.center) * scale + map_centre
        paint.stamp(ground, art, centre)


def _chart(width: float, height: float) -> str:
    """The rhumb lines of an old sea chart."""
    x, y = width / 2, height / 2
    angles = (math.tau * line / RHUMB_LINES for line in range(RHUMB_LINES))
    lines = "".join(f"M{x} {y}l{width * math.cos(angle)} {width * math.sin(angle)}" for angle in angles)
    ink = f'fill="none" stroke="{theme.GOLD}" stroke-opacity="0.1"'
    rings = "".join(f'<circle cx="{x}" cy="{y}" r="{radius}" {ink}/>' for radius in RHUMB_RINGS)
    return f'<path d="{lines}" {ink}/>{rings}'
