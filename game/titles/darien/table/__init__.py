"""Darien Apocalypse on screen.

`Tableau` is what is shown and `Director` changes it; `prompts` puts each decision; `parts` draw.
A part's `inputs` are all that it shows, so it is laid out afresh only when they change.
"""

from collections.abc import Hashable, Sequence
from dataclasses import replace
from typing import Any

from pygame import FRect

from game.engine.events import Event
from game.engine.moves import Move
from game.engine.rules import Result
from game.titles.darien.forecast import lifts_every_shadow
from game.titles.darien.log import describe
from game.titles.darien.table import coaching, places, prompts, results, warm_up
from game.titles.darien.table.director import Director, recent_lines
from game.titles.darien.table.figures import FIGURES
from game.titles.darien.table.keys import KEY_USES
from game.titles.darien.table.parts import (
    action_bar,
    companies,
    effects,
    grid,
    ground,
    lands,
    panel,
    track,
    worlds,
)
from game.titles.darien.table.prompts import exchange
from game.titles.darien.table.prompts.model import Asking, Draft, Prompt, nothing_done
from game.titles.darien.table.scenery import Scenery
from game.titles.darien.table.spots import Spot
from game.titles.darien.table.story import STORY
from game.titles.darien.table.tableau import Tableau
from game.titles.darien.view import TableView, known_state
from game.ui.canvas import Canvas
from game.ui.easel import Work
from game.ui.scores import ScoreColumn
from game.ui.table import Host, Script, Table, status_line

LEVELS = {"difficult": "Difficult", "edge_of_the_world": "Edge of the World"}


