"""A long list, a page at a time."""

import math
from collections.abc import Sequence
from functools import partial
from typing import TypeVar

from pygame import FRect

from game.ui import widgets
from game.ui.canvas import Canvas

T = TypeVar("T")


def packed(heights: Sequence[float], room: float) -> list[range]:
    """Things of these heights, in order, in as few pages as hold them. One that is too tall gets its own."""
    pages, first = [], 0
    for index in range(1, len(heights)):
        if sum(heights[first : index + 1]) > room:
            pages.append(range(first, index))
            first = index
    return [*pages, range(first, len(heights))]


class Pager:
    def __init__(self, per_page: int) -> None:
        self.per_page = per_page
        self.page = 0

    def pages(self, count: int) -> int:
        return max(1, math.ceil(count / self.per_page))

    def shown(self, things: Sequence[T]) -> Sequence[T]:
        self.page = min(self.page, self.pages(len(things)) - 1)
        first = self.page * self.per_page
        return things[first : first + self.per_page]

    def turn(self, count: int, step: int) -> None:
        self.page = (self.page + step) % self.pages(count)

    def draw(self, canvas: Canvas, rect: FRect, count: int) -> None:
        """Nothing, if one page holds them all."""
        if (pages := self.pages(count)) > 1:
            widgets.stepper(canvas, "page", rect, f"{self.page + 1} / {pages}", partial(self.turn, count))
