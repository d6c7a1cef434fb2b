"""What can happen at the table. These are the log's events; the event cards are in cards.py."""

from typing import Literal, TypeAlias

from game.engine.events import Event
from game.engine.players import Seat
from game.titles.horsemen.content import EventId, RelicId, ZoneId
from game.titles.horsemen.language.effects import Effect
from game.titles.horsemen.language.terms import Slot, Stock
from game.titles.horsemen.state import Ending, Phase, Pile, RitualStage, Source


class Disclosure(Event, frozen=True):
    """It shows something that was hidden, so the move that caused it cannot be undone."""


class HourBegan(Event, frozen=True, tag="hour_began"):
    milestone = True
    hour: int
    hours_left: int
    first_player: Seat


class PhaseBegan(Event, frozen=True, tag="phase_began"):
    phase: Phase


class DieRolled(Disclosure, frozen=True, tag="die_rolled"):
    sides: int
    face: int
    decides: Literal["zone", "horseman", "amount", "effect"]


class EventsAdvanced(Event, frozen=True, tag="events_advanced"):
    discarded: EventId | None


class EventRevealed(Disclosure, frozen=True, tag="event_revealed"):
    milestone = True
    card: EventId


class EventsForeseen(Disclosure, frozen=True, tag="events_foreseen"):
    cards: tuple[EventId, ...]


class EventPrevented(Event, frozen=True, tag="event_prevented"):
    card: EventId
    spot: int


class RowBegan(Event, frozen=True, tag="row_began"):
    card: EventId
    spot: int
    row: int


class StockChanged(Event, frozen=True, tag="stock_changed"):
    seat: Seat
    stock: Stock
    change: int
    now: int


class HeroFell(Event, frozen=True, tag="hero_fell"):
    milestone = True
    seat: Seat


class HeroRepented(Event, frozen=True, tag="hero_repented"):
    seat: Seat


class HeroMoved(Event, frozen=True, tag="hero_moved"):
    seat: Seat
    origin: ZoneId
    zone: ZoneId


class DemonsChanged(Event, frozen=True, tag="demons_changed"):
    zone: ZoneId
    change: int
    now: int


class DemonsMoved(Event, frozen=True, tag="demons_moved"):
    origin: ZoneId
    zone: ZoneId
    count: int


class SpotCovered(Event, frozen=True, tag="spot_covered"):
    """Only for a spot that has a penalty."""

    zone: ZoneId
    spot: int


class DemonsAttacked(Event, frozen=True, tag="demons_attacked"):
    seat: Seat
    demons: int
    shielded: bool


class HorsemanMoved(Event, frozen=True, tag="horseman_moved"):
    horseman: str
    origin: int
    stop: int


class TokensChanged(Event, frozen=True, tag="tokens_changed"):
    kind: str  # A scenario's piece, a kind of follower, or "destroyed".
    zone: ZoneId
    change: int
    now: int


class FigureMoved(Event, frozen=True, tag="figure_moved"):
    kind: str
    zone: ZoneId


class FigureWounded(Event, frozen=True, tag="figure_wounded"):
    kind: str
    change: int
    now: int


class RelicsDrawn(Disclosure, frozen=True, tag="relics_drawn"):
    seat: Seat
    cards: Pile


class RelicsDiscarded(Event, frozen=True, tag="relics_discarded"):
    """From a hand."""

    seat: Seat
    cards: Pile


class RelicLost(Disclosure, frozen=True, tag="relic_lost"):
    """Discarded from a hand at random."""

    seat: Seat
    card: RelicId


class RelicRecalled(Event, frozen=True, tag="relic_recalled"):
    seat: Seat
    card: RelicId


class NextDrawChanged(Event, frozen=True, tag="next_draw_changed"):
    seat: Seat
    change: int


class RelicPlaced(Event, frozen=True, tag="relic_placed"):
    seat: Seat
    card: RelicId
    slot: Slot


class RelicBegan(Event, frozen=True, tag="relic_began"):
    seat: Seat
    card: RelicId
    slot: Slot
    cancelled: bool = False


class RelicLeft(Event, frozen=True, tag="relic_left"):
    """It goes to its hero's discard pile, or out of the game. With no slot, it left the deck at setup."""

    seat: Seat
    card: RelicId
    slot: Slot | None
    sacrificed: bool


class RelicAcquired(Event, frozen=True, tag="relic_acquired"):
    seat: Seat
    card: RelicId
    place: int


class HuntLapsed(Event, frozen=True, tag="hunt_lapsed"):
    """No relic is left to acquire."""

    seat: Seat


class ReliquaryDealt(Disclosure, frozen=True, tag="reliquary_dealt"):
    cards: tuple[RelicId | None, ...]  # The whole display, as it now is.


class PowerUsed(Event, frozen=True, tag="power_used"):
    seat: Seat
    hero: str
    power: int
    other: Seat | None


class LastingBegan(Event, frozen=True, tag="lasting_began"):
    source: Source
    effect: Effect


class LastingApplied(Event, frozen=True, tag="lasting_applied"):
    source: Source
    verb: str


class Escalated(Event, frozen=True, tag="escalated"):
    milestone = True


class RitualAdvanced(Event, frozen=True, tag="ritual_advanced"):
    milestone = True
    ritual: str
    stage: RitualStage


class RequestAnswered(Event, frozen=True, tag="request_answered"):
    seat: Seat
    asker: Seat
    allowed: bool


class GameEnded(Event, frozen=True, tag="game_ended"):
    milestone = True
    ending: Ending


AnyEvent: TypeAlias = (
    HourBegan
    | PhaseBegan
    | DieRolled
    | EventsAdvanced
    | EventRevealed
    | EventsForeseen
    | EventPrevented
    | RowBegan
    | StockChanged
    | HeroFell
    | HeroRepented
    | HeroMoved
    | DemonsChanged
    | DemonsMoved
    | SpotCovered
    | DemonsAttacked
    | HorsemanMoved
    | TokensChanged
    | FigureMoved
    | FigureWounded
    | RelicsDrawn
    | RelicsDiscarded
    | RelicLost
    | RelicRecalled
    | NextDrawChanged
    | RelicPlaced
    | RelicBegan
    | RelicLeft
    | RelicAcquired
    | HuntLapsed
    | ReliquaryDealt
    | PowerUsed
    | LastingBegan
    | LastingApplied
    | Escalated
    | RitualAdvanced
    | RequestAnswered
    | GameEnded
)
