"""A frame is a list of pictures and places. Only what differs from the last frame is repainted."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import compress, count
from operator import ne
from typing import NamedTuple, TypeAlias

from pygame import Rect, Surface

from game.ui.areas import merged

OPAQUE = 255
SLIGHT_SLANT = 8  # Pixels. Copying rows almost straight up or down can be ten times slower than two moves.


class Wash(NamedTuple):
    """A block of colour, blended into what is under it."""

    size: tuple[int, int]
    colour: str
    blend: int


@dataclass(frozen=True)
class Pane:
    """A window on a larger picture, such as a map, which must fill it. Sliding that costs only a scroll."""

    size: tuple[int, int]
    origin: tuple[int, int]  # Of the larger picture, from the pane's corner.
    items: tuple["Item", ...]  # Placed from that origin.

    @cached_property
    def rects(self) -> list[Rect]:
        return _rects_in_pane(self.items)


Item: TypeAlias = tuple[Surface | Wash | Pane, int, int, int]  # What, its left and top, and its opacity.


class Compositor:
    def __init__(self) -> None:
        self._shown: list[Item] | None = None
        self._rects: list[Rect] = []  # Of each item shown.

    def forget(self) -> None:
        """The window has lost its pixels."""
        self._shown = None

    def paint(self, screen: Surface, items: list[Item]) -> bool:
        """True if any pixel may have changed."""
        old, self._shown = self._shown, items
        if old == items:
            return False
        if old is None:
            self._rects, areas = _rects_of(items), [screen.get_rect()]
        else:
            areas = merged(self._catch_up(screen, old, items))
        for area in areas:
            _paint_area(screen, area, [items[index] for index in area.collidelistall(self._rects)])
        screen.set_clip(None)
        return bool(areas)

    def _catch_up(self, screen: Surface, old: list[Item], new: list[Item]) -> list[Rect]:
        """Returns all that is still wrong on the screen."""
        rects, wrong = self._rects, []
        first = _alike(old, new)
        if panes := _same_pane(old[first:], new[first:]):
            wrong = _slide(screen, rects[first], *panes, above=rects[first + 1 :])
            old = [*old[:first], new[first], *old[first + 1 :]]
        unlike = _unlike(old, new)
        known = dict(zip(old[unlike], rects[unlike], strict=True))
        rects[unlike] = [known.get(item) or Rect(item[1], item[2], *item[0].size) for item in new[unlike]]
        return wrong + _changes(old[unlike], new[unlike])


def places_of(items: Sequence[Item]) -> Iterator[Rect]:
    """Of every picture, and of what shows of those in a pane."""
    for (art, left, top, _), rect in zip(items, _rects_of(items), strict=True):
        if isinstance(art, Pane):
            inside = (place.move(art.origin).move(left, top) for place in art.rects)
            yield from filter(None, map(rect.clip, inside))
        else:
            yield rect


def _rects_of(items: Sequence[Item]) -> list[Rect]:
    return [Rect(left, top, *art.size) for art, left, top, _ in items]


_rects_in_pane = lru_cache(maxsize=1)(_rects_of)  # They hold for as long as it only slides.


# Painting.


def _paint_area(screen: Surface, area: Rect, items: list[Item]) -> None:
    screen.set_clip(area)
    for art, left, top, opacity in items:
        if isinstance(art, Wash):
            screen.fill(art.colour, area.clip((left, top), art.size), art.blend)
        elif isinstance(art, Pane):
            _paint_pane(screen, area.clip((left, top), art.size), art, left, top)
            screen.set_clip(area)
        elif opacity == OPAQUE:
            screen.blit(art, (left, top))
        else:
            art.set_alpha(opacity)
            screen.blit(art, (left, top))
            art.set_alpha(OPAQUE)


def _paint_pane(screen: Surface, area: Rect, pane: Pane, left: int, top: int) -> None:
    left, top = left + pane.origin[0], top + pane.origin[1]
    inside = [pane.items[index] for index in area.move(-left, -top).collidelistall(pane.rects)]
    _paint_area(screen, area, [(art, left + x, top + y, opacity) for art, x, y, opacity in inside])


# Sliding.


def _same_pane(old: list[Item], new: list[Item]) -> tuple[Pane, Pane] | None:
    """Before and after, if both lists open with a pane in one place."""
    if not (old and new):
        return None
    (before, *was), (after, *now) = old[0], new[0]
    if isinstance(before, Pane) and isinstance(after, Pane) and (before.size, was) == (after.size, now):
        return before, after
    return None


def _slide(screen: Surface, window: Rect, before: Pane, after: Pane, above: list[Rect]) -> list[Rect]:
    """Move the pixels that are already there. Returns what is still wrong."""
    unlike = _unlike(before.items, after.items)
    changes = _changes(before.items[unlike], after.items[unlike])
    wrong = [rect.move(after.origin).move(window.topleft) for rect in changes]
    window = window.clip(screen.get_rect())
    if after.origin != before.origin:
        across, down = after.origin[0] - before.origin[0], after.origin[1] - before.origin[1]
        _scroll(screen, window, across, down)
        wrong += _bared(window, across, down)
        for index in window.collidelistall(above):  # What floats over the pane was carried along.
            wrong += (above[index], window.clip(above[index]).move(across, down))
    return list(filter(None, map(window.clip, wrong)))


def _scroll(screen: Surface, window: Rect, across: int, down: int) -> None:
    screen.set_clip(window)
    if abs(across) < SLIGHT_SLANT:
        screen.scroll(0, down)
        screen.scroll(across, 0)
    else:
        screen.scroll(across, down)


def _bared(window: Rect, across: int, down: int) -> list[Rect]:
    return [
        Rect(window.left if across > 0 else window.right + across, window.top, abs(across), window.height),
        Rect(window.left, window.top if down > 0 else window.bottom + down, window.width, abs(down)),
    ]


# Comparing.


def _alike(old: Sequence[Item], new: Sequence[Item]) -> int:
    """How many items they open with in common."""
    return next(compress(count(), map(ne, old, new)), min(len(old), len(new)))


def _unlike(old: Sequence[Item], new: Sequence[Item]) -> slice:
    """The part of either that is left, without what both begin or end with."""
    start = _alike(old, new)
    return slice(start, -_alike(old[start:][::-1], new[start:][::-1]) or None)


def _changes(old: Sequence[Item], new: Sequence[Item]) -> list[Rect]:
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
