"""Where things are: the map fills the window, beside a column of panels."""

from typing import Self

from pygame import FRect

from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.layout import cut_bottom, cut_right, cut_top, inset

SIDEBAR = 450
LARGE_SIDEBAR = 590  # For the largest text.
EDGE = 14
GUTTER = 10
POWER_ROW = 50
POWERS_HEADER = 30
TRAY = 268
SWITCHES = 44
MAIN_BUTTON = 58


class Places:
    def __init__(self, bounds: FRect, players: int, sidebar: float = SIDEBAR) -> None:
        self.map = bounds.copy()
        cut_top(self.map, theme.BAR_HEIGHT)
        self.sidebar = cut_right(self.map, sidebar)
        room = inset(self.sidebar, EDGE, GUTTER)
        self.powers = cut_top(room, POWERS_HEADER + players * POWER_ROW + GUTTER, GUTTER)
        self.main_button = cut_bottom(room, MAIN_BUTTON, GUTTER)
        self.switches = cut_bottom(room, SWITCHES, GUTTER)
        self.tray = cut_bottom(room, TRAY, GUTTER)
        self.prompt = room

    @classmethod
    def on(cls, canvas: Canvas, players: int) -> Self:
        return cls(canvas.bounds, players, canvas.between(SIDEBAR, LARGE_SIDEBAR))
