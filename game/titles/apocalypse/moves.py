"""The four moves of Apocalypse."""

from game.engine.moves import Move
from game.engine.players import Seat
from game.titles.apocalypse.content import Card, SuitId


class Play(Move, frozen=True):
    verb = "play"
    card: Card


class Skip(Move, frozen=True):
    verb = "skip"


class Flip(Move, frozen=True):
    verb = "flip"
    suit: SuitId


class Lead(Move, frozen=True):
    verb = "lead"
    seat: Seat
