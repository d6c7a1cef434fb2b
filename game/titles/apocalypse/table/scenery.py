"""Everything that a part of the table needs to draw one frame."""

from dataclasses import dataclass

from game.titles.apocalypse.table.places import Places
from game.titles.apocalypse.table.tableau import Tableau
from game.titles.apocalypse.view import Phase, TableView
from game.ui.scenery import BaseScenery


@dataclass(frozen=True)
class Scenery(BaseScenery):
    view: TableView  # Up to date only while a person is being asked.
    shown: Tableau
    places: Places

    def asks(self, phase: Phase) -> bool:
        return self.host.asking and self.view.phase == phase
