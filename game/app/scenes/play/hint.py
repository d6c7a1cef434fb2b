"""The hard bot's move for the person who is being asked, from that person's own view."""

from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from typing import Any

from game.engine.moves import Move
from game.ui.canvas import Canvas
from game.ui.coach import Card, CardButton, Coach, rects_of
from game.ui.table import Table

ICON = "lightbulb_on"
PLAY = "Play it"
THINKING = "Thinking it over\N{HORIZONTAL ELLIPSIS}"
FAILED = "No hint could be worked out. Ask again to try once more."


class Hint:
    def __init__(
        self, table: Table[Any], answer: Future[tuple[Move, str]], close: Callable[[], None]
    ) -> None:
        self.move: Move | None = None
        self._table = table
        self._answer = answer
        self._close = close
        self._words = THINKING
        self._coach = Coach(table)

    def collect(self) -> bool:
        """True once, when the answer comes."""
        if self._words != THINKING or not self._answer.done():
            return False
        if self._answer.exception():
            self._words = FAILED
            return True
        self.move, self._words = self._answer.result()
        self._table.bring_into_view(self.move)
        self._table.host.refocus(next(iter(self._table.route(self.move)), PLAY))
        return True

    def drop(self) -> None:
        self._answer.cancel()

    def draw(self, canvas: Canvas) -> None:
        table, move = self._table, self.move
        buttons = [CardButton("Close", self._close)]
        if move is not None:
            buttons.append(CardButton(PLAY, partial(table.host.play, move), primary=True))
        lead = "" if move is None else table.phrase(move)
        card = Card(icon=ICON, heading="Hint", lead=lead, words=self._words, buttons=buttons)
        self._coach.draw(canvas, card, [], [] if move is None else rects_of(canvas, table.route(move)))
