"""The pause menu."""

from game.app.app import App
from game.app.autosave import Autosave
from game.app.scenes.credits import Credits
from game.app.scenes.dialogs import Dialog, Question
from game.app.scenes.settings import SettingsDialog
from game.ui import theme, widgets
from game.ui.actions import Action
from game.ui.canvas import Canvas
from game.ui.layout import GAP, cut_top

WIDTH = 560
NOTE_HEIGHT = 32


class Pause(Dialog):
    def __init__(self, app: App, autosave: Autosave, open_rules: widgets.Press) -> None:
        super().__init__(app.stack)
        self.app = app
        self._autosave = autosave
        self._open_rules = open_rules

    def on_action(self, action: Action) -> None:
        super().on_action(Action.BACK if action is Action.MENU else action)

    def draw(self, canvas: Canvas) -> None:
        entries: list[tuple[str, str, widgets.Press]] = [
            ("Resume", "play", self.close),
            ("How to play", "book_open_page_variant", self._open_rules),
            ("Settings", "cog", lambda: self.stack.push(SettingsDialog(self.app))),
            ("Credits", "information_outline", lambda: self.stack.push(Credits(self.stack))),
            ("Back to the library", "bookshelf", lambda: self._leave(self.stack.unwind)),
            ("Quit End Times", "power", lambda: self._leave(self.app.quit)),
        ]
        room = widgets.dialog(
            canvas, "Paused", WIDTH, len(entries) * (theme.BUTTON_HEIGHT + GAP) + NOTE_HEIGHT
        )
        for index, (label, icon, press) in enumerate(entries):
            widgets.action(
                canvas, cut_top(room, theme.BUTTON_HEIGHT, GAP), label, press, icon, primary=index == 0
            )
        failing = self._autosave.failing
        note = "This game could not be saved." if failing else "The game is saved after every move."
        canvas.text(
            note, theme.NOTE.inked(theme.EMBER) if failing else theme.NOTE, room.move(0, GAP), "centre"
        )

    def _leave(self, leave: widgets.Press) -> None:
        if not self._autosave.failing:
            leave()
            return
        words = "This game could not be saved, so its latest moves will be lost."
        self.stack.push(Question(self.stack, "Leave anyway?", words, ("Leave", "Stay"), leave, wary=True))
