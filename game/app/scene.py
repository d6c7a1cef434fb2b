"""A screen or a dialog, and the stack that holds them."""

import math
from collections.abc import Hashable
from dataclasses import dataclass
from typing import ClassVar, TypeAlias

from game.engine.players import Seat
from game.ui import caps, magnifier, theme
from game.ui.actions import DIRECTIONS, Action
from game.ui.canvas import Canvas
from game.ui.focus import Focus, Presser, Target
from game.ui.layout import Point
from game.ui.sound import Speaker

Legend: TypeAlias = tuple[tuple[str, str], ...]  # Buttons of a pad, and what each does.

MENU_LEGEND: Legend = (("pad a", "Choose"), ("pad b", "Back"))
DOUBLE_PRESS = 0.45  # Seconds within which a second press is taken for a slip.
DRAG_STARTS = 10  # Units that the mouse must travel before a click becomes a drag.
SCROLLS = {Action.SCROLL_UP: 1, Action.SCROLL_DOWN: -1}
STEPS = {Action.NEXT: 1, Action.PREVIOUS: -1}


def steer(focus: Focus, action: Action) -> None:
    """Move a focus, if this is an action that does."""
    if action in DIRECTIONS:
        focus.move(DIRECTIONS[action])
    elif action in STEPS:
        focus.cycle(STEPS[action])


@dataclass
class Grip:
    """The mouse is down on something that can be dragged."""

    target: Target
    point: Point
    control: Hashable
    dragging: bool = False


class Scene:
    """Only the top scene takes input and time, so anything opened over a table pauses it."""

    opaque: ClassVar[bool] = True  # If not, the scene beneath shows through, dimmed.
    heavy: ClassVar[bool] = False  # Too much to lay out twice in one frame.
    guarded = False  # Its choices play a card or show a hand, so a slip must not take one.
    legend: Legend = ()  # Shown while a pad is in use.

    def __init__(self, stack: "SceneStack") -> None:
        self.stack = stack
        self.focus = Focus()
        self._grip: Grip | None = None
        self._held: dict[Hashable, Target] = {}  # By key or button: several people share a keyboard.

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError

    @property
    def asked_seat(self) -> Seat | None:
        """The seat whose decision this is, so that other seats' pads must wait. None if it is anyone's."""
        return None

    def update(self, seconds: float) -> bool:
        """True if the scene now looks different."""
        return False

    def pass_real_time(self, seconds: float) -> bool:
        """Unlike `update`, this loses nothing to a hitch. True if the scene now looks different."""
        return False

    def rest(self) -> None:
        """No frame is due, so there is time to prepare for later ones."""

    def interrupted(self) -> None:
        """The player has gone: the window lost the focus or is closing, or the computer slept."""

    def pad_lost(self) -> bool:
        """A pad that was being played with is unplugged. True if the scenes beneath need not hear of it."""
        return False

    def uncovered(self) -> None:
        """The scene above has closed."""

    def back(self) -> None:
        self.close()

    def close(self) -> None:
        self.stack.remove(self)

    def on_typing(self, key: int, letters: str) -> bool:
        """True if the scene takes this key as text, and not as an action."""
        return False

    def on_click(self, point: Point) -> None:
        self.focus.point(point)
        target = self.focus.at(point)
        if target and target.drag:
            # A press only if it comes up where it went down.
            self._grip = Grip(target, point, self.stack.control)
        else:
            self.press(target)

    def on_point(self, point: Point) -> bool:
        """The mouse has moved. True if the scene now looks different."""
        grip = self._grip
        if grip and grip.target.drag and (grip.dragging or math.dist(point, grip.point) > DRAG_STARTS):
            grip.target.drag((point[0] - grip.point[0], point[1] - grip.point[1]))
            grip.point, grip.dragging = point, True
            self.focus.pointer, self.focus.inspected = point, None
            self.touched()
            return True
        return self.focus.point(point)

    def on_release(self) -> bool:
        """A key or a button has come up. True if that meant something."""
        held = self._held.pop(self.stack.control, None)
        if held and held.release:
            held.release()
        grip = self._grip if self._grip and self._grip.control == self.stack.control else None
        if grip:
            self._grip = None
            self._end_grip(grip)
        if grip or held:
            self.touched()
        return bool(grip or held)

    def _end_grip(self, grip: Grip) -> None:
        target = self.focus.find(grip.target.key)
        if not grip.dragging:
            self.press(target)
        elif target and target.drop:
            target.drop(self.focus.at(grip.point))
        elif grip.target.drop:
            grip.target.drop(None)

    def let_go(self) -> None:
        """No release of what is now held down will be seen here."""
        grip, held = self._grip, self._held
        self._grip, self._held = None, {}
        if grip and grip.dragging and grip.target.drop:
            grip.target.drop(None)
        for target in held.values():
            if target.release:
                target.release()
        if grip or held:
            self.touched()

    def on_shortcut(self, name: str) -> bool:
        """True if a target has this shortcut."""
        target = self.focus.with_shortcut(name, self.stack.presser)
        self.press(target)
        return target is not None

    def touched(self) -> None:
        """One of the scene's targets has been worked, so anything about the scene may have changed."""

    def on_action(self, action: Action) -> None:
        before = self.focus.key
        steer(self.focus, action)
        if self.focus.key != before:
            self.stack.speaker.play("focus")
        if action is Action.ACCEPT:
            self.press(self.focus.current)
        elif action is Action.BACK:
            self.back()
        elif action in SCROLLS and (target := self.focus.scrollable()) and target.scroll:
            target.scroll(SCROLLS[action])
            self.touched()

    def press(self, target: Target | None) -> None:
        if target and target.refusal:
            self.focus.inspected = target.key
            self.stack.speaker.play("refuse")
        elif target and target.press and not self._is_slip(target):
            self.stack.note_press()
            self.stack.speaker.play("press")
            if target.release:
                self._held[self.stack.control] = target
            target.press()
            self.touched()

    def _is_slip(self, target: Target) -> bool:
        return self.stack.just_pressed and (target.guarded or (self.guarded and target.choice))


