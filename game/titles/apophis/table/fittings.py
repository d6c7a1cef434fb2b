"""What mission control's instruments share: a panel with its legend, and the caps of their keys."""

from pygame import FRect

from game.titles.apophis.table import keys, palette
from game.ui import caps
from game.ui.canvas import Canvas
from game.ui.layout import GAP, Point, box, cut_left, cut_top, inset
from game.ui.theme import Finish

PADDING = 16
LEGEND_HEIGHT = 30
KEY_SIDE = 26


def instrument(
    canvas: Canvas, rect: FRect, legend: str, aside: str = "", finish: Finish = palette.PANEL
) -> FRect:
    """A panel with a legend, and a remark opposite it. Returns the room that is left inside."""
    canvas.slab(rect, finish)
    line = cut_top(inset(rect, PADDING, GAP), LEGEND_HEIGHT)
    ink = palette.DANGER if finish == palette.ALERT else palette.SIGNAL
    with canvas.held_to(1 if aside else canvas.growth):  # The remark has more need of the room.
        cut_left(line, canvas.text(legend.upper(), palette.LEGEND.inked(ink), line), GAP)
    if aside:
        canvas.text(aside, palette.NOTE, line, "right")
    return room_in(rect)


def room_in(panel: FRect) -> FRect:
    room = inset(panel, PADDING, GAP)
    cut_top(room, LEGEND_HEIGHT, GAP / 2)
    return room


def key_cap(canvas: Canvas, key: str, centre: Point) -> None:
    """While a pad is in use, its button instead, if it has one for this."""
    if canvas.device.is_pad:
        if label := canvas.device.label(*keys.both(key)):
            caps.draw(canvas, label, centre, canvas.device)
        return
    cap = box(centre, KEY_SIDE, KEY_SIDE)
    canvas.slab(cap, palette.KEY)
    if key == "backspace":
        canvas.icon("backspace_outline", centre, palette.KEY_LETTER.size, palette.ICE)
    else:
        canvas.text(key.upper(), palette.KEY_LETTER, cap, "centre")
