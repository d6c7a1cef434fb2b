"""Whose work this is."""

from game.app.scene import SceneStack
from game.app.scenes.dialogs import Dialog
from game.app.scenes.paging import Pager, packed
from game.engine.version import VERSION
from game.titles import TITLES
from game.ui import theme, widgets
from game.ui.canvas import Canvas
from game.ui.layout import SPACE, cut_bottom, cut_left, cut_right, cut_top

WIDTH = 1760
TALLEST = 800
PAGER_WIDTH = 300
HEADING_WIDTHS = (330, 460)
HEADING_HEIGHTS = (30, 41)
HEADING = theme.HEADING.sized(26)
ABOUT = "These are unofficial adaptations. Each game's design belongs to its authors."
BORROWED = (
    "Cinzel, Spectral and Fira Sans, under the SIL Open Font License. Material Design Icons, under the "
    "Apache License 2.0. Made with Python, pygame-ce and SDL, PyYAML, msgspec and platformdirs."
)


class Credits(Dialog):
    def __init__(self, stack: SceneStack) -> None:
        super().__init__(stack)
        self._pager = Pager(1)

    def draw(self, canvas: Canvas) -> None:
        sections = [
            (f"End Times {VERSION}", ABOUT),
            *((title.name, title.credit) for title in TITLES.values()),
            ("Type, icons and libraries", BORROWED),
        ]
        heading_width = canvas.between(*HEADING_WIDTHS)
        text_width = widgets.dialog_measure(canvas, WIDTH) - heading_width
        heights = [canvas.measure(words, theme.SMALL, text_width)[1] + SPACE for _, words in sections]
        pages = packed(heights, TALLEST)
        tallest = max(sum(heights[index] for index in page) for page in pages)
        room = widgets.dialog(canvas, "Credits", WIDTH, tallest + SPACE + theme.BUTTON_HEIGHT)
        footer = cut_bottom(room.copy(), theme.BUTTON_HEIGHT)
        (shown,) = self._pager.shown(pages)
        for index in shown:
            heading, words = sections[index]
            row = cut_top(room, heights[index] - SPACE, SPACE)
            line = cut_top(cut_left(row, heading_width), canvas.between(*HEADING_HEIGHTS))
            canvas.text(heading, HEADING, line)
            canvas.paragraph(words, theme.SMALL, row)
        widgets.sole_action(canvas, room, "Close", self.close)
        self._pager.draw(canvas, cut_right(footer, PAGER_WIDTH), len(pages))
