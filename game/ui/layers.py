"""While one piece of a table moves, the parts at rest are replayed from the last frame and not drawn anew."""

from collections.abc import Callable, Hashable
from typing import NamedTuple

from game.ui.canvas import Canvas, Label
from game.ui.fitting import as_large_as_fits
from game.ui.focus import Target
from game.ui.frame import Item
from game.ui.motion import Glides, Motion
from game.ui.rota import Rota

OUT_OF_DATE = object()


class Recording(NamedTuple):
    setting: tuple[object, ...]  # Of the canvas.
    subject: object  # What it showed,
    looks: object  # and how.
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
        self._rota = Rota()
        self._afresh = True

    def forget(self) -> None:
        for key, kept in self._at_rest.items():
            if not kept.lasting:
                self._at_rest[key] = kept._replace(subject=OUT_OF_DATE)
        self._afresh = True
        self._rota.hold()

    def end_frame(self) -> None:
        self._motion.end_frame()
        self._rota.end_frame()
        self._afresh = False

    def draw(
        self,
        canvas: Canvas,
        key: Hashable,
        paint: Callable[[], None],
        inputs: object = None,
        *,
        looks: object = None,
        patient: bool = False,
    ) -> None:
        """With `inputs`, a layer depends only on them, its `looks` and its targets, and outlives `forget`.

        A change of looks leaves its targets alone, and so can wait its turn. If the layer is `patient`,
        any change can, except in a frame that input will meet.
        """
        self._motion.calm = canvas.calm
        takes_turns = patient or looks is not None
        if takes_turns:
            self._rota.attend(key)
        kept = self._at_rest.get(key)
        if kept and kept.setting == _setting(canvas):
            same_subject = kept.subject == _subject(canvas, inputs, kept.targets)
            if same_subject and kept.looks == looks:
                self._replay(canvas, kept, kept.targets)
                return
            may_wait = same_subject or (patient and canvas.may_lag)
            if may_wait and self._rota.must_wait(key):
                self._rota.wait(key)
                self._replay_late(canvas, kept, same_targets=same_subject)
                return
        if takes_turns:
            self._rota.hold()
        self._record(canvas, key, paint, inputs, looks)

    def _replay_late(self, canvas: Canvas, kept: Recording, *, same_targets: bool) -> None:
        canvas.unfinished = True
        if same_targets:
            self._replay(canvas, kept, kept.targets)
        else:
            canvas.lagging += 1
            self._replay(canvas, kept, [target for target in kept.targets if not target.choice])

    def _replay(self, canvas: Canvas, kept: Recording, targets: list[Target]) -> None:
        canvas.items += kept.items
        canvas.labels += kept.labels
        canvas.targets += targets
        self._motion.keep(kept.glides)

    def _record(
        self, canvas: Canvas, key: Hashable, paint: Callable[[], None], inputs: object, looks: object
    ) -> None:
        if self._afresh:
            canvas.put_off_turning()
        items, labels, targets = len(canvas.items), len(canvas.labels), len(canvas.targets)
        lagging, others_unfinished, canvas.unfinished = canvas.lagging, canvas.unfinished, False
        with self._motion.watching() as glides:
            as_large_as_fits(canvas, paint)
        unfinished, canvas.unfinished = canvas.unfinished, canvas.unfinished or others_unfinished
        moving = any(glide.moving for glide in glides.values())
        if moving or canvas.lagging > lagging or (unfinished and looks is None):
            self._at_rest.pop(key, None)
            return
        if unfinished:
            looks = OUT_OF_DATE  # It is shown as far as it got, and waits for another turn.
        drawn = canvas.items[items:], canvas.labels[labels:], canvas.targets[targets:]
        subject = _subject(canvas, inputs, canvas.targets[targets:])
        self._at_rest[key] = Recording(_setting(canvas), subject, looks, *drawn, glides, inputs is not None)


def _setting(canvas: Canvas) -> tuple[object, ...]:
    return canvas, canvas.growth, canvas.shake, canvas.calm, canvas.device, canvas.focus


def _subject(canvas: Canvas, inputs: object, targets: list[Target]) -> object:
    focused = canvas.focus and canvas.focus.key
    if inputs is not None and focused not in [target.key for target in targets]:
        focused = None
    return focused, inputs
