"""Who sits where."""

from collections.abc import Sequence
from functools import cache
from typing import TypeAlias

import msgspec

from game.engine.errors import ChoiceError, require, unknown

Seat: TypeAlias = int

HUMAN = "human"
LEVELS = ("random", "easy", "normal", "hard")
KINDS = (HUMAN, *LEVELS)
USUAL_LEVEL = "normal"
COLOUR_COUNT = 8
LONGEST_NAME = 16
BOT_NAMES = ("Cassandra", "Merlin", "Sibyl", "Enoch", "Pythia", "Tiresias")


class Player(msgspec.Struct, frozen=True, omit_defaults=True):
    kind: str
    name: str
    colour: int  # An index into the theme's seat colours.
    profile: str = ""  # The id of the person whose record this game adds to.

    def __post_init__(self) -> None:
        """Checked on every construction, so that a player who can be saved can also be loaded."""
        require(self.kind in KINDS, f"a seat is one of {', '.join(KINDS)}", "kind")
        require(0 < len(self.name) <= LONGEST_NAME, f"a name has 1 to {LONGEST_NAME} characters", "name")
        require(self.name.isprintable(), "a name must be printable", "name")
        require(0 <= self.colour < COLOUR_COUNT, f"there are {COLOUR_COUNT} colours", "colour")

    @property
    def is_person(self) -> bool:
        return self.kind == HUMAN


@cache
def turn_order(first: Seat, players: int) -> tuple[Seat, ...]:
    """Every seat, going round to the left from `first`."""
    return tuple((first + later) % players for later in range(players))


def _check_kind(kind: str) -> None:
    if kind not in KINDS:
        raise unknown("seat", kind, KINDS)


def usual_name(kind: str, seat: Seat) -> str:
    return f"Player {seat + 1}" if kind == HUMAN else BOT_NAMES[seat % len(BOT_NAMES)]


def with_kind(player: Player, kind: str, seat: Seat) -> Player:
    """Hand a seat to a person or a bot. A name that somebody chose stays."""
    _check_kind(kind)
    unnamed = player.name == usual_name(player.kind, seat)
    return Player(kind, usual_name(kind, seat) if unnamed else player.name, player.colour, player.profile)


def seat_players(kinds: Sequence[str] | None, count: int) -> tuple[Player, ...]:
    """Players with their usual names and colours. With no kinds given, every seat is a bot."""
    if kinds is None:
        return _all_bots(count)
    if len(kinds) != count:
        raise ChoiceError(f"{len(kinds)} seats were given for {count} players.")
    for kind in kinds:
        _check_kind(kind)
    return tuple(Player(kind, usual_name(kind, seat), seat) for seat, kind in enumerate(kinds))


@cache
def _all_bots(count: int) -> tuple[Player, ...]:
    return seat_players([USUAL_LEVEL] * count, count)
