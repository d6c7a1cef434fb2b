"""Painters of the hex tiles, and of what is laid over them."""

from pygame import Surface

from game.titles.darien.table import palette
from game.titles.darien.table.painters import pieces
from game.ui import paint
from game.ui.cache import cached_art
from game.ui.theme import BLACK, WHITE, Colour

TILE_VIEW = (104, 120)
HATCH_PITCH = 11
REMEMBERED_TERRAIN = 80  # How much of a tile shows through once Famine has turned it down, of 255.
BLIGHT_SHARE = 0.42  # Of its height, for the mark that Famine leaves.


def _hexagon(size: float) -> str:
    """The start of a polygon, at a share of a whole tile's size."""
    corners = ((0, -60), (52, -30), (52, 30), (0, 60), (-52, 30), (-52, -30))
    points = " ".join(f"{52 + x * size},{60 + y * size}" for x, y in corners)
    return f'<polygon points="{points}" stroke-linejoin="round"'


def _over_tile(height: int, body: str) -> Surface:
    return paint.svg((height, height), body, TILE_VIEW)


def _bevelled(art: Surface, ink: Colour) -> Surface:
    bevel = f"""<path d="M4 88 V32 L52 4.5 L100 32" fill="none" stroke="{WHITE}"
            stroke-opacity="0.5" stroke-width="2.5"/>
        <path d="M4 88 L52 115 L100 88" fill="none" stroke="{BLACK}" stroke-opacity="0.24" stroke-width="5"/>
        {_hexagon(0.985)} fill="none" stroke="{ink}" stroke-width="2"/>"""
    art.blit(_over_tile(art.height, bevel))
    return art


@cached_art
def face_up(picture: str, height: int) -> Surface:
    return _bevelled(paint.artwork(picture, (height, height)).copy(), palette.INK)


@cached_art
def face_down(remembered: str, height: int) -> Surface:
    art = paint.artwork("darien/terrain/unknown", (height, height)).copy()
    if remembered:
        faded = paint.artwork(remembered, (height, height)).copy()
        faded.set_alpha(REMEMBERED_TERRAIN)
        art.blit(faded)
        blight = pieces.emblem("famine", round(height * BLIGHT_SHARE), palette.FADED_INK)
        paint.stamp(art, blight)
    dashes = f'fill="none" stroke="{palette.FADED_INK}" stroke-opacity="0.6" stroke-dasharray="3 4"'
    art.blit(_over_tile(height, f"{_hexagon(0.84)} {dashes}/>"))
    return _bevelled(art, palette.FADED_INK)


@cached_art
def plot(colour: Colour, enhanced: bool, height: int) -> Surface:
    """The cleared ground under a building, fenced in its owner's colour."""
    disc = f"""{paint.radial_gradient("disc", "#fff6c8", "#f0b840")}
        <circle cx="52" cy="60" r="41" fill="url(#disc)" stroke="#8a5c14" stroke-width="1.5"/>"""
    return _over_tile(
        height,
        f"""{_hexagon(0.9)} fill="{palette.PAPER}" fill-opacity="0.62"
            stroke="{palette.INK}" stroke-width="10"/>
        {_hexagon(0.9)} fill="none" stroke="{colour}" stroke-width="7.5"/>{disc if enhanced else ""}""",
    )


@cached_art
def hatching(height: int) -> Surface:
    """Upright strokes over a tile that is cut off."""
    reaches = ((x, 58 - abs(x - 52) * 30 / 52) for x in range(8, TILE_VIEW[0], HATCH_PITCH))
    strokes = " ".join(f"M{x} {60 - reach} V{60 + reach}" for x, reach in reaches)
    return _over_tile(
        height,
        f"""{_hexagon(1)} fill="{palette.INK}" fill-opacity="0.25"/>
        <path d="{strokes}" stroke="{palette.RED_INK}" stroke-width="3" stroke-opacity="0.75"/>""",
    )


@cached_art
def shade(height: int) -> Surface:
    return _over_tile(height, f'{_hexagon(1)} fill="{palette.DARK_WOOD}" fill-opacity="0.36"/>')


@cached_art
def light(colour: Colour, strong: bool, height: int) -> Surface:
    wash, width = (0.14, 8) if strong else (0.05, 5)
    edge = f'stroke="{palette.INK}" stroke-width="{width + 4}"'
    return _over_tile(
        height,
        f"""{_hexagon(0.9)} fill="{colour}" fill-opacity="{wash}" {edge}/>
        {_hexagon(0.9)} fill="none" stroke="{WHITE if strong else colour}" stroke-width="{width}"/>""",
    )
