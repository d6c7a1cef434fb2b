"""Apocalypse on screen: `Tableau` is what is shown, `Director` changes it, and `parts` draw it."""

from collections.abc import Hashable, Sequence

from pygame import FRect

from game.engine.events import Event
from game.engine.moves import Move
from game.titles.apocalypse.log import describe
from game.titles.apocalypse.table import coaching, results
from game.titles.apocalypse.table.director import Director
from game.titles.apocalypse.table.figures import FIGURES
from game.titles.apocalypse.table.parts import (
    effects,
    ground,
    hand,
    last_trick,
    leaders,
    panels,
    reckoning,
    seats,
    tokens,
    trick,
)
from game.titles.apocalypse.table.places import Places
from game.titles.apocalypse.table.scenery import Scenery
from game.titles.apocalypse.table.story import STORY
from game.titles.apocalypse.table.tableau import Tableau
from game.titles.apocalypse.view import TableView
from game.ui.canvas import Canvas
from game.ui.scores import ScoreColumn
from game.ui.table import Host, Script, Table, status_line


class ApocalypseTable(Table[TableView]):
    hides_hands = True
    lowest_wins = True
    guarded = True
    story = STORY
    figures = FIGURES

    def __init__(self, host: Host, view: TableView) -> None:
        super().__init__(host, view)
        people = [seat for seat, player in enumerate(host.players) if player.is_person]
        self.near_seat = people[0] if people else 0  # The seat at the bottom of the screen.
        self.shown = Tableau.of(view)
        self.show(view)

    def show(self, view: TableView) -> None:
        super().show(view)
        self.shown = Tableau.of(view, self.shown)
        if view.seat is not None:
            self.near_seat = view.seat

    def jump(self, view: TableView) -> None:
        self.shown = Tableau.of(view)
        self.show(view)
        lines = (describe(event, view.content, self.host.names) for event in reversed(self.host.log()))
        self.shown.narration = next(filter(None, lines), "")

    def clear(self) -> None:
        self.shown.clear()

    @property
    def mid_move(self) -> bool:
        return self.view.phase == "flip"

    def forced_move(self, view: TableView, *, watched: bool) -> Move | None:
        """Playing a card unasked would tell those watching that no other in the hand could be played."""
        telling = watched and view.phase == "play" and len(view.hand) > 1 and not hand.must_skip(view)
        return None if telling else super().forced_move(view, watched=watched)

    def perform(self, event: Event) -> Script:
        # A generator, so that the tableau is looked up only when this event's turn comes.
        yield from Director(self.shown, self.host).perform(event)

    def draw(self, canvas: Canvas) -> None:
        places = self._places(canvas)
        scenery = Scenery(canvas, self.motion, self.layers, self.host, self.view, self.shown, places)
        shown, asked, layer = self.shown, self.host.asking and self.view, scenery.layer

        with canvas.covered(shown.reckoning is not None):
            layer(ground.draw)
            for seat in places.clockwise():
                layer(seats.draw, seat, inputs=seats.inputs(scenery, seat), patient=True)
            if shown.deal.score_swap:
                layer(seats.draw_swap_marker, inputs=tuple(shown.points))
            with effects.quake(scenery):
                layer(tokens.draw, inputs=(tuple(shown.coloured), asked))
                layer(trick.draw, inputs=trick.inputs(scenery))
            layer(leaders.draw)
            layer(hand.draw, inputs=(hand.inputs(scenery), asked))
            layer(panels.draw, patient=True)
            layer(last_trick.draw, inputs=(shown.last_trick,), patient=True)
            layer(effects.draw)
        reckoning.draw(scenery)

    def _places(self, canvas: Canvas) -> Places:
        return Places(canvas, self.view.players, self.near_seat)

    def status(self) -> str:
        shown = self.shown
        parts = [f"Round {shown.round} of {shown.content.deals.rounds}", f"Trick {shown.trick_number}"]
        suit = shown.trick.suit if shown.trick else None
        parts.append(f"{shown.content.suits[suit].name} leads" if suit else "Fewest points wins")
        return status_line(parts) if self.view.phase != "over" else "Game over"

    def phrase(self, move: Move) -> str:
        return coaching.phrase(self.view, self.host.players, move)

    def route(self, move: Move) -> Sequence[Hashable]:
        return coaching.route(move)

    def landmark(self, canvas: Canvas, name: str) -> list[FRect]:
        return coaching.landmark(canvas, self.view, self._places(canvas), name)

    def heart(self, canvas: Canvas) -> list[FRect]:
        return [rect for name in coaching.HEART for rect in self.landmark(canvas, name)]

    def score_columns(self) -> list[ScoreColumn]:
        return results.score_columns(self.view)


TABLE = ApocalypseTable
