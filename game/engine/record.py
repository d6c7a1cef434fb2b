"""How a game began and all that was done since: enough to replay it."""

import os
from typing import Annotated, Any, Self, TypeAlias

import msgspec

from game.engine import dice
from game.engine.errors import ChoiceError
from game.engine.players import Player, Seat
from game.engine.position import Position

SEED_BYTES = 4
SEED_LIMIT = 1 << 256


class Pack(msgspec.Struct, frozen=True):
    name: str
    title: str
    folder: str
    players: tuple[int, ...] = ()  # If any are given, the only counts that it is made for.
    description: str = ""


class Start(msgspec.Struct, frozen=True):
    seed: int
    options: dict[str, Any]
    players: tuple[Player, ...]
    pack: Pack | None = None
    position: Any = None
    practice: bool = False  # A tutorial or a retry, which the history leaves out.

    @classmethod
    def new(
        cls,
        seed: int | None,
        options: dict[str, Any],
        players: tuple[Player, ...],
        pack: Pack | None = None,
        position: Position | None = None,
    ) -> Self:
        return cls(settle_seed(seed), options, players, pack, position)

    def draw_first_player(self, state: dice.HasDice) -> Seat:
        """The lot is drawn even if the option names a seat, so that a seed has one deal whoever starts."""
        drawn = dice.below(state, len(self.players))
        named = self.options["first_player"]
        return named if isinstance(named, int) else drawn

    def first_player(self, stated: Seat | None) -> Seat:
        """In a position: the seat that it states, or else the one that the option names, or else seat 0."""
        named = self.options["first_player"] if stated is None else stated
        return named if isinstance(named, int) else 0


class Ticked(msgspec.Struct, frozen=True, tag_field="entry", tag="tick"):
    ms: Annotated[int, msgspec.Meta(ge=0)]


class Reseated(msgspec.Struct, frozen=True, tag_field="entry", tag="seat"):
    seat: Seat
    kind: str


Entry: TypeAlias = str | Ticked | Reseated  # A string is a move in notation.


def settle_seed(seed: int | None) -> int:
    """The seed given, checked, or else a fresh one."""
    if seed is None:
        return int.from_bytes(os.urandom(SEED_BYTES))
    if not isinstance(seed, int) or abs(seed) >= SEED_LIMIT:
        raise ChoiceError("A seed is a whole number of at most 256 bits.")
    return int(seed)


def add_tick(record: list[Entry], ms: int) -> None:
    """Consecutive ticks merge, so the record's length does not depend on the frame rate."""
    if record and isinstance(last := record[-1], Ticked):
        record[-1] = Ticked(last.ms + ms)
    else:
        record.append(Ticked(ms))
