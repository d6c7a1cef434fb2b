"""The illustrations of a title's rules pages. A page names one, and it is drawn from the content in use."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Generic, TypeVar

from pygame import FRect

from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.layout import GAP, SPACE, cut_bottom, inset

Content = TypeVar("Content")

CAPTION = theme.BODY.inked(theme.BRIGHT_GOLD)


@dataclass(frozen=True)
class Figures(Generic[Content]):
    drawings: Mapping[
        str, Callable[[Canvas, Content, FRect], str | None]
    ]  # Each returns its caption, if any.
    caption_height: float = 0
    caption_gap: float = GAP
    backdrop: theme.Finish | None = None

    def draw(self, canvas: Canvas, content: Content, name: str, rect: FRect) -> None:
        """A pack's page may name no figure, or one that the title lacks. The first then stands in."""
        drawing = self.drawings.get(name) or next(iter(self.drawings.values()))
        if self.backdrop:
            canvas.slab(rect, self.backdrop)
        room = inset(rect, SPACE)
        caption = cut_bottom(room, self.caption_height, self.caption_gap if self.caption_height else 0)
        if words := drawing(canvas, content, room):
            canvas.paragraph(words, CAPTION, caption, "centre")
