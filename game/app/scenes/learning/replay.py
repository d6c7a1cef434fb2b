"""A finished game on its own table: step through it, scrub it, or let it run."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.app.app import App
from game.app.scene import SCROLLS
from game.app.scenes import chrome
from game.app.scenes.chrome import BarButton
from game.app.scenes.play.host import TableHost
from game.engine.moves import Move
from game.engine.players import Seat
from game.engine.replay import Replay
from game.ui import paint, theme
from game.ui.actions import Action
from game.ui.canvas import Canvas
from game.ui.focus import Target
from game.ui.layout import Point, box, cut_right
from game.ui.table import table_of

BEAT = 0.35  # Seconds between moves while it runs.
LEAP = 1 / 20  # Of the game, for Page Up and Down or the triggers.
TRACK_REACH = 22
TRACK = theme.Finish("#3d3547", "#3d3547", "#3d3547", radius=3, halo=None)
TRACK_HEIGHT = 6
TRACK_DROP = 2  # Below the top bar.
KNOB = 24
COUNT_WIDTHS = (128, 230)
WHEEL = (None, None, None)  # As a control, it has no key, button or pad.
RUN = "Play or pause"
TRACK_TIP = "Drag to any moment. Left and Right step; Page Up and Down, or the triggers, leap."


class ReplayScene(TableHost):
    def __init__(self, app: App, replay: Replay, viewer: Seat) -> None:
        super().__init__(app, replay.at(0), attended=False)
        self.replay = replay
        self.viewer = viewer
        self.index = 0
        self.table = table_of(replay.title)(self, self.match.view(viewer))
        self._running = False
        self._in_step = True  # The table shows the view at `index`.
        self._rested = 0.0
        self._track = FRect()
        self.seek(0)

    def play_all(self, moves: Sequence[Move], warning: str = "") -> None:
        """What has been played cannot be changed."""

    @property
    def _reader(self) -> Seat:
        return self.viewer

    # Moving through the game.

    def seek(self, index: int) -> None:
        self._running = False
        self._go_to(index)

    def _go_to(self, index: int) -> None:
        self.asking = False
        self.playback.clear()
        self.index = max(0, min(len(self.replay.moves), index))
        self.match = self.replay.at(self.index)
        self._arrive()

    def _arrive(self) -> None:
        self.table.jump(self.match.view(self.viewer))
        self.table.motion.snap()
        self.table.layers.forget()
        self._in_step = True

    def _step(self) -> None:
        """The next move is performed. If the last is still under way, that is cut short."""
        if self.playback.busy or self.asking:
            self._go_to(self.index)
        if self.index == len(self.replay.moves):
            self._running = False
            return
        told = self.match.log_length
        self.index += 1
        self.match = self.replay.at(self.index)
        self.playback.add(map(self.table.perform, self.match.log_since(told, self.viewer)))
        self._in_step, self._rested = False, 0

    def _step_by_hand(self) -> None:
        self._running = False
        self._step()

    def _run(self) -> None:
        if self.index == len(self.replay.moves):
            self.seek(0)
        self._running = not self._running

    def _move_on(self, seconds: float) -> bool:
        if self.playback.busy:
            return False
        if not self._in_step:
            self.table.show(self.match.view(self.viewer))
            self._in_step = True
            return True
        self._rested += seconds
        if self._running and self._rested >= BEAT:
            self._step()
            return True
        return False

    def _scrub(self, pull: Point = (0, 0)) -> None:
        if self.focus.pointer:
            share = (self.focus.pointer[0] + pull[0] - self._track.left) / self._track.width
            self.seek(round(share * len(self.replay.moves)))

    def _leap(self, direction: int) -> None:
        self.seek(self.index - direction * max(1, round(LEAP * len(self.replay.moves))))

    def _next_viewer(self) -> None:
        self.viewer = (self.viewer + 1) % len(self.players)
        self.seek(self.index)

    def on_action(self, action: Action) -> None:
        commands = {
            Action.LEFT: lambda: self.seek(self.index - 1),
            Action.RIGHT: self._step_by_hand,
            Action.LOG: self._open_log,
            Action.RULES: self._open_rules,
        }
        if action in commands:
            commands[action]()
        elif action in SCROLLS and self.stack.control != WHEEL:  # The wheel zooms a map.
            self._leap(SCROLLS[action])
        else:
            super().on_action(action)

    # Drawing.

    def draw(self, canvas: Canvas) -> None:
        self.table.draw(canvas)
        self.table.layers.end_frame()
        self._draw_bar(canvas)
        self._draw_track(canvas)

    def _draw_bar(self, canvas: Canvas) -> None:
        buttons = [*self._references(), BarButton("close", "Back to the results", self.close, Action.BACK)]
        if self.table.hides_hands:
            name = self.players[(self.viewer + 1) % len(self.players)].name
            buttons.insert(0, BarButton("eye", "Next seat", self._next_viewer, tip=f"See it as {name} did"))
        corner = chrome.draw_bar(canvas, "", self.table.status(), buttons)
        last = len(self.replay.moves)
        count = cut_right(corner, canvas.between(*COUNT_WIDTHS))
        canvas.text(f"{self.index} / {last}", theme.LABEL, count, "centre")
        transport = [
            BarButton("skip_backward", "To the start", partial(self.seek, 0)),
            BarButton("skip_previous", "Back one move", partial(self.seek, self.index - 1)),
            BarButton("pause" if self._running else "play", RUN, self._run, primary=not self.asking),
            BarButton("skip_next", "On one move", self._step_by_hand),
            BarButton("skip_forward", "To the end", partial(self.seek, last)),
        ]
        chrome.draw_buttons(canvas, corner, transport)

    def _draw_track(self, canvas: Canvas) -> None:
        bounds = canvas.bounds
        centre = (bounds.centerx, bounds.top + theme.BAR_HEIGHT + TRACK_DROP)
        self._track = box(centre, bounds.width - 2 * theme.MARGIN, TRACK_HEIGHT)
        reach = box(centre, self._track.width, TRACK_REACH)
        target = Target("track", reach, self._scrub, TRACK_TIP, drag=self._scrub, scroll=self._leap)
        focused = canvas.target(target)
        canvas.slab(self._track, TRACK)
        x, y = self._point_of(self.index)
        canvas.block(FRect(self._track.topleft, (x - self._track.left, TRACK_HEIGHT)), theme.GOLD)
        rim = theme.WHITE if focused else theme.BRIGHT_GOLD
        canvas.image(paint.coin(canvas.px(KNOB), theme.GOLD, rim), (x, y))

    def _point_of(self, index: int) -> Point:
        share = index / max(1, len(self.replay.moves))
        return self._track.left + share * self._track.width, self._track.centery
