"""The fewest pixels to repaint: many changed rectangles, gathered into a few areas."""

from pygame import Rect

CROWD = 200  # With more changes than this, sorting them out costs more than it saves.
AREA_COST = 10_000  # Setting out to paint one more area takes as long as painting so many pixels.


def merged(rects: list[Rect]) -> list[Rect]:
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
