"""The running app: one window, one stack of scenes, and the services that they share."""

from functools import cached_property
from typing import TYPE_CHECKING

import pygame

from game.app.overlays import Overlays
from game.app.scene import SceneStack
from game.app.scenes.dialogs import Message
from game.app.storage.home import Home
from game.app.storage.settings import FULL_VOLUME, SPEEDS, USUAL_TEXT_SIZE, SettingsFile, TextSize
from game.app.window import Window
from game.engine.errors import UserError
from game.titles import find_title
from game.ui.cache import ART_CACHE
from game.ui.canvas import Canvas
from game.ui.frame import Compositor
from game.ui.layout import Point
from game.ui.sound import Speaker

if TYPE_CHECKING:
    from game.ai.worker import BotWorker
    from game.app.input.couch import Couch
    from game.app.input.dispatch import Dispatcher
    from game.ui.controls import Controls

RESIZE_SETTLES = 0.15  # Art is repainted only once the window has kept one size for this many seconds.
LOST_PIXELS = (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED, pygame.WINDOWRESTORED)
LOST_PLAYER = (pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED)
INPUT = (
    *(pygame.KEYDOWN, pygame.KEYUP, pygame.TEXTINPUT),
    *(pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.MOUSEWHEEL),
    *(pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP, pygame.CONTROLLERAXISMOTION),
    *(pygame.CONTROLLERDEVICEADDED, pygame.CONTROLLERDEVICEREMOVED),
)


class App:
    def __init__(self, window: Window, home: Home) -> None:
        self.window = window
        self.home = home
        self.speaker = Speaker()
        self.stack = SceneStack(self.speaker)
        self.overlays = Overlays()
        self.settings = SettingsFile(home, self.overlays.notify)
        self.running = True
        self.still_for = 0.0  # Seconds since anything changed.
        self.tune_speaker()
        if self.settings.values.full_screen:
            window.set_full_screen(True)
        self._compositor = Compositor()
        self._stale = True  # The screen no longer shows what the scenes would draw.
        self._targets_stale = False  # Nor are their targets fit to take an event.
        self._touched = False  # Some input has come, so the couch and the dispatcher exist.
        self._new_size: tuple[int, int] | None = None  # In mid-resize.
        self._new_size_held = 0.0
        self._adopt_size()

    # These are made when first needed, so that the library opens sooner.

    @cached_property
    def worker(self) -> "BotWorker":
        from game.ai.worker import BotWorker

        return BotWorker(find_title)

    @cached_property
    def controls(self) -> "Controls":
        from game.ui.controls import Controls

        return Controls()

    @cached_property
    def couch(self) -> "Couch":
        from game.app.input.couch import Couch

        return Couch()

    @cached_property
    def _dispatcher(self) -> "Dispatcher":
        from game.app.input.dispatch import Dispatcher

        return Dispatcher(self)

    @property
    def speed(self) -> float:
        return SPEEDS[self.settings.values.speed]

    def tune_speaker(self) -> None:
        values = self.settings.values
        self.speaker.volume = values.volume / FULL_VOLUME
        self.speaker.volumes = {kind: level / FULL_VOLUME for kind, level in values.volumes.items()}

    def set_full_screen(self, full: bool) -> None:
        self.settings.values.full_screen = full
        self.window.set_full_screen(full)
        self.settings.save()

    def set_text_size(self, size: TextSize) -> None:
        self.settings.values.text_size = size
        self.settings.save()
        self._adopt_size()

    def redraw(self) -> None:
        self._compositor.forget()
        self._stale = True

    def interrupt(self) -> None:
        self.stack.top.let_go()
        self.stack.top.interrupted()
        self._stale = self._targets_stale = True

    def quit(self) -> None:
        self.interrupt()
        self.running = False

    def close(self) -> None:
        if "worker" in vars(self):
            self.worker.close()
        self.home.close()
        self.window.close()

    def step(self, seconds: float, real_seconds: float | None = None) -> bool:
        """One turn of the main loop. True if it drew; while nothing changes, it does not.

        After a hitch, animation is given fewer seconds than have really passed.
        """
        if self.stack.top.pass_real_time(seconds if real_seconds is None else real_seconds):
            self._stale = self._targets_stale = True
        for event in pygame.event.get():
            self._handle(event)
        self.stack.pass_time(seconds)
        self._stale |= self.stack.top.update(seconds)
        self._stale |= self.overlays.update(seconds, self.stack.top.focus)
        self._follow_resize(seconds)
        self.still_for = 0 if self._stale else self.still_for + seconds
        if self._stale:
            return self.present()
        self.stack.top.rest()
        return False

    def present(self) -> bool:
        self._lay_out(may_lag=True)
        if self._touched:
            self._dispatcher.onlookers.draw(self.canvas, self.stack.top)
        self.overlays.draw(self.canvas, self.stack.top.focus)
        self._stale = self.canvas.unfinished
        screen = self.window.surface
        if screen.size == self.canvas.size:
            drew = self._compositor.paint(screen, self.canvas.items)
        else:
            drew = self._paint_stretched(screen)
        if drew:
            self.window.flip()
        return drew

    def _lay_out(self, *, may_lag: bool = False) -> None:
        self.canvas.may_lag = may_lag
        self.canvas.calm = self.settings.values.reduced_motion
        if self._touched:
            self.couch.turn_to(self.stack.top.asked_seat)
            self.canvas.device = self.couch.device
        self.stack.draw(self.canvas)
        self.canvas.may_lag = False
        self._targets_stale = self.canvas.lagging > 0

    def _handle(self, event: pygame.Event) -> None:
        if self._targets_stale:
            self._lay_out()  # An event must meet the targets as the last one left them.
        scene = self.stack.top
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.quit()
        elif event.type in LOST_PIXELS:
            self.redraw()
        elif event.type in LOST_PLAYER:
            self.interrupt()
        elif event.type == pygame.MOUSEMOTION:
            self._stale |= scene.on_point(self.to_units(event.pos))
        elif event.type in INPUT and self._try_press(event):
            self._stale = self._targets_stale = self._touched = True

    def _try_press(self, event: pygame.Event) -> bool:
        """A save or a title's data that will not open gets its message, and the app carries on."""
        try:
            return self._dispatcher.handle(event)
        except UserError as error:
            self.stack.push(Message(self.stack, "That cannot be opened", str(error)))
            return True

    def to_units(self, point: Point) -> Point:
        return self.canvas.to_units(self.window.to_pixels(point))

    def _follow_resize(self, seconds: float) -> None:
        size = self.window.surface.size
        if size == self.canvas.size:
            self._new_size = None
        elif size != self._new_size:
            self._new_size, self._new_size_held = size, 0
            self._stale = True
        elif self._new_size_held < RESIZE_SETTLES:
            self._new_size_held += seconds
        else:
            self._adopt_size()

    def _adopt_size(self) -> None:
        self.canvas = Canvas(self.window.surface.size, self.settings.values.text_size / USUAL_TEXT_SIZE)
        ART_CACHE.reset(self.canvas.size)
        self.redraw()

    def _paint_stretched(self, screen: pygame.Surface) -> bool:
        """In mid-resize, the old size's frame stands in."""
        old_size = pygame.Surface(self.canvas.size, 0, screen)
        Compositor().paint(old_size, self.canvas.items)
        pygame.transform.scale(old_size, screen.size, screen)
        self._compositor.forget()
        return True
