"""What the person at the screen has in hand: selections and shortcuts that are not yet moves."""

from collections.abc import Hashable
from dataclasses import dataclass, field

from game.engine.moves import Move
from game.engine.players import Seat
from game.titles.horsemen.content import ZoneId
from game.titles.horsemen.forecast import Outlook
from game.titles.horsemen.moves import DONE
from game.titles.horsemen.table.draft import Draft
from game.titles.horsemen.view import TableView
from game.ui.cards import Held
from game.ui.layout import Point


@dataclass
class Desk:
    draft: Draft | None = None
    drafts: dict[Seat, Draft] = field(default_factory=dict)  # Kept, so that Undo reopens a plan as it was.
    finishing: bool = False  # Ready was pressed, so the plan closes once its move has been dealt with.
    visiting: Seat | None = None  # Another hero, whose board has been opened.
    held: Held | None = None  # Picked up, on its way to a slot.
    dragged: tuple[Hashable, Point] | None = None  # A piece, and how far it has been pulled.
    aiming: int | None = None  # A power that waits for its Other.
    shifting: ZoneId | None = None  # The zone that demons will be moved to or from.
    line: int = 0  # Of the sheet.
    leaf: int = 0  # Of a hand that is too large to be seen at once.
    legend: bool = False  # The key to the icons is open.
    haggling: bool = False  # A purchase or a prevention opens a sheet for its price.
    led: Move | None = None  # A hint or a lesson leads to this, so it is made as soon as it is drafted.
    led_at: int = 0  # The decision for which it does.
    outlooks: dict[tuple[Move, ...], Outlook] = field(default_factory=dict)

    def turn_to(self, view: TableView) -> None:
        """A new question is up."""
        self.drop_all()
        self.outlooks.clear()
        if view.decision != self.led_at:
            self.led = None
        topic = view.topic
        if topic != "sheet":
            self.line = 0
        self.haggling &= topic in ("hunt", "events")
        if topic == "plan" and view.moves and view.seat is not None:
            self._open_draft(view, view.seat)

    def _open_draft(self, view: TableView, seat: Seat) -> None:
        if seat not in self.drafts or self.drafts[seat].hour != view.hour:
            self.drafts[seat], self.leaf = Draft(seat, view.hour), 0
        self.finishing &= self.draft is self.drafts[seat]
        self.draft = self.drafts[seat]
        self.draft.fit_to(view)

    def lead_to(self, view: TableView, move: Move) -> None:
        self.led, self.led_at, self.leaf = move, view.decision, 0

    def closes_plan(self, view: TableView) -> bool:
        same_plan = self.draft is not None and (self.draft.seat, self.draft.hour) == (view.seat, view.hour)
        return self.finishing and same_plan and view.topic == "plan" and DONE in view.moves

    def drop_all(self) -> bool:
        """False if there was nothing to drop."""
        before = (self.visiting, self.held, self.aiming, self.shifting)
        self.visiting = self.held = self.aiming = self.shifting = self.dragged = None
        was_open, self.legend = self.legend, False
        return was_open or any(each is not None for each in before)

    def drag(self, key: Hashable, by: Point) -> None:
        self.dragged = key, self.carried(key, by)

    def carried(self, key: Hashable, centre: Point) -> Point:
        """Where a piece is, if it is the one being dragged."""
        x, y = self.dragged[1] if self.dragged and self.dragged[0] == key else (0, 0)
        return centre[0] + x, centre[1] + y
