"""While one piece of a table moves, the parts at rest are replayed from the last frame and not drawn anew."""

from collections import Counter
from collections.abc import Callable, Hashable
from typing import NamedTuple

from game.ui.canvas import Canvas, Label
from game.ui.fitting import as_large_as_fits
from game.ui.focus import Target
from game.ui.frame import Item
from game.ui.motion import Glides, Motion

LONGEST_WAIT = 6  # Frames.


class Recording(NamedTuple):
    setting: tuple[object, ...]  # Of the canvas.
    subject: object  # What it showed. None once that is out of date.
    items: list[Item]
    labels: list[Label]
    targets: list[Target]
    glides: Glides
    lasting: bool


class Layers:
    """A layer may depend on its motion, the focus and the canvas. If anything else changes, call `forget`.

    One move can outdate every panel at once. Those that are `patient` then catch up in turn, one a frame.
    """

    def __init__(self, motion: Motion) -> None:
        self._motion = motion
        self._at_rest: dict[Hashable, Recording] = {}
        self._drawn: set[Hashable] = set()
        self._waited: Counter[Hashable] = Counter()
        self._afresh = self._busy = True

    def forget(self) -> None:
        for key, kept in self._at_rest.items():
            if not kept.lasting:
                self._at_rest[key] = kept._replace(subject=None)
        self._afresh = self._busy = True

    def end_frame(self) -> None:
        """A layer that has left the table must not come back as it was."""
        self._motion.end_frame()
        self._waited = Counter({key: self._waited[key] for key in self._drawn})
        self._drawn = set()
        self._afresh = self._busy = False

    def draw(
        self,
        canvas: Canvas,
        key: Hashable,
        paint: Callable[[], None],
        inputs: object = None,
        *,
        patient: bool = False,
    ) -> None:
        """With `inputs`, a layer depends only on them and its own targets, and outlives `forget`."""
        self._motion.calm = canvas.calm
        kept = self._at_rest.get(key)
        if patient:
            self._drawn.add(key)
        if kept and kept.setting == _setting(canvas):
            if kept.subject == _subject(canvas, inputs, kept.targets):
                self._replay(canvas, kept, kept.targets)
                return
            if patient and self._must_wait(canvas, key):
                self._waited[key] += 1
                canvas.lagging += 1
                self._replay(canvas, kept, [target for target in kept.targets if not target.choice])
                return
        if patient:
            self._busy, self._waited[key] = True, 0
        self._record(canvas, key, paint, inputs)

    def _must_wait(self, canvas: Canvas, key: Hashable) -> bool:
        on_show = key in self._waited
        return canvas.may_lag and self._busy and on_show and self._waited[key] < LONGEST_WAIT

    def _replay(self, canvas: Canvas, kept: Recording, targets: list[Target]) -> None:
        canvas.items += kept.items
        canvas.labels += kept.labels
        canvas.targets += targets
        self._motion.keep(kept.glides)

    def _record(self, canvas: Canvas, key: Hashable, paint: Callable[[], None], inputs: object) -> None:
        if self._afresh:
            canvas.put_off_turning()
        items, labels, targets = len(canvas.items), len(canvas.labels), len(canvas.targets)
        lagging = canvas.lagging
        with self._motion.watching() as glides:
            as_large_as_fits(canvas, paint)
        if canvas.unfinished or canvas.lagging > lagging or any(glide.moving for glide in glides.values()):
            self._at_rest.pop(key, None)
            return
        drawn = canvas.items[items:], canvas.labels[labels:], canvas.targets[targets:]
        subject = _subject(canvas, inputs, canvas.targets[targets:])
        self._at_rest[key] = Recording(_setting(canvas), subject, *drawn, glides, inputs is not None)


def _setting(canvas: Canvas) -> tuple[object, ...]:
    return canvas, canvas.growth, canvas.shake, canvas.calm, canvas.device, canvas.focus


def _subject(canvas: Canvas, inputs: object, targets: list[Target]) -> object:
    focused = canvas.focus and canvas.focus.key
    if inputs is not None and focused not in [target.key for target in targets]:
        focused = None
    return focused, inputs
