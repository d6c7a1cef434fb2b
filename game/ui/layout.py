"""Laying out by cutting rectangles, in units."""

import math
from collections.abc import Sequence
from typing import TypeAlias

from pygame import FRect

Point: TypeAlias = tuple[float, float]

GAP = 12
SPACE = 24


def box(centre: Point, width: float, height: float) -> FRect:
    return FRect(centre[0] - width / 2, centre[1] - height / 2, width, height)


def columns(rect: FRect, count: int, gap: float = GAP) -> list[FRect]:
    width = (rect.width - gap * (count - 1)) / count
    return [FRect(rect.x + index * (width + gap), rect.y, width, rect.height) for index in range(count)]


def grid(room: FRect, count: int, across: int, gap: float = GAP) -> list[FRect]:
    """Equal cells that fill the room, row by row."""
    rows = math.ceil(count / across)
    pitch = (room.height + gap) / rows
    lines = [FRect(room.left, room.top + row * pitch, room.width, pitch - gap) for row in range(rows)]
    return [cell for line in lines for cell in columns(line, across, gap)][:count]


def spread(middle: float, count: int, pitch: float, span: float = math.inf) -> list[float]:
    """Evenly either side of a middle, closing up if the first and last would be more than `span` apart."""
    pitch = min(pitch, span / max(1, count - 1))
    return [middle + (index - (count - 1) / 2) * pitch for index in range(count)]


def shared(rect: FRect, needs: list[float], gap: float = GAP) -> list[FRect]:
    """Equal columns if each then has the width that it needs, and otherwise columns in proportion to need."""
    cells = columns(rect, len(needs), gap)
    if max(needs) <= cells[0].width:
        return cells
    room, share = rect.copy(), cells[0].width * len(cells) / sum(needs)
    return [cut_left(room, need * share, gap) for need in needs]


def cut_top(rect: FRect, height: float, gap: float = 0) -> FRect:
    """Take a strip off the top of a rect, which is left with the rest. Likewise for the other sides."""
    strip = FRect(rect.x, rect.y, rect.width, height)
    rect.update(rect.x, rect.y + height + gap, rect.width, rect.height - height - gap)
    return strip


def cut_bottom(rect: FRect, height: float, gap: float = 0) -> FRect:
    rect.height -= height + gap
    return FRect(rect.x, rect.bottom + gap, rect.width, height)


def cut_left(rect: FRect, width: float, gap: float = 0) -> FRect:
    strip = FRect(rect.x, rect.y, width, rect.height)
    rect.update(rect.x + width + gap, rect.y, rect.width - width - gap, rect.height)
    return strip


def cut_right(rect: FRect, width: float, gap: float = 0) -> FRect:
    rect.width -= width + gap
    return FRect(rect.right + gap, rect.y, width, rect.height)


def inset(rect: FRect, across: float, down: float | None = None) -> FRect:
    return rect.inflate(-2 * across, -2 * (across if down is None else down))


def around(rects: Sequence[FRect]) -> FRect:
    return rects[0].unionall(rects)


def along(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def on_circle(centre: Point, radius: float, turns: float) -> Point:
    """Clockwise from the top."""
    angle = math.tau * turns
    return centre[0] + radius * math.sin(angle), centre[1] - radius * math.cos(angle)
