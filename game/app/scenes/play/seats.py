"""In mid-game: who has which gamepad, and which seats pass between people and bots."""

from collections.abc import Mapping
from typing import Protocol

from pygame import FRect

from game.app.app import App
from game.app.scenes import chrome
from game.app.scenes.new_game.seating import SLOT_WIDTH, Seating, draw_kinds
from game.engine.match import Match
from game.engine.players import Seat, with_kind
from game.ui import theme, widgets
from game.ui.canvas import Canvas
from game.ui.layout import GAP, SPACE, cut_left, cut_right, cut_top

WIDTH = 1240
ROW = 64
NAME_WIDTH = 300
ADVICE_HEIGHT = 36
NOTE_HEIGHT = 30
HANDED_OVER = "A seat that changes hands counts for nobody's record, and no earlier move can be undone."


class GameInPlay(Protocol):
    match: Match

    def hand_over(self, kinds: Mapping[Seat, str]) -> None: ...


class Seats(Seating):
    """It hides the table, since whoever comes to sit down must not see a hand."""

    def __init__(self, app: App, game: GameInPlay) -> None:
        super().__init__(app)
        self._game = game
        self._players = list(game.match.players)
        self.couch.seat(self._players)

    def pad_lost(self) -> bool:
        return True

    def back(self) -> None:
        self.couch.seat(self._game.match.players)
        self.close()

    def draw(self, canvas: Canvas) -> None:
        chrome.draw_ground(canvas)
        rows = len(self._players) * (ROW + GAP)
        height = canvas.grown(ADVICE_HEIGHT + NOTE_HEIGHT) + rows + 2 * SPACE + theme.BUTTON_HEIGHT
        room = widgets.dialog(canvas, "Seats and gamepads", WIDTH, height)
        advice = theme.BODY.inked(theme.EMBER if self.couch.unplugged else theme.PARCHMENT)
        canvas.text(self.pad_advice(), advice, cut_top(room, canvas.grown(ADVICE_HEIGHT), SPACE), "centre")
        for seat in range(len(self._players)):
            self._draw_seat(canvas, cut_top(room, ROW, GAP), seat)
        if self._changes:
            canvas.text(HANDED_OVER, theme.NOTE, cut_top(room, canvas.grown(NOTE_HEIGHT)), "centre")
        widgets.sole_action(canvas, room, "Play on", self._play_on)
        chrome.draw_bar(canvas, self._game.match.title.name, "Paused", [])

    def _draw_seat(self, canvas: Canvas, row: FRect, seat: Seat) -> None:
        player = self._players[seat]
        widgets.avatar(canvas, player, cut_left(row, ROW, GAP).center, ROW - GAP / 2)
        canvas.text(player.name, theme.LABEL, cut_left(row, canvas.grown(NAME_WIDTH), GAP))
        slot = cut_right(row, SLOT_WIDTH, SPACE)
        if self._game.match.start.practice:
            canvas.text(widgets.kind_name(player), theme.BODY.inked(theme.MUTED), row)
        else:
            draw_kinds(canvas, row, seat, player, self._set_kind)
        self.draw_pad_slot(canvas, slot, seat)

    def _set_kind(self, seat: Seat, kind: str) -> None:
        self._players[seat] = with_kind(self._game.match.players[seat], kind, seat)
        self.couch.seat(self._players)

    @property
    def _changes(self) -> dict[Seat, str]:
        before = self._game.match.players
        return {seat: now.kind for seat, now in enumerate(self._players) if now.kind != before[seat].kind}

    def _play_on(self) -> None:
        self.close()
        if self._changes:
            self._game.hand_over(self._changes)
