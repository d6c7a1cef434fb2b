"""Text that had no room to grow is magnified, with the pictures around it, in the tip of its target."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect, Rect, Surface, transform

from game.ui import paint, theme
from game.ui.cache import cached_art
from game.ui.canvas import Canvas, Label
from game.ui.focus import Target
from game.ui.frame import Compositor, Item
from game.ui.layout import GAP, SPACE, Point

PASSAGE = "passage"  # With its place, the key of a target that is only there to be read.
NEIGHBOURLY = (2 * SPACE, GAP / 2)  # Lines this near, across and down, are read together.
LARGEST_WHOLE = (620, 280)  # A larger target is magnified only around its text.
SURROUND = (3 * GAP, GAP / 2)
MOST_OF_WINDOW = (0.94, 0.7)
CORNER = 8


class Lens(NamedTuple):
    """An area of the frame, in pixels, and how much larger it is shown."""

    area: Rect
    zoom: float

    def size(self, canvas: Canvas) -> Point:
        return self.area.width * self.zoom / canvas.scale, self.area.height * self.zoom / canvas.scale


def offer_small_text(canvas: Canvas) -> None:
    """Small text that lies on no target gets one, beneath the rest, so that any device can reach it."""
    taken = [canvas.to_pixel_rect(_extent(target)) for target in canvas.targets]
    loose = [
        label.rect for label in small_text(canvas) if Rect(label.rect.center, (1, 1)).collidelist(taken) < 0
    ]
    blocks = _gathered(loose, canvas.px_size(*NEIGHBOURLY))
    canvas.targets[:0] = [
        Target((PASSAGE, block.topleft), canvas.to_unit_rect(block), minor=True) for block in blocks
    ]


def small_text(canvas: Canvas) -> list[Label]:
    return [label for label in canvas.labels if canvas.falls_short(label)]


def _extent(target: Target) -> FRect:
    """The text within it is the target's. A shaped target's reach also takes in its neighbours'."""
    return target.reach if target.reach and not target.contains else target.rect


def _gathered(rects: Sequence[Rect], reach: tuple[int, int]) -> list[Rect]:
    blocks: list[Rect] = []
    for rect in rects:
        while (index := rect.inflate(reach).collidelist(blocks)) >= 0:
            rect = rect.union(blocks.pop(index))
        blocks.append(rect)
    return blocks


def lens_for(canvas: Canvas, target: Target) -> Lens | None:
    """None if all of the target's text is as large as the player asked."""
    if not canvas.enlarged or target.enlarges_itself:
        return None
    extent = _extent(target)
    area = canvas.to_pixel_rect(extent)
    small = [label for label in small_text(canvas) if area.collidepoint(label.rect.center)]
    if not small:
        return None
    text = small[0].rect.unionall([label.rect for label in small])
    is_whole = target.press or target.tip or target.refusal
    if is_whole and extent.width <= LARGEST_WHOLE[0] and extent.height <= LARGEST_WHOLE[1]:
        area = area.union(text)
    else:
        area = text.inflate(canvas.px_size(2 * SURROUND[0], 2 * SURROUND[1]))
    area = area.clip((0, 0), canvas.size)
    wanted = max(canvas.full_pixels(label.style) / label.pixels for label in small)
    limits = (
        side * share / used for side, share, used in zip(canvas.size, MOST_OF_WINDOW, area.size, strict=True)
    )
    return Lens(area, min(wanted, *limits))


def draw(canvas: Canvas, lens: Lens, rect: FRect, frame: Sequence[Item], labels: Sequence[Label]) -> None:
    """The pictures are stretched, and the text is set afresh, so that it stays sharp."""
    area = lens.area
    within = [label for label in labels if label.text and area.contains(label.rect)]
    lettered = {(label.rect.topleft, label.rect.size) for label in within}
    pictures = tuple(
        (art, left - area.left, top - area.top, opacity)
        for art, left, top, opacity in frame
        if area.colliderect((left, top), art.size) and ((left, top), art.size) not in lettered
    )
    canvas.image(_stretched(pictures, area.size, canvas.px_size(*rect.size), canvas.scale), rect.center)
    units = lens.zoom / canvas.scale
    for label in within:
        x, y = label.rect.centerx - area.left, label.rect.centery - area.top
        canvas.set_again(label, round(label.pixels * lens.zoom), (rect.x + x * units, rect.y + y * units))


@cached_art
def _stretched(
    pictures: tuple[Item, ...], seen: tuple[int, int], size: tuple[int, int], scale: float
) -> Surface:
    view = Surface(seen).convert()
    Compositor().paint(view, list(pictures))
    return paint.rounded(
        transform.smoothscale(view, size).convert_alpha(), CORNER * scale, theme.PANEL.edge, scale
    )
