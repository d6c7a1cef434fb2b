"""The game so far, in words."""

from typing import NamedTuple

from pygame import FRect

from game.app.scene import SceneStack
from game.app.scenes.dialogs import Dialog
from game.engine.events import Log
from game.engine.match import Match
from game.ui import theme, widgets
from game.ui.actions import Action
from game.ui.canvas import Canvas
from game.ui.focus import Target
from game.ui.layout import GAP, cut_bottom, cut_left, cut_right, cut_top, inset

WIDTH = 1100
LINE_HEIGHTS = (34, 40)
HEIGHT = 646
SCROLL_STEP = 3
BUTTON_WIDTH = 220
MILESTONE = theme.LABEL.sized(theme.SMALL.size).inked(theme.GOLD)
SCROLLS = {Action.UP: 1, Action.SCROLL_UP: 1, Action.DOWN: -1, Action.SCROLL_DOWN: -1}


class Line(NamedTuple):
    words: str
    style: theme.Style


def worded(match: Match, events: Log) -> list[Line]:
    characters = match.title.rules.characters
    names = characters(match.view()) if characters else [player.name for player in match.players]
    lines = []
    for event in events:
        if words := match.title.rules.describe(event, match.content, names):
            lines.append(Line(words, MILESTONE if event.milestone else theme.SMALL))
    return lines


def wrapped(canvas: Canvas, sentences: list[Line], width: float) -> list[Line]:
    lines = []
    for words, style in sentences:
        for part in canvas.wrap(words, style, width):
            lines.append(Line(part, style))
    return lines


class LogDialog(Dialog):
    def __init__(self, stack: SceneStack, sentences: list[Line]) -> None:
        super().__init__(stack)
        self._sentences = sentences
        self._back = 0  # Lines scrolled up from the latest.

    def on_action(self, action: Action) -> None:
        if action is Action.LOG:
            self.close()
        elif action in SCROLLS:
            self._scroll(SCROLLS[action] * SCROLL_STEP)
        else:
            super().on_action(action)

    def draw(self, canvas: Canvas) -> None:
        lines = wrapped(canvas, self._sentences, widgets.dialog_measure(canvas, WIDTH) - 4 * GAP)
        pitch = canvas.between(*LINE_HEIGHTS)
        shown = int(HEIGHT // pitch)
        furthest = max(0, len(lines) - shown)
        self._back = min(self._back, furthest)
        room = widgets.dialog(canvas, "The game so far", WIDTH, shown * pitch + 4 * GAP + theme.BUTTON_HEIGHT)
        footer = cut_bottom(room, theme.BUTTON_HEIGHT, 2 * GAP)
        canvas.slab(room, theme.WELL)
        room = inset(room, 2 * GAP, GAP)
        first = furthest - self._back
        for line in lines[first : first + shown]:
            canvas.text(line.words, line.style, cut_top(room, pitch))
        self._draw_buttons(canvas, footer, shown, at_the_start=first == 0)

    def _draw_buttons(self, canvas: Canvas, footer: FRect, shown: int, *, at_the_start: bool) -> None:
        earlier = Target("earlier", cut_left(footer, BUTTON_WIDTH, GAP), lambda: self._scroll(shown))
        earlier.refusal = "This is the start of the game." if at_the_start else ""
        widgets.button(canvas, earlier, "Earlier", "chevron_up")
        later = Target("later", cut_left(footer, BUTTON_WIDTH), lambda: self._scroll(-shown))
        later.refusal = "" if self._back else "These are the latest events."
        widgets.button(canvas, later, "Later", "chevron_down")
        widgets.action(canvas, cut_right(footer, BUTTON_WIDTH), "Close", self.close, primary=True)

    def _scroll(self, lines: int) -> None:
        self._back = max(0, self._back + lines)
