"""What can happen at the table."""

from typing import TypeAlias

from game.engine.events import Event
from game.engine.players import Seat
from game.titles.apocalypse.content import Card, SuitId
from game.titles.apocalypse.facts import RoundScore


class RoundBegan(Event, frozen=True, tag="round_began"):
    milestone = True
    round: int


class HandDealt(Event, frozen=True, tag="hand_dealt"):
    seat: Seat
    count: int
    cards: tuple[Card, ...] = ()  # Only in the form that this seat sees.


class LeaderNamed(Event, frozen=True, tag="leader_named"):
    chooser: Seat | None  # None for the first trick of the game.
    leader: Seat


class CardPlayed(Event, frozen=True, tag="card_played"):
    seat: Seat
    card: Card


class Skipped(Event, frozen=True, tag="skipped"):
    seat: Seat


class TokenTurned(Event, frozen=True, tag="token_turned"):
    suit: SuitId
    coloured_left: int  # With none left, this trick is an Apocalypse.


class TrickTaken(Event, frozen=True, tag="trick_taken"):
    milestone = True
    winner: Seat | None
    cards: tuple[Card, ...]  # Those that the winner keeps.
    points: int
    apocalypse: bool


class TokensRestored(Event, frozen=True, tag="tokens_restored"):
    pass


class RoundScored(Event, frozen=True, tag="round_scored"):
    milestone = True
    round: int
    score: RoundScore


AnyEvent: TypeAlias = (
    RoundBegan
    | HandDealt
    | LeaderNamed
    | CardPlayed
    | Skipped
    | TokenTurned
    | TrickTaken
    | TokensRestored
    | RoundScored
)
