"""A screen or a dialog, and the stack that holds them."""

from typing import ClassVar

from game.ui import theme
from game.ui.actions import DIRECTIONS, Action
from game.ui.canvas import Canvas
from game.ui.focus import Focus, Target
from game.ui.layout import Point
from game.ui.sound import Speaker

DOUBLE_PRESS = 0.45  # Seconds within which a second press is taken for a slip.


class Scene:
    """Only the top scene takes input and time, so anything opened over a table pauses it."""

    opaque: ClassVar[bool] = True  # If not, the scene beneath shows through, dimmed.
    guarded: ClassVar[bool] = False  # Its choices play a card or show a hand, so a slip must not take one.

    def __init__(self, stack: "SceneStack") -> None:
        self.stack = stack
        self.focus = Focus()

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def update(self, seconds: float) -> bool:
        """True if the scene now looks different."""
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
        self.press(self.focus.at(point))

    def on_action(self, action: Action) -> None:
        before = self.focus.key
        if action in DIRECTIONS:
            self.focus.move(DIRECTIONS[action])
        elif action in (Action.NEXT, Action.PREVIOUS):
            self.focus.cycle(1 if action is Action.NEXT else -1)
        if self.focus.key != before:
            self.stack.speaker.play("focus")
        if action is Action.ACCEPT:
            self.press(self.focus.current)
        elif action is Action.BACK:
            self.back()

    def press(self, target: Target | None) -> None:
        if target and target.refusal:
            self.focus.inspected = target.key
            self.stack.speaker.play("refuse")
        elif target and target.press and not (self.guarded and target.choice and self.stack.just_pressed):
            self.stack.note_press()
            self.stack.speaker.play("press")
            target.press()


class SceneStack:
    """The library is always at the bottom."""

    def __init__(self, speaker: Speaker) -> None:
        self.speaker = speaker
        self.scenes: list[Scene] = []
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
        self.scenes.append(scene)

    def remove(self, scene: Scene) -> None:
        """Close a scene, and any above it."""
        del self.scenes[self.scenes.index(scene) :]
        self.top.focus.inspected = None
        self.top.uncovered()

    def unwind(self) -> None:
        if len(self.scenes) > 1:
            self.remove(self.scenes[1])

    def draw(self, canvas: Canvas) -> None:
        """If the focus must move to fit the frame, the frame is drawn again."""
        self._draw_once(canvas)
        if self.top.focus.settle(canvas.targets):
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
