"""Type and icons, rasterised at their final pixel size and fitted to the room that they have."""

import re
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

import pygame
from pygame import Font, Surface

from game.ui.cache import cached_art
from game.ui.theme import ICONS, LARGEST_GROWN, SANS_BOLD, SERIF, SMALLEST_TEXT, Colour, Face, Style

ELLIPSIS = "…"
MINUS = "\N{MINUS SIGN}"
LINE_HEIGHT = 1.3
GROWN_LINE_HEIGHT = 1.18  # Large type needs less space between its lines.
LEAST_LINE_HEIGHT = 1.12  # A line grows only as far as leaves room for its descenders.
GROWTH_STEP = 0.125
CLEARANCE = 0.3  # Of the type's size: a line that grows leaves this much of its room, so as to touch nothing.
KERNING = 0.1  # Of the type's size: the most that a word shifts when it is set in a line.
CUT_STRIDE = 40  # Text that must be cut loses one letter in so many at each try.
LEAST_PIECED = 3  # Words.
UNBOUNDED = 1 << 20
# A missing glyph draws as a box, and the font cannot be asked which it lacks.
DRAWABLE = re.compile("[ -~\u00a1-\u017f\u0218-\u021b\u0386-\u03ce\u0400-\u045f\u0490\u0491\u2019]*")
GREEK = re.compile("[\u0370-\u03ff]")


class Fitted(NamedTuple):
    text: str
    pixels: int
    cut: bool
    leading: float = LINE_HEIGHT


@lru_cache(maxsize=96)
def font(face: Face, pixels: int) -> Font:
    loaded = Font(face.path, pixels)
    loaded.set_linesize(round(pixels * LINE_HEIGHT))
    return loaded


def able_style(text: str, style: Style) -> Style:
    """Only the sans has Greek, which a player's name may bring into a heading."""
    if style.face == SERIF and GREEK.search(text):
        return style._replace(face=SANS_BOLD)
    return style


@lru_cache(maxsize=2048)
def fit(text: str, style: Style, scale: float, width: int, height: int | None) -> Fitted:
    """Shrink toward the smallest readable size, then shorten. With a height the text wraps; without, not."""
    text = text.replace("\0", "")
    pixels, smallest = round(style.size * scale), round(SMALLEST_TEXT * scale)
    if height is None and (needed := font(style.face, pixels).size(text)[0]) > width:
        # Each size tried opens a font, so those that are plainly too large are passed over.
        pixels = min(pixels, max(smallest, pixels * width // needed + 1))
    while pixels > smallest and not _fits(text, style.face, pixels, width, height):
        pixels -= 1
    shown = text
    kept = len(text)
    while kept and not _fits(shown, style.face, pixels, width, height):
        kept -= 1 + kept // CUT_STRIDE
        shown = text[:kept].rstrip() + ELLIPSIS
    return Fitted(shown, max(1, pixels), shown != text)


def growths(most: float) -> list[float]:
    """The steps by which text may grow, largest first."""
    return [1 + step * GROWTH_STEP for step in range(round((most - 1) / GROWTH_STEP), 0, -1)]


def clearance(pixels: int) -> int:
    return round(pixels * CLEARANCE)


def grown(size: float, growth: float) -> float:
    return min(size * growth, max(size, LARGEST_GROWN))


@lru_cache(maxsize=2048)
def grow(
    text: str, style: Style, scale: float, growth: float, room: tuple[int, int], *, wraps: bool
) -> Fitted | None:
    """As large as fits the room, in steps, so that neighbours tend to agree. None if it cannot grow."""
    text, (width, height) = text.replace("\0", ""), room
    for step in growths(growth):
        pixels = round(grown(style.size, step) * scale)
        is_low_enough = int(pixels * LEAST_LINE_HEIGHT) <= height
        measure = width if wraps else width - clearance(pixels)
        if is_low_enough and _fits(
            text, style.face, pixels, measure, height if wraps else None, GROWN_LINE_HEIGHT
        ):
            return Fitted(text, pixels, False, GROWN_LINE_HEIGHT)
    return None


def _fits(
    text: str, face: Face, pixels: int, width: int, height: int | None, leading: float = LINE_HEIGHT
) -> bool:
    if height is None:
        return font(face, pixels).size(text)[0] <= width
    return len(wrap(text, face, pixels, width)) * round(pixels * leading) <= height


@lru_cache(maxsize=2048)
def wrap(text: str, face: Face, pixels: int, width: int) -> tuple[str, ...]:
    measure = font(face, pixels).size
    if "\n" not in text and _within(text, face, pixels, width):
        return (text.strip(),)
    lines = []
    for paragraph in text.split("\n"):
        line = ""
        for word in paragraph.split():
            longer = f"{line} {word}".lstrip()
            if _within(longer, face, pixels, width):
                line = longer
                continue
            if line:
                lines.append(line)
            line = word
            while len(line) > 1 and not _within(line, face, pixels, width):  # A long word is broken.
                fitting = max(1, len(line) * width // measure(line)[0] - 1)
                lines.append(line[:fitting])
                line = line[fitting:]
        lines.append(line)
    return tuple(lines)


def _within(line: str, face: Face, pixels: int, width: int) -> bool:
    """Shaping a line is slow, so it is done only if the widths of its words leave a doubt."""
    words = line.split(" ")
    room = width - sum([_width(f"{word} ", face, pixels) for word in words]) + _width(" ", face, pixels)
    if abs(room) > len(words) * (1 + pixels * KERNING):
        return room > 0
    return font(face, pixels).size(line)[0] <= width


@lru_cache(maxsize=4096)
def _width(word: str, face: Face, pixels: int) -> int:
    return font(face, pixels).size(word)[0]


@cached_art
def lettering(text: str, face: Face, pixels: int, colour: Colour) -> Surface:
    """One line, placed in its surface so that centring the surface centres the capitals."""
    words = text.split(" ")
    if len(words) < LEAST_PIECED or not words[0]:
        return _rendered(text, face, pixels, colour)
    # Rendering is slow and words recur, so a sentence is pieced together, to the width that the font gives.
    line = Surface((font(face, pixels).size(text)[0], round(pixels * LINE_HEIGHT)), pygame.SRCALPHA)
    lefts = [0, *accumulate(_width(f"{word} ", face, pixels) for word in words[:-1])]
    stretch = (line.width - _width(words[-1], face, pixels)) / lefts[-1]
    for word, left in zip(words, lefts, strict=True):
        if word:
            line.blit(lettering(word, face, pixels, colour), (round(left * stretch), 0))
    return line


def _rendered(text: str, face: Face, pixels: int, colour: Colour) -> Surface:
    chosen = font(face, pixels)
    line = chosen.render(text or " ", True, colour)
    metrics = chosen.metrics("H")[0]
    cap_height = metrics[3] if metrics else pixels
    placed = Surface((line.width, round(pixels * LINE_HEIGHT)), pygame.SRCALPHA)
    baseline = (placed.height + cap_height) // 2
    placed.blit(line, (0, baseline - chosen.get_ascent()))
    return placed


@cached_art
def icon(name: str, pixels: int, colour: Colour) -> Surface:
    """A Material Design icon, cropped to its ink."""
    from fonticon_mdi7 import MDI7  # Its seven thousand names would hold up the first frame.

    glyph = font(ICONS, pixels).render(getattr(MDI7, name)[-1], True, colour)
    return glyph.subsurface(glyph.get_bounding_rect()).copy()
