"""Whose work this is."""

from game.app.scenes.dialogs import Dialog
from game.engine.version import VERSION
from game.titles import TITLES
from game.ui import theme, widgets
from game.ui.canvas import Canvas
from game.ui.layout import GAP, SPACE, cut_top

WIDTH = 1240
HEADING_HEIGHT = 40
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
        heights = [
            canvas.measure(words, theme.SMALL, WIDTH - 2 * widgets.DIALOG_PADDING)[1] for _, words in sections
        ]
        total = sum(heights) + len(sections) * (HEADING_HEIGHT + GAP)
        room = widgets.dialog(canvas, "Credits", WIDTH, total + SPACE + theme.BUTTON_HEIGHT)
        for (heading, words), height in zip(sections, heights, strict=True):
            canvas.text(heading, theme.HEADING.sized(26), cut_top(room, HEADING_HEIGHT))
            canvas.paragraph(words, theme.SMALL, cut_top(room, height, GAP))
        widgets.sole_action(canvas, room, "Close", self.close)
