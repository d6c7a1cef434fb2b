"""What can happen at the table."""

from typing import Literal, TypeAlias

from game.engine.dice import Die
from game.engine.events import Event
from game.engine.players import Seat
from game.titles.apophis.checks import CheckName
from game.titles.apophis.content import Card, SectionId
from game.titles.apophis.rocket import Rocket

Ending: TypeAlias = Literal["no_fuel", "exploded", "missed", "no_effect", "struck"]


class HandDealt(Event, frozen=True, tag="hand_dealt"):
    seat: Seat
    count: int
    cards: tuple[Card, ...] = ()  # Only in the form that this seat sees.


class TurnBegan(Event, frozen=True, tag="turn_began"):
    seat: Seat
    turn: int


class CardsDrawn(Event, frozen=True, tag="cards_drawn"):
    seat: Seat
    count: int
    cards: tuple[Card, ...] = ()  # Only in the form that this seat sees.


class ShuffleBegan(Event, frozen=True, tag="shuffle_began"):
    """The discards have become the deck."""

    seat: Seat
    deck_size: int
    ms: int


class ShuffleEnded(Event, frozen=True, tag="shuffle_ended"):
    pass


class CardDiscarded(Event, frozen=True, tag="card_discarded"):
    seat: Seat
    card: Card


class SectionBuilt(Event, frozen=True, tag="section_built"):
    seat: Seat
    section: SectionId
    cards: tuple[Card, ...]  # Paid to the discards.
    advanced: bool  # A part may have another name in that game.


class SequencePlayed(Event, frozen=True, tag="sequence_played"):
    seat: Seat
    cards: tuple[Card, ...]
    missing: tuple[Card, ...]


class RocketScrapped(Event, frozen=True, tag="rocket_scrapped"):
    seat: Seat
    rocket: Rocket
    sequence: tuple[Card, ...]  # These cards go to the discards.


class LiftedOff(Event, frozen=True, tag="lifted_off"):
    milestone = True
    rocket: Rocket
    sequence: tuple[Card, ...]  # These cards go to the discards.
    rerolls: int


class FuelChecked(Event, frozen=True, tag="fuel_checked"):
    fuel: int
    needed: int
    total: int
    passed: bool


class DieRolled(Event, frozen=True, tag="die_rolled"):
    check: CheckName
    die: Die
    bonus: int
    target: int
    passed: bool  # For an explosion: the rocket survives.


class FailSafeUsed(Event, frozen=True, tag="fail_safe_used"):
    """The roll that has just failed is made again."""

    rerolls_left: int


class AsteroidDamaged(Event, frozen=True, tag="asteroid_damaged"):
    size: int  # What is left of it.


class CounterAdded(Event, frozen=True, tag="counter_added"):
    deflections: int


class LaunchEnded(Event, frozen=True, tag="launch_ended"):
    ending: Ending


class EarthSaved(Event, frozen=True, tag="earth_saved"):
    milestone = True
    destroyed: bool  # Or else deflected.


class TimeRanOut(Event, frozen=True, tag="time_ran_out"):
    milestone = True


AnyEvent: TypeAlias = (
    HandDealt
    | TurnBegan
    | CardsDrawn
    | ShuffleBegan
    | ShuffleEnded
    | CardDiscarded
    | SectionBuilt
    | SequencePlayed
    | RocketScrapped
    | LiftedOff
    | FuelChecked
    | DieRolled
    | FailSafeUsed
    | AsteroidDamaged
    | CounterAdded
    | LaunchEnded
    | EarthSaved
    | TimeRanOut
)
