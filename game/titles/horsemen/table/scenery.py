"""Everything that a part of the table needs to draw one frame, and the ways of drawing that they share."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

from pygame import FRect

from game.engine.moves import Move
from game.engine.players import Seat
from game.titles.horsemen import forecast
from game.titles.horsemen.content import Content, ZoneId
from game.titles.horsemen.moves import Place, Travel
from game.titles.horsemen.table import folios, palette
from game.titles.horsemen.table.desk import Desk
from game.titles.horsemen.table.draft import Draft
from game.titles.horsemen.table.painters import glass
from game.titles.horsemen.table.painters.folio import Folio
from game.titles.horsemen.table.tableau import Tableau
from game.titles.horsemen.view import TableView
from game.ui import theme
from game.ui.focus import Target
from game.ui.layout import Point
from game.ui.scenery import BaseScenery
from game.ui.theme import Colour

M = TypeVar("M", bound=Move)

LEGAL = "#58b8e8"  # The glow of a piece that can be chosen.
PRIMARY = "primary"  # The key of the gold button, on which the focus starts.
AURA = 3


@dataclass(slots=True)
class Piece(Target):
    """A target that is enlarged while it is pointed at."""

    folio: Callable[[], Folio] | None = None
    lit: bool = False  # Free to be chosen. A press on it is no move, so it needs no guard against slips.

    @property
    def enlarges_itself(self) -> bool:
        return self.folio is not None


@dataclass(frozen=True)
class Scenery(BaseScenery):
    shown: Tableau
    desk: Desk

    @property
    def view(self) -> TableView:
        """Its question and its moves are up to date only while a person is being asked."""
        return self.shown.view

    @property
    def content(self) -> Content:
        return self.shown.view.content

    @property
    def topic(self) -> str:
        return self.view.topic if self.host.asking else ""

    @property
    def open_seat(self) -> Seat:
        """Whose board is open."""
        return self.shown.watched if self.desk.visiting is None else self.desk.visiting

    def draft_of(self, seat: Seat) -> Draft | None:
        draft, view = self.desk.draft, self.view
        current = draft and view.phase == "planning" and (draft.seat, draft.hour) == (seat, view.hour)
        return draft if current else None

    @property
    def plan(self) -> Draft | None:
        """The draft that can be changed now."""
        return self.desk.draft if self.topic == "plan" else None

    @property
    def planning(self) -> bool:
        """The open board is the one being planned."""
        return self.plan is not None and self.plan.seat == self.open_seat

    def standing(self, seat: Seat) -> ZoneId:
        """Where a hero is, or where their plan has put them."""
        draft, hero = self.draft_of(seat), self.view.heroes[seat]
        return draft.zone if draft and draft.zone and not hero.has_moved else hero.zone

    def hero_name(self, seat: Seat) -> str:
        return self.shown.hero_name(seat)

    def hero_page(self, seat: Seat) -> Folio:
        return folios.hero(self.view, seat, self.host.players[seat])

    def with_asked(self, seat: Seat) -> tuple[Seat, ...]:
        """For a target that another person's own gamepad may work out of turn, to call for the floor."""
        asked = self.view.seat
        return (asked, seat) if self.host.asking and asked is not None and asked != seat else ()

    # Moves.

    def legal(self, move: Move) -> bool:
        return self.host.asking and move in self.view.moves

    def moves(self, kind: type[M]) -> list[M]:
        return [move for move in self.view.moves if isinstance(move, kind)] if self.host.asking else []

    @property
    def journey(self) -> tuple[Move, ...]:
        """A hero acts from where the plan has put them, so a drafted move is made before any other."""
        return self.plan.journey(self.view) if self.plan else ()

    def play(self, move: Move, *then: Move) -> None:
        self.host.play_all([*self.journey, move, *then], forecast.warning(self.view, move))

    def piece(self, key: Hashable, rect: FRect, folio: Callable[[], Folio] | None, *moves: Move) -> Piece:
        """It makes the first of these moves that is legal, and then has that move as its key."""
        move = next(filter(self.legal, moves), None)
        if move is None:
            return Piece(key, rect, folio=folio, minor=True)
        return Piece(move, rect, partial(self.play, move), choice=True, folio=folio)

    def outlook(self, moves: tuple[Move, ...]) -> forecast.Outlook:
        """A plan is followed to the end of the attack; any other move, until it is settled."""
        if moves not in self.desk.outlooks:
            is_plan = self.plan and all(isinstance(move, Place | Travel) for move in moves)
            look = forecast.hour_ahead if is_plan else forecast.preview
            self.desk.outlooks[moves] = look(self.view, moves)
        return self.desk.outlooks[moves]

    # Drawing.

    def offer(self, target: Target, name: Hashable = None) -> Colour | None:
        """Offer a target to the focus. Returns its glow, if it is in focus, suggested, at work or legal."""
        if self.canvas.target(target):
            return theme.BRIGHT_GOLD if target.ready else theme.MUTED
        if self.host.asking and self.focused == PRIMARY and target.key == self.view.suggestion:
            return theme.GOLD
        if self.shown.cause and self.shown.cause.piece == (name or target.key):
            return theme.EMBER
        free = target.choice or (isinstance(target, Piece) and target.lit)
        return LEGAL if target.ready and free else None

    def aura(self, rect: FRect, glow: Colour | None) -> None:
        if glow:
            self.canvas.slab(rect.inflate(2 * AURA, 2 * AURA), palette.PANEL.lit(glow))

    def underline(self, panel: FRect, colour: Colour) -> None:
        """Colours a fixed panel's top and bottom edges, which is far cheaper than repainting it."""
        corner = palette.PANEL.radius
        for y in (panel.top, panel.top + 1, panel.bottom - 2, panel.bottom - 1):
            self.canvas.rule(panel.left + corner, panel.right - corner, y, colour)

    def icon(self, name: str, centre: Point, side: float, opacity: float = 1) -> None:
        self.canvas.image(glass.icon(name, self.canvas.px(side)), centre, opacity)

    def medallion(self, seat: Seat, centre: Point, side: float) -> None:
        portrait = self.content.hero[self.view.heroes[seat].id].portrait
        self.canvas.image(glass.medallion(portrait, self.canvas.px(side), self.seat_colour(seat)), centre)
