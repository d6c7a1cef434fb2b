"""The faces of relics and events as they lie on the table. `folio` paints them enlarged."""

import math
from functools import lru_cache
from typing import NamedTuple

from pygame import Rect, Surface

from game.titles.horsemen.cards import Art, EventCard, Relic
from game.titles.horsemen.content import Content
from game.titles.horsemen.language.terms import SLOTS, Slot
from game.titles.horsemen.table import palette
from game.titles.horsemen.table.painters import glass, glyphs, inscription
from game.titles.horsemen.table.painters.inscription import Row
from game.titles.horsemen.words import NUMERALS
from game.ui import paint, theme, typeset
from game.ui.cache import cached_art
from game.ui.layout import spread
from game.ui.paint import Size
from game.ui.theme import Colour

RELIC_SIZE = (168, 252)
TEXT = theme.SMALLEST_TEXT
EDGE = 3
RADIUS = 9
MARK = 24  # The margin that holds a row's mark.
PAD = 3
NAME_PITCH = 20
MOST_NAME_LINES = 2
MOST_RELIC_LINES = 7
MOST_UNPRICED_LINES = 8  # With no price to show, a card gives up its picture before its icons.
EVENT_PICTURES = (84, 56, 28)  # Its picture narrows until its icons fit.
EVENT_NAME = 27
LOW_PICTURE = 76
TILE_PICTURE = 60
SLIP_NAME = 24
TILE_ZOOM = 1.25  # For a short row.
STAGE_EDGES = ("#b07a44", palette.SILVER, palette.GILT)
NAME_BAND = (14, 9, 18, 215)
TRAIT_SIDE = 24
TRAITS_SPAN = 2.2  # The least room, in badges, in which three can still be told apart.
TRAIT_MOTIFS = {
    **{"weapon": "sword", "armor": "shield", "vessel": "chalice", "scripture": "scroll", "tool": "key"},
    **{"rite": "candle", "flame": "flame", "water": "wave", "earth": "mountain", "air": "whirlwind"},
    **{"revelation": "eye", "wrath": "thunderbolt", "mercy": "dove", "dominion": "crown"},
}


class Line(NamedTuple):
    """A row of icons on vellum, after its mark: a slot's icon, or an event's numeral."""

    mark: str
    row: Row
    lit: bool = False


class Face(NamedTuple):
    """All that is printed on a card, so that its picture can be cached."""

    name: str
    art: Art
    lines: tuple[Line, ...]
    edge: Colour
    traits: tuple[str, ...] = ()
    price: Row = ()


def relic_face(content: Content, relic: Relic, *, priced: bool = False, only: Slot | None = None) -> Face:
    slots = [only] if only else SLOTS
    lines = tuple(Line(slot, glyphs.of_column(relic.columns[slot], content)) for slot in slots)
    price = glyphs.of_column(relic.cost, content) if priced and relic.cost else ()
    return Face(relic.name, relic.art, lines, STAGE_EDGES[relic.stage], relic.traits, price)


def event_face(content: Content, event: EventCard, heroes: int, row: int, *, final: bool = False) -> Face:
    """The rows that have passed are left off. In the final hour, all that are left strike."""
    rows = [glyphs.of_column(each.for_heroes[heroes], content) for each in event.rows]
    lines = [Line(NUMERALS[index], rows[index], lit=final or index == row) for index in range(row, len(rows))]
    lines.append(Line("shield", glyphs.of_column(event.prevent.for_heroes[heroes], content)))
    return Face(event.name, event.art, tuple(lines), palette.RUBRIC)


