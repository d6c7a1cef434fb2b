"""The two plainest dialogs: a message and a question."""

from pygame import FRect

from game.app.scene import MENU_LEGEND, Scene, SceneStack
from game.engine.players import Seat
from game.ui import theme, widgets
from game.ui.canvas import Canvas
from game.ui.layout import SPACE, columns, cut_bottom

WIDTH = 820
TALLEST_TEXT = (600, 760)


class Dialog(Scene):
    opaque = False
    legend = MENU_LEGEND


class Message(Dialog):
    def __init__(self, stack: SceneStack, heading: str, words: str) -> None:
        super().__init__(stack)
        self.heading = heading
        self.words = words

    def draw(self, canvas: Canvas) -> None:
        _, needed = canvas.measure(self.words, theme.BODY, widgets.dialog_measure(canvas, WIDTH))
        height = min(needed, canvas.between(*TALLEST_TEXT))
        room = widgets.dialog(canvas, self.heading, WIDTH, height + 1.5 * SPACE + theme.BUTTON_HEIGHT)
        self.draw_buttons(canvas, room)
        canvas.paragraph(self.words, theme.BODY, room, "centre")

    def draw_buttons(self, canvas: Canvas, room: FRect) -> None:
        widgets.sole_action(canvas, room, "OK", self.close)


class Question(Message):
    """The first answer goes ahead, and the second backs out. Focus starts on the first unless `wary`."""

    def __init__(
        self,
        stack: SceneStack,
        heading: str,
        words: str,
        answers: tuple[str, str],
        go_ahead: widgets.Press,
        *,
        wary: bool = False,
        seat: Seat | None = None,
    ) -> None:
        super().__init__(stack, heading, words)
        self._answers = answers
        self._go_ahead = go_ahead
        self._wary = wary
        self._seat = seat

    @property
    def asked_seat(self) -> Seat | None:
        return self._seat

    def draw_buttons(self, canvas: Canvas, room: FRect) -> None:
        left, right = columns(cut_bottom(room, theme.BUTTON_HEIGHT, SPACE), 2, SPACE)
        yes, no = self._answers
        widgets.action(canvas, left, no, self.close, primary=self._wary)
        widgets.action(canvas, right, yes, self._agree, primary=not self._wary)

    def _agree(self) -> None:
        self.close()
        self._go_ahead()
