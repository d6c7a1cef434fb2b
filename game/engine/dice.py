"""Dice and shuffles from SplitMix64, whose whole state is one integer inside the game's state.

Python's own generator is too large to clone cheaply, and does not promise the same shuffle in every version.
"""

import struct
from collections.abc import Iterable
from functools import partial
from hashlib import shake_128
from typing import Annotated, Any, Protocol, TypeVar

from msgspec import Meta

T = TypeVar("T")

BITS = 64
MASK = (1 << BITS) - 1
GOLDEN_GAMMA = 0x9E3779B97F4A7C15
FIRST_MIX = 0xBF58476D1CE4E5B9
SECOND_MIX = 0x94D049BB133111EB
KEY_BYTES = 8

SIDES = 6
FACES = range(1, SIDES + 1)
Die = Annotated[int, Meta(ge=1, le=SIDES)]


class HasDice(Protocol):
    rng: int


class HasFixedDice(HasDice, Protocol):
    fixed_dice: tuple[int, ...]  # The next rolls, as a position states them.


def from_seed(seed: int) -> int:
    """The generator's first state. Any integer is a seed."""
    return _mix(seed & MASK)


def below(state: HasDice, limit: int) -> int:
    """A number from 0 up to, but not including, `limit`."""
    return _draw(state) * limit >> BITS


def roll(state: HasDice, sides: int = SIDES) -> int:
    return below(state, sides) + 1


def roll_unless_fixed(state: HasFixedDice) -> int:
    if not state.fixed_dice:
        return roll(state)
    die, state.fixed_dice = state.fixed_dice[0], state.fixed_dice[1:]
    return die


def shuffle(state: HasDice, items: list[Any]) -> None:
    """In place, by sorting on 64-bit keys stretched from one draw: five times quicker than swapping."""
    stream = shake_128(_draw(state).to_bytes(KEY_BYTES)).digest(KEY_BYTES * len(items))
    keys = iter(struct.unpack(f">{len(items)}Q", stream))
    items.sort(key=partial(next, keys))


def shuffled(state: HasDice, items: Iterable[T]) -> list[T]:
    pile = list(items)
    shuffle(state, pile)
    return pile


def _draw(state: HasDice) -> int:
    state.rng = (state.rng + GOLDEN_GAMMA) & MASK
    return _mix(state.rng)


def _mix(bits: int) -> int:
    bits = (bits ^ bits >> 30) * FIRST_MIX & MASK
    bits = (bits ^ bits >> 27) * SECOND_MIX & MASK
    return bits ^ bits >> 31
