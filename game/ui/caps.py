"""Keys and gamepad buttons, as prompts picture them."""

from collections.abc import Sequence

from game.ui import theme
from game.ui.actions import Device
from game.ui.canvas import Canvas
from game.ui.layout import GAP, SPACE, Point, box, cut_left, inset
from game.ui.theme import Finish

HEIGHT = 28
LARGE_HEIGHT = 34
PADDING = 8
TEXT = theme.LABEL.sized(theme.SMALLEST_TEXT)
ICONS = {
    "Cross": "close",
    "Circle": "circle_outline",
    "Square": "square_outline",
    "Triangle": "triangle_outline",
}
KEY_CAP = Finish("#463e56", "#2c2637", "#786c87", radius=6, edge_width=1, halo=None)
PAD_CAP = Finish("#15121b", "#0b090e", theme.MUTED, radius=HEIGHT / 2, halo=None)
LEGEND_Y = 1050


def _height(canvas: Canvas) -> float:
    return canvas.between(HEIGHT, LARGE_HEIGHT)


def width_of(canvas: Canvas, label: str) -> float:
    if len(label) == 1 or label in ICONS:
        return _height(canvas)
    return canvas.measure(label, TEXT)[0] + canvas.between(2 * PADDING, PADDING)


def draw(canvas: Canvas, label: str, centre: Point, device: Device) -> None:
    """A key, or a pad's button, which is round."""
    rect = box(centre, width_of(canvas, label), _height(canvas))
    canvas.slab(rect, PAD_CAP if device.is_pad else KEY_CAP)
    if label in ICONS:
        canvas.icon(ICONS[label], centre, TEXT.size, TEXT.colour)
    else:
        canvas.text(label, TEXT, rect, "centre")


def draw_legend(canvas: Canvas, uses: Sequence[tuple[str, str]]) -> None:
    """Along the foot of a menu: what the buttons of the pad in use do."""
    labels = [(canvas.device.label(key), words) for key, words in uses]
    widths = [
        width_of(canvas, label) + GAP + canvas.measure(words, theme.SMALL)[0] for label, words in labels
    ]
    pill = box((canvas.stage.centerx, LEGEND_Y), sum(widths) + (len(uses) + 1) * SPACE, _height(canvas) + GAP)
    canvas.slab(pill, theme.WELL._replace(radius=pill.height / 2))
    room = inset(pill, SPACE, 0)
    for (label, words), width in zip(labels, widths, strict=True):
        cell = cut_left(room, width, SPACE)
        draw(canvas, label, cut_left(cell, width_of(canvas, label), GAP - 1).center, canvas.device)
        canvas.text(words, theme.SMALL, cell)
