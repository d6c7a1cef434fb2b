"""Takes each press to the scene on top, if its device may make it."""

from typing import TYPE_CHECKING

import pygame

from game.app.input.onlookers import Onlookers
from game.engine.wording import listed
from game.ui.actions import Action
from game.ui.controls import Press, control_of

if TYPE_CHECKING:
    from game.app.app import App

RELEASES = (pygame.KEYUP, pygame.MOUSEBUTTONUP, pygame.CONTROLLERBUTTONUP)
PLUGS = (pygame.CONTROLLERDEVICEADDED, pygame.CONTROLLERDEVICEREMOVED)


class Dispatcher:
    def __init__(self, app: "App") -> None:
        self._app = app
        self._stack = app.stack
        self._couch = app.couch
        self.onlookers = Onlookers(app.couch, app.overlays)

    def handle(self, event: pygame.Event) -> bool:
        """True if the event meant something."""
        scene = self._stack.top
        self._stack.control = control_of(event)
        self._stack.presser = self._couch.presser(getattr(event, "instance_id", None))
        if event.type in PLUGS:
            self._count_pads()
            return True
        if event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            self._couch.use(None)
            scene.on_click(self._app.to_units(event.pos))
            return True
        if event.type in RELEASES:
            return scene.on_release()
        if event.type == pygame.TEXTINPUT:
            return scene.on_typing(pygame.K_UNKNOWN, event.text)
        if event.type == pygame.KEYDOWN and scene.on_typing(event.key, ""):
            return True
        press = self._app.controls.read(event)
        if press and self.onlookers.waits(scene, press):
            self.onlookers.take(scene, press)
        elif press:
            self._deliver(press)
        return press is not None

    def _deliver(self, press: Press) -> None:
        scene = self._stack.top
        self._couch.use(press.pad)
        if press.shortcut and scene.on_shortcut(press.shortcut):
            return
        target = scene.focus.current
        if press.action is Action.FULL_SCREEN:
            self._app.set_full_screen(not self._app.settings.values.full_screen)
        elif press.action is Action.ACCEPT and target and not self._stack.presser.may_work(target):
            names = [self._couch.players[seat].name for seat in target.seats]
            self._app.overlays.remark(f"That is for {listed(names, 'or')} to press.")
            self._stack.speaker.play("refuse")
        else:
            scene.on_action(press.action)

    def _count_pads(self) -> None:
        if self._couch.plug(self._app.controls.open_pads()):
            self._stack.top.let_go()
            for scene in self._stack.scenes[::-1]:
                if scene.pad_lost():
                    break
