"""One store for all painted art: each picture is made once at its final size, within a memory budget."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from typing import ParamSpec

from pygame import Surface

P = ParamSpec("P")

BYTES_PER_PIXEL = 4
BUDGET_SCREENS = 11  # As much art as would fill the window this many times.
LEAST_BUDGET = 48 * 1024 * 1024


class ArtCache:
    def __init__(self) -> None:
        self._art: OrderedDict[Hashable, Surface] = OrderedDict()
        self._bytes = 0
        self._budget = LEAST_BUDGET
        self._window = (0, 0)

    def reset(self, window: tuple[int, int]) -> None:
        """Pictures are of no use in a window of another size."""
        if window == self._window:
            return
        self._window = window
        self._art.clear()
        self._bytes = 0
        self._budget = max(LEAST_BUDGET, BUDGET_SCREENS * window[0] * window[1] * BYTES_PER_PIXEL)

    def get(self, key: Hashable) -> Surface | None:
        art = self._art.get(key)
        if art is not None:
            self._art.move_to_end(key)
        return art

    def put(self, key: Hashable, art: Surface) -> Surface:
        self._art[key] = art
        self._bytes += _weight(art)
        while self._bytes > self._budget and len(self._art) > 1:
            _, oldest = self._art.popitem(last=False)
            self._bytes -= _weight(oldest)
        return art


def _weight(art: Surface) -> int:
    return art.width * art.height * BYTES_PER_PIXEL


ART_CACHE = ArtCache()


def cached_art(paint: Callable[P, Surface]) -> Callable[P, Surface]:
    """Remember a painter's pictures by its arguments. Callers must not draw on what they get."""

    @wraps(paint)
    def recall(*args: P.args, **kwargs: P.kwargs) -> Surface:
        key = (paint, args, *kwargs.items()) if kwargs else (paint, args)
        art = ART_CACHE.get(key)
        return ART_CACHE.put(key, paint(*args, **kwargs)) if art is None else art

    return recall
