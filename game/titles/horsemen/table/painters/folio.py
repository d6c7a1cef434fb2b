"""An illuminated page: any card or piece enlarged, with its icons put into sentences."""

from typing import NamedTuple

from pygame import Surface

from game.titles.horsemen.cards import Art
from game.titles.horsemen.table.painters import glass, inscription, palette
from game.titles.horsemen.table.painters.inscription import Glyph, Row
from game.ui import paint, theme, typeset
from game.ui.cache import cached_art
from game.ui.theme import Colour, Style

WIDTH = 520
PICTURE = 170
MARGIN = 18
PAD = 6
ICON_TEXT = 22
MOST_ICON_LINES = 4
TITLE = Style(theme.SERIF, 30, theme.BRIGHT_GOLD)
SUBTITLE = Style(theme.SANS, 19, theme.PARCHMENT)
PROSE = Style(theme.SANS, 21, theme.INK)


class Section(NamedTuple):
    heading: str
    icon: str = ""
    row: Row = ()
    prose: str = ""
    lit: bool = False


class Folio(NamedTuple):
    title: str
    subtitle: str
    sections: tuple[Section, ...]
    art: Art | None = None
    figure: tuple[str, str] | None = None  # A folder of art and a name, drawn in place of the motif.
    edge: Colour = theme.GOLD


@cached_art
def page(folio: Folio, scale: float) -> Surface:
    width = round(WIDTH * scale)
    bands = [_heading(folio, width, scale)]
    if folio.art:
        bands.insert(0, glass.window(folio.art, (width, round(PICTURE * scale)), figure=folio.figure))
    for number, section in enumerate(folio.sections):
        ground = palette.GILT if section.lit else (palette.VELLUM, palette.OLD_VELLUM)[number % 2]
        bands.append(_band(_section(section, width, scale), ground, width, scale))
    whole = _stacked(bands, width)
    return paint.rounded(whole, 2 * PAD * scale, folio.edge, PAD / 2 * scale)


def _heading(folio: Folio, width: int, scale: float) -> Surface:
    lines = _prose(folio.title, TITLE, width, scale) + _prose(folio.subtitle, SUBTITLE, width, scale)
    return _band(lines, palette.LEAD, width, scale)


def _section(section: Section, width: int, scale: float) -> list[Surface]:
    lead = [Glyph(icon=section.icon)] if section.icon else []
    row = (*lead, Glyph(f"{section.heading} ", keyword=True), *section.row)
    room = width - round(2 * MARGIN * scale)
    icons = inscription.inscribed(row, palette.ON_VELLUM, round(ICON_TEXT * scale), room, MOST_ICON_LINES)
    return [icons, *_prose(section.prose, PROSE, width, scale)]


def _prose(words: str, style: Style, width: int, scale: float) -> list[Surface]:
    pixels, face = round(style.size * scale), typeset.able_style(words, style).face
    lines = typeset.wrap(words, face, pixels, width - round(2 * MARGIN * scale)) if words else ()
    return [typeset.lettering(line, face, pixels, style.colour) for line in lines]


def _band(lines: list[Surface], ground: Colour, width: int, scale: float) -> Surface:
    text, pad = _stacked(lines, width), round(PAD * scale)
    band = paint.blank((width, text.height + 3 * pad))
    band.fill(ground)
    band.blit(text, (round(MARGIN * scale), pad * 3 // 2))
    return band


def _stacked(parts: list[Surface], width: int) -> Surface:
    whole, top = paint.blank((width, sum(part.height for part in parts))), 0
    for part in parts:
        whole.blit(part, (0, top))
        top += part.height
    return whole
