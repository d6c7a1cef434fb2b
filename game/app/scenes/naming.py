"""Entering a name, by typing or from letters on screen."""

import unicodedata
from collections.abc import Callable
from functools import partial

import pygame

from game.app.scene import SceneStack
from game.app.scenes.dialogs import Dialog
from game.engine.players import LONGEST_NAME
from game.ui import theme, typeset, widgets
from game.ui.actions import Action
from game.ui.canvas import Canvas
from game.ui.focus import Target
from game.ui.layout import GAP, SPACE, box, columns, cut_bottom, cut_top, inset

WIDTH = 980
KEY = 60
NOTE_HEIGHT = 30
ENTRY = theme.LABEL.sized(30)
CARET = "|"
LETTER_ROWS = ("ABCDEFGHIJKLM", "NOPQRSTUVWXYZ", "1234567890-'.")


class NameDialog(Dialog):
    legend = (("pad a", "Choose"), ("pad b", "Cancel"), ("pad x", "Erase"), ("pad start", "Done"))

    def __init__(
        self,
        stack: SceneStack,
        name: str,
        accept: Callable[[str], None],
        heading: str = "Name",
        longest: int = LONGEST_NAME,
    ) -> None:
        super().__init__(stack)
        self.name = name
        self._heading = heading
        self._longest = longest
        self._accept = accept
        self._selected = bool(name)  # The first letter replaces the old name, as in any text field.
        self._refused = False

    def on_typing(self, key: int, letters: str) -> bool:
        if key == pygame.K_BACKSPACE:
            self._erase()
        elif letters.strip() or (letters and not self._selected):
            self._add(letters)
            self.focus.reset()  # Enter now means Done.
        return key in (pygame.K_BACKSPACE, pygame.K_SPACE) or bool(letters)

    def on_action(self, action: Action) -> None:
        """Only a pad gives these commands, since their keys are letters here."""
        commands = {Action.UNDO: self._erase, Action.MENU: self._done}
        if action in commands and self.stack.presser.pad is not None:
            commands[action]()
        else:
            super().on_action(action)

    def draw(self, canvas: Canvas) -> None:
        keys_height = (len(LETTER_ROWS) + 1) * (KEY + GAP)
        note_height = canvas.grown(NOTE_HEIGHT)
        height = keys_height + note_height + 2 * (theme.BUTTON_HEIGHT + SPACE)
        room = widgets.dialog(canvas, self._heading, WIDTH, height)
        self._draw_field(canvas, cut_top(room, theme.BUTTON_HEIGHT, GAP / 2))
        style = theme.NOTE.inked(theme.EMBER) if self._refused else theme.NOTE
        limits = f"Up to {self._longest} characters, in Latin, Greek or Cyrillic."
        canvas.text(limits, style, cut_top(room, note_height, SPACE - GAP / 2), "centre")
        self._draw_keys(canvas, room)
        cancel, done = columns(cut_bottom(room, theme.BUTTON_HEIGHT), 2, SPACE)
        widgets.action(canvas, cancel, "Cancel", self.close)
        widgets.action(canvas, done, "Done", self._done, primary=True)

    def _draw_keys(self, canvas: Canvas, room: pygame.FRect) -> None:
        for letters in LETTER_ROWS:
            cells = columns(cut_top(room, KEY, GAP), len(letters), GAP / 2)
            for letter, cell in zip(letters, cells, strict=True):
                widgets.button(canvas, Target(letter, cell, partial(self._pick, letter)), letter)
        space, erase = columns(cut_top(room, KEY, GAP), 2, GAP / 2)
        widgets.action(canvas, space, "Space", partial(self._add, " "), "keyboard_space")
        widgets.action(canvas, erase, "Erase", self._erase, "backspace_outline")

    def _draw_field(self, canvas: Canvas, field: pygame.FRect) -> None:
        canvas.slab(field, theme.WELL.edged(theme.GOLD))
        if self._selected:
            width, height = canvas.measure(self.name, ENTRY)
            canvas.slab(box(field.center, width + 2 * GAP, height + GAP / 2), theme.CHOSEN)
        shown = self.name if self._selected else self.name + CARET
        canvas.text(shown, ENTRY, inset(field, GAP, 0), "centre")

    def _pick(self, letter: str) -> None:
        starts_word = self._selected or not self.name or self.name[-1] in " -"
        self._add(letter if starts_word else letter.lower())

    def _add(self, letters: str) -> None:
        kept = "" if self._selected else self.name
        name = unicodedata.normalize("NFC", kept + letters)
        drawable = name.isprintable() and typeset.DRAWABLE.fullmatch(name)
        self._refused = len(name) > self._longest or not drawable
        if self._refused:
            return
        self.name = name
        self._selected = False

    def _erase(self) -> None:
        self.name = "" if self._selected else self.name[:-1]
        self._selected = False

    def _done(self) -> None:
        self.close()
        self._accept(" ".join(self.name.split()))
