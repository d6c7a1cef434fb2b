"""A title's cards as it shows them off: in the gallery, and in the pickers of the setup screen."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeAlias

from pygame import FRect

from game.ui.canvas import Canvas

Drawing: TypeAlias = Callable[[Canvas, FRect], None]

PAGE_WIDTH = 520  # Of the room that an enlarged card is given.
LARGE_PAGE_WIDTH = 1150  # A long page of the largest text must spread sideways.


class Exhibit(NamedTuple):
    key: Hashable  # On an option's shelf, the value that it stands for.
    face: Drawing
    page: Drawing  # Enlarged, from the top of the room.
    badge: Drawing | None = None  # A small square picture, for the setup screen.


@dataclass(frozen=True)
class Shelf:
    name: str
    size: tuple[float, float]  # Of a face.
    exhibits: Callable[..., Sequence[Exhibit]]  # Called with one value of each filter.
    filters: Sequence[dict[Any, str]] = ()  # Each one's values, by name. The first leaves out nothing.
    option: str = ""  # The option whose value is picked from these cards.

    @property
    def unfiltered(self) -> list[Any]:
        return [next(iter(values)) for values in self.filters]
