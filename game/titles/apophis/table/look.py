"""Mission control's colours, type and finishes, and the small fittings that its instruments share."""

from pygame import FRect

from game.titles.apophis.table import keys
from game.ui import theme, widgets
from game.ui.canvas import Canvas
from game.ui.layout import GAP, Point, box, cut_top, inset
from game.ui.theme import Colour, Finish, Style

SIGNAL = "#7fd8ff"
ICE = "#e4f1ff"
STEEL = "#93a6cc"
SHADOW = "#4a5a84"
GOOD = "#7fe6ac"
CAUTION = "#ffc861"
DANGER = "#ff6f5e"
DEEP = "#070b1c"

PANEL = Finish("#17224a", "#0c132e", "#36497f")
ALERT = Finish("#4a121c", "#1e0810", DANGER, edge_width=2.5, halo=DANGER)
WELL = Finish("#080d21", "#0b122b", "#25335e", radius=10, halo=None)
READY = Finish("#1d3566", "#132349", SIGNAL, radius=10, edge_width=2, halo=None)
BUTTON = Finish("#283a6e", "#1a274f", "#4e66a8", radius=10, halo=None)
CHOSEN = theme.CHOSEN._replace(radius=10, halo=None)
KEY = Finish("#34446f", "#222e52", "#6479b0", radius=6, edge_width=1, halo=None)

LEGEND = Style(theme.SANS_BOLD, 19, SIGNAL)
LABEL = theme.LABEL.sized(22).inked(ICE)
TEXT = theme.SMALL.inked(ICE)
NOTE = theme.NOTE.inked(STEEL)
READOUT = Style(theme.SANS_BOLD, 28, ICE)
KEY_LETTER = Style(theme.SANS_BOLD, theme.SMALLEST_TEXT, ICE)

PADDING = 16
LEGEND_HEIGHT = 30
KEY_SIDE = 26


def instrument(canvas: Canvas, rect: FRect, legend: str, aside: str = "", finish: Finish = PANEL) -> FRect:
    """A panel with a legend, and a remark opposite it. Returns the room that is left inside."""
    canvas.slab(rect, finish)
    line = cut_top(inset(rect, PADDING, GAP), LEGEND_HEIGHT)
    with canvas.held_to(1 if aside else canvas.growth):  # The remark has more need of the room.
        used = canvas.text(legend.upper(), LEGEND.inked(DANGER if finish == ALERT else SIGNAL), line) + GAP
    if aside:
        canvas.text(aside, NOTE, FRect(line.x + used, line.y, line.width - used, line.height), "right")
    return room_in(rect)


def room_in(panel: FRect) -> FRect:
    room = inset(panel, PADDING, GAP)
    cut_top(room, LEGEND_HEIGHT, GAP / 2)
    return room


def key_cap(canvas: Canvas, key: str, centre: Point) -> None:
    """While a pad is in use, its button instead, if it has one for this."""
    if canvas.device.is_pad:
        if label := canvas.device.label(*keys.both(key)):
            widgets.cap(canvas, label, centre, canvas.device)
        return
    cap = box(centre, KEY_SIDE, KEY_SIDE)
    canvas.slab(cap, KEY)
    if key == "backspace":
        canvas.icon("backspace_outline", centre, KEY_LETTER.size, ICE)
    else:
        canvas.text(key.upper(), KEY_LETTER, cap, "centre")


def lamp(colour: Colour) -> Finish:
    """One segment of a gauge."""
    return Finish(colour, colour, colour, radius=3, halo=None)


def verdict_ink(passed: bool) -> Colour:
    return GOOD if passed else DANGER
