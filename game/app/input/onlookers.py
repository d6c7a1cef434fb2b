"""Gamepads whose turn it is not. Each has a cursor of its own, over what its seat may do out of turn."""

from pygame import Surface

from game.app.input.couch import Couch
from game.app.overlays import Overlays
from game.app.scene import STEPS, Scene, steer
from game.ui import paint, theme, widgets
from game.ui.actions import DIRECTIONS, Action
from game.ui.cache import cached_art
from game.ui.canvas import Canvas
from game.ui.controls import Press
from game.ui.focus import Focus, Presser, Target

ANYONES = (Action.MENU, Action.LOG)  # Anyone may pause or read the log, at any time.
RING_WIDTH = 4
RING_RIM = 1.5
RING_REACH = 14
RING_RADIUS = 12
BADGE = 30
MARK = 20


class Onlookers:
    def __init__(self, couch: Couch, overlays: Overlays) -> None:
        self._couch = couch
        self._overlays = overlays
        self._scene: Scene | None = None
        self._cursors: dict[Presser, Focus] = {}

    def waits(self, scene: Scene, press: Press) -> bool:
        """This press is not the shared focus's to take."""
        if press.pad is None or press.action in ANYONES:
            return False
        presser, asked = scene.stack.presser, scene.asked_seat
        self._follow(scene)
        return presser in self._cursors or (asked is not None and not presser.acts_for(asked))

    def take(self, scene: Scene, press: Press) -> None:
        """Only a move brings the cursor out, so a press meant to skip an animation works nothing."""
        presser = scene.stack.presser
        cursor = self._cursors.get(presser) or Focus()
        cursor.targets = _open_to(scene, presser)
        if target := cursor.with_shortcut(press.shortcut, presser):
            scene.press(target)
        elif cursor.targets and (press.action in DIRECTIONS or press.action in STEPS):
            self._cursors[presser] = cursor
            steer(cursor, press.action)
            scene.stack.speaker.play("focus")
        elif cursor.current and press.action is Action.ACCEPT:
            scene.press(cursor.current)
        elif cursor.current and press.action is Action.BACK:
            del self._cursors[presser]
        elif scene.asked_seat is not None:
            meanwhile = " Your D-pad reaches what you may do meanwhile." if cursor.targets else ""
            self._overlays.remark(f"It is {self._couch.players[scene.asked_seat].name}'s turn.{meanwhile}")

    def draw(self, canvas: Canvas, scene: Scene) -> None:
        self._follow(scene)
        for presser, cursor in self._cursors.items():
            if cursor.current:
                self._draw_cursor(canvas, cursor.current, presser)

    def _follow(self, scene: Scene) -> None:
        """A cursor goes with its scene or its target, and when its seat's turn comes."""
        if scene is not self._scene:
            self._scene, self._cursors = scene, {}
        asked = scene.asked_seat
        for presser, cursor in list(self._cursors.items()):
            cursor.targets = _open_to(scene, presser)
            if not cursor.current or (asked is not None and presser.acts_for(asked)):
                del self._cursors[presser]

    def _draw_cursor(self, canvas: Canvas, target: Target, presser: Presser) -> None:
        player = None if presser.seat is None else self._couch.players[presser.seat]
        colour = theme.seat_colour(player.colour) if player else theme.PARCHMENT
        rect = target.rect.inflate(RING_REACH, RING_REACH)
        canvas.image(_ring(canvas.px_size(*rect.size), colour, canvas.scale), rect.center)
        if player:
            canvas.image(paint.coin(canvas.px(BADGE), theme.NIGHT, colour), rect.topleft)
            widgets.seat_mark(canvas, player, rect.topleft, MARK)


def _open_to(scene: Scene, presser: Presser) -> list[Target]:
    return [target for target in scene.focus.targets if target.seats and presser.may_work(target)]


@cached_art
def _ring(size: tuple[int, int], colour: theme.Colour, scale: float) -> Surface:
    """Rimmed in white, so that it shows on a ground of its own colour."""
    rim = (RING_WIDTH + 2 * RING_RIM) * scale
    frame = f'x="{rim / 2}" y="{rim / 2}" width="{size[0] - rim}" height="{size[1] - rim}" fill="none"'
    strokes = ((theme.WHITE, rim), (colour, RING_WIDTH * scale))
    rects = (
        f'<rect {frame} rx="{RING_RADIUS * scale}" stroke="{ink}" stroke-width="{width}"/>'
        for ink, width in strokes
    )
    return paint.svg(size, "".join(rects))
