"""What a target says when it is pointed at: its small text magnified, and its tip or its refusal."""

from pygame import FRect

from game.ui import magnifier, theme
from game.ui.canvas import Canvas
from game.ui.focus import Target
from game.ui.layout import GAP, box, cut_top, inset

WIDTH = 440
PADDING = 16


def draw(canvas: Canvas, target: Target) -> None:
    words = target.refusal or (target.tip and canvas.device.captioned(target.tip, target.keys))
    lens = magnifier.lens_for(canvas, target)
    if not words and not lens:
        return
    measure = canvas.grown(WIDTH)
    text_size = canvas.measure(words, theme.SMALL, measure) if words else (0, 0)
    lens_size = lens.size(canvas) if lens else (0, 0)
    between = GAP if words and lens else 0
    width, height = max(text_size[0], lens_size[0]), text_size[1] + between + lens_size[1]
    rect = _beside(canvas, target, width + 2 * PADDING, height + 2 * GAP)
    frame, labels = canvas.items.copy(), canvas.labels.copy()
    if canvas.enlarged:
        canvas.hide_labels(rect)
    canvas.slab(rect, theme.TIP.edged(theme.EMBER) if target.refusal else theme.TIP)
    room = FRect(rect.x + PADDING, rect.y + GAP, width, height)
    if lens:
        magnifier.draw(
            canvas, lens, box(cut_top(room, lens_size[1], between).center, *lens_size), frame, labels
        )
    if words:
        canvas.paragraph(words, theme.SMALL, FRect(room.topleft, (measure, text_size[1])))


def _beside(canvas: Canvas, target: Target, width: float, height: float) -> FRect:
    """Above its target if there is room, else below, and always inside the window."""
    rect = box(target.rect.center, width, height)
    window = inset(canvas.bounds, GAP)
    rect.bottom = target.rect.top - GAP
    if rect.top < window.top + theme.BAR_HEIGHT:
        rect.top = target.rect.bottom + GAP
    return rect.clamp(window)
