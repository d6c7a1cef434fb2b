"""A person's coming decision is laid out once unseen, so that its pictures and type are cached in time."""

from collections.abc import Sequence

from game.app.app import App
from game.app.scenes.play.host import TableHost
from game.engine.match import Match
from game.engine.moves import Move
from game.engine.players import Seat
from game.ui.canvas import Canvas
from game.ui.table import table_of


class Understudy(TableHost):
    """It is never on the stack, so it takes no input and makes no move."""

    def __init__(self, app: App, match: Match, seat: Seat) -> None:
        super().__init__(app, match, attended=False)
        self.asking = True
        self.table = table_of(match.title)(self, match.view(seat))

    def rehearse(self) -> None:
        canvas = Canvas(self.app.canvas.size, self.app.canvas.text_size)
        canvas.device = self.app.canvas.device
        self.draw(canvas)
        if self.focus.settle(canvas.targets):
            self.draw(canvas)

    def draw(self, canvas: Canvas) -> None:
        canvas.begin()
        canvas.focus = self.focus
        self.table.draw(canvas)
        self.table.layers.end_frame()

    def play_all(self, moves: Sequence[Move], warning: str = "") -> None:
        """Nothing that it lays out can be pressed."""

    def sound(self, name: str) -> None:
        """A rehearsal is silent."""
