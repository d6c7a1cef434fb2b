"""Painters of the pieces, in pixels, and the names of their pictures."""

from pygame import Surface, Vector2, transform

from game.titles.darien.content.board import Leader
from game.titles.darien.content.grid import Kind, Terrain
from game.titles.darien.content.terms import Action, Horseman
from game.titles.darien.table import palette
from game.ui import paint, theme, typeset
from game.ui.cache import cached_art
from game.ui.theme import BLACK, WHITE, Colour

ACTION_ICONS: dict[Action, str] = {
    "embark": "account_multiple_plus",
    "sail": "sail_boat",
    "move": "walk",
    "build": "hammer",
    "trade": "package_variant_closed",
    "pray": "hands_pray",
    "business": "bank",
}
AURA_SHARE = 9  # A rider is this many times as tall as his aura is wide.
AURA_OPACITY = 210
MARK_SHARE = 0.5
MARK_EDGE = 0.15  # What its dark outline adds, so that it reads on a pale colour too.
BURST_POINTS = 10
BURST_RADII = (47, 35)
SCOT_SHAPE = 3 / 4
SHIELD = (0.27, 0.56, 0.46)  # The middle and side of a Scot's shield, as shares of his width and height.


def _picture(folder: str, art: str) -> str:
    name = f"darien/{folder}/{art}"
    return name if paint.has_artwork(name) else f"darien/{folder}/plain"


def building_picture(kind: Kind) -> str:
    return _picture("buildings", kind.art)


def leader_picture(leader: Leader) -> str:
    return _picture("leaders", leader.art)


def terrain_picture(terrain: Terrain) -> str:
    return _picture("terrain", terrain.art)


def horseman_picture(horseman: Horseman) -> str:
    return f"darien/horsemen/{horseman}"


def ship_picture(large: bool) -> str:
    return "darien/great_ship" if large else "darien/ship"


def stock_picture(item: str) -> str:
    return f"darien/stock/{item}"


@cached_art
def scot(colour: int, height: int) -> Surface:
    """His cloth is in his seat's colour, and his shield bears its shape."""
    size = (round(height * SCOT_SHAPE), height)
    art = paint.multiplied(paint.artwork("darien/emblems/cloth", size), theme.seat_colour(colour))
    art.blit(paint.artwork("darien/scot", size))
    across, down, side = SHIELD
    shield = seal(colour, round(side * art.width))
    paint.stamp(art, shield, (across * art.width, down * art.height))
    return art


@cached_art
def glowing(art: Surface, colour: Colour, reach: int) -> Surface:
    whole = paint.halo(art, colour, reach, 255).copy()
    whole.blit(whole.copy())  # A second coat makes it bolder.
    whole.blit(art, (reach, reach))
    return whole


def _disc(side: int, colour: Colour, rim: Colour) -> Surface:
    body = f'<circle cx="50" cy="50" r="45" fill="{colour}" stroke="{rim}" stroke-width="8"/>'
    return paint.svg((side, side), body, (100, 100))


@cached_art
def seal(colour: int, side: int) -> Surface:
    """An owner's mark: the seat's shape on its colour."""
    return _marked(_disc(side, theme.seat_colour(colour), palette.INK), colour)


def _marked(base: Surface, colour: int) -> Surface:
    for share, ink in ((MARK_SHARE + MARK_EDGE, palette.INK), (MARK_SHARE, WHITE)):
        paint.stamp(base, typeset.icon(theme.SEAT_SHAPES[colour], round(base.width * share), ink))
    return base


@cached_art
def pin(colour: int, side: int) -> Surface:
    """A seal in the middle of its picture, with a point below it."""
    point = f'<path d="M20 105 L50 146 L80 105 Z" fill="{theme.seat_colour(colour)}"/>'
    return paint.stamp(paint.svg((side, round(1.5 * side)), point, (100, 150)), seal(colour, side))


@cached_art
def badge(icon: str, side: int, ink: Colour = palette.INK, paper: Colour = palette.PAPER) -> Surface:
    return paint.stamp(_disc(side, paper, palette.INK), typeset.icon(icon, round(side * 0.72), ink))


