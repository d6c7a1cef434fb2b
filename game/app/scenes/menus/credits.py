"""Whose work this is."""

from game.app.scenes.dialogs import Dialog
from game.engine.version import VERSION
from game.titles import TITLES
from game.ui import theme, widgets
from game.ui.canvas import Canvas
from game.ui.layout import SPACE, cut_left, cut_top

WIDTH = 1760
HEADING_WIDTH = 330
HEADING_HEIGHT = 30
ABOUT = "These are unofficial adaptations. Each game's design belongs to its authors."
BORROWED = (
    "Cinzel, Spectral and Fira Sans, under the SIL Open Font License. Material Design Icons, under the "
    "Apache License 2.0. Made with Python, pygame-ce and SDL, PyYAML, msgspec and platformdirs."
)


class Credits(Dialog):
    def draw(self, canvas: Canvas) -> None:
        sections = [
            (f"End Times {VERSION}", ABOUT),
            *((title.name, title.credit) for title in TITLES.values()),
            ("Type, icons and libraries", BORROWED),
        ]
        text_width = WIDTH - 2 * widgets.DIALOG_PADDING - HEADING_WIDTH
        heights = [canvas.measure(words, theme.SMALL, text_width)[1] for _, words in sections]
        total = sum(heights) + len(sections) * SPACE
        room = widgets.dialog(canvas, "Credits", WIDTH, total + SPACE + theme.BUTTON_HEIGHT)
        for (heading, words), height in zip(sections, heights, strict=True):
            row = cut_top(room, height, SPACE)
            canvas.text(
                heading, theme.HEADING.sized(26), cut_top(cut_left(row, HEADING_WIDTH), HEADING_HEIGHT)
            )
            canvas.paragraph(words, theme.SMALL, row)
        widgets.sole_action(canvas, room, "Close", self.close)
