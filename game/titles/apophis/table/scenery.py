"""Everything that a part of the table needs to draw one frame."""

from collections.abc import Hashable
from dataclasses import dataclass
from functools import partial

from pygame import FRect

from game.engine.moves import Move
from game.titles.apophis.content import Card, SectionId
from game.titles.apophis.moves import Build
from game.titles.apophis.table import keys, places
from game.titles.apophis.table.painters import pieces
from game.titles.apophis.table.tableau import Tableau
from game.titles.apophis.view import Phase, TableView
from game.ui.focus import Target
from game.ui.motion import Pose
from game.ui.scenery import BaseScenery

PLATE_CARD_ZOOM = 0.3
SEQUENCE_CARD_ZOOM = 0.7
REAL_TIME_BOTS = "real_time_bots"  # The name under which the settings keep it.


@dataclass(frozen=True)
class Scenery(BaseScenery):
    view: TableView  # Up to date only while a person is being asked.
    shown: Tableau

    @property
    def question(self) -> Hashable:
        """It changes whenever what may be pressed does."""
        return (self.view.decision, self.view.phase) if self.asking else None

    @property
    def asking(self) -> bool:
        return self.host.asking and self.shown.started

    def asks(self, phase: Phase) -> bool:
        return self.asking and self.view.phase == phase

    @property
    def hurrying(self) -> bool:
        """The clock is running fast through a bot's turn."""
        shown = self.shown
        waiting = shown.shuffling or shown.flight or not shown.started
        return shown.bot_acts and not waiting and not self.host.preference(REAL_TIME_BOTS, False)

    def offer(self, move: Move, rect: FRect, tip: str, key: str, warning: str = "") -> Target:
        """A target known by its move. It has only its tip until a person is asked."""
        target = Target(move, rect, tip=tip)
        if self.asking:
            target.keys, target.refusal = keys.both(key), self.host.refusal(move)
        if self.asking and not target.refusal:
            target.press = partial(self.host.play, move, warning)
            target.choice, target.ruinous = True, bool(warning)
        return target

    @property
    def preview(self) -> SectionId | None:
        """The section being pointed at, if it could go on the rocket next."""
        move = self.inspected
        return move.section if isinstance(move, Build) and self.shown.fits(move.section) else None

    @property
    def movers_hand(self) -> Pose:
        """Where a card that has just been played comes from."""
        if self.shown.mover is None:
            return Pose(*places.SEQUENCE.center, zoom=SEQUENCE_CARD_ZOOM)
        if self.shown.mover in self.shown.people:
            return Pose(*places.HAND)
        return Pose(*places.plate(self.shown.mover).center, zoom=PLATE_CARD_ZOOM)

    def design(self, card: Card) -> pieces.Design:
        return pieces.design_of(self.shown.content, card, advanced=self.shown.advanced)
