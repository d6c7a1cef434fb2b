"""A frame is a list of pictures and places. Only what differs from the last frame is repainted."""

from bisect import bisect_left
from collections import Counter
from typing import NamedTuple, TypeAlias

from pygame import Rect, Surface

OPAQUE = 255
CROWD = 200  # With more changes than this, sorting them out costs more than it saves.
AREA_COST = 10_000  # Setting out to paint one more area takes as long as painting so many pixels.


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
    place = {item: index for index, item in enumerate(new)}
    places = list(map(place.get, old))
    kept = set(_in_order([index for index in places if index is not None]))
    changed = [item for index, item in enumerate(new) if index not in kept]
    changed += [item for item, index in zip(old, places, strict=True) if index not in kept]
    if len(old) + len(new) - len(changed) > 2 * len(kept):  # A picture lay twice in one place.
        changed += [item for item, count in Counter(old).items() if count > 1]
    return _merged(_rects_of(changed))


def _in_order(places: list[int]) -> list[int]:
    """A longest rising run, gaps allowed: if one picture changes its depth, only it counts as changed."""
    if places == sorted(places):
        return places
    ends: list[int] = []  # The lowest end of a run of each length.
    lengths = []
    for index in places:
        length = bisect_left(ends, index)
        ends[length : length + 1] = [index]
        lengths.append(length)
    run: list[int] = []
    for index, length in zip(reversed(places), reversed(lengths), strict=True):
        if length == len(ends) - len(run) - 1:
            run.append(index)
    return run


def _merged(rects: list[Rect]) -> list[Rect]:
    """Rectangles that cover these. Two that overlap become one, unless that would paint more pixels."""
    if len(rects) > CROWD:
        return [rects[0].unionall(rects)]
    areas: list[Rect] = []
    for rect in sorted(rects, key=_pixels, reverse=True):
        while (index := _partner(rect, areas)) is not None:
            rect = rect.union(areas.pop(index))
        areas.append(rect)
    whole = [rects[0].unionall(rects)] if rects else []
    return min(areas, whole, key=lambda choice: sum(map(_pixels, choice)))


def _partner(rect: Rect, areas: list[Rect]) -> int | None:
    for index in rect.collidelistall(areas):
        if _pixels(rect.union(areas[index])) <= _pixels(rect) + _pixels(areas[index]) + AREA_COST:
            return index
    return None


def _pixels(rect: Rect) -> int:
    return rect.width * rect.height
