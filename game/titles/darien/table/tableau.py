"""What is on the table at this moment of the animation. It lags the game, and catches up event by event."""

from dataclasses import dataclass, field
from typing import NamedTuple

from game.engine.events import Event, Log
from game.engine.players import Seat
from game.titles.darien import events
from game.titles.darien.content.terms import Action, HexId, Horseman, WorldId
from game.titles.darien.table import ledger, tips
from game.titles.darien.table.spots import Spot
from game.titles.darien.turn import PassTheLead
from game.titles.darien.view import TableView, known_state, view
from game.ui.layout import Point


class Flight(NamedTuple):
    """A small picture on its way across the table."""

    picture: str
    start: Point
    end: Point


class Herald(NamedTuple):
    world: WorldId
    horseman: Horseman
    calamity: bool  # If not, the Horseman himself is arriving.


@dataclass
class Moment:
    """What is under way during one beat."""

    herald: Herald | None = None
    turning: tuple[Spot, bool] | None = None  # A tile, and whether its terrain was known before.
    walking: tuple[Spot, HexId] | None = None  # Where a Scot is going, and from where.
    rising: Spot | None = None
    burst: tuple[Point, str] | None = None  # A flash of light, and its colour.
    flights: list[Flight] = field(default_factory=list)
    lifting: tuple[WorldId, ...] = ()  # The worlds whose storms clear, one after another.
    rolling: bool = False
    banner: str = ""

    @property
    def world(self) -> WorldId | None:
        """Where a tile, a Scot or a building is in motion."""
        moving = self.turning or self.walking
        spot = moving[0] if moving else self.rising
        return spot.world if spot else None


class Tableau:
    def __init__(self, latest: TableView) -> None:
        self.moment = Moment()
        self.dice: tuple[int, ...] = ()
        self.recent: list[str] = []  # The last lines of the log.
        self.catch_up(latest)

    def catch_up(self, latest: TableView) -> None:
        self.state = known_state(latest)
        self.board = latest
        self.unexplored = tips.unexplored(self.state)  # The odds of each terrain, in words.
        self.reckoned = PassTheLead() in latest.agenda  # The Horsemen have scored for this turn.
        self.actor: Seat | None = latest.to_act
        self.action: Action | None = latest.action
        if latest.task and latest.task.dice:
            self.dice = latest.task.dice
        elif latest.phase != "repel":
            self.dice = ()

    @property
    def advancing(self) -> bool:
        """The Horsemen have yet to score for the turn on show."""
        return self.board.card is not None and not self.reckoned

    def enter(self, event: Event) -> None:
        if isinstance(event, events.HorsemenAdvanced | events.TurnBegan):
            self.reckoned = isinstance(event, events.HorsemenAdvanced)
        if ledger.enter(self.state, event):
            self.board = view(self.state, None)

    def rewind(self, opening: Log) -> None:
        """Take back what a new game's opening put on the table, so that it can be performed."""
        state = self.state
        for event in opening:
            match event:
                case events.CardDrawn():
                    state.card = None
                case events.HorsemanArrived():
                    world = state.worlds[event.world]
                    world.horseman = None
                    if event.shadow:
                        world.shadows = ledger.without(world.shadows, event.horseman)
                case events.TokensDealt():
                    for company in state.companies:
                        company.tokens = 0
        self.board = view(state, None)
        self.recent = []
