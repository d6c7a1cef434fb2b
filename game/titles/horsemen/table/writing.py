"""Putting enlarged pages and rows of icons on the canvas, as large as their room and the text size allow."""

from pygame import FRect, Surface

from game.titles.horsemen.table import palette
from game.titles.horsemen.table.painters import folio, inscription
from game.titles.horsemen.table.painters.folio import Folio
from game.titles.horsemen.table.painters.inscription import Row
from game.ui import theme, typeset
from game.ui.canvas import LEAD, Align, Canvas
from game.ui.layout import box

PAGE_SHADOW = palette.PANEL._replace(radius=folio.CORNER)


def draw_page(canvas: Canvas, page: Folio, room: FRect, place: float = 0, align: Align = "centre") -> None:
    """At the room's top, or `place` of the way to its foot. Only a pack's longest page has to be shrunk."""
    art = _large_page(canvas, page, room) if canvas.enlarged else folio.page(page, canvas.scale, room.height)
    art = canvas.zoomed(art, min(1, room.height * canvas.scale / art.height))
    rect = box(room.center, art.width / canvas.scale, art.height / canvas.scale)
    rect.top = room.top + (room.height - rect.height) * place
    rect.move_ip((room.width - rect.width) * (LEAD[align] - LEAD["centre"]), 0)
    canvas.slab(rect, PAGE_SHADOW)
    canvas.image(art, rect.center)


def _large_page(canvas: Canvas, page: Folio, room: FRect) -> Surface:
    growth = canvas.growth
    return folio.large_page(page, canvas.scale * growth, room.width / growth, room.height / growth)


def length_of(canvas: Canvas, row: Row, size: float = theme.SMALLEST_TEXT) -> float:
    """On one line."""
    return inscription.inscribed(row, palette.ON_DARK, canvas.px(size)).width / canvas.scale


def inscribe(
    canvas: Canvas, row: Row, rect: FRect, align: Align = "left", size: float = theme.SMALLEST_TEXT
) -> float:
    """A row of icons on a dark ground, in as many lines as the rect holds. Returns the width used."""
    pixels, measure = _grown_pixels(canvas, row, rect, size), canvas.px(rect.width)
    most = max(1, canvas.px(rect.height) // inscription.line_height(pixels))
    art = inscription.inscribed(row, palette.ON_DARK, pixels, measure, most)
    width = art.width / canvas.scale
    centre = (rect.x + (rect.width - width) * LEAD[align] + width / 2, rect.centery)
    canvas.painted_text(art, centre, theme.LABEL.sized(size), pixels)
    return width


def _grown_pixels(canvas: Canvas, row: Row, rect: FRect, size: float) -> int:
    """As far as the whole row still fits."""
    width, height = canvas.px_size(*rect.size)
    for growth in typeset.growths(canvas.growth):
        pixels = canvas.px(size * growth)
        lines = inscription.lines_needed(row, palette.ON_DARK, pixels, width)
        is_narrow_enough = inscription.widest_glyph(row, palette.ON_DARK, pixels) <= width
        if is_narrow_enough and lines * inscription.line_height(pixels) <= height:
            return pixels
    return canvas.px(size)
