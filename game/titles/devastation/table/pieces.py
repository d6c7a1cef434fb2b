"""Pictures of the pieces. `scale` is pixels to a unit, and each is centred on where it stands."""

import math
from itertools import product
from typing import Literal, TypeAlias

from pygame import Surface

from game.titles.devastation.table import palette
from game.ui import paint, theme, typeset
from game.ui.cache import cached_art
from game.ui.layout import Point
from game.ui.theme import BLACK, WHITE, Colour, Face

RingLook: TypeAlias = Literal["dashed", "bold", "sights"]

TOKEN = 32  # Across an army's token.
LONE_ARMY = 0.84  # A single army can do nothing but hold its ground, so it is drawn smaller.
TOKEN_ROOM = 1.5  # For its corners, its thickness and its shadow.
TALL_STACKS = (2, 5, 10)  # Each of these adds a layer.
LAYER = 6
COUNT = 20
MISSILE = (17, 36)
MISSILE_OFFSET = (20, -9)
DIGIT_WIDTH = 10
MARKER = 30
BADGE_PADDING = 14
ARROW_WIDTH = 8
ARROW_HEAD = 15
ARROW_REST = 13  # From a token's middle.

# theme.SEAT_SHAPES, made plump enough to hold a number, about the origin.
OUTLINES = {
    "circle": "M-46 0A46 46 0 1 1 46 0A46 46 0 1 1 -46 0Z",
    "square": "M-33 -41H33Q41 -41 41 -33V33Q41 41 33 41H-33Q-41 41 -41 33V-33Q-41 -41 -33 -41Z",
    "triangle": "M-9 -54Q0 -64 9 -54Q40 -18 54 26Q58 39 44 39H-44Q-58 39 -54 26Q-40 -18 -9 -54Z",
    "rhombus": "M-7 -52Q0 -58 7 -52L52 -7Q58 0 52 7L7 52Q0 58 -7 52L-52 7Q-58 0 -52 -7Z",
    "hexagon": "M0 -51L44 -26V26L0 51L-44 26V-26Z",
    "heart": "M0 -33C22 -60 58 -38 50 -4C45 18 20 38 0 52C-20 38 -45 18 -50 -4C-58 -38 -22 -60 0 -33Z",
    "pentagon": "M0 -52L50 -15L31 44H-31L-50 -15Z",
    "shield": "M0 -48L42 -36V2C42 28 22 44 0 53C-22 44 -42 28 -42 2V-36Z",
}


@cached_art
def outlined(words: str, face: Face, pixels: int, colour: Colour) -> Surface:
    """Type with a dark rim, which reads on any ground."""
    rim = max(1, round(pixels / 14))
    dark = typeset.lettering(words, face, pixels, palette.INK)
    art = paint.blank((dark.width + 2 * rim, dark.height + 2 * rim))
    art.fblits([(dark, corner) for corner in product((0, rim, 2 * rim), repeat=2)])
    art.blit(typeset.lettering(words, face, pixels, colour), (rim, rim))
    return art


@cached_art
def token(shape: int, colour: Colour, armies: int, scale: float, numbered: bool = True) -> Surface:
    """A seat's own shape and colour, stacked higher for more armies. With none, it is a plain mark."""
    across = TOKEN * scale * (LONE_ARMY if armies == 1 else 1)
    layers = 1 + sum(armies >= height for height in TALL_STACKS)
    art = _stack(shape, colour, layers, 2 * round(across * TOKEN_ROOM / 2) or 2).copy()
    if armies and numbered:
        size = COUNT if 1 < armies < 100 else theme.SMALLEST_TEXT
        count = outlined(str(armies), theme.SANS_BOLD, round(size * scale), WHITE)
        paint.stamp(art, count)
    return art


@cached_art
def _stack(shape: int, colour: Colour, layers: int, side: int) -> Surface:
    room = 100 * TOKEN_ROOM

    def face(drop: float, look: str) -> str:
        outline = OUTLINES[theme.SEAT_SHAPES[shape]]
        return f'<path transform="translate({room / 2} {room / 2 + drop})" d="{outline}" {look}/>'

    edge = f'fill="{paint.mix(colour, BLACK, 0.4)}" stroke="{palette.INK}" stroke-width="5"'
    body = paint.vertical_gradient("top", colour, paint.mix(colour, BLACK, 0.36))
    body += face(
        LAYER * layers + 3, f'fill-opacity="0.3" stroke="{BLACK}" stroke-opacity="0.18" stroke-width="12"'
    )
    body += "".join(face(LAYER * layer, edge) for layer in range(layers, 0, -1))
    body += face(0, f'fill="none" stroke="{palette.INK}" stroke-width="11"')
    body += face(0, f'fill="url(#top)" stroke="{paint.mix(colour, WHITE, 0.6)}" stroke-width="4.5"')
    return paint.svg((side, side), f'<g stroke-linejoin="round">{body}</g>', (room, room))


