"""A frame is a list of pictures and places. Only what differs from the last frame is repainted."""

from bisect import bisect_left
from collections import Counter
from itertools import compress, count
from operator import ne
from typing import NamedTuple, TypeAlias

from pygame import Rect, Surface

OPAQUE = 255
CROWD = 200  # With more changes than this, sorting them out costs more than it saves.
AREA_COST = 10_000  # Setting out to paint one more area takes as long as painting so many pixels.
SLIDE_SAMPLE = 64  # Of the first so many pictures that may have changed,
LEAST_SLIDING = 16  # this many must have moved alike for the screen to be scrolled.
SLIGHT_SLANT = 8  # Pixels. Copying rows almost straight up or down can be ten times slower than two moves.


class Wash(NamedTuple):
    """A block of colour, blended into what is under it."""

    size: tuple[int, int]
    colour: str
    blend: int


Item: TypeAlias = tuple[Surface | Wash, int, int, int]  # What, its left and top in pixels, and its opacity.


class Placed(NamedTuple):
    items: list[Item]
    rects: list[Rect]  # Of each item.


class Slide(NamedTuple):
    """Most of an area has moved as one, as when a map is dragged."""

    area: Rect
    by: tuple[int, int]


class Compositor:
    def __init__(self) -> None:
        self._shown: list[Item] | None = None
        self._rects: list[Rect] = []

    def forget(self) -> None:
        """The window has lost its pixels."""
        self._shown = None

    def paint(self, screen: Surface, items: list[Item]) -> bool:
        """True if any pixel may have changed."""
        old, self._shown = self._shown, items
        if old == items:
            return False
        if old is None:
            now, areas = _rects_of(items), [screen.get_rect()]
        else:
            now, areas = _update(screen, Placed(old, self._rects), items)
        self._rects = now
        for area in areas:
            _paint_area(screen, area, [items[index] for index in area.collidelistall(now)])
        return bool(areas)


def _update(screen: Surface, old: Placed, items: list[Item]) -> tuple[list[Rect], list[Rect]]:
    """The new items' rects, and the areas to repaint. What both frames begin or end with is skipped."""
    start = _alike(old.items, items)
    unlike = slice(start, -_alike(old.items[start:][::-1], items[start:][::-1]) or None)
    known = dict(zip(old.items[unlike], old.rects[unlike], strict=True))
    new = Placed(items, old.rects.copy())
    new.rects[unlike] = [known.get(item) or Rect(item[1], item[2], *item[0].size) for item in items[unlike]]
    if slide := _slide_between(old, new, unlike):
        return new.rects, _scroll(screen, slide, old, new)
    return new.rects, _merged(_changes(old.items[unlike], items[unlike]))


def _rects_of(items: list[Item]) -> list[Rect]:
    return [Rect(left, top, *art.size) for art, left, top, _ in items]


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


def _slide_between(old: Placed, new: Placed, unlike: slice) -> Slide | None:
    before, after = old.items[unlike][:SLIDE_SAMPLE], new.items[unlike][:SLIDE_SAMPLE]
    was = {art: (left, top) for art, left, top, _ in before}
    moves = [(x - was[art][0], y - was[art][1]) for art, x, y, _ in after if art in was]
    by = max(set(moves), key=moves.count, default=(0, 0))
    if by == (0, 0) or moves.count(by) < LEAST_SLIDING:
        return None
    first, *others = old.rects[unlike] + new.rects[unlike]
    over_still_ground = any(rect.contains(first) for rect in old.rects[: unlike.start])
    return None if over_still_ground else Slide(first.unionall(others), by)


def _alike(old: list[Item], new: list[Item]) -> int:
    """How many items they open with in common."""
    return next(compress(count(), map(ne, old, new)), min(len(old), len(new)))


def _scroll(screen: Surface, slide: Slide, old: Placed, new: Placed) -> list[Rect]:
    """Move the pixels that are already there. Returns the areas that are still wrong."""
    area, (across, down) = slide.area.clip(screen.get_rect()), slide.by
    screen.set_clip(area)
    if abs(across) < SLIGHT_SLANT:
        screen.scroll(0, down)
        screen.scroll(across, 0)
    else:
        screen.scroll(across, down)
    screen.set_clip(None)
    moved = [(art, left + across, top + down, opacity) for art, left, top, opacity in _uncropped(old, area)]
    bared = [
        Rect(area.left if across > 0 else area.right + across, area.top, abs(across), area.height),
        Rect(area.left, area.top if down > 0 else area.bottom + down, area.width, abs(down)),
    ]
    return _merged(list(filter(None, map(area.clip, bared + _changes(moved, _uncropped(new, area))))))


def _uncropped(frame: Placed, area: Rect) -> list[Item]:
    """The items that reach the area. One that was cut to fit it counts as the whole, as the cut may move."""
    inner, (items, rects) = area.inflate(-2, -2), frame
    return [
        items[index] if inner.contains(rects[index]) else _whole(items[index], rects[index], area)
        for index in area.collidelistall(rects)
    ]


def _whole(item: Item, rect: Rect, area: Rect) -> Item:
    art, left, top, opacity = item
    if isinstance(art, Surface) and (whole := art.get_parent()):
        x, y = art.get_offset()
        if area.clip((left - x, top - y), whole.size) == rect:
            return whole, left - x, top - y, opacity
    return item


def _changes(old: list[Item], new: list[Item]) -> list[Rect]:
    place = dict(zip(new, count()))
    places = list(map(place.get, old))
    kept = set(_in_order([index for index in places if index is not None]))
    changed = [new[index] for index in set(range(len(new))) - kept]
    changed += [item for item, index in zip(old, places, strict=True) if index not in kept]
    if len(old) + len(new) - len(changed) > 2 * len(kept):  # A picture lay twice in one place.
        changed += [item for item, times in Counter(old).items() if times > 1]
    return _rects_of(changed)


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
