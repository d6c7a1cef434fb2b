"""The card of a hint, a lesson or a review, and the light that it puts on the table.

The card settles wherever it hides least, and the mouse can move it.
"""

from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from pygame import FRect, Surface

from game.ui import paint, placing, theme, widgets
from game.ui.cache import cached_art
from game.ui.canvas import Canvas
from game.ui.focus import Target
from game.ui.layout import GAP, Point, box, columns, cut_bottom, cut_left, cut_right, cut_top, inset
from game.ui.table import Table

CARD = "coach"  # The key of its target.
INK = "#7fe6ff"
FINISH = theme.Finish("#1d3040", "#101b26", INK, radius=16, edge_width=2.5)
HEADING = theme.HEADING.inked(INK)
LEAD = theme.LABEL.sized(26).inked(theme.WHITE)
WARNING = theme.SMALL.inked("#ffb08f")
WIDTHS = (560, 790)  # At the usual text size, and at the largest.
BUTTON_HEIGHT = 52
CORNER_WIDTH = 96

RING_GAP = 7
RING_RADIUS = 16
RING_GLOW = 14
RING_TEMPLATE = 96
RING_STROKES = ((24, 0.1), (17, 0.16), (11, 0.3))  # Widths and opacities, which together make a glow.
RING_LINE = 5
SMALLEST_RING = 46  # Any tighter, and it would hide the piece that it marks.
POINTER = 40
POINTER_ICON = 28


class CardButton(NamedTuple):
    label: str
    press: widgets.Press
    primary: bool = False
    tip: str = ""
    quiet: bool = False  # Only its words show, so that nobody takes it for the way on.


@dataclass(frozen=True, kw_only=True)
class Card:
    icon: str
    heading: str
    corner: str = ""  # Such as "2 of 9".
    lead: str = ""  # A line that stands out.
    words: str = ""
    warning: str = ""
    buttons: Sequence[CardButton] = ()

    @property
    def passages(self) -> list[tuple[str, theme.Style]]:
        styled = ((self.lead, LEAD), (self.words, theme.BODY), (self.warning, WARNING))
        return [(words, style) for words, style in styled if words]


def rects_of(canvas: Canvas, keys: Iterable[Hashable]) -> list[FRect]:
    """Where the targets with these keys have been drawn in this frame."""
    wanted = set(keys)
    return [target.rect for target in canvas.targets if target.key in wanted]


class Coach:
    def __init__(self, table: Table[Any]) -> None:
        self._table = table
        self._centre: Point | None = None
        self._about: Hashable = None

    def draw(self, canvas: Canvas, card: Card, lit: Sequence[FRect], pressed: Sequence[FRect] = ()) -> None:
        """Over all else. What is `lit` is to be looked at, and what is `pressed` also gets a pointer."""
        lit, pressed = list(map(_roomy, lit)), list(map(_roomy, pressed))
        width = canvas.between(*WIDTHS)
        inner = width - 2 * widgets.PADDING
        heights = [canvas.measure(words, style, inner)[1] for words, style in card.passages]
        height = widgets.HEADING_HEIGHT + sum(heights) + GAP * (len(heights) + 2)
        if card.buttons:
            height += BUTTON_HEIGHT + GAP
        rect = self._settle(canvas, card, (width, height), [*lit, *pressed])
        for area in (*lit, *pressed):
            _draw_ring(canvas, area)
        if pressed:
            _draw_pointer(canvas, pressed[0])
        canvas.hide_labels(rect)
        canvas.target(Target(CARD, rect, minor=True, drag=self._move))
        canvas.slab(rect, FINISH)
        room = inset(rect, widgets.PADDING, GAP)
        _draw_heading(canvas, card, cut_top(room, widgets.HEADING_HEIGHT, GAP / 2))
        for (words, style), needed in zip(card.passages, heights, strict=True):
            with canvas.vital():
                canvas.paragraph(words, style, cut_top(room, needed, GAP))
        if card.buttons:
            _draw_buttons(canvas, card.buttons, cut_bottom(room, BUTTON_HEIGHT).move(0, -GAP / 2))

    def _settle(self, canvas: Canvas, card: Card, size: Point, lit: Sequence[FRect]) -> FRect:
        """It stays put while it says the same, unless the light has come under it."""
        about = (card.lead, card.words, canvas)
        if self._centre is None or about != self._about or self._in_the_way(size, lit):
            near = self._centre or (lit[0] if lit else canvas.stage).center
            clear = [area.inflate(2 * POINTER, 2 * POINTER) for area in lit]
            self._centre = placing.clearest(canvas, size, clear, self._table.heart(canvas), near).center
        self._about = about
        return box(self._centre, *size).clamp(placing.field(canvas))

    def _in_the_way(self, size: Point, lit: Sequence[FRect]) -> bool:
        rect = box(self._centre or (0, 0), *size)
        return any(rect.collidepoint(area.center) for area in lit)

    def _move(self, pull: Point) -> None:
        if self._centre:
            self._centre = (self._centre[0] + pull[0], self._centre[1] + pull[1])


