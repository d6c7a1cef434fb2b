"""Dice and shuffles from SplitMix64, whose whole state is one integer inside the game's state.

Python's own generator is too large to clone cheaply, and does not promise the same shuffle in every version.
"""

from typing import Any, Protocol

BITS = 64
MASK = (1 << BITS) - 1
GOLDEN_GAMMA = 0x9E3779B97F4A7C15
FIRST_MIX = 0xBF58476D1CE4E5B9
SECOND_MIX = 0x94D049BB133111EB
SWAPS_PER_DRAW = 4  # Even in a deck of 1,000, four swaps use only 40 of a draw's 64 bits.


class HasDice(Protocol):
    rng: int


def from_seed(seed: int) -> int:
    """The generator's first state. Any integer is a seed."""
    return _mix(seed & MASK)


def below(state: HasDice, limit: int) -> int:
    """A number from 0 up to, but not including, `limit`."""
    return _draw(state) * limit >> BITS


def roll(state: HasDice, sides: int = 6) -> int:
    return below(state, sides) + 1


def shuffle(state: HasDice, items: list[Any]) -> None:
    """Fisher-Yates, in place."""
    bits = 0
    for swap, last in enumerate(range(len(items) - 1, 0, -1)):
        if swap % SWAPS_PER_DRAW == 0:
            bits = _draw(state)
        bits, other = divmod(bits, last + 1)
        items[last], items[other] = items[other], items[last]


def _draw(state: HasDice) -> int:
    state.rng = (state.rng + GOLDEN_GAMMA) & MASK
    return _mix(state.rng)


def _mix(bits: int) -> int:
    bits = (bits ^ bits >> 30) * FIRST_MIX & MASK
    bits = (bits ^ bits >> 27) * SECOND_MIX & MASK
    return bits ^ bits >> 31
