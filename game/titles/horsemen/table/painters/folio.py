"""An illuminated page: any card or piece enlarged, with its icons put into sentences."""

import math
from typing import NamedTuple

from pygame import Surface

from game.titles.horsemen.cards import Art
from game.titles.horsemen.table import palette
from game.titles.horsemen.table.painters import glass, inscription
from game.titles.horsemen.table.painters.inscription import Glyph, Row
from game.ui import paint, theme, typeset
from game.ui.cache import cached_art
from game.ui.shelves import PAGE_WIDTH
from game.ui.theme import Colour, Style

WIDTH = PAGE_WIDTH
MARGIN = 18
CORNER = 12
EDGE = 3
MOST_ICON_LINES = 6
TITLE = Style(theme.SERIF, 30, theme.BRIGHT_GOLD)
SUBTITLE = Style(theme.SANS, 19, theme.PARCHMENT)
PROSE = Style(theme.SANS, 21, theme.INK)


class Setting(NamedTuple):
    """How generously a page is set."""

    picture: float
    icons: float
    prose: float
    padding: float


SETTINGS = (  # A long page takes the first that lets it fit.
    Setting(170, 22, 21, 9),
    Setting(130, 20, 19, 6),
    Setting(0, 20, 19, 6),
    Setting(0, theme.SMALLEST_TEXT, theme.SMALLEST_TEXT, 3),
)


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

    def followed_by(self, *sections: Section) -> "Folio":
        return self._replace(sections=(*self.sections, *sections))


@cached_art
def page(folio: Folio, scale: float, tallest: float = math.inf) -> Surface:
    """It is taller than `tallest` only if it would be so in the smallest readable type."""
    return _first_that_fits(folio, scale, tallest, [(WIDTH, setting) for setting in SETTINGS])


@cached_art
def large_page(folio: Folio, scale: float, widest: float, tallest: float) -> Surface:
    """Its `scale` includes the text size. It drops its picture and spreads before its type shrinks."""
    usual, *smaller = SETTINGS
    bare, narrow = usual._replace(picture=0, padding=smaller[0].padding), min(WIDTH, widest)
    full = [(narrow, usual), (narrow, bare), (widest, bare)]
    return _first_that_fits(
        folio, scale, tallest, full + [(widest, each) for each in smaller if not each.picture]
    )


def _first_that_fits(
    folio: Folio, scale: float, tallest: float, layouts: list[tuple[float, Setting]]
) -> Surface:
    for measure, setting in layouts:
        width = round(measure * scale)
        bands = _bands(folio, setting, width, scale)
        picture = round(setting.picture * scale) if folio.art else 0
        if picture + sum(band.height for band in bands) <= tallest * scale:
            break
    if folio.art and picture:
        bands.insert(0, glass.window(folio.art, (width, picture), figure=folio.figure))
    return paint.rounded(_stacked(bands, width), CORNER * scale, folio.edge, EDGE * scale)


def _bands(folio: Folio, setting: Setting, width: int, scale: float) -> list[Surface]:
    heading = _prose(folio.title, TITLE, width, scale) + _prose(folio.subtitle, SUBTITLE, width, scale)
    bands = [_band(heading, palette.LEAD, setting, width, scale)]
    for number, section in enumerate(folio.sections):
        ground = palette.GILT if section.lit else (palette.VELLUM, palette.OLD_VELLUM)[number % 2]
        bands.append(_band(_section(section, setting, width, scale), ground, setting, width, scale))
    return bands


def _section(section: Section, setting: Setting, width: int, scale: float) -> list[Surface]:
    prose = _prose(section.prose, PROSE.sized(setting.prose), width, scale)
    if not section.heading:
        return prose
    lead = [Glyph(icon=section.icon)] if section.icon else []
    row = (*lead, Glyph(f"{section.heading} ", keyword=True), *section.row)
    pixels, room = round(setting.icons * scale), width - round(2 * MARGIN * scale)
    return [inscription.inscribed(row, palette.ON_VELLUM, pixels, room, MOST_ICON_LINES), *prose]


def _prose(words: str, style: Style, width: int, scale: float) -> list[Surface]:
    pixels, face = round(style.size * scale), typeset.able_style(words, style).face
    lines = typeset.wrap(words, face, pixels, width - round(2 * MARGIN * scale)) if words else ()
    return [typeset.lettering(line, face, pixels, style.colour) for line in lines]


def _band(lines: list[Surface], ground: Colour, setting: Setting, width: int, scale: float) -> Surface:
    top = round(setting.padding * scale)
    band = paint.blank((width, sum(line.height for line in lines) + 2 * top))
    band.fill(ground)
    for line in lines:
        band.blit(line, (round(MARGIN * scale), top))
        top += line.height
    return band


def _stacked(parts: list[Surface], width: int) -> Surface:
    whole, top = paint.blank((width, sum(part.height for part in parts))), 0
    for part in parts:
        whole.blit(part, (0, top))
        top += part.height
    return whole
