"""The key reference: what every game shares, beside the open title's own shortcuts."""

from collections.abc import Sequence

from pygame import FRect

from game.app.app import App
from game.app.scenes.dialogs import Dialog
from game.engine.title import Title
from game.ui import caps, theme, widgets
from game.ui.actions import PROMPTS, Action, Device, KeyUse
from game.ui.canvas import Canvas
from game.ui.layout import GAP, SPACE, columns, cut_bottom, cut_left, cut_right, cut_top, inset
from game.ui.table import table_of

COLUMN_WIDTH = 850
ROW = 48
HEADER = 64
TABS_HEIGHT = 56
KEYBOARD_WIDTH = 226
PAD_WIDTH = 226
CAP_GAP = 6
NOTE_WIDTH = 680
STRIPE = theme.WELL._replace(edge=theme.WELL.top, radius=8)
SHARED = (
    KeyUse("Move the focus", ("arrows", "d-pad")),
    KeyUse("Visit everything in turn", ("tab", "shift+tab", "left shoulder", "right shoulder")),
    KeyUse("Choose, or skip an animation", ("enter", "space", "pad a")),
    KeyUse("Go back", PROMPTS[Action.BACK]),
    KeyUse("Pause", PROMPTS[Action.MENU]),
    KeyUse("Undo", ("u", "ctrl+z", "pad x")),
    KeyUse("Hint", PROMPTS[Action.HINT]),
    KeyUse("Read the log", PROMPTS[Action.LOG]),
    KeyUse("Open the rules", ("r", "f1")),
    KeyUse("Step through a replay", ("left", "right", "d-pad")),
    KeyUse("Scroll, zoom, or leap in a replay", ("page down", "page up", "left trigger", "right trigger")),
    KeyUse("Full screen", ("f11", "alt+enter")),
)


class KeyReference(Dialog):
    def __init__(self, app: App, title: Title) -> None:
        super().__init__(app.stack)
        self._app = app
        self._columns: dict[str, Sequence[KeyUse]] = {"In every game": SHARED}
        if own := table_of(title).key_uses:
            self._columns[title.name] = own
        self._tab = next(iter(self._columns))

    def draw(self, canvas: Canvas) -> None:
        """Large text has room for one column at a time."""
        has_own = len(self._columns) > 1
        tabbed = has_own and canvas.enlarged
        shown = {self._tab: self._columns[self._tab]} if tabbed else self._columns
        width = len(shown) * (COLUMN_WIDTH + SPACE) - SPACE + 2 * widgets.DIALOG_PADDING
        height = HEADER + max(map(len, self._columns.values())) * ROW + SPACE + theme.BUTTON_HEIGHT
        if tabbed:
            height += TABS_HEIGHT + ROW
        room = widgets.dialog(canvas, "Controls", width, height)
        widgets.sole_action(canvas, room, "Done", self.close)
        if tabbed:
            names = {name: name for name in self._columns}
            widgets.segments(canvas, "keys", cut_top(room, TABS_HEIGHT), names, self._tab, self._open_tab)
            canvas.text(self._stick_note(), theme.NOTE, cut_bottom(room, ROW).move(0, GAP / 2), "centre")
        elif has_own:
            note = FRect(room.right - NOTE_WIDTH, room.bottom + SPACE, NOTE_WIDTH, theme.BUTTON_HEIGHT)
            canvas.text(self._stick_note(), theme.NOTE, note, "right")
        for (heading, uses), column in zip(shown.items(), columns(room, len(shown), SPACE), strict=True):
            self._draw_column(canvas, column, heading, uses)

    def _open_tab(self, name: str) -> None:
        self._tab = name

    def _stick_note(self) -> str:
        left, right = self._app.couch.pad_family.labels(("left stick", "right stick"))
        return f"{left} and {right}: press the stick in. With an arrow: push it that way."

    def _draw_column(self, canvas: Canvas, room: FRect, heading: str, uses: Sequence[KeyUse]) -> None:
        name, keyboard, pad = _cells(canvas, cut_top(room, HEADER))
        canvas.text(heading, theme.HEADING, name)
        for icon, words, cell in (("keyboard", "Keyboard", keyboard), ("controller", "Gamepad", pad)):
            canvas.icon(icon, cut_left(cell, widgets.ICON_SIZE, GAP).center, widgets.ICON_SIZE, theme.GOLD)
            canvas.text(words, theme.SMALL.inked(theme.GOLD), cell)
        for index, use in enumerate(uses):
            row = cut_top(room, ROW)
            if index % 2 == 0:
                canvas.slab(row, STRIPE)
            name, keyboard, pad = _cells(canvas, row)
            canvas.text(use.purpose, theme.SMALL, name)
            _draw_caps(canvas, keyboard, Device.KEYBOARD, use)
            _draw_caps(canvas, pad, self._app.couch.pad_family, use)


def _cells(canvas: Canvas, row: FRect) -> tuple[FRect, FRect, FRect]:
    row = inset(row, GAP, 0)
    pad = cut_right(row, canvas.grown(PAD_WIDTH), GAP)
    keyboard = cut_right(row, canvas.grown(KEYBOARD_WIDTH), GAP)
    return row, keyboard, pad


def _draw_caps(canvas: Canvas, cell: FRect, device: Device, use: KeyUse) -> None:
    labels = device.labels(use.keys)
    for label in labels:
        caps.draw(canvas, label, cut_left(cell, caps.width_of(canvas, label), CAP_GAP).center, device)
    if not labels:
        canvas.text("Choose it on screen", theme.NOTE, cell)
