"""The moves of Nuclear Devastation, in the order of a turn."""

from game.engine.moves import Move
from game.titles.devastation.map import RegionId


class Fire(Move, frozen=True):
    verb = "fire"
    site: RegionId
    target: RegionId


class Hold(Move, frozen=True):
    verb = "hold"


class Place(Move, frozen=True):
    verb = "place"
    region: RegionId


class Recall(Move, frozen=True):
    verb = "recall"
    region: RegionId


class Forfeit(Move, frozen=True):
    verb = "forfeit"


class March(Move, frozen=True):
    verb = "move"
    source: RegionId
    target: RegionId


class Armies(Move, frozen=True):
    """How many to place, recall, move, or send into a sea."""

    verb = "armies"
    count: int


class Attack(Move, frozen=True):
    verb = "attack"
    source: RegionId
    target: RegionId


class Stake(Move, frozen=True):
    verb = "stake"
    armies: int


class Guess(Move, frozen=True):
    verb = "guess"
    first: int
    second: int | None = None  # A higher number, against an attack from the sea.

    @property
    def numbers(self) -> tuple[int, ...]:
        return (self.first,) if self.second is None else (self.first, self.second)


class Build(Move, frozen=True):
    verb = "build"
    region: RegionId


class End(Move, frozen=True):
    verb = "end"


MOVE_TYPES = (Fire, Hold, Place, Recall, Forfeit, March, Armies, Attack, Stake, Guess, Build, End)
