"""Painting the cards. Sizes here are pixels, or shares of a card's height."""

from functools import lru_cache
from typing import NamedTuple

from pygame import Surface

from game.titles.apophis.content import Card, Content
from game.titles.apophis.table import palette
from game.titles.apophis.words import part_name
from game.ui import paint, theme
from game.ui.cache import cached_art
from game.ui.cards import NameBand
from game.ui.theme import Colour

SHAPE = 300 / 440
RADIUS = 0.055
EDGE = 0.014
FULL_HEIGHT = 240  # In units: shadows are in proportion to a card of this height.
BADGE_CENTRE, BADGE_SIDE, BADGE_EMBLEM = 0.135, 0.21, 0.135
BAND_TOP, BAND_HEIGHT = 0.835, 0.13
NAME_SIZE = 0.092
NAME_BAND = NameBand(palette.LABEL.sized(FULL_HEIGHT * NAME_SIZE), (5, 8, 22, 205), 0.92)
GLOW_REACH = 0.13


class Design(NamedTuple):
    """How one colour looks, on its cards and on its pyramids."""

    art: str
    name: str
    paint: Colour

    @property
    def ink(self) -> Colour:
        """Light enough to read on a dark panel."""
        return paint.mix(self.paint, theme.WHITE, 0.3)


@lru_cache
def design_of(content: Content, card: Card, *, advanced: bool) -> Design:
    colour = content.colours[card]
    art = "failsafe" if advanced and colour.role == "deflector" else colour.role
    return Design(art, part_name(content, card, advanced=advanced).capitalize(), colour.paint)


def emblem(design: Design, side: int, colour: Colour | None = None) -> Surface:
    return paint.emblem(f"apophis/emblems/{design.art}", side, colour or design.ink)


@cached_art
def card_face(design: Design, height: int, *, named: bool) -> Surface:
    """The badge is at the top left, which is all that a crowded hand shows."""
    face = _picture(design.art, height, design.ink).copy()
    badge = paint.coin(round(height * BADGE_SIDE), paint.mix(design.paint, theme.BLACK, 0.3), palette.ICE)
    for mark in (badge, emblem(design, round(height * BADGE_EMBLEM), theme.WHITE)):
        paint.stamp(face, mark, (height * BADGE_CENTRE, height * BADGE_CENTRE))
    if named:
        edge = round(height * EDGE)
        word = design.name.partition(" ")[0].upper()  # "NUCLEAR" for a nuclear warhead.
        size = (face.width - 2 * edge, round(height * BAND_HEIGHT))
        band = NAME_BAND.picture(word, size, height / FULL_HEIGHT)
        face.blit(band, (edge, round(height * BAND_TOP)))
    return paint.with_halo(face, theme.BLACK, height / FULL_HEIGHT)


@cached_art
def card_back(height: int) -> Surface:
    return paint.with_halo(_picture("back", height, palette.STEEL), theme.BLACK, height / FULL_HEIGHT)


def card_glow(height: int, colour: Colour) -> Surface:
    """To go under a card."""
    return paint.halo(_block(height), colour, round(height * GLOW_REACH), 255)


@cached_art
def _block(height: int) -> Surface:
    spill = round(height * GLOW_REACH / 3)
    block = paint.blank((round(height * SHAPE) + spill, height + spill))
    block.fill(theme.WHITE)
    return block


def _picture(art: str, height: int, edge: Colour) -> Surface:
    size = (round(height * SHAPE), height)
    return paint.framed(f"apophis/cards/{art}", size, height * RADIUS, edge, max(1, height * EDGE))
