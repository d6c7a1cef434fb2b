"""Gamepads that SDL itself believes in, so that plugs and presses reach the app as a real one's do."""

import ctypes
import sys
from functools import cache
from pathlib import Path

import pygame
import pytest

from game.app.scene import DOUBLE_PRESS

GAME_CONTROLLER, AXES, BUTTONS, HATS = 1, 6, 15, 0
FULL = 32767

needs_sdl = pytest.mark.skipif(sys.platform != "linux", reason="finds SDL where the Linux wheel keeps it")


@cache
def sdl():
    (library,) = (Path(pygame.__file__).parent.parent / "pygame_ce.libs").glob("libSDL2-2*")
    loaded = ctypes.CDLL(str(library))
    loaded.SDL_JoystickOpen.restype = ctypes.c_void_p
    loaded.SDL_SetHint(b"SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", b"1")  # A dummy window never has the focus.
    return loaded


class VirtualPad:
    def __init__(self, user):
        self.user = user
        self.handle = None
        user.app.controls.listen_for_pads()
        self.plug_in()

    def plug_in(self):
        index = sdl().SDL_JoystickAttachVirtual(GAME_CONTROLLER, AXES, BUTTONS, HATS)
        self.handle = ctypes.c_void_p(sdl().SDL_JoystickOpen(index))
        self.id = sdl().SDL_JoystickInstanceID(self.handle)
        self.user.wait()

    def pull_out(self):
        if self.handle:
            ids = [sdl().SDL_JoystickGetDeviceInstanceID(index) for index in range(sdl().SDL_NumJoysticks())]
            sdl().SDL_JoystickClose(self.handle)
            sdl().SDL_JoystickDetachVirtual(ids.index(self.id))
            self.handle = None

    def unplug(self):
        self.pull_out()
        self.user.wait()

    def hold(self, name, down=True):
        self.user.app.stack.pass_time(DOUBLE_PRESS)
        sdl().SDL_JoystickSetVirtualButton(self.handle, getattr(pygame, f"CONTROLLER_BUTTON_{name}"), down)
        self.user.wait()

    def press(self, *names):
        for name in names:
            self.hold(name)
            self.hold(name, down=False)

    def push(self, axis, sign=1):
        """A stick or a trigger, all the way and back."""
        self.user.app.stack.pass_time(DOUBLE_PRESS)
        for value in (sign * FULL, -FULL if axis.startswith("TRIGGER") else 0):
            sdl().SDL_JoystickSetVirtualAxis(self.handle, getattr(pygame, f"CONTROLLER_AXIS_{axis}"), value)
            self.user.wait()
