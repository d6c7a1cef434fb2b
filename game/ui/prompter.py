"""A prompt or a forecast that is too long for its panel is repeated at full size, where it hides least."""

from collections.abc import Hashable

from pygame import FRect

from game.ui import magnifier, placing, theme
from game.ui.canvas import Canvas
from game.ui.focus import Target
from game.ui.layout import GAP, SPACE, cut_top

WIDTH = 720
FINISH = theme.TIP.edged(theme.GOLD)
LINE_GAP = 4


class Prompter:
    """Its card takes no presses, and moves out of the way of whatever is pointed at."""

    def __init__(self) -> None:
        self._rect = FRect()
        self._about: Hashable = None

    def draw(self, canvas: Canvas, pointed: Target | None) -> None:
        small = [label for label in magnifier.small_text(canvas) if label.vital]
        passages = tuple(dict.fromkeys((label.vital, label.style) for label in small))
        if not passages:
            return
        sizes = [canvas.measure(words, style, WIDTH) for words, style in passages]
        width = max(width for width, _ in sizes) + 2 * SPACE
        height = sum(height + LINE_GAP for _, height in sizes) + 2 * GAP
        if (passages, canvas) != self._about or (pointed and self._rect.colliderect(pointed.rect)):
            lit = [canvas.to_unit_rect(label.rect) for label in canvas.labels if label.vital]
            lit += [pointed.rect] if pointed else []
            near = canvas.to_units(small[0].rect.center)
            self._rect = placing.clearest(canvas, (width, height), lit, placing.choices(canvas), near)
            self._about = passages, canvas
        canvas.hide_labels(self._rect)
        canvas.slab(self._rect, FINISH)
        room = FRect(self._rect.left + SPACE, self._rect.top + GAP, WIDTH, height)
        for (words, style), (_, needed) in zip(passages, sizes, strict=True):
            canvas.paragraph(words, style, cut_top(room, needed, LINE_GAP))
