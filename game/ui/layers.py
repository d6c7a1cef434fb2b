"""While one piece of a table moves, the parts at rest are replayed from the last frame and not drawn anew."""

from collections.abc import Callable, Hashable
from typing import NamedTuple

from game.ui.canvas import Canvas, Label
from game.ui.fitting import as_large_as_fits
from game.ui.focus import Target
from game.ui.frame import Item
from game.ui.motion import Glides, Motion


class Recording(NamedTuple):
    conditions: tuple[object, ...]
    items: list[Item]
    labels: list[Label]
    targets: list[Target]
    glides: Glides
    lasting: bool


class Layers:
    """A layer may depend on its motion, the focus and the canvas. If anything else changes, call `forget`."""

    def __init__(self, motion: Motion) -> None:
        self._motion = motion
        self._at_rest: dict[Hashable, Recording] = {}
        self._afresh = True

    def forget(self) -> None:
        self._at_rest = {key: kept for key, kept in self._at_rest.items() if kept.lasting}
        self._afresh = True

    def end_frame(self) -> None:
        self._motion.end_frame()
        self._afresh = False

    def draw(self, canvas: Canvas, key: Hashable, paint: Callable[[], None], inputs: object = None) -> None:
        """With `inputs`, a layer depends only on them and its own targets, and outlives `forget`."""
        self._motion.calm = canvas.calm
        kept = self._at_rest.get(key)
        if kept and kept.conditions == _conditions(canvas, inputs, kept.targets):
            canvas.items += kept.items
            canvas.labels += kept.labels
            canvas.targets += kept.targets
            self._motion.keep(kept.glides)
            return
        if self._afresh:
            canvas.put_off_turning()
        items, labels, targets = len(canvas.items), len(canvas.labels), len(canvas.targets)
        with self._motion.watching() as glides:
            as_large_as_fits(canvas, paint)
        if canvas.unfinished or any(glide.moving for glide in glides.values()):
            self._at_rest.pop(key, None)
        else:
            drawn = canvas.items[items:], canvas.labels[labels:], canvas.targets[targets:]
            conditions = _conditions(canvas, inputs, canvas.targets[targets:])
            self._at_rest[key] = Recording(conditions, *drawn, glides, lasting=inputs is not None)


def _conditions(canvas: Canvas, inputs: object, targets: list[Target]) -> tuple[object, ...]:
    focused = canvas.focus and canvas.focus.key
    if inputs is not None and focused not in [target.key for target in targets]:
        focused = None
    return canvas, canvas.growth, canvas.shake, canvas.calm, canvas.device, canvas.focus, focused, inputs
