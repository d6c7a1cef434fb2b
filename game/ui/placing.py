"""Where a floating card hides least of what has been drawn."""

from collections.abc import Sequence
from itertools import product

from pygame import FRect

from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.frame import places_of
from game.ui.layout import GAP, Point, cut_top, inset

PLACES = (9, 7)  # Tried across and down the window.
SMALL_PICTURE = 1 / 12  # Of the window. Anything larger is ground.
HIDING_LIT = 400  # What covering each kind of thing costs, against covering a picture.
HIDING_TEXT = 4
HIDING_CHOICE = 2
HIDING_HEART = 12
PULL = 90  # What a unit of distance from the wanted place costs, in square units of picture.


def field(canvas: Canvas) -> FRect:
    """The window, under the top bar."""
    room = inset(canvas.bounds, GAP)
    cut_top(room, theme.BAR_HEIGHT)
    return room


def clearest(canvas: Canvas, size: Point, lit: Sequence[FRect], heart: Sequence[FRect], near: Point) -> FRect:
    """What is `lit` must stay in sight, and the `heart` should."""
    pictures = places_of(canvas.items)
    ground = SMALL_PICTURE * canvas.size[0] * canvas.size[1]
    things = (
        (1, [canvas.to_unit_rect(rect) for rect in pictures if rect.w * rect.h < ground]),
        (HIDING_TEXT, [canvas.to_unit_rect(label.rect) for label in canvas.labels]),
        (HIDING_CHOICE, choices(canvas)),
        (HIDING_HEART, heart),
        (HIDING_LIT, lit),
    )

    def cost(rect: FRect) -> float:
        hidden = sum(weight * _hidden(rect, areas) for weight, areas in things)
        return hidden + PULL * (abs(rect.centerx - near[0]) + abs(rect.centery - near[1]))

    room, (across, down) = field(canvas), PLACES
    lefts = [room.left + (room.width - size[0]) * step / (across - 1) for step in range(across)]
    tops = [room.top + (room.height - size[1]) * step / (down - 1) for step in range(down)]
    return min((FRect(corner, size) for corner in product(lefts, tops)), key=cost)


def choices(canvas: Canvas) -> list[FRect]:
    return [target.rect for target in canvas.targets if target.on_offer]


def _hidden(rect: FRect, areas: Sequence[FRect]) -> float:
    overlaps = (rect.clip(areas[index]) for index in rect.collidelistall(areas))
    return sum(overlap.w * overlap.h for overlap in overlaps)
