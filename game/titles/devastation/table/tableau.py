"""What is on the table just now. During an animation it lags behind the game."""

from collections import deque
from dataclasses import dataclass, field
from typing import NamedTuple, Self, TypeAlias

from game.engine.players import Seat
from game.titles.devastation.board import holder_of
from game.titles.devastation.content import Content
from game.titles.devastation.facts import Duel, Phase
from game.titles.devastation.map import RegionId
from game.titles.devastation.view import WarView
from game.ui.theme import Colour

MOST_EFFECTS = 32
MOST_DISPATCHES = 8


class Fight(NamedTuple):
    attacker: Seat
    defender: Seat
    source: RegionId
    target: RegionId


@dataclass(eq=False)
class Flight:
    site: RegionId
    target: RegionId


@dataclass(eq=False)
class Blast:
    region: RegionId


@dataclass(eq=False)
class Popup:
    """A gain or a loss, which floats up from a region."""

    region: RegionId
    words: str
    colour: Colour
    bang: bool = False


@dataclass(eq=False)
class Banner:
    words: str
    seat: Seat


@dataclass(eq=False)
class Arrival:
    source: RegionId
    target: RegionId


Effect: TypeAlias = Flight | Blast | Popup | Banner  # Each plays once, from when it first appears.


@dataclass
class Tableau:
    content: Content
    owner: dict[RegionId, Seat | None]
    armies: dict[RegionId, int]
    missiles: dict[RegionId, int]
    radioactive: set[RegionId]
    round: int = 1
    turn: Seat = 0
    phase: Phase = "missiles"
    last_duel: Duel | None = None
    fight: Fight | None = None
    die_hidden: bool = False
    cup_lifted: bool = False
    striking: bool = False
    dispatches: deque[str] = field(default_factory=lambda: deque(maxlen=MOST_DISPATCHES))
    arrival: Arrival | None = None
    effects: deque[Effect] = field(default_factory=lambda: deque(maxlen=MOST_EFFECTS))

    @classmethod
    def of(cls, view: WarView, before: "Tableau | None" = None) -> Self:
        board = view.owner.copy(), view.armies.copy(), view.missiles.copy(), set(view.radioactive)
        shown = cls(view.content, *board, view.round, view.turn, view.phase, view.last_duel)
        if view.question in ("stake", "guess", "build"):
            shown.fight = Fight(view.turn, holder_of(view.owner, view.border[1]), *view.border)
            shown.die_hidden, shown.cup_lifted = view.question == "guess", view.question == "build"
        if before:
            shown.dispatches, shown.arrival, shown.effects = before.dispatches, before.arrival, before.effects
        return shown

    # Copies of parts of it, by which a layer can tell that it is out of date.

    def land(self) -> object:
        return self.owner.copy(), self.radioactive.copy()

    def board(self) -> object:
        return self.land(), self.armies.copy(), self.missiles.copy()

    def duel(self) -> object:
        return self.fight, self.die_hidden, self.cup_lifted, self.last_duel

    def moment(self) -> object:
        return self.duel(), self.turn, self.phase, self.striking, tuple(self.dispatches)

    # Changes.

    def clear(self) -> None:
        self.owner = dict.fromkeys(self.owner)
        self.armies = dict.fromkeys(self.armies, 0)

    def add(self, seat: Seat, region: RegionId, armies: int) -> None:
        """Or take away, if the number is negative."""
        self.armies[region] += armies
        self.owner[region] = seat if self.armies[region] else None
