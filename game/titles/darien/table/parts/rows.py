"""A row of the panel: a picture, its words, and a tick box, a stepper or a button."""

from pygame import FRect

from game.titles.darien.table import palette
from game.titles.darien.table.prompts.model import Push, Row, Stepper, Tick
from game.ui import theme, widgets
from game.ui.canvas import Canvas
from game.ui.focus import Target
from game.ui.layout import GAP, box, cut_bottom, cut_left, cut_right, inset

PICTURE = 42
CONTROL = 38
VALUE_WIDTH = 30
PUSH_WIDTH = 60
TITLE = theme.LABEL.sized(21)


def draw(canvas: Canvas, row: Row, rect: FRect) -> None:
    _draw_slab(canvas, row, rect)
    room = inset(rect, GAP / 2, 0)
    side = min(PICTURE, rect.height)
    opacity = palette.FADED if row.dim else 1
    canvas.artwork(row.picture, cut_left(room, PICTURE, GAP / 2).center, side, opacity)
    _draw_control(canvas, row, room)
    title = TITLE.inked(palette.DULL) if row.dim else TITLE
    lines = box(room.center, room.width, min(rect.height, canvas.grown(PICTURE + GAP / 2)))
    if row.caption:
        canvas.text(row.caption, palette.FINE_PRINT, cut_bottom(lines, lines.height / 2))
    canvas.text(row.title, title, lines)


def _draw_slab(canvas: Canvas, row: Row, rect: FRect) -> None:
    """A row with a tick box is pressed anywhere."""
    tick = row.control
    if isinstance(tick, Tick):
        focused = canvas.target(tick.touch.target(tick.key, rect))
        finish = theme.CHOSEN if tick.on else palette.WELL
        canvas.slab(rect, finish.lit() if focused else finish)
        return
    if row.tip:
        canvas.target(Target(("row", row.title), rect, tip=row.tip, minor=True))
    canvas.slab(rect, palette.WELL)


def _draw_control(canvas: Canvas, row: Row, room: FRect) -> None:
    def cell(width: float) -> FRect:
        return box(cut_right(room, width).center, width, CONTROL)

    match row.control:
        case Tick(on=on):
            ink = palette.DULL if row.dim else theme.PARCHMENT
            canvas.icon(widgets.TICK_BOXES[on], cell(CONTROL).center, CONTROL - GAP / 2, ink)
        case Stepper(key=key, value=value, less=less, more=more):
            plus, figure, minus = cell(CONTROL), cell(VALUE_WIDTH), cell(CONTROL)
            widgets.button(canvas, less.target((key, -1), minus), "", "minus", palette.BUTTON)
            canvas.text(str(value), theme.LABEL, figure, "centre")
            widgets.button(canvas, more.target((key, 1), plus), "", "plus", palette.BUTTON)
        case Push(key=key, icon=icon, touch=touch):
            widgets.button(canvas, touch.target(key, cell(PUSH_WIDTH)), "", icon, palette.BUTTON)
