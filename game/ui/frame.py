"""A frame is a list of pictures and places. Only what differs from the last frame is repainted."""

from itertools import zip_longest
from typing import NamedTuple, TypeAlias

from pygame import Rect, Surface

OPAQUE = 255
CROWD = 200  # With more changes than this, sorting them out costs more than it saves.


class Wash(NamedTuple):
    """A block of colour, blended into what is under it."""

    size: tuple[int, int]
    colour: str
    blend: int


Item: TypeAlias = tuple[Surface | Wash, int, int, int]  # What, its left and top in pixels, and its opacity.


class Compositor:
    def __init__(self) -> None:
        self._shown: list[Item] | None = None

    def forget(self) -> None:
        """The window has lost its pixels."""
        self._shown = None

    def paint(self, screen: Surface, items: list[Item]) -> bool:
        """True if any pixel may have changed."""
        areas = [screen.get_rect()] if self._shown is None else _changed_areas(self._shown, items)
        self._shown = items
        rects = _rects_of(items) if areas else []
        for area in areas:
            _paint_area(screen, area, [items[index] for index in area.collidelistall(rects)])
        return bool(areas)


def _rects_of(items: list[Item]) -> list[Rect]:
    return [Rect((left, top), art.size) for art, left, top, _ in items]


def _paint_area(screen: Surface, area: Rect, items: list[Item]) -> None:
    screen.set_clip(area)
    for art, left, top, opacity in items:
        if isinstance(art, Wash):
            screen.fill(art.colour, area.clip((left, top), art.size), art.blend)
        elif opacity == OPAQUE:
            screen.blit(art, (left, top))
        else:
            art.set_alpha(opacity)
            screen.blit(art, (left, top))
            art.set_alpha(OPAQUE)
    screen.set_clip(None)


def _changed_areas(old: list[Item], new: list[Item]) -> list[Rect]:
    if old == new:
        return []
    kept = set(old).intersection(new)
    changed = [item for item in old + new if item not in kept]
    old_order = [item for item in old if item in kept]
    new_order = [item for item in new if item in kept]
    if old_order != new_order:
        for before, after in zip_longest(old_order, new_order):
            if before != after:  # Of any two that have swapped, at least one has a new place in the order.
                changed += filter(None, (before, after))
    return _merged(_rects_of(changed))


def _merged(rects: list[Rect]) -> list[Rect]:
    """Rectangles that cover these and do not overlap, so that no pixel is painted twice."""
    if len(rects) > CROWD:
        return [rects[0].unionall(rects)]
    areas: list[Rect] = []
    for rect in rects:
        while (index := rect.collidelist(areas)) >= 0:
            rect = rect.union(areas.pop(index))
        areas.append(rect)
    return areas
