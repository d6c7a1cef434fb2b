"""Four Horsemen on screen: `Tableau` is what is shown, `Director` changes it, and `Stage` draws it."""

from collections.abc import Hashable
from functools import partial
from typing import Any

from pygame import FRect

from game.engine.events import Event
from game.engine.moves import Move
from game.engine.rules import Result
from game.engine.wording import counted
from game.titles.horsemen.moves import DONE
from game.titles.horsemen.table import coaching, results
from game.titles.horsemen.table.desk import Desk
from game.titles.horsemen.table.director import Director
from game.titles.horsemen.table.figures import FIGURES
from game.titles.horsemen.table.gallery import shelves
from game.titles.horsemen.table.keys import KEY_USES
from game.titles.horsemen.table.scenery import PRIMARY, Scenery
from game.titles.horsemen.table.stage import Stage
from game.titles.horsemen.table.story import STORY
from game.titles.horsemen.table.tableau import Tableau
from game.titles.horsemen.table.warm_up import WarmUp
from game.titles.horsemen.view import TableView
from game.titles.horsemen.words import PHASE_NAMES
from game.ui.canvas import Canvas
from game.ui.scores import ScoreColumn
from game.ui.shelves import Shelf
from game.ui.table import Host, Script, Table, status_line


class HorsemenTable(Table[TableView]):
    key_uses = KEY_USES
    guarded = True
    rehearses = True
    story = STORY
    figures = FIGURES

    def __init__(self, host: Host, view: TableView) -> None:
        super().__init__(host, view)
        self.shown = Tableau(view)
        self.desk = Desk()
        self._warm_up = WarmUp()
        self.show(view)

    def show(self, view: TableView) -> None:
        super().show(view)
        watched = view.to_act if view.seat is None else view.seat
        self.shown.catch_up(view, self.shown.watched if watched is None else watched)
        self.desk.turn_to(view)
        if self.host.asking:
            self.host.refocus(PRIMARY)

    def jump(self, view: TableView) -> None:
        self.shown, self.desk = Tableau(view, serials=self.shown.serials), Desk()
        self.show(view)

    def clear(self) -> None:
        if self.view.phase == "setup":
            self.shown.clear()

    def perform(self, event: Event) -> Script:
        self.desk.drop_all()
        yield from Director(self.shown, self.host).perform(event)

    def forced_move(self, view: TableView, *, watched: bool) -> Move | None:
        if self.desk.closes_plan(view):
            return DONE
        return super().forced_move(view, watched=watched)

    @property
    def forced_pause(self) -> float:
        return 0 if self.desk.finishing else super().forced_pause

    def back(self) -> bool:
        if not self.desk.drop_all():
            return False
        self.host.refocus(PRIMARY)
        return True

    def undone(self) -> None:
        self.desk.finishing = False

    def draw(self, canvas: Canvas) -> None:
        self._warm_up.note_frame(canvas, self.view)
        Stage(Scenery(canvas, self.motion, self.layers, self.host, self.shown, self.desk)).draw()

    def paint_ahead(self, canvas: Canvas) -> None:
        view = self.view
        self.easel.paint(canvas, (view.hour, view.phase), partial(self._warm_up.to_come, view))

    def status(self) -> str:
        view = self.shown.view
        if view.ending:
            return "Game over"
        parts = [f"Hour {view.hour} of {view.scenario_card.hours}", PHASE_NAMES[view.phase]]
        if view.escalation_in is not None:
            parts.append(
                f"Escalation after {counted(view.escalation_in, 'event')}"
                if view.escalation_in
                else "Escalation is next"
            )
        return status_line(parts)

    def phrase(self, move: Move) -> str:
        return coaching.phrase(self.view, move)

    def route(self, move: Move) -> list[Hashable]:
        return coaching.route(self.view, self.desk, move)

    def bring_into_view(self, move: Move) -> None:
        coaching.bring_into_view(self.view, self.desk, move)

    def landmark(self, canvas: Canvas, name: str) -> list[FRect]:
        return coaching.landmark(self.view, name)

    def heart(self, canvas: Canvas) -> list[FRect]:
        return coaching.heart(self.view)

    def headline(self, result: Result) -> str:
        return results.headline(self.view)

    def score_columns(self) -> list[ScoreColumn]:
        return results.score_columns(self.view)

    def verdicts(self, result: Result) -> tuple[str, ...]:
        return results.verdicts(self.view)

    @staticmethod
    def shelves(content: Any) -> list[Shelf]:
        return shelves.shelves(content)


TABLE = HorsemenTable
