"""Sets a row of icons, with their numbers and keywords, as a typesetter sets words."""

from itertools import pairwise
from typing import NamedTuple, TypeAlias

from pygame import Surface

from game.titles.horsemen.table.painters import glass
from game.titles.horsemen.table.palette import Ink
from game.ui import paint, theme, typeset
from game.ui.cache import cached_art

# In ems.
ICON = 1.22
LINE = 1.34
SPACE = 0.26


class Glyph(NamedTuple):
    """Words, an icon or both, which stay together on a line."""

    text: str = ""
    icon: str = ""
    keyword: bool = False
    closes: bool = False  # A semicolon follows, to end a keyword's reach.
    opens: bool = False  # It is the first of an effect.


Row: TypeAlias = tuple[Glyph, ...]

PER = "/"
MORE = Glyph(typeset.ELLIPSIS, keyword=True)


def line_height(pixels: int) -> int:
    return round(pixels * LINE)


@cached_art
def _glyph(glyph: Glyph, ink: Ink, pixels: int) -> Surface:
    parts = []
    if glyph.text:
        colour = ink.keyword if glyph.keyword else ink.text
        parts.append(typeset.lettering(glyph.text, theme.SANS_BOLD, pixels, colour))
    if glyph.icon:
        parts.append(glass.icon(glyph.icon, round(pixels * ICON)))
    if glyph.closes:
        parts.append(typeset.lettering(";", theme.SANS_BOLD, pixels, ink.keyword))
    art = paint.blank((sum(part.width for part in parts), line_height(pixels)))
    left = 0
    for part in parts:
        art.blit(part, (left, (art.height - part.height) // 2))
        left += part.width
    return art


def _width(line: list[Surface], pixels: int) -> int:
    return sum(part.width for part in line) + round(pixels * SPACE) * max(0, len(line) - 1)


def _lines(row: Row, ink: Ink, pixels: int, width: int) -> list[list[Surface]]:
    """Lines break between effects, unless that would take more of them."""
    arts = [_glyph(glyph, ink, pixels) for glyph in row]
    if _width(arts, pixels) <= width:
        return [arts]
    words = [index + 1 + _leads(*pair) for index, pair in enumerate(pairwise((*row, Glyph())))]
    starts = [index for index, glyph in enumerate(row) if glyph.opens]
    effects = words.copy()
    for start, end in pairwise([*starts, len(row)]):
        effects[start] = max(end, words[start])
    return min((_broken(arts, ends, pixels, width) for ends in (effects, words)), key=len)


def _leads(glyph: Glyph, following: Glyph) -> bool:
    """It must not be left at the end of a line."""
    return glyph.keyword or following.text.startswith(PER) or glyph.text.endswith(":")


def _broken(arts: list[Surface], ends: list[int], pixels: int, width: int) -> list[list[Surface]]:
    """A glyph starts a new line unless there is room for it and all that follow, up to its end."""
    lines: list[list[Surface]] = [[]]
    for index, end in enumerate(ends):
        if lines[-1] and _width(lines[-1] + arts[index:end], pixels) > width:
            lines.append([])
        lines[-1].append(arts[index])
    return lines


def lines_needed(row: Row, ink: Ink, pixels: int, width: int) -> int:
    return len(_lines(row, ink, pixels, width))


def widest_glyph(row: Row, ink: Ink, pixels: int) -> int:
    return max((_glyph(glyph, ink, pixels).width for glyph in row), default=0)


@cached_art
def inscribed(row: Row, ink: Ink, pixels: int, width: int = typeset.UNBOUNDED, most: int = 1) -> Surface:
    """No larger than it needs to be. A row of more than `most` lines ends in an ellipsis."""
    lines = _lines(row, ink, pixels, width)
    if len(lines) > most:
        lines = lines[:most]
        lines[-1].append(_glyph(MORE, ink, pixels))
        while len(lines[-1]) > 1 and _width(lines[-1], pixels) > width:
            del lines[-1][-2]
    pitch = line_height(pixels)
    art = paint.blank((max(1, *(_width(line, pixels) for line in lines)), pitch * len(lines)))
    for number, line in enumerate(lines):
        left = 0
        for part in line:
            art.blit(part, (left, number * pitch))
            left += part.width + round(pixels * SPACE)
    return art


def share_lines(needs: list[int], most: int) -> list[int]:
    """Lines for each of several rows, taken from the longest until they fit."""
    given = list(needs)
    while sum(given) > most and max(given) > 1:
        given[given.index(max(given))] -= 1
    return given
