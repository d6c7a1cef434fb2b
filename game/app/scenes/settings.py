"""The settings dialog, with the controls beneath them."""

from pygame import FRect

from game.app.app import App
from game.app.scenes.dialogs import Dialog
from game.app.settings import FULL_VOLUME, SPEEDS, Speed
from game.ui import theme, widgets
from game.ui.canvas import Canvas
from game.ui.layout import GAP, SPACE, columns, cut_left, cut_top

WIDTH = 1080
ROW = 60
LABEL_WIDTH = 260
CONTROL_ROW = 34
CONTROLS = (
    ("", "Keyboard", "Gamepad"),
    ("Move the focus", "Arrows or Tab", "Pad, stick or shoulders"),
    ("Choose", "Enter or Space", "A"),
    ("Go back, or pause", "Esc", "B or Start"),
    ("Undo, log, rules", "U, L, R", "X, Y, Back"),
    ("Skip an animation", "Any key", "Any button"),
)


class SettingsDialog(Dialog):
    def __init__(self, app: App) -> None:
        super().__init__(app.stack)
        self.app = app

    def draw(self, canvas: Canvas) -> None:
        values = self.app.settings.values
        height = 3 * (ROW + GAP) + len(CONTROLS) * CONTROL_ROW + 3 * SPACE + theme.BUTTON_HEIGHT
        room = widgets.dialog(canvas, "Settings", WIDTH, height)
        modes = {False: "Window", True: "Full screen"}
        row = _labelled_row(canvas, room, "Display")
        widgets.segments(canvas, "display", row, modes, values.full_screen, self.app.set_full_screen)
        volume = f"{values.volume / FULL_VOLUME:.0%}" if values.volume else "Off"
        widgets.stepper(canvas, "volume", _labelled_row(canvas, room, "Volume"), volume, self._step_volume)
        speeds = {speed: speed.capitalize() for speed in SPEEDS}
        row = _labelled_row(canvas, room, "Animation speed")
        widgets.segments(canvas, "speed", row, speeds, values.speed, self._set_speed)
        canvas.rule(room.left, room.right, cut_top(room, SPACE, GAP).centery, theme.PANEL.edge)
        _draw_controls(canvas, room)
        widgets.sole_action(canvas, room, "Done", self.close)

    def _step_volume(self, step: int) -> None:
        self.app.set_volume(self.app.settings.values.volume + step)
        self.app.speaker.play("card")

    def _set_speed(self, speed: Speed) -> None:
        self.app.settings.values.speed = speed
        self.app.settings.save()


def _labelled_row(canvas: Canvas, room: FRect, label: str) -> FRect:
    row = cut_top(room, ROW, GAP)
    canvas.text(label, theme.LABEL, cut_left(row, LABEL_WIDTH))
    return row


def _draw_controls(canvas: Canvas, room: FRect) -> None:
    for purpose, *devices in CONTROLS:
        row = cut_top(room, CONTROL_ROW)
        canvas.text(purpose, theme.SMALL.inked(theme.MUTED), cut_left(row, LABEL_WIDTH))
        for words, cell in zip(devices, columns(row, len(devices)), strict=True):
            canvas.text(words, theme.SMALL if purpose else theme.SMALL.inked(theme.GOLD), cell)