def _roomy(area: FRect) -> FRect:
    return box(area.center, SMALLEST_RING, SMALLEST_RING) if max(area.size) < SMALLEST_RING else area


def _draw_heading(canvas: Canvas, card: Card, line: FRect) -> None:
    canvas.icon(card.icon, cut_left(line, widgets.ICON_SIZE, GAP).center, widgets.ICON_SIZE, INK)
    if card.corner:
        canvas.text(card.corner, theme.NOTE, cut_right(line, canvas.grown(CORNER_WIDTH), GAP / 2), "right")
    canvas.text(card.heading, HEADING, line)


def _draw_buttons(canvas: Canvas, buttons: Sequence[CardButton], row: FRect) -> None:
    """The way on is always at the right, so a lone button takes the place of Next."""
    cells = columns(row, max(2, len(buttons)))
    if not buttons[0].quiet:
        cells = cells[-len(buttons) :]
    for button, cell in zip(buttons, cells, strict=False):
        if button.quiet:
            _draw_quiet_button(canvas, button, cell)
            continue
        target = Target(button.label, cell, button.press, button.tip, choice=button.primary)
        widgets.button(canvas, target, button.label, "", theme.PRIMARY if button.primary else theme.BUTTON)


def _draw_quiet_button(canvas: Canvas, button: CardButton, cell: FRect) -> None:
    """It is no wider than its words, or a click on what looks like bare card would press it."""
    width, _ = canvas.measure(button.label, theme.NOTE, cell.width)
    spot = FRect(cell.left - GAP, cell.top, width + 2 * GAP, cell.height)
    if canvas.target(Target(button.label, spot, button.press, button.tip)):
        canvas.slab(spot, theme.BUTTON.lit())
    canvas.text(button.label, theme.NOTE, spot, "centre")


def _draw_ring(canvas: Canvas, area: FRect) -> None:
    ring = area.inflate(2 * RING_GAP, 2 * RING_GAP).clip(inset(canvas.bounds, RING_LINE))
    size = canvas.px_size(ring.width + 2 * RING_GLOW, ring.height + 2 * RING_GLOW)
    canvas.image(_ring(size, canvas.scale), ring.center)


def _draw_pointer(canvas: Canvas, area: FRect) -> None:
    """A shape as well as a colour marks what to press."""
    above = area.top - POINTER - RING_GAP > canvas.bounds.top + theme.BAR_HEIGHT
    reach = RING_GAP + POINTER / 2
    centre = (area.centerx, area.top - reach if above else area.bottom + reach)
    canvas.image(paint.coin(canvas.px(POINTER), FINISH.top, INK), centre)
    canvas.icon("arrow_down_bold" if above else "arrow_up_bold", centre, POINTER_ICON, theme.WHITE)


@cached_art
def _ring(size: tuple[int, int], scale: float) -> Surface:
    width, height = (min(side, round(RING_TEMPLATE * scale)) for side in size)
    glow = RING_GLOW * scale
    outline = (
        f'<rect x="{glow}" y="{glow}" width="{width - 2 * glow}" height="{height - 2 * glow}" '
        f'rx="{RING_RADIUS * scale}" fill="none"'
    )
    strokes = [(INK, *stroke) for stroke in RING_STROKES] + [
        (theme.NIGHT, 2 * RING_LINE, 0.8),
        (theme.WHITE, RING_LINE, 1),
    ]
    body = "".join(
        f'{outline} stroke="{ink}" stroke-width="{breadth * scale}" stroke-opacity="{opacity}"/>'
        for ink, breadth, opacity in strokes
    )
    return paint.stretched(paint.svg((width, height), body), size, round(glow + (RING_RADIUS + 2) * scale))
