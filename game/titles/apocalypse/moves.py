"""The four moves of Apocalypse."""

from game.engine.moves import Move
from game.engine.players import Seat


class Play(Move, frozen=True):
    verb = "play"
    card: str


class Skip(Move, frozen=True):
    verb = "skip"


class Flip(Move, frozen=True):
    verb = "flip"
    suit: str


class Lead(Move, frozen=True):
    verb = "lead"
    seat: Seat


MOVE_TYPES = (Play, Skip, Flip, Lead)
