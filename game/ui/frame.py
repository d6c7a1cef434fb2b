"""A frame is a list of pictures and places. Only what differs from the last frame is repainted."""

from typing import NamedTuple, TypeAlias

from pygame import Rect, Surface

OPAQUE = 255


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
        area = screen.get_rect() if self._shown is None else _changed_area(self._shown, items)
        self._shown = items
        if area is None:
            return False
        screen.set_clip(area)
        for art, left, top, opacity in items:
            if not isinstance(art, Surface):
                screen.fill(art.colour, Rect((left, top), art.size).clip(area), art.blend)
            elif opacity == OPAQUE:
                screen.blit(art, (left, top))
            else:
                art.set_alpha(opacity)
                screen.blit(art, (left, top))
                art.set_alpha(OPAQUE)
        screen.set_clip(None)
        return True


def _changed_area(old: list[Item], new: list[Item]) -> Rect | None:
    if old == new:
        return None
    kept = set(old).intersection(new)
    changed = [item for item in old + new if item not in kept]
    old_order = [item for item in old if item in kept]
    new_order = [item for item in new if item in kept]
    if old_order != new_order:
        changed += new_order
    first, *rest = (Rect((left, top), art.size) for art, left, top, _ in changed)
    return first.unionall(rest)
