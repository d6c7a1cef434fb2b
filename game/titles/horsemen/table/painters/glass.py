"""Pictures in stained glass: a card's window, composed from its `art`, and the round portraits."""

import math

import pygame
from pygame import Rect, Surface, transform

from game.titles.horsemen.cards import Art
from game.titles.horsemen.table.palette import GLASS, LEAD
from game.ui import paint, theme
from game.ui.cache import cached_art
from game.ui.paint import Size
from game.ui.theme import Colour

BACKDROP_SHAPE = 200 / 120
BACKDROP_STEP = 264  # Pixels.
MOTIF_SHARE = 0.9  # Of the window's shorter side.
ACCENT_SHARE = 0.42
ACCENT_REACH = 0.36  # Of the window's width, from its middle.
LIGHT_SHARE = 1.35
PORTRAIT_ZOOM = 1.36
FACE_HEIGHT = 0.44  # How far down a portrait the face is.
RIDER_WIDTH = 130  # A rider this wide has a halo of the usual size.
FALLBACKS = {"motifs": "star", "backdrops": "rays", "heroes": "raphael", "scenarios": "malaise"}


def drawing(folder: str, name: str, size: Size) -> Surface:
    """A pack may bring a hero or a scenario that has no picture."""
    if not paint.has_artwork(f"horsemen/{folder}/{name}"):
        name = FALLBACKS[folder]
    return paint.artwork(f"horsemen/{folder}/{name}", size)


def icon(name: str, side: int) -> Surface:
    """A scenario's piece has no icon of its own, and is named like "motifs/storm"."""
    folder, _, motif = name.rpartition("/")
    if folder:
        return drawing(folder, motif, (side, side))
    return paint.artwork(f"horsemen/icons/{name}", (side, side))


def window(art: Art, size: Size, room: Rect | None = None, figure: tuple[str, str] | None = None) -> Surface:
    """A new picture, to be drawn on. The motif keeps to the room, if there is one."""
    glass, picture = GLASS[art.glass], paint.blank(size)
    backdrop = _backdrop(art.backdrop, max(size[0], round(size[1] * BACKDROP_SHAPE)) + 2)
    paint.stamp(picture, backdrop)
    picture.fill(glass.pane, special_flags=pygame.BLEND_RGB_MULT)
    room = room or picture.get_rect()
    side = min(room.size)
    paint.stamp(picture, paint.light((round(side * LIGHT_SHARE),) * 2, glass.light), room.center)
    if art.accent and room.width == size[0]:
        _flank(picture, art.accent, room)
    folder, name = figure or ("motifs", art.motif)
    paint.stamp(picture, drawing(folder, name, (room.width, round(side * MOTIF_SHARE))), room.center)
    return picture


@cached_art
def _backdrop(name: str, width: int) -> Surface:
    """Its many panes are slow to draw, so it is drawn in a few sizes and shrunk to the rest."""
    drawn = math.ceil(width / BACKDROP_STEP) * BACKDROP_STEP
    return transform.smoothscale(
        drawing("backdrops", name, (drawn, drawn)), (width, math.ceil(width / BACKDROP_SHAPE))
    )


def _flank(picture: Surface, motif: str, room: Rect) -> None:
    small = drawing("motifs", motif, (round(min(room.size) * ACCENT_SHARE),) * 2)
    reach, y = round(room.width * ACCENT_REACH), room.bottom - small.height * 2 // 3
    paint.stamp(picture, small, (room.centerx - reach, y))
    paint.stamp(picture, transform.flip(small, True, False), (room.centerx + reach, y))


@cached_art
def pane(art: Art, size: Size, scale: float) -> Surface:
    """A small window in its own lead."""
    return paint.rounded(window(art, size), 5 * scale, LEAD, max(1, 1.5 * scale))


@cached_art
def portrait(name: str, side: int, scale: float) -> Surface:
    return paint.rounded(drawing("heroes", name, (side, side)).copy(), 12 * scale, theme.GOLD, 2 * scale)


@cached_art
def medallion(name: str, side: int, rim: Colour) -> Surface:
    """A hero's face in a ring of the seat's colour."""
    whole = drawing("heroes", name, (round(side * PORTRAIT_ZOOM),) * 2)
    disc = paint.blank((side, side))
    disc.blit(whole, ((side - whole.width) / 2, side / 2 - whole.height * FACE_HEIGHT))
    circle = '<circle cx="50" cy="50" r="45"'
    mask = paint.svg(disc.size, f'{circle} fill="{theme.WHITE}"/>', (100, 100))
    disc.blit(mask, special_flags=pygame.BLEND_RGBA_MIN)
    rings = "".join(
        f'{circle} fill="none" stroke="{ink}" stroke-width="{width}"/>'
        for ink, width in ((LEAD, 10), (rim, 6))
    )
    disc.blit(paint.svg(disc.size, rings, (100, 100)))
    return disc


@cached_art
def rider(horseman: str, width: int, glow: Colour, *, leftward: bool = False) -> Surface:
    """A light behind each one lets the black horse show against the night."""
    art = paint.artwork(f"horsemen/riders/{horseman}", (width, width))
    return paint.with_halo(transform.flip(art, leftward, False), glow, width / RIDER_WIDTH)
