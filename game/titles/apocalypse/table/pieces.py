"""Painting the cards and tokens. Sizes here are pixels, or shares of a card's height."""

from typing import NamedTuple

from pygame import Surface, Vector2, transform

from game.titles.apocalypse.content import CHAOS, TRANQUILITY, Card, Content, Suit
from game.titles.apocalypse.words import card_name
from game.ui import paint, theme, typeset
from game.ui.cache import cached_art
from game.ui.cards import NameBand
from game.ui.theme import Colour

SHAPE = 2 / 3
RADIUS = 0.05
EDGE = 0.014
GLOW_REACH = 0.05
INDEX_X = 0.125  # The numeral and emblem run down the left, which is all that a fan shows.
NUMERAL_Y, NUMERAL_SIZE = 0.115, 0.19
EMBLEM_Y, EMBLEM_SIZE = 0.275, 0.125
BAND_TOP, BAND_HEIGHT = 0.85, 0.11
SPINE_TOP, SPINE_LENGTH = 0.42, 0.5
FULL_HEIGHT = 264  # In units: shadows are in proportion to a card of this height.
NAME_SIZE = 0.074
NAME_BAND = NameBand(
    theme.Style(theme.SERIF, FULL_HEIGHT * NAME_SIZE, theme.PARCHMENT), (10, 6, 14, 195), 0.94
)

BLACK_SIDE = "#221d27"
BLACK_RIM = "#524a58"
DULLNESS = 0.66
TOKEN_SHADOW = 1 / 120
TOKEN_EMBLEM = 0.54
TOKEN_FACE_Y = 0.485
FAN_STEP = 4.5  # Degrees between the cards of a rival's hand.
FAN_OPEN_CARDS = 9  # A larger hand closes up to the same width.
FAN_RADIUS = 1.15  # Card heights from a card's middle to the point that the fan turns about.
FAN_SIZE = (2.2, 1.6)


class Design(NamedTuple):
    art: str
    name: str


def design_of(content: Content, card: Card) -> Design:
    suit = content.suit_of[card]
    if suit is None:
        return Design(card, card_name(content, card))
    return Design(content.suits[suit].art, content.suits[suit].name)


def card_face(content: Content, card: Card, height: int, *, fanned: bool = False) -> Surface:
    """A fanned card has its name up the left edge, where the next card does not cover it."""
    numeral = "" if card == TRANQUILITY else str(content.value_of[card])
    return _numbered(design_of(content, card), numeral, height, fanned)


def warm_up(content: Content, suits: tuple[str, ...], height: int) -> None:
    """Paint the illustrations before the first frame that needs them, and keep them in the cache."""
    designs = [Design(content.suits[suit].art, content.suits[suit].name) for suit in suits]
    for design in (*designs, design_of(content, CHAOS), design_of(content, TRANQUILITY)):
        _unnumbered(design, height, False)
        _unnumbered(design, height, True)


@cached_art
def card_back(height: int) -> Surface:
    return paint.with_halo(_picture("back", height), theme.BLACK, height / FULL_HEIGHT)


@cached_art
def card_glow(height: int, colour: Colour, degrees: int) -> Surface:
    """To go under a card at that angle."""
    shape = transform.rotozoom(_silhouette(height), -degrees, 1)
    return transform.smoothscale_by(paint.multiplied(shape, colour), paint.BLUR_SHRINK)


@cached_art
def _silhouette(height: int) -> Surface:
    """A card's blurred outline, in white, at the size that blurs are done."""
    small = height // paint.BLUR_SHRINK
    reach = max(1, round(small * GLOW_REACH))
    shape = paint.blank((round(small * SHAPE) + 8 * reach, small + 8 * reach))
    shape.fill((255, 255, 255, 0))
    shape.fill(theme.WHITE, shape.get_rect().inflate(-7 * reach, -7 * reach))
    return transform.gaussian_blur(shape, reach)


def _picture(art: str, height: int) -> Surface:
    size = (round(height * SHAPE), height)
    return paint.framed(f"apocalypse/cards/{art}", size, height * RADIUS, theme.PARCHMENT, height * EDGE)


@cached_art
def _unnumbered(design: Design, height: int, fanned: bool) -> Surface:
    face = _picture(design.art, height).copy()
    edge = round(height * EDGE)
    length = round(height * SPINE_LENGTH) if fanned else face.width - 2 * edge
    band = NAME_BAND.picture(design.name, (length, round(height * BAND_HEIGHT)), height / FULL_HEIGHT)
    if fanned:
        face.blit(transform.rotate(band, 90), (edge, round(height * SPINE_TOP)))
    else:
        face.blit(band, (edge, round(height * BAND_TOP)))
    mark = paint.emblem(f"apocalypse/emblems/{design.art}", round(height * EMBLEM_SIZE), theme.PARCHMENT)
    down = NUMERAL_Y if design.art == TRANQUILITY else EMBLEM_Y  # Tranquility has no numeral.
    _stamp_outlined(face, mark, (height * INDEX_X, height * down))
    return paint.with_halo(face, theme.BLACK, height / FULL_HEIGHT)


@cached_art
def _numbered(design: Design, numeral: str, height: int, fanned: bool) -> Surface:
    face = _unnumbered(design, height, fanned).copy()
    margin = (face.height - height) / 2
    figure = typeset.lettering(numeral, theme.SERIF, round(height * NUMERAL_SIZE), theme.WHITE)
    x = max(height * INDEX_X, figure.width / 2 + 2.5 * height * EDGE)
    _stamp_outlined(face, figure, (margin + x, margin + height * NUMERAL_Y))
    return face


def _stamp_outlined(face: Surface, mark: Surface, centre: tuple[float, float]) -> None:
    """A dark outline lets it read on any picture."""
    rect = mark.get_rect(center=centre)
    shade = paint.multiplied(mark, theme.NIGHT)
    step = max(1, face.height // 200)
    face.blits([(shade, rect.move(x, y)) for x in (-step, step) for y in (-step, 2 * step)])
    face.blit(mark, rect)


@cached_art
def fan_of_backs(count: int, height: int) -> Surface:
    fan = paint.blank((round(height * FAN_SIZE[0]), round(height * FAN_SIZE[1])))
    for index in range(count):
        degrees = round(FAN_STEP * (index - (count - 1) / 2) * min(1, FAN_OPEN_CARDS / count))
        back = _tilted_back(height, degrees)
        arm = Vector2(0, -height * FAN_RADIUS)
        paint.stamp(fan, back, arm.rotate(degrees) - arm + fan.get_rect().center)
    return fan


@cached_art
def _tilted_back(height: int, degrees: int) -> Surface:
    return transform.rotozoom(card_back(height), -degrees, 1)


@cached_art
def token(suit: Suit, black: bool, side: int) -> Surface:
    """The black side keeps a dull emblem, so that its suit can still be told."""
    face = paint.coin(side, BLACK_SIDE if black else suit.colour, BLACK_RIM if black else theme.GOLD).copy()
    ink = paint.mix(suit.colour, BLACK_RIM, DULLNESS) if black else theme.WHITE
    mark = paint.emblem(f"apocalypse/emblems/{suit.art}", round(side * TOKEN_EMBLEM), ink)
    paint.stamp(face, mark, (side / 2, side * TOKEN_FACE_Y))
    return paint.with_halo(face, theme.BLACK, side * TOKEN_SHADOW)