class DarienTable(Table[TableView]):
    key_uses = KEY_USES
    rehearses = True
    story = STORY
    figures = FIGURES

    def __init__(self, host: Host, view: TableView) -> None:
        super().__init__(host, view)
        self.insets = places.insets(view.content.map)
        self.shown = Tableau(view)
        self.shown.recent = recent_lines(host, view.content)
        self.draft = Draft()
        self.prompt: Prompt | None = None
        self.order: list[Move] = []  # The last one confirmed, while its action is still in hand.
        self._news: list[Event] = []  # What is being performed.
        self.show(view)

    def show(self, view: TableView) -> None:
        before = self.view
        super().show(view)
        self.shown.catch_up(view)
        self._news = []
        if not (self.draft.exchanging and exchange.stays_open(before, view)):
            self.draft = Draft(step=self.draft.step if view.decision == before.decision else None)
        if view.task is None:
            self.order = []
        self._ask(refocus=True)

    def jump(self, view: TableView) -> None:
        self.shown, self.draft = Tableau(view), Draft()
        super().jump(view)

    def clear(self) -> None:
        self.shown.rewind(self.host.log())

    def perform(self, event: Event) -> Script:
        self._news.append(event)
        return Director(self.shown, self.host, self.insets).perform(event)

    # A person's decisions.

    def forced_move(self, view: TableView, *, watched: bool) -> Move | None:
        if view.phase == "banish" and lifts_every_shadow(known_state(view)):
            return view.moves[0]
        # Scots who sail home raise a question in the middle of an order, which then goes on by itself.
        resumed = next((move for move in self.order if move in view.moves), None)
        return resumed if resumed and view.action == "sail" else super().forced_move(view, watched=watched)

    def _carry_out(self, order: list[Move]) -> None:
        self.order = order
        self.host.play_all(order)

    def _ask(self, *, refocus: bool) -> None:
        seat = self.view.to_act
        self.prompt = None
        if self.host.asking and seat is not None:
            asking = Asking(self.host, self.view, seat, self.draft, self._redraft, self._carry_out)
            self.prompt = prompts.ask(asking)
            if refocus:
                self.host.refocus(self.prompt.focus)

    def _redraft(self, **changes: Any) -> None:
        """The focus stays on a figure that is being changed, unless that is the first thing set in its order.

        It returns to a tile after its inspection.
        """
        left, was_empty = self.draft.site, self.prompt is not None and self.prompt.awaits_tick
        self.draft = replace(self.draft, **changes)
        self._ask(refocus=was_empty or "amounts" not in changes)
        back_on_the_chart = not (self.draft.site or self.draft.exchanging)
        if left and back_on_the_chart and self.prompt and self.prompt.lights(left):
            self.host.refocus(left)

    def _inspect(self, site: Spot) -> None:
        if self.host.asking:
            self._redraft(site=site, exchanging=False)
        else:
            self.host.skip()

    def undone(self) -> None:
        self.order = []
        self.shown.recent = recent_lines(self.host, self.view.content)

    def back(self) -> bool:
        draft = self.draft
        if not (self.host.asking and (draft.site or draft.exchanging or draft.mover)):
            return False
        self._redraft(site=None, exchanging=False, mover=None)
        return True

    @property
    def mid_move(self) -> bool:
        """An action has been taken, and nothing done with it yet."""
        return self.view.phase == "pay" or nothing_done(self.view)

    # Hints, lessons and reviews.

    def phrase(self, move: Move) -> str:
        return coaching.phrase(self.view, move, self.host.names)

    def route(self, move: Move) -> Sequence[Hashable]:
        return coaching.route(self.prompt, self.draft, move)

    def bring_into_view(self, move: Move) -> None:
        self.draft = Draft(step=move)
        self._ask(refocus=False)
        self.layers.forget()

    def landmark(self, canvas: Canvas, name: str) -> list[FRect]:
        return coaching.landmark(canvas, self.view, self.insets, name)

    def heart(self, canvas: Canvas) -> list[FRect]:
        return coaching.heart(self.view, self.insets)

    # Drawing.

    def _scenery(self, canvas: Canvas) -> Scenery:
        prompt = self.prompt if self.host.asking else None
        return Scenery(
            canvas, self.motion, self.layers, self.host, self.shown, self.insets, prompt, self._inspect
        )

    def paint_ahead(self, canvas: Canvas) -> None:
        self.easel.paint(canvas, (self.view.decision, len(self._news)), self._to_come)

    def _to_come(self, canvas: Canvas) -> Work:
        news = [describe(event, self.view.content, self.host.names) for event in self._news]
        return warm_up.to_come(self._scenery(canvas), [*self.shown.recent[-1:], *filter(None, news)])

    def draw(self, canvas: Canvas) -> None:
        scenery = self._scenery(canvas)
        prompt = scenery.prompt
        ground.draw(canvas)
        scenery.layer(effects.warm_up, inputs=())
        covered = self.insets[prompt.grid.site.world].other_row if prompt and prompt.grid else None
        for world in self.shown.board.worlds.values():
            if covered and covered.collidepoint(self.insets[world.id].rect.center):
                continue
            with effects.quake(scenery, world.id):
                for part in (lands, worlds):
                    scenery.layer(part.draw, world, inputs=part.inputs(scenery, world), key=world.id)
        scenery.layer(grid.draw)
        scenery.layer(action_bar.draw, inputs=action_bar.inputs(scenery), patient=True)
        scenery.layer(panel.draw, inputs=panel.inputs(scenery), patient=True)
        for seat in range(self.view.players):
            companies.draw(scenery, seat)
        track.draw(scenery)
        scenery.layer(effects.draw)

    def status(self) -> str:
        board = self.shown.board
        if self.view.phase == "over":
            return "Game over"
        parts = [f"Turn {board.turn} of {board.content.track.turns}"]
        parts.append(f"{self.host.players[board.first].name} leads" if board.players > 1 else "Solo")
        if board.mode.coop:
            parts.append("Alliance")
        if board.mode.difficulty in LEVELS:
            parts.append(LEVELS[board.mode.difficulty])
        return status_line(parts)

    # The results.

    def score_columns(self) -> list[ScoreColumn]:
        return results.score_columns(self.view)

    def verdicts(self, result: Result) -> tuple[str, ...]:
        return results.verdicts(self.view)

    def headline(self, result: Result) -> str:
        return results.headline(self.view, result)


TABLE = DarienTable
