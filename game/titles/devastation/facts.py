"""Small records that the state, the views and the events share."""

from typing import Annotated, Literal, TypeAlias

import msgspec

from game.engine.players import Seat
from game.titles.devastation.map import RegionId

Count = Annotated[int, msgspec.Meta(ge=0, le=999_999_999)]
Mark: TypeAlias = Literal["fought", "rebuilt", "both"]  # What an empire has done this turn.
Phase: TypeAlias = Literal["missiles", "income", "movement", "over"]
Question: TypeAlias = Literal[
    "fire",
    "place",
    "armies_to_place",
    "recall",
    "armies_to_recall",
    "move",
    "armies_to_move",
    "armies_to_sea",
    "stake",
    "guess",
    "build",
]


class Claim(msgspec.Struct, frozen=True, gc=False):
    """Extra armies that one empire has yet to place."""

    regions: tuple[RegionId, ...]
    armies: Count


class Loss(msgspec.Struct, frozen=True, gc=False):
    region: RegionId
    seat: Seat
    armies: Count


class Duel(msgspec.Struct, frozen=True, gc=False):
    """An attack whose cup has been lifted."""

    attacker: Seat
    defender: Seat
    source: RegionId
    target: RegionId
    stake: int
    guesses: tuple[int, ...]

    @property
    def caught(self) -> bool:
        return self.stake in self.guesses
