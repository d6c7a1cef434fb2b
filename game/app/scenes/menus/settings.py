"""The settings dialog."""

from functools import partial
from typing import NamedTuple, get_args

from pygame import FRect

from game.app.app import App
from game.app.scenes.dialogs import Dialog
from game.app.scenes.menus.key_reference import KeyReference
from game.app.storage.settings import FULL_VOLUME, SPEEDS, USUAL_TEXT_SIZE, Speed, TextSize
from game.engine.title import Title
from game.ui import theme, widgets
from game.ui.canvas import Canvas
from game.ui.focus import Target
from game.ui.layout import GAP, SPACE, box, columns, cut_bottom, cut_left, cut_right, cut_top, inset
from game.ui.sound import Kind

WIDTH = 1080
ROWS = (58, 65)
PICTURE_ROWS = 4
LABEL_WIDTH = 300
FIGURE_WIDTH = 84
BAR_HEIGHT = 18
BAR_GAP = 6
BAR_ON = theme.PRIMARY._replace(radius=4, halo=None)
BAR_OFF = theme.DIMMED._replace(radius=4)
DISPLAYS = {False: "Window", True: "Full screen"}
SPEED_NAMES = {speed: speed.capitalize() for speed in SPEEDS}
MOTIONS = {False: "Full", True: "Reduced"}
MOTION_TIPS = {True: "Nothing shakes, flashes or flies across the screen. Pieces fade in where they land."}
TEXT_SIZES: dict[TextSize, str] = {size: f"{size}%" for size in get_args(TextSize)}
TEXT_TIP = "For a screen across the room. To magnify anything that stays small, point at it or move to it."
TEXT_TIPS = {size: TEXT_TIP for size in TEXT_SIZES if size > USUAL_TEXT_SIZE}


class Channel(NamedTuple):
    name: str
    covers: str
    trial: str = ""  # The sound to try it with, if not one of the title's own.


CHANNELS: dict[Kind, Channel] = {
    "menus": Channel("Menus", "Focus and buttons", "press"),
    "pieces": Channel("Pieces", "Cards, dice and tokens", "card"),
    "chimes": Channel("Chimes", "Your turn, and the result", "turn"),
    "effects": Channel("Effects", "Each game's own sounds"),
}


class SettingsDialog(Dialog):
    def __init__(self, app: App, title: Title) -> None:
        super().__init__(app.stack)
        self.app = app
        self.title = title
        self.values = app.settings.values

    def draw(self, canvas: Canvas) -> None:
        rows = PICTURE_ROWS + 1 + len(CHANNELS)
        height = rows * (canvas.between(*ROWS) + GAP) + 2 * SPACE + theme.BUTTON_HEIGHT
        room = widgets.dialog(canvas, "Settings", WIDTH, height)
        self._draw_picture_rows(canvas, room)
        canvas.rule(room.left, room.right, cut_top(room, GAP, GAP).centery, theme.PANEL.edge)
        self._draw_sound_rows(canvas, room)
        controls, done = columns(cut_bottom(room, theme.BUTTON_HEIGHT), 2, SPACE)
        widgets.action(canvas, controls, "Controls", self._open_controls, "keyboard")
        widgets.action(canvas, done, "Done", self.close, primary=True)

    def _draw_picture_rows(self, canvas: Canvas, room: FRect) -> None:
        app, values = self.app, self.values
        row = _labelled_row(canvas, room, "Display")
        widgets.segments(canvas, "display", row, DISPLAYS, values.full_screen, app.set_full_screen)
        row = _labelled_row(canvas, room, "Text size")
        widgets.segments(canvas, "text", row, TEXT_SIZES, values.text_size, app.set_text_size, TEXT_TIPS)
        row = _labelled_row(canvas, room, "Animation speed")
        widgets.segments(canvas, "speed", row, SPEED_NAMES, values.speed, self._set_speed)
        row = _labelled_row(canvas, room, "Motion")
        widgets.segments(canvas, "motion", row, MOTIONS, values.reduced_motion, self._set_motion, MOTION_TIPS)

    def _draw_sound_rows(self, canvas: Canvas, room: FRect) -> None:
        row = _labelled_row(canvas, room, "Volume")
        _draw_volume(canvas, row, "volume", self.values.volume, self._step_volume)
        for kind, channel in CHANNELS.items():
            row = _labelled_row(canvas, room, channel.name, channel.covers)
            _draw_volume(canvas, row, kind, self._level_of(kind), partial(self._step_kind, kind))

    def _level_of(self, kind: Kind) -> int:
        return self.values.volumes.get(kind, FULL_VOLUME)

    def _step_volume(self, step: int) -> None:
        self.values.volume = _stepped(self.values.volume, step)
        self._try_sound("card")

    def _step_kind(self, kind: Kind, step: int) -> None:
        self.values.volumes[kind] = _stepped(self._level_of(kind), step)
        self._try_sound(CHANNELS[kind].trial or self.app.speaker.briefest_of(self.title.id))

    def _try_sound(self, name: str) -> None:
        self.app.tune_speaker()
        self.app.settings.save()
        self.app.speaker.play(name)

    def _set_speed(self, speed: Speed) -> None:
        self.values.speed = speed
        self.app.settings.save()

    def _set_motion(self, reduced: bool) -> None:
        self.values.reduced_motion = reduced
        self.app.settings.save()

    def _open_controls(self) -> None:
        self.stack.push(KeyReference(self.app, self.title))


def _stepped(level: int, step: int) -> int:
    return min(FULL_VOLUME, max(0, level + step))


def _labelled_row(canvas: Canvas, room: FRect, label: str, caption: str = "") -> FRect:
    row = cut_top(room, canvas.between(*ROWS), GAP)
    style = theme.SMALL if caption else theme.LABEL
    widgets.captioned(canvas, cut_left(row, canvas.grown(LABEL_WIDTH)), label, style, caption)
    return row


def _draw_volume(canvas: Canvas, row: FRect, key: str, level: int, step: widgets.Step) -> None:
    less, more = cut_left(row, row.height, GAP / 2), cut_right(row, row.height, GAP / 2)
    widgets.button(canvas, Target((key, -1), less, partial(step, -1)), "", "minus")
    widgets.button(canvas, Target((key, 1), more, partial(step, 1)), "", "plus")
    canvas.slab(row, theme.WELL)
    room = inset(row, 1.5 * GAP, 0)
    figure = f"{level / FULL_VOLUME:.0%}" if level else "Off"
    canvas.text(figure, theme.LABEL, cut_right(room, canvas.grown(FIGURE_WIDTH)), "right")
    for notch, bar in enumerate(columns(box(room.center, room.width, BAR_HEIGHT), FULL_VOLUME, BAR_GAP)):
        canvas.slab(bar, BAR_ON if notch < level else BAR_OFF)
