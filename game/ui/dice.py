"""Dice: a cube with pips, and a twelve-sided one with numerals."""

import math
from collections.abc import Hashable
from typing import NamedTuple

from pygame import Surface

from game.ui import paint, theme, typeset
from game.ui.cache import cached_art
from game.ui.canvas import Canvas
from game.ui.layout import Point, on_circle
from game.ui.motion import Motion, ease_out
from game.ui.theme import BLACK, WHITE, Colour

ROLL_SECONDS = 0.7
TUMBLES = 7  # Faces that flash by before it settles.
TUMBLE_STRIDE = 5  # Shares no factor with 6 or 12, so no face follows itself.
TUMBLE_DEGREES = 40
BOUNCES = 3
BOUNCE_HEIGHT = 0.5  # Of the die's side.
SHADOW_SIDE = 130  # A die of this many units has a shadow of the usual size.
CUBE = 6
NUMERAL_SHARE = 0.42

NEAR, MIDDLE, FAR = 28, 50, 72
CORNERS = ((NEAR, NEAR), (FAR, FAR), (NEAR, FAR), (FAR, NEAR))
PIPS = {
    0: (),
    1: ((MIDDLE, MIDDLE),),
    2: CORNERS[2:],
    3: (*CORNERS[2:], (MIDDLE, MIDDLE)),
    4: CORNERS,
    5: (*CORNERS, (MIDDLE, MIDDLE)),
    6: (*CORNERS, (NEAR, MIDDLE), (FAR, MIDDLE)),
}


class Die(NamedTuple):
    sides: int = CUBE
    colour: Colour = theme.PARCHMENT
    ink: Colour = theme.INK


def draw(canvas: Canvas, die: Die, face: int, centre: Point, side: float, opacity: float = 1) -> None:
    """At rest. Face 0 is blank."""
    canvas.image(picture(die, face, canvas.px(side)), centre, opacity)


def roll(
    canvas: Canvas, motion: Motion, key: Hashable, die: Die, face: int, centre: Point, side: float
) -> bool:
    """It tumbles for ROLL_SECONDS after its key first appears. True once it has settled."""
    share = motion.progress(key, ROLL_SECONDS)
    if canvas.calm:
        draw(canvas, die, face if share == 1 else 0, centre, side)
        return share == 1
    to_go = int(TUMBLES * (1 - ease_out(share)) + 0.5)
    showing = (face - 1 + TUMBLE_STRIDE * to_go) % die.sides + 1
    degrees = TUMBLE_DEGREES * to_go / TUMBLES * (-1) ** to_go
    lift = side * BOUNCE_HEIGHT * (1 - share) ** 2 * abs(math.cos(math.pi * BOUNCES * share))
    art = canvas.turned(key, picture(die, showing, canvas.px(side)), degrees)
    canvas.image(art, (centre[0], centre[1] - lift))
    return share == 1


@cached_art
def picture(die: Die, face: int, side: int) -> Surface:
    art = paint.svg((side, side), _cube(die, face) if die.sides == CUBE else _dodecahedron(die), (100, 100))
    if die.sides != CUBE and face:
        numeral = typeset.lettering(str(face), theme.SERIF, round(side * NUMERAL_SHARE), die.ink)
        paint.stamp(art, numeral)
    return paint.with_halo(art, BLACK, side / SHADOW_SIDE)


def _shading(die: Die) -> str:
    return paint.vertical_gradient(
        "face", paint.mix(die.colour, WHITE, 0.3), paint.mix(die.colour, BLACK, 0.14)
    )


def _cube(die: Die, face: int) -> str:
    pips = "".join(f'<circle cx="{x}" cy="{y - 3}" r="8.5" fill="{die.ink}"/>' for x, y in PIPS[face])
    return f"""{_shading(die)}
        <rect x="3" y="7" width="94" height="93" rx="19" fill="{paint.mix(die.colour, BLACK, 0.45)}"/>
        <rect x="3" y="1" width="94" height="92" rx="19" fill="url(#face)"/>{pips}"""


def _dodecahedron(die: Die) -> str:
    def ring(count: int, radius: float) -> list[str]:
        corners = (on_circle((MIDDLE, MIDDLE), radius, corner / count) for corner in range(count))
        return [f"{x},{y}" for x, y in corners]

    rim, front = ring(10, 49), ring(5, 34)
    edges = " ".join(f"M{inner} L{outer}" for inner, outer in zip(front, rim[::2], strict=True))
    line = f'stroke="{paint.mix(die.colour, BLACK, 0.55)}" stroke-width="1.6" stroke-linejoin="round"'
    return f"""{_shading(die)}
        <polygon points="{" ".join(rim)}" fill="{paint.mix(die.colour, BLACK, 0.28)}" {line}/>
        <path d="{edges}" fill="none" {line}/>
        <polygon points="{" ".join(front)}" fill="url(#face)" {line}/>"""