class SceneStack:
    """The library is always at the bottom."""

    def __init__(self, speaker: Speaker) -> None:
        self.speaker = speaker
        self.scenes: list[Scene] = []
        self.control: Hashable = None  # The key or button whose event is being handled.
        self.presser = Presser()  # Its device.
        self._since_press = DOUBLE_PRESS

    @property
    def just_pressed(self) -> bool:
        return self._since_press < DOUBLE_PRESS

    def note_press(self) -> None:
        self._since_press = 0

    def pass_time(self, seconds: float) -> None:
        self._since_press += seconds

    @property
    def top(self) -> Scene:
        return self.scenes[-1]

    def push(self, scene: Scene) -> None:
        if self.scenes:
            self.top.let_go()
        self.scenes.append(scene)

    def remove(self, scene: Scene) -> None:
        """Close a scene, and any above it."""
        del self.scenes[self.scenes.index(scene) :]
        self.top.focus.inspected = None
        self.top.uncovered()

    def unwind(self) -> None:
        """Go back to the library."""
        if len(self.scenes) > 1:
            self.remove(self.scenes[1])

    def draw(self, canvas: Canvas) -> None:
        """If the focus must move to fit the frame, it is drawn again: at once, or else as the next frame."""
        self._draw_once(canvas)
        if canvas.lagging:  # Its choices are still to come, so the focus waits for them.
            self.top.focus.targets = canvas.targets
            canvas.unfinished = True
        elif not self.top.focus.settle(canvas.targets):
            return
        elif self.top.heavy and canvas.may_lag:
            canvas.lagging = 1
            canvas.unfinished = True
        else:
            self._draw_once(canvas)
            self.top.focus.settle(canvas.targets)

    def _draw_once(self, canvas: Canvas) -> None:
        canvas.begin()
        floor = next(scene for scene in reversed(self.scenes) if scene.opaque)
        if floor is not self.top:
            floor.draw(canvas)
            canvas.darken(theme.DIALOG_SHADE)
        canvas.focus = self.top.focus
        self.top.draw(canvas)
        if canvas.enlarged:
            magnifier.offer_small_text(canvas)
        if self.top.legend and canvas.device.is_pad:
            caps.draw_legend(canvas, self.top.legend)
