"""Mission control's colours, type and finishes."""

from game.ui import theme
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
FINE_PRINT = NOTE.sized(theme.SMALLEST_TEXT)
READOUT = Style(theme.SANS_BOLD, 28, ICE)
KEY_LETTER = Style(theme.SANS_BOLD, theme.SMALLEST_TEXT, ICE)


def lamp(colour: Colour) -> Finish:
    """One segment of a gauge."""
    return Finish(colour, colour, colour, radius=3, halo=None)


def verdict_ink(passed: bool) -> Colour:
    return GOOD if passed else DANGER
