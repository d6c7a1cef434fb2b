"""Painting the glowing pyramids, and stacking them into a rocket."""

from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from pygame import Surface

from game.titles.apophis.content import Content, SectionId
from game.titles.apophis.rocket import Rocket
from game.titles.apophis.table import places
from game.titles.apophis.table.painters import pieces
from game.titles.apophis.table.painters.pieces import Design
from game.ui import paint
from game.ui.cache import cached_art
from game.ui.canvas import Canvas
from game.ui.layout import Point
from game.ui.theme import BLACK, WHITE, Colour

WIDTHS = {1: 76, 2: 102, 3: 128}  # Units, on the pad.
VIEW = (100, 146)  # A pyramid's own coordinates.
TALL = VIEW[1] / VIEW[0]
GRIP = 0.64  # A section sinks onto the one below until that is this share of its own width.
GLOW_SCALE = 0.9
EMBLEM_AT, EMBLEM_SIDE = (0.42, 0.8), 0.26  # Shares of the picture.
PIP_PITCH = 9


class Pyramid(NamedTuple):
    design: Design
    size: int

    @property
    def width(self) -> float:
        return WIDTHS[self.size]

    @property
    def height(self) -> float:
        return self.width * TALL


class Stacked(NamedTuple):
    section: SectionId
    pyramid: Pyramid
    rise: float  # Of its base, above the pad.

    @property
    def top(self) -> float:
        return self.rise + self.pyramid.height


@lru_cache
def pyramid_of(content: Content, section_id: SectionId, *, advanced: bool) -> Pyramid:
    section = content.sections[section_id]
    return Pyramid(pieces.design_of(content, section.colour, advanced=advanced), section.size)


def stack(content: Content, rocket: Rocket, *, advanced: bool) -> tuple[Stacked, ...]:
    """From the bottom up. A tall rocket is pressed together to fit under the sky."""
    pyramids = [pyramid_of(content, section, advanced=advanced) for section in rocket]
    rises = [0.0]
    for lower, upper in pairwise(pyramids):
        rises.append(rises[-1] + lower.height * (1 - GRIP * upper.width / lower.width))
    squeeze = min(1, (places.TALLEST_ROCKET - pyramids[-1].height) / rises[-1]) if rises[-1] else 1
    return tuple(
        Stacked(section, pyramid, rise * squeeze)
        for section, pyramid, rise in zip(rocket, pyramids, rises, strict=False)
    )


def draw(canvas: Canvas, pyramid: Pyramid, foot: Point, zoom: float = 1, opacity: float = 1) -> None:
    art = picture(pyramid, canvas.scale * zoom)
    canvas.image(art, (foot[0], foot[1] - pyramid.height * zoom / 2), opacity)


@cached_art
def picture(pyramid: Pyramid, scale: float) -> Surface:
    size = (round(pyramid.width * scale), round(pyramid.height * scale))
    art = paint.svg(size, glass(pyramid.design.paint, pyramid.size), VIEW)
    mark = pieces.emblem(pyramid.design, round(size[0] * EMBLEM_SIDE), WHITE)
    paint.stamp(art, mark, (size[0] * EMBLEM_AT[0], size[1] * EMBLEM_AT[1]))
    return paint.with_halo(art, pyramid.design.paint, scale * GLOW_SCALE)


@cached_art
def rocket_picture(rocket: tuple[Stacked, ...], scale: float) -> Surface:
    """The whole stack, centred."""
    height = max(piece.top for piece in rocket)
    whole = paint.blank(
        (picture(rocket[0].pyramid, scale).width, round((height + 2 * paint.HALO) * scale)),
    )
    for piece in rocket:
        art = picture(piece.pyramid, scale)
        above_middle = piece.rise + piece.pyramid.height / 2 - height / 2
        paint.stamp(whole, art, (whole.width / 2, whole.height / 2 - above_middle * scale))
    return whole


def glass(colour: Colour, pips: int) -> str:
    """Two faces, through which the far edges show, with the size in pips at the foot."""
    bright, edge = paint.mix(colour, WHITE, 0.45), paint.mix(colour, WHITE, 0.7)
    dots = "".join(
        f'<ellipse cx="{80 + PIP_PITCH * 0.62 * index}" cy="{133 - PIP_PITCH * 0.45 * index}" '
        f'rx="2" ry="3.4" fill="{WHITE}"/>'
        for index in range(pips)
    )
    return f"""
        {paint.vertical_gradient("front", bright, paint.mix(colour, BLACK, 0.12))}
        {paint.vertical_gradient("side", colour, paint.mix(colour, BLACK, 0.55))}
        <path d="M50 2L30 120M2 136L30 120L98 126" fill="none" stroke="{WHITE}" stroke-opacity="0.7"/>
        <polygon points="50,2 2,136 74,144" fill="url(#front)" fill-opacity="0.8"/>
        <polygon points="50,2 74,144 98,126" fill="url(#side)" fill-opacity="0.85"/>
        <polygon points="50,2 2,136 15,137.5" fill="{WHITE}" fill-opacity="0.24"/>
        <path d="M50 2L2 136L74 144L98 126ZM50 2L74 144" fill="none" stroke="{edge}" stroke-width="1.7"
            stroke-linejoin="round"/>{dots}"""
