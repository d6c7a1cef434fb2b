"""Narrowing down a bot's candidates, and picking one. Ties go to the earlier, so that games repeat."""

from collections.abc import Callable, Mapping, Sequence
from typing import TypeVar

C = TypeVar("C")


def preferring(candidates: Sequence[C], wish: Callable[[C], bool]) -> Sequence[C]:
    """Those that grant a wish, or all of them if none does."""
    return list(filter(wish, candidates)) or candidates


def best_of(worths: Mapping[C, float]) -> C:
    return max(worths, key=worths.__getitem__)


def best_above(margin: float, worths: Mapping[C, float]) -> C | None:
    """The best, if any is worth more than the margin."""
    gainful = {candidate: worth for candidate, worth in worths.items() if worth > margin}
    return best_of(gainful) if gainful else None
