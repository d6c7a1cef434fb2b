"""Everything that a part of the table needs to draw one frame."""

from dataclasses import dataclass

from game.engine.players import Seat
from game.titles.apocalypse.table.places import Places
from game.titles.apocalypse.table.tableau import Tableau
from game.titles.apocalypse.view import Phase, TableView
from game.ui.canvas import Canvas
from game.ui.motion import Motion
from game.ui.table import Host


@dataclass(frozen=True)
class Scenery:
    canvas: Canvas
    motion: Motion
    host: Host
    view: TableView  # Up to date only while a person is being asked.
    shown: Tableau
    places: Places

    def asks(self, phase: Phase) -> bool:
        return self.host.asking and self.view.phase == phase

    def name(self, seat: Seat) -> str:
        return self.host.players[seat].name

    @property
    def focused(self) -> object:
        """The key of the target in focus. A target that makes a move has that move as its key."""
        return self.canvas.focus.key if self.canvas.focus else None
