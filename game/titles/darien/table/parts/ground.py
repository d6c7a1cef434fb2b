"""The sea chart, painted once: paper, coasts, rhumb lines and compass roses."""

import math
import random
from itertools import pairwise

from pygame import Surface

from game.titles.darien.table import palette, places
from game.titles.darien.table.places import CHART, COMPASS, COMPASS_SIDE, INSET_SIZE, INSETS
from game.ui import paint, theme, typeset
from game.ui.cache import cached_art
from game.ui.canvas import Canvas
from game.ui.layout import Point

WIDTH, HEIGHT = INSET_SIZE
RHUMBS = 32
SEA_ROSE = (560, 34)  # A second knot of rhumb lines, out at sea.
SHORE = ((-30, 168), (40, 150), (105, 126), (170, 106), (572, 106), (640, 126), (700, 134), (770, 130))
SHORE_STEP = 17
SHORE_WOBBLE = 4.5
RIPPLES = ((58, 0.07), (38, 0.09), (22, 0.12), (9, 0.2))  # Width and strength of each wash along the coast.
STAINS = 12
STAIN_STRENGTH = 0.14
BORDER = 5
BORDER_BAR = 30
SCOTLAND_SIZE = (96, 105)
SERPENT_SIZE = (96, 43)
SERPENT_AT = (262, 56)
SERPENT_OPACITY = 110
HOMELAND = theme.Style(theme.SERIF, 19, palette.INK)
HOMELAND_AT = (684, 104)


def draw(canvas: Canvas) -> None:
    canvas.ground(_ground(canvas.size, canvas.to_pixels((0, 0)), canvas.scale))


@cached_art
def _ground(size: tuple[int, int], origin: Point, scale: float) -> Surface:
    def lay(art: Surface, centre: Point) -> None:
        paint.stamp(ground, art, (origin[0] + centre[0] * scale, origin[1] + centre[1] * scale))

    ground = paint.vignette(size, palette.WOOD, palette.DARK_WOOD)
    paper = theme.Finish(palette.PAPER, palette.OLD_PAPER, palette.FADED_INK, radius=4)
    lay(paint.slab(paint.scaled(CHART.size, scale), paper, scale), CHART.center)
    compass = paint.artwork("darien/compass", paint.scaled((COMPASS_SIDE, COMPASS_SIDE), scale))
    for world, inset in enumerate(INSETS):
        lay(_inset(world, scale), inset.center)
        lay(compass, places.at(world, COMPASS))
    paint.add_grain(ground)
    return ground


def _inset(world: int, scale: float) -> Surface:
    rng = random.Random(world)
    body = _sea_and_land(rng) + _rhumbs() + _stains(rng)
    art = paint.svg(paint.scaled(INSET_SIZE, scale), body, INSET_SIZE)
    scotland = paint.artwork("darien/scotland", paint.scaled(SCOTLAND_SIZE, scale))
    art.blit(scotland, scotland.get_rect(topright=(art.width, 0)))
    name = typeset.lettering("Scotland", HOMELAND.face, round(HOMELAND.size * scale), HOMELAND.colour)
    paint.stamp(art, name, paint.scaled(HOMELAND_AT, scale))
    serpent = paint.artwork("darien/serpent", paint.scaled(SERPENT_SIZE, scale)).copy()
    serpent.set_alpha(SERPENT_OPACITY)
    paint.stamp(art, serpent, paint.scaled(SERPENT_AT, scale))
    art.blit(paint.svg(art.size, _border(), INSET_SIZE))
    return art


def _coast(rng: random.Random) -> str:
    points = []
    for (left, high), (right, low) in pairwise(SHORE):
        for x in range(left, right, SHORE_STEP):
            y = high + (low - high) * (x - left) / (right - left)
            points.append((x, y + rng.uniform(-SHORE_WOBBLE, SHORE_WOBBLE)))
    bends = (
        f"Q{x} {y:.1f} {(x + next_x) / 2} {(y + next_y) / 2:.1f}"
        for (x, y), (next_x, next_y) in pairwise(points)
    )
    return f"M{SHORE[0][0]} {SHORE[0][1]} {' '.join(bends)}"


def _sea_and_land(rng: random.Random) -> str:
    coast = _coast(rng)
    line = f'<path d="{coast}" fill="none" stroke-linejoin="round"'
    ripples = "".join(
        f'{line} stroke="{palette.SEA_INK}" stroke-width="{width}" stroke-opacity="{strength}"/>'
        for width, strength in RIPPLES
    )
    return f"""{paint.vertical_gradient("sea", palette.SEA, palette.DEEP_SEA)}
        {paint.vertical_gradient("land", palette.PAPER, palette.LAND)}
        <rect width="{WIDTH}" height="{HEIGHT / 2}" fill="url(#sea)"/>{ripples}
        <path d="{coast} V{HEIGHT} H{SHORE[0][0]} Z" fill="url(#land)"/>
        {line} stroke="{palette.INK}" stroke-width="1.8"/>"""


def _rhumbs() -> str:
    """The eight winds in black, and the half and quarter winds in red, as pilots drew them."""
    lines = []
    for x, y in (COMPASS, SEA_ROSE):
        for rhumb in range(RHUMBS):
            angle = math.tau * rhumb / RHUMBS
            ink = palette.RED_INK if rhumb % 4 else palette.INK
            ray = f"M{x} {y} l{WIDTH * math.cos(angle):.1f} {WIDTH * math.sin(angle):.1f}"
            lines.append(f'<path d="{ray}" stroke="{ink}" stroke-opacity="0.17"/>')
    return "".join(lines)


def _stains(rng: random.Random) -> str:
    blots = "".join(
        f'<circle cx="{rng.uniform(0, WIDTH):.0f}" cy="{rng.uniform(0, HEIGHT):.0f}" '
        f'r="{rng.uniform(30, 110):.0f}" fill="url(#stain)" opacity="{STAIN_STRENGTH}"/>'
        for _ in range(STAINS)
    )
    return paint.radial_gradient("stain", palette.FADED_INK, palette.FADED_INK, 0) + blots


def _border() -> str:
    """A scale of degrees, in bars of ink and paper."""

    def frame(inward: float) -> str:
        size = f'width="{WIDTH - 2 * inward}" height="{HEIGHT - 2 * inward}"'
        return f'<rect x="{inward}" y="{inward}" {size} fill="none"'

    return f"""{frame(BORDER / 2)} stroke="{palette.INK}" stroke-width="{BORDER + 2}"/>
        {frame(BORDER / 2 + 0.3)} stroke="{palette.PAPER}" stroke-width="{BORDER - 2}"
            stroke-dasharray="{BORDER_BAR} {BORDER_BAR}"/>"""
