"""The summoning circles, a hero's bar and the other things on the boards."""

import math

from pygame import Surface

from game.titles.horsemen.cards import MOST_DIVINITY
from game.titles.horsemen.content import SPOTS
from game.titles.horsemen.table.painters import glass, palette
from game.ui import paint, theme, typeset
from game.ui.cache import cached_art
from game.ui.layout import Point
from game.ui.paint import Size
from game.ui.theme import Colour

# A circle is drawn on a square of 100.
ORBIT = 37.5
SPOT = 11
HUB = 24
PENALTY_ICON = 0.155
OCCUPANT_ICON = 0.2
COUNT = 0.3
LAST_NUMERAL = 0.116
STAR_STRIDE = 3  # The star inside joins every third spot.
SPOT_FILLS = {"": "#1c1830", "demon": "#ffb254", "destroy": "#4a4450"}
PIECE_FILL = "#d9c2f0"


def spot_centre(spot: int) -> Point:
    """Clockwise from one o'clock, so that the fatal tenth spot is at the top."""
    angle = math.tau * spot / SPOTS
    return 50 + ORBIT * math.sin(angle), 50 - ORBIT * math.cos(angle)


@cached_art
def circle(
    penalties: tuple[str, ...], occupants: tuple[str, ...], demons: int, rim: Colour, side: int
) -> Surface:
    """Both tuples name icons from spot 1. A spot shows its penalty until something covers it."""
    filled = (occupants + ("",) * SPOTS)[:SPOTS]
    art = paint.svg((side, side), _tracery(filled, rim), (100, 100))
    for spot, (penalty, occupant) in enumerate(zip(penalties, filled, strict=True), 1):
        if occupant or penalty:
            sign = glass.icon(
                occupant or penalty, round(side * (OCCUPANT_ICON if occupant else PENALTY_ICON))
            )
        elif spot == SPOTS:
            sign = typeset.lettering(str(SPOTS), theme.SANS_BOLD, round(side * LAST_NUMERAL), palette.HARM)
        else:
            continue
        x, y = spot_centre(spot)
        art.blit(sign, sign.get_rect(center=(x * side / 100, y * side / 100)))
    ink = theme.PARCHMENT if demons else theme.FAINT
    count = typeset.lettering(str(demons), theme.SERIF, round(side * COUNT), ink)
    art.blit(count, count.get_rect(center=art.get_rect().center))
    return art


def _tracery(filled: tuple[str, ...], rim: Colour) -> str:
    corners = (spot_centre(STAR_STRIDE * step) for step in range(SPOTS))
    star = " ".join(f"{x},{y}" for x, y in corners)
    heat = paint.mix(palette.LEAD, palette.BLOOD, 0.8 * sum(map(bool, filled)) / SPOTS)
    spots = "".join(_spot(spot, occupant, rim) for spot, occupant in enumerate(filled, 1))
    return f"""
        <circle cx="50" cy="50" r="49" fill="{palette.DEEP}" fill-opacity="0.42" stroke="{rim}"/>
        <polygon points="{star}" fill="none" stroke="{rim}" stroke-opacity="0.6" stroke-width="0.7"/>
        <circle cx="50" cy="50" r="{HUB - 4}" fill="{heat}" stroke="{rim}"/>{spots}"""


def _spot(spot: int, occupant: str, rim: Colour) -> str:
    x, y = spot_centre(spot)
    edge = (
        f'stroke="{palette.HARM}" stroke-width="2"' if spot == SPOTS else f'stroke="{rim}" stroke-width="0.7"'
    )
    return f'<circle cx="{x}" cy="{y}" r="{SPOT - 1}" fill="{SPOT_FILLS.get(occupant, PIECE_FILL)}" {edge}/>'


@cached_art
def soul_bar(corruption: int, divinity: int, size: Size) -> Surface:
    """Corruption fills it from the left, and the tall gold panes are the gap that is left."""
    pitch, panes = size[0] / MOST_DIVINITY, []
    for point in range(MOST_DIVINITY):
        in_gap = corruption <= point < divinity
        fill = palette.DIVINITY if in_gap else palette.CORRUPTION if point < corruption else "#38334a"
        height = size[1] if in_gap else size[1] * (0.6 if point < corruption else 0.3)
        place = f'x="{point * pitch}" y="{(size[1] - height) / 2}" width="{pitch * 0.78}" height="{height}"'
        panes.append(f'<rect {place} rx="{pitch / 4}" fill="{fill}"/>')
    return paint.svg(size, "".join(panes))


@cached_art
def caret(width: int, colour: Colour) -> Surface:
    """It points down, and marks a thing by its shape where a glow would do so only by its colour."""
    outline = f'stroke="{palette.LEAD}" stroke-width="2" stroke-linejoin="round"'
    return paint.svg(
        (width, width * 2 // 3), f'<path d="M2 2H28L15 18Z" fill="{colour}" {outline}/>', (30, 20)
    )


@cached_art
def ring(side: int, colour: Colour, width: float, scale: float) -> Surface:
    """A glowing ring, around a round thing that can be chosen."""
    outline = f'<circle cx="{side / 2}" cy="{side / 2}" r="{(side - width) / 2}"'
    art = paint.svg((side, side), f'{outline} fill="none" stroke="{colour}" stroke-width="{width}"/>')
    return paint.with_halo(art, colour, scale)
