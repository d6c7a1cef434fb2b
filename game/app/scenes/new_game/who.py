"""Choosing the profile for a person's seat."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.app.scene import SceneStack
from game.app.scenes.dialogs import Dialog, Message
from game.app.scenes.naming import NameDialog
from game.app.scenes.paging import Pager
from game.app.storage.profiles import GUEST, Profiles
from game.engine.players import Player, Seat, usual_name
from game.ui import theme, widgets
from game.ui.canvas import Canvas
from game.ui.focus import Target
from game.ui.layout import GAP, SPACE, columns, cut_bottom, cut_top

WIDTH = 1080
ROW = 64
ACROSS = 3
PER_PAGE = 15
NOTE_HEIGHT = 34
NOTE = "Each player has a record of wins and best results. Guests share one."


class WhoIsPlaying(Dialog):
    def __init__(
        self,
        stack: SceneStack,
        profiles: Profiles,
        players: Sequence[Player],
        seat: Seat,
        choose: Callable[[str], None],
    ) -> None:
        super().__init__(stack)
        self._profiles = profiles
        self._seat = seat
        self._player = player = players[seat]
        self._seated = {other.profile for other in players} - {player.profile, GUEST}
        self._choose = choose
        self._pager = Pager(PER_PAGE)
        self.focus.reset(("profile", player.profile))

    def open(self) -> None:
        """With nobody to choose from, it goes straight to a name."""
        if self._profiles.names:
            self.stack.push(self)
        else:
            self._ask_name()

    def draw(self, canvas: Canvas) -> None:
        everyone = list(self._profiles.names.items())
        rows = math.ceil(min(len(everyone), PER_PAGE) / ACROSS)
        height = canvas.grown(NOTE_HEIGHT) + rows * (ROW + GAP) + SPACE + GAP + theme.BUTTON_HEIGHT
        room = widgets.dialog(canvas, "Who is playing?", WIDTH, height)
        line = cut_top(room, canvas.grown(NOTE_HEIGHT), GAP)
        canvas.text(NOTE, theme.SMALL.inked(theme.MUTED), line, "centre")
        cells = [cell for _ in range(rows) for cell in columns(cut_top(room, ROW, GAP), ACROSS)]
        for (key, name), cell in zip(self._pager.shown(everyone), cells, strict=False):
            self._draw_profile(canvas, cell, key, name)
        guest, middle, new = columns(cut_bottom(room, theme.BUTTON_HEIGHT), ACROSS)
        widgets.action(canvas, guest, "A guest", partial(self._pick, GUEST), "account_outline")
        self._pager.draw(canvas, middle, len(everyone))
        widgets.action(canvas, new, "New player", self._ask_name, "account_plus", primary=True)

    def _draw_profile(self, canvas: Canvas, cell: FRect, key: str, name: str) -> None:
        target = Target(("profile", key), cell, partial(self._pick, key), choice=True)
        target.refusal = f"{name} has another seat." if key in self._seated else ""
        if key == self._player.profile:
            widgets.button(canvas, target, name, "check", theme.CHOSEN)
        else:
            widgets.button(canvas, target, name)

    def _ask_name(self) -> None:
        """A guest who has a name already is offered it."""
        player = self._player
        is_named_guest = not player.profile and player.name != usual_name(player.kind, self._seat)
        name = player.name if is_named_guest else ""
        self.stack.push(NameDialog(self.stack, name, self._add, "New player"))

    def _add(self, name: str) -> None:
        key = self._profiles.add(name) if name else GUEST
        if key in self._seated:
            words = f"{self._profiles.names[key]} is already playing. Give this player another name."
            self.stack.push(Message(self.stack, "That name has a seat", words))
        else:
            self._pick(key)

    def _pick(self, key: str) -> None:
        if self.stack.top is self:
            self.close()
        self._choose(key)
