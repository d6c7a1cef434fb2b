"""Large text in a crowded part of the screen: it grows only as far as the whole part can bear."""

from collections.abc import Callable, Sequence

from game.ui.canvas import Canvas, Label

RETREAT = 0.25  # Of the usual size, given up at each try.


def as_large_as_fits(canvas: Canvas, paint: Callable[[], object]) -> None:
    """Paint again with less growth, while text is cut or collides, or `paint` returns False."""
    items, labels, targets = len(canvas.items), len(canvas.labels), len(canvas.targets)
    growth = canvas.growth
    while growth > 1:
        with canvas.held_to(growth):
            fits = paint() is not False
        if fits and _is_sound(canvas.labels[labels:]):
            return
        del canvas.items[items:], canvas.labels[labels:], canvas.targets[targets:]
        growth -= RETREAT
    with canvas.held_to(1):
        paint()


def _is_sound(labels: Sequence[Label]) -> bool:
    inks = [label.ink for label in labels]
    return not any(label.cut for label in labels) and all(len(ink.collidelistall(inks)) <= 1 for ink in inks)
