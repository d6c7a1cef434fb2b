"""The pause menu."""

import time
from functools import partial

from game.app.app import App
from game.app.scene import Scene
from game.app.scenes.dialogs import Dialog, Question
from game.app.scenes.menus.credits import Credits
from game.app.scenes.menus.key_reference import KeyReference
from game.app.scenes.menus.settings import SettingsDialog
from game.app.scenes.naming import NameDialog
from game.app.scenes.play.seats import GameInPlay, Seats
from game.app.storage import named_saves
from game.app.storage.autosave import Autosave
from game.ui import theme, widgets
from game.ui.actions import Action
from game.ui.canvas import Canvas
from game.ui.layout import GAP, columns, cut_top

WIDTH = 760
NOTE_HEIGHT = 32
RESUME = "Resume"


class Pause(Dialog):
    def __init__(
        self, app: App, game: GameInPlay, autosave: Autosave | None, open_rules: widgets.Press
    ) -> None:
        super().__init__(app.stack)
        self.app = app
        self._game = game
        self._autosave = autosave  # None in a lesson, which is not saved.
        self._open_rules = open_rules

    def on_action(self, action: Action) -> None:
        super().on_action(Action.BACK if action is Action.MENU else action)

    def draw(self, canvas: Canvas) -> None:
        rows = self._rows()
        room = widgets.dialog(canvas, "Paused", WIDTH, len(rows) * (theme.BUTTON_HEIGHT + GAP) + NOTE_HEIGHT)
        for entries in rows:
            cells = columns(cut_top(room, theme.BUTTON_HEIGHT, GAP), len(entries))
            for (label, icon, press), cell in zip(entries, cells, strict=True):
                widgets.action(canvas, cell, label, press, icon, primary=label == RESUME)
        style = theme.NOTE.inked(theme.EMBER) if self._failing else theme.NOTE
        canvas.text(self._note(), style, room.move(0, GAP), "centre")

    @property
    def _failing(self) -> bool:
        return self._autosave is not None and self._autosave.failing

    def _note(self) -> str:
        if self._autosave is None:
            return "If you leave, this chapter will begin again."
        return "This game could not be saved." if self._failing else "The game is saved after every move."

    def _rows(self) -> list[list[tuple[str, str, widgets.Press]]]:
        app, title, open_ = self.app, self._game.match.title, self.stack.push
        return [
            [(RESUME, "play", self.close)],
            [
                ("How to play", "book_open_page_variant", self._open_rules),
                ("Controls", "keyboard", lambda: open_(KeyReference(app, title))),
            ],
            [
                ("Seats and gamepads", "controller", lambda: self._give_way(Seats(app, self._game))),
                ("Save with a name", "bookmark_plus", self._ask_name),
            ],
            [
                ("Settings", "cog", lambda: open_(SettingsDialog(app, title))),
                ("Credits", "information_outline", lambda: open_(Credits(self.stack))),
            ],
            [("Back to the library", "bookshelf", partial(self._leave, self.stack.unwind))],
            [("Quit End Times", "power", partial(self._leave, app.quit))],
        ]

    def _give_way(self, scene: Scene) -> None:
        self.close()
        self.stack.push(scene)

    def _ask_name(self) -> None:
        usual = time.strftime("%d %B, %H:%M").lstrip("0")

        def keep(name: str) -> None:
            home, overlays = self.app.home, self.app.overlays
            named_saves.keep(home, self._game.match, name or usual, overlays.remark, overlays.notify)

        self.stack.push(NameDialog(self.stack, usual, keep, "Name this save", named_saves.LONGEST_NAME))

    def _leave(self, leave: widgets.Press) -> None:
        if not self._failing:
            leave()
            return
        words = "This game could not be saved, so its latest moves will be lost."
        self.stack.push(Question(self.stack, "Leave anyway?", words, ("Leave", "Stay"), leave, wary=True))