def missile_offset(units: int) -> Point:
    """A wider hull stands farther out, clear of the token's number."""
    return MISSILE_OFFSET[0] + DIGIT_WIDTH * (len(str(units)) - 1) / 2, MISSILE_OFFSET[1]


@cached_art
def missile(units: int, scale: float, numbered: bool = True) -> Surface:
    """It stands beside its token, with its range on its hull."""
    half = (MISSILE[0] + DIGIT_WIDTH * (len(str(units)) - 1)) / 2 - 1
    width, height = 2 * half + 12, MISSILE[1] + 4
    line = f'stroke="{palette.INK}" stroke-width="1.5" stroke-linejoin="round"'
    body = f"""{paint.vertical_gradient("hull", WHITE, "#c4cad2")}<g transform="translate({width / 2} 0)">
        <path d="M{-half} 24L{-half - 4.5} 33V38L0 32L{half + 4.5} 38V33L{half} 24Z" fill="#d8402e" {line}/>
        <path d="M{-half} 13H{half}V30L{half - 2} 34H{2 - half}L{-half} 30Z" fill="url(#hull)" {line}/>
        <path d="M{-half} 13Q{1 - half} 6 0 1.5Q{half - 1} 6 {half} 13Z" fill="#e8503a" {line}/></g>"""
    art = paint.svg((round(width * scale) or 1, round(height * scale) or 1), body, (width, height))
    if numbered:
        figure = typeset.lettering(
            str(units), theme.SANS_BOLD, round(theme.SMALLEST_TEXT * scale), palette.INK
        )
        paint.stamp(art, figure, (art.width / 2, round(23.5 * scale)))
    return art


@cached_art
def badge(words: str, scale: float) -> Surface:
    figure = typeset.lettering(words, theme.SANS_BOLD, round(COUNT * scale), theme.BRIGHT_GOLD)
    size = figure.width + round(BADGE_PADDING * scale), figure.height
    art = paint.slab(size, palette.CARD.edged(theme.BRIGHT_GOLD), scale).copy()
    paint.stamp(art, figure)
    return art


def marker(scale: float) -> Surface:
    side = max(2, round(MARKER * scale))
    return paint.artwork("devastation/marker", (side, side))


@cached_art
def ring(colour: Colour, across: int, look: RingLook) -> Surface:
    """About a token: dashed if it could be picked, bold once it is, and a gunsight on a target."""
    ticks = '<path d="M50 4V22M50 78V96M4 50H22M78 50H96"/>' if look == "sights" else ""
    dashes = ' stroke-dasharray="15 8.25"' if look == "dashed" else ""  # Ten of them go round.
    strokes = ((colour, 24, 0.3, ""), (palette.INK, 13, 0.9, ""), (colour, 8, 1, dashes))
    body = "".join(
        f'<g fill="none" stroke="{ink}" stroke-width="{thickness}" stroke-opacity="{opacity}"{pattern}>'
        f'<circle cx="50" cy="50" r="37"/>{ticks}</g>'
        for ink, thickness, opacity, pattern in strokes
    )
    return paint.svg((across, across), body, (100, 100))


@cached_art
def dot(colour: Colour, across: int) -> Surface:
    body = f'<circle cx="50" cy="50" r="40" fill="{colour}" stroke="{palette.INK}" stroke-width="14"/>'
    return paint.svg((across, across), body, (100, 100))


@cached_art
def plaza(across: int) -> Surface:
    return paint.svg((across, across), f'<circle cx="50" cy="50" r="46" fill="{palette.PLAZA}"/>', (100, 100))


@cached_art
def arrow(run: Point, colour: Colour, scale: float) -> Surface:
    """Centred half way between two tokens that are `run` pixels apart."""
    half, head, shaft = math.hypot(*run) / 2 - ARROW_REST * scale, ARROW_HEAD * scale, ARROW_WIDTH * scale / 2
    size = round(abs(run[0]) + 2 * head), round(abs(run[1]) + 2 * head)
    neck, barb = half - head, 0.75 * head
    outline = (
        f"M{-half} {-shaft / 2}L{neck} {-shaft}V{-barb}L{half} 0L{neck} {barb}V{shaft}L{-half} {shaft / 2}Z"
    )
    turn = f"translate({size[0] / 2} {size[1] / 2}) rotate({math.degrees(math.atan2(run[1], run[0]))})"
    look = f'fill="{colour}" stroke="{palette.INK}" stroke-width="{1.6 * scale}" stroke-linejoin="round"'
    return paint.svg(size, f'<path transform="{turn}" d="{outline}" {look}/>')
