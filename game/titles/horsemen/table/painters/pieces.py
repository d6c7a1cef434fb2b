"""The summoning circles, a hero's bar and the other things on the boards."""

from pygame import Surface

from game.titles.horsemen.cards import MOST_DIVINITY
from game.titles.horsemen.content import SPOTS
from game.titles.horsemen.table import palette
from game.titles.horsemen.table.painters import glass
from game.ui import paint, theme, typeset
from game.ui.cache import cached_art
from game.ui.layout import Point, on_circle
from game.ui.paint import Size
from game.ui.theme import Colour

# A circle is drawn on a square of 100.
ORBIT = 37.5
MIDDLE = (50, 50)
SPOT = 10
HUB = 20
MOST_HEAT = 0.8  # How red the hub of a full circle is.
PENALTY_ICON = 0.155
OCCUPANT_ICON = 0.2
COUNT = 0.3
LAST_NUMERAL = 0.116
STAR_STRIDE = 3  # The star inside joins every third spot.
SPOT_FILLS = {"": "#1c1830", "demon": "#ffb254", "destroy": "#4a4450"}
PIECE_FILL = "#d9c2f0"

# The panes of a hero's bar: each one's colour, and its share of the height.
CORRUPT_PANE = (palette.CORRUPTION, 0.6)
GAP_PANE = (palette.DIVINITY, 1.0)
EMPTY_PANE = ("#38334a", 0.3)
PANE_WIDTH = 0.78  # Of its pitch.


def _spot_centre(spot: int) -> Point:
    """Clockwise from one o'clock, so that the fatal tenth spot is at the top."""
    return on_circle(MIDDLE, ORBIT, spot / SPOTS)


@cached_art
def circle(
    penalties: tuple[str, ...], occupants: tuple[str, ...], demons: int, rim: Colour, side: int
) -> Surface:
    """Both tuples name icons from spot 1. A spot shows its penalty until something covers it."""
    filled = (occupants + ("",) * SPOTS)[:SPOTS]
    art = _tracery(rim, side).copy()
    heat = paint.mix(palette.LEAD, palette.BLOOD, MOST_HEAT * sum(map(bool, filled)) / SPOTS)
    ink = theme.PARCHMENT if demons else theme.FAINT
    _put(art, _disc(HUB, heat, rim, 1, side), MIDDLE)
    _put(art, typeset.lettering(str(demons), theme.SERIF, round(side * COUNT), ink), MIDDLE)
    for spot, (penalty, occupant) in enumerate(zip(penalties, filled, strict=True), 1):
        edge, width = (palette.HARM, 2) if spot == SPOTS else (rim, 0.7)
        _put(art, _disc(SPOT, SPOT_FILLS.get(occupant, PIECE_FILL), edge, width, side), _spot_centre(spot))
        if sign := _sign(spot, penalty, occupant, side):
            _put(art, sign, _spot_centre(spot))
    return art


def _put(circle: Surface, art: Surface, centre: Point) -> None:
    paint.stamp(circle, art, [round(along * circle.width / 100) for along in centre])


def _sign(spot: int, penalty: str, occupant: str, side: int) -> Surface | None:
    if occupant or penalty:
        return glass.icon(occupant or penalty, round(side * (OCCUPANT_ICON if occupant else PENALTY_ICON)))
    if spot == SPOTS:
        return typeset.lettering(str(SPOTS), theme.SANS_BOLD, round(side * LAST_NUMERAL), palette.HARM)
    return None


@cached_art
def _tracery(rim: Colour, side: int) -> Surface:
    corners = (_spot_centre(STAR_STRIDE * step) for step in range(SPOTS))
    star = " ".join(f"{x},{y}" for x, y in corners)
    body = f"""
        <circle cx="50" cy="50" r="49" fill="{palette.DEEP}" fill-opacity="0.42" stroke="{rim}"/>
        <polygon points="{star}" fill="none" stroke="{rim}" stroke-opacity="0.6" stroke-width="0.7"/>"""
    return paint.svg((side, side), body, (100, 100))


@cached_art
def _disc(radius: float, fill: Colour, edge: Colour, edge_width: float, side: int) -> Surface:
    """In a circle's own hundredths."""
    reach = radius + edge_width
    shape = (
        f'cx="{reach}" cy="{reach}" r="{radius}" fill="{fill}" stroke="{edge}" stroke-width="{edge_width}"'
    )
    return paint.svg((round(2 * reach * side / 100),) * 2, f"<circle {shape}/>", (2 * reach, 2 * reach))


@cached_art
def soul_bar(corruption: int, divinity: int, size: Size) -> Surface:
    """Corruption fills it from the left, and the tall gold panes are the gap that is left."""
    pitch, panes = size[0] / MOST_DIVINITY, []
    for point in range(MOST_DIVINITY):
        fill, share = GAP_PANE if point < divinity else EMPTY_PANE
        if point < corruption:
            fill, share = CORRUPT_PANE
        height = size[1] * share
        left, top = point * pitch, (size[1] - height) / 2
        place = f'x="{left}" y="{top}" width="{pitch * PANE_WIDTH}" height="{height}"'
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