def emblem(horseman: Horseman, side: int, colour: Colour | None = None) -> Surface:
    return paint.emblem(f"darien/emblems/{horseman}", side, colour or palette.HORSEMEN[horseman])


@cached_art
def shadow(horseman: Horseman, side: int) -> Surface:
    coin = paint.coin(side, "#2a2030", paint.mix(palette.HORSEMEN[horseman], BLACK, 0.3)).copy()
    return paint.stamp(coin, emblem(horseman, round(side * 0.6)))


@cached_art
def shadow_space(icon: str, side: int) -> Surface:
    ring = f"""<circle cx="50" cy="50" r="42" fill="{palette.PAPER}" fill-opacity="0.5"
        stroke="{palette.FADED_INK}" stroke-width="2.5" stroke-dasharray="7 6"/>"""
    mark = typeset.icon(icon, round(side * 0.5), paint.mix(palette.FADED_INK, palette.PAPER, 0.3))
    return paint.stamp(paint.svg((side, side), ring, (100, 100)), mark)


@cached_art
def calamity(horseman: Horseman | None, side: int) -> Surface:
    """A burst. With no Horseman it is face-down."""
    colour = palette.HORSEMEN[horseman] if horseman else "#5a1c18"
    corners = (
        Vector2(0, BURST_RADII[corner % 2]).rotate(180 * corner / BURST_POINTS)
        for corner in range(2 * BURST_POINTS)
    )
    points = " ".join(f"{50 + corner.x:.1f},{50 + corner.y:.1f}" for corner in corners)
    body = f'<polygon points="{points}" fill="{colour}" stroke="{palette.INK}" stroke-width="4"/>'
    inner = round(side * 0.52)
    mark = (
        emblem(horseman, inner, palette.INK) if horseman else typeset.icon("flash", inner, theme.BRIGHT_GOLD)
    )
    return paint.stamp(paint.svg((side, side), body, (100, 100)), mark)


@cached_art
def portrait(picture: str, colour: Colour, side: int) -> Surface:
    return paint.stamp(_disc(side, colour, colour), paint.artwork(picture, (round(side * 0.86),) * 2))


@cached_art
def material(name: str, side: int) -> Surface:
    """Wood is dark on a pale disc and stone is pale on a dark square, so that they differ at any size."""
    art = paint.artwork(stock_picture(name), (round(side * 0.76),) * 2)
    if name == "wood":
        return paint.stamp(_disc(side, palette.PAPER, palette.FADED_INK), art)
    paints = f'fill="{palette.SLATE}" stroke="{palette.PAPER}" stroke-width="5"'
    plate = f'<rect x="5" y="5" width="90" height="90" rx="14" {paints}/>'
    return paint.stamp(paint.svg((side, side), plate, (100, 100)), art)


@cached_art
def cube(colour: int, side: int) -> Surface:
    """A goods cube, with its owner's shape."""
    fill = f'fill="{theme.seat_colour(colour)}" stroke="{palette.INK}" stroke-width="8"'
    art = paint.svg((side, side), f'<rect x="7" y="7" width="86" height="86" rx="12" {fill}/>', (100, 100))
    return _marked(art, colour)


@cached_art
def mirrored(art: Surface) -> Surface:
    return transform.flip(art, True, False)


@cached_art
def ringed(art: Surface, colour: Colour, width: int) -> Surface:
    ring = f'<circle cx="50" cy="50" r="48" fill="{colour}" stroke="{palette.INK}" stroke-width="3"/>'
    return paint.stamp(paint.svg((art.width + 2 * width,) * 2, ring, (100, 100)), art)


@cached_art
def rider(horseman: Horseman, height: int) -> Surface:
    """A Horseman, wreathed in his own colour."""
    art = paint.artwork(horseman_picture(horseman), (height, height))
    reach = height // AURA_SHARE
    whole = paint.halo(art, palette.HORSEMEN[horseman], reach, AURA_OPACITY).copy()
    whole.blit(art, (reach, reach))
    return whole


def horsemen_marker(side: int) -> Surface:
    """Their score, on the track."""
    return badge("skull", side, WHITE, palette.RED_INK)
