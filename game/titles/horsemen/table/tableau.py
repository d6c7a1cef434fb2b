"""What is on show: a view that the director changes event by event, and the passing effects above it."""

from collections import deque
from collections.abc import Hashable
from dataclasses import dataclass, field
from itertools import count
from typing import Any, NamedTuple

from msgspec.structs import replace

from game.engine.players import Seat
from game.titles.horsemen.content import RelicId
from game.titles.horsemen.state import Hero
from game.titles.horsemen.table.painters.folio import Folio
from game.titles.horsemen.table.painters.inscription import Row
from game.titles.horsemen.view import TableView
from game.ui.layout import Point

MOST_FLOATERS = 8


class Floater(NamedTuple):
    """A gain or a loss, rising from where it happened."""

    serial: int
    row: Row
    start: Point
    harmful: bool


class Roll(NamedTuple):
    serial: int
    sides: int
    face: int


class Cause(NamedTuple):
    """The card, spot or stop whose icons are being resolved."""

    words: str
    row: Row = ()
    piece: Hashable = None  # The key of what should glow meanwhile.


class Purchase(NamedTuple):
    """A relic on its way from the Reliquary to its buyer."""

    seat: Seat
    card: RelicId
    start: Point


@dataclass
class Tableau:
    view: TableView
    watched: Seat = 0  # The hero whose board is open.
    settled: bool = True  # No event is being performed.
    narration: str = ""
    cause: Cause | None = None
    roll: Roll | None = None
    banner: str = ""
    herald: Folio | None = None  # A card held up for all to read.
    purchase: Purchase | None = None
    floaters: deque[Floater] = field(default_factory=lambda: deque(maxlen=MOST_FLOATERS))
    serials: "count[int]" = field(default_factory=count)

    def catch_up(self, view: TableView, watched: Seat) -> None:
        self.view, self.watched, self.settled = view, watched, True
        self.herald = self.purchase = None
        if view.moves or view.ending:
            self.cause = None
        if view.ending:
            self.floaters.clear()  # They would hang in the air behind the results.
        self.banner = ""

    def change(self, **fields: Any) -> None:
        self.view = replace(self.view, **fields)

    def hero(self, seat: Seat) -> Hero:
        return self.view.heroes[seat]

    def hero_name(self, seat: Seat) -> str:
        return self.view.content.hero[self.view.heroes[seat].id].name

    def change_hero(self, seat: Seat, **fields: Any) -> None:
        heroes = list(self.view.heroes)
        heroes[seat] = replace(heroes[seat], **fields)
        self.change(heroes=tuple(heroes))

    def float_up(self, row: Row, start: Point, *, harmful: bool) -> None:
        self.floaters.append(Floater(next(self.serials), row, start, harmful))

    def clear(self) -> None:
        """The table as it is before the cards are dealt."""
        self.change(reliquary=())
        for seat, hero in enumerate(self.view.heroes):
            self.change_hero(seat, hand=(), deck=hero.deck + hero.hand)