@cached_art
def relic(face: Face, scale: float, width: float = RELIC_SIZE[0]) -> Surface:
    size = (round(width * scale), round(RELIC_SIZE[1] * scale))
    card, edge = paint.blank(size), round(EDGE * scale)
    page = _page(face.lines, size[0] - 2 * edge, _most_lines(face), scale)
    name = _name_band(face.name, size[0], scale)
    top = size[1] - page.height - edge
    tag = _price_tag(face.price, size[0], scale) if face.price else None
    room = Rect(0, edge, size[0], max(1, top - name.height * 2 // 3 - edge))
    if tag and room.height > LOW_PICTURE * scale:  # The motif keeps its head clear of the price.
        room = Rect(0, room.top + tag.height // 2, room.width, room.height - tag.height // 2)
    card.blit(glass.window(face.art, (size[0], top), room))
    card.blit(name, (0, top - name.height))
    card.blit(page, (edge, top))
    if tag:
        card.blit(tag, (edge, edge))
    picture = Rect(edge, edge, size[0] - 2 * edge, top - name.height - edge)
    _add_traits(card, face.traits, _room_for_traits(picture, tag, scale), scale)
    return _bound(card, face.edge, scale)


@cached_art
def event(face: Face, size: Size, scale: float) -> Surface:
    card, top = paint.blank(size), round(EVENT_NAME * scale)
    lefts = [round(width * scale) for width in EVENT_PICTURES]
    fitting = (left for left in lefts if _fills(face, (size[0] - left, size[1] - top), scale))
    left = next(fitting, lefts[-1])
    card.fill(palette.LEAD)
    card.blit(glass.window(face.art, (left, size[1])))
    _add_name(card, face.name, Rect(left, round(scale), size[0] - left, top), scale)
    card.blit(_filled_page(face.lines, (size[0] - left, size[1] - top), scale), (left, top))
    return _bound(card, face.edge, scale)


@cached_art
def tile(face: Face, size: Size, scale: float) -> Surface:
    """A relic in its slot, which shows only the row that it will give."""
    card, top = paint.blank(size), round(TILE_PICTURE * scale)
    if not _fills(face, (size[0], size[1] - top), scale):
        return _tall_tile(face, size, scale)
    card.fill(palette.LEAD)
    card.blit(glass.window(face.art, (top, top)))
    card.blit(_name_band(face.name, size[0] - top, scale, top), (top, 0))
    zoom = TILE_ZOOM if _fills(face, (size[0], size[1] - top), scale * TILE_ZOOM, most=1) else 1
    card.blit(_filled_page(face.lines, (size[0], size[1] - top), scale * zoom), (0, top))
    return _bound(card, face.edge, scale)


def _tall_tile(face: Face, size: Size, scale: float) -> Surface:
    """A long row takes the picture's room, and a long name that of the seal."""
    if slip_fits(face, size, scale):
        return slip(face, size, scale)
    card, name = paint.blank(size), _name_band(face.name, size[0], scale)
    card.fill(palette.LEAD)
    card.blit(name)
    card.blit(_filled_page(face.lines, (size[0], size[1] - name.height), scale), (0, name.height))
    return _bound(card, face.edge, scale)


@cached_art
def slip(face: Face, size: Size, scale: float) -> Surface:
    """A relic of a hand so large that it lies in two rows. Its picture shrinks to a seal."""
    card, top = paint.blank(size), round(SLIP_NAME * scale)
    card.fill(palette.LEAD)
    card.blit(glass.window(face.art, (top + round(EDGE * scale), top)))
    _add_name(card, face.name, Rect(top, round(scale), size[0] - top, top), scale)
    card.blit(_filled_page(face.lines, (size[0], size[1] - top), scale), (0, top))
    return _bound(card, face.edge, scale)


def relic_fits(face: Face, scale: float, width: float) -> bool:
    inside = round(width * scale) - 2 * round(EDGE * scale)
    named = len(_name_lines(face.name, inside, scale)) <= MOST_NAME_LINES
    return named and _lines_needed(face.lines, inside, scale) <= _most_lines(face)


def slip_fits(face: Face, size: Size, scale: float) -> bool:
    top = round(SLIP_NAME * scale)
    named = len(_name_lines(face.name, size[0] - top, scale)) == 1
    return named and _fills(face, (size[0], size[1] - top), scale)


def _most_lines(face: Face) -> int:
    return MOST_RELIC_LINES if face.price else MOST_UNPRICED_LINES


def _fills(face: Face, size: Size, scale: float, most: int = 0) -> bool:
    """Whether its icons fit on a page of this size."""
    return _lines_needed(face.lines, size[0], scale) <= (most or _lines_in(size[1], scale))


@lru_cache(maxsize=4096)
def _lines_needed(lines: tuple[Line, ...], width: int, scale: float) -> float:
    """Without end, if any one glyph is wider than the page."""
    pixels, room = round(TEXT * scale), _room_for_icons(width, scale)
    if any(inscription.widest_glyph(line.row, palette.ON_VELLUM, pixels) > room for line in lines):
        return math.inf
    return sum(inscription.lines_needed(line.row, palette.ON_VELLUM, pixels, room) for line in lines)


def _bound(card: Surface, edge: Colour, scale: float) -> Surface:
    return paint.rounded(card, RADIUS * scale, edge, EDGE * scale)


def _name_lines(name: str, width: int, scale: float) -> tuple[str, ...]:
    return typeset.wrap(name, theme.SERIF, round(TEXT * scale), width - round(4 * PAD * scale))


def _add_name(card: Surface, name: str, room: Rect, scale: float) -> None:
    room = room.inflate(-round(4 * PAD * scale), 0)
    fitted = typeset.fit(name, theme.HEADING.sized(TEXT + PAD), scale, room.width, None)
    art = typeset.lettering(fitted.text, theme.SERIF, fitted.pixels, theme.BRIGHT_GOLD)
    card.blit(art, art.get_rect(midleft=room.midleft))


def _name_band(name: str, width: int, scale: float, height: int = 0) -> Surface:
    pixels, pitch, pad = round(TEXT * scale), round(NAME_PITCH * scale), round(PAD * scale)
    lines = _name_lines(name, width, scale)
    band = paint.blank((width, height or len(lines) * pitch + 2 * pad))
    band.fill(NAME_BAND)
    for line, y in zip(lines, spread(band.height / 2, len(lines), pitch), strict=True):
        art = typeset.lettering(line, theme.SERIF, pixels, theme.BRIGHT_GOLD)
        paint.stamp(band, art, (width / 2, y))
    return band


def _price_tag(price: Row, width: int, scale: float) -> Surface:
    pad = round(PAD * scale)
    icons = inscription.inscribed(price, palette.ON_VELLUM, round(TEXT * scale), width - 6 * pad, 2)
    tag = paint.blank((icons.width + 4 * pad, icons.height + 2 * pad))
    tag.fill(palette.VELLUM)
    paint.stamp(tag, icons)
    return paint.rounded(tag, 2 * pad, palette.LEAD, pad / 2)


def _room_for_traits(picture: Rect, tag: Surface | None, scale: float) -> Rect:
    """Down the picture's right side if there is room, or else along its top, or else beneath the price."""
    side = round(TRAIT_SIDE * scale)
    taken = Rect(picture.topleft, tag.size if tag else (0, 0))
    top = taken.bottom if taken.right > picture.right - side else picture.top
    rooms = (
        Rect(picture.right - side, top, side, picture.bottom - top),
        Rect(taken.right, picture.top, picture.right - taken.right, side),
        Rect(picture.left, taken.bottom, picture.width, min(side, picture.bottom - taken.bottom)),
    )
    fitting = (room for room in rooms if min(room.size) == side and max(room.size) >= TRAITS_SPAN * side)
    return next(fitting, rooms[1])


def _add_traits(card: Surface, traits: tuple[str, ...], room: Rect, scale: float) -> None:
    """They overlap if they must, from the room's top right corner."""
    side = round(TRAIT_SIDE * scale)
    pitch = min(side, max(0, max(room.size) - side) / (len(traits) - 1))
    for number, trait in enumerate(traits):
        across, down = (0, number) if room.height > side else (len(traits) - 1 - number, 0)
        card.blit(_trait_badge(trait, side), (room.right - side - across * pitch, room.top + down * pitch))


@cached_art
def _trait_badge(trait: str, side: int) -> Surface:
    badge = paint.svg((side, side), f'<circle cx="1" cy="1" r="1" fill="{palette.LEAD}"/>', (2, 2))
    motif = glass.drawing("motifs", TRAIT_MOTIFS[trait], (side * 5 // 6,) * 2)
    paint.stamp(badge, motif)
    return badge


def _filled_page(lines: tuple[Line, ...], size: Size, scale: float) -> Surface:
    return _page(lines, size[0], _lines_in(size[1], scale), scale, size[1] - round(EDGE * scale))


def _lines_in(height: int, scale: float) -> int:
    return (height - round(EDGE * scale)) // inscription.line_height(round(TEXT * scale))


def _room_for_icons(width: int, scale: float) -> int:
    return width - round(MARK * scale) - round(2 * PAD * scale)


def _page(lines: tuple[Line, ...], width: int, most: int, scale: float, height: int = 0) -> Surface:
    """Bands of vellum, which share out any height that is to spare."""
    pixels, margin, ink = round(TEXT * scale), round(MARK * scale), palette.ON_VELLUM
    room = _room_for_icons(width, scale)
    needs = [inscription.lines_needed(line.row, ink, pixels, room) for line in lines]
    counts = inscription.share_lines(needs, most)
    rows = [
        inscription.inscribed(line.row, ink, pixels, room, n) for line, n in zip(lines, counts, strict=True)
    ]
    written = sum(row.height for row in rows)
    page = paint.blank((width, height or written + len(rows) * round(PAD * scale)))
    spare, top = (page.height - written) / len(rows), 0.0
    for number, (line, row) in enumerate(zip(lines, rows, strict=True)):
        band = Rect(0, round(top), width, round(row.height + spare) + 1)
        page.fill(palette.GILT if line.lit else (palette.VELLUM, palette.OLD_VELLUM)[number % 2], band)
        sign = _mark(line.mark, pixels)
        paint.stamp(page, sign, (margin * 0.55, band.centery))
        page.blit(row, row.get_rect(midleft=(margin + round(PAD * scale), band.centery)))
        top += row.height + spare
    return page


def _mark(name: str, pixels: int) -> Surface:
    if name in NUMERALS:
        return typeset.lettering(name, theme.SANS_BOLD, pixels, palette.RUBRIC)
    return glass.icon(name, round(pixels * 1.1))
