"""The four actions of a turn, and the two moves that can follow a draw."""

from game.engine.moves import Move


class Draw(Move, frozen=True):
    verb = "draw"


class Build(Move, frozen=True):
    verb = "build"
    section: str


class Launch(Move, frozen=True):
    verb = "launch"
    colours: str  # One letter a card, in the order of a sorted hand.


class Scrap(Move, frozen=True):
    verb = "scrap"


class Discard(Move, frozen=True):
    verb = "discard"
    colour: str


class Wait(Move, frozen=True):
    verb = "wait"


MOVE_TYPES = (Draw, Build, Launch, Scrap, Discard, Wait)
