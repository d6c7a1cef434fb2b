"""A gamepad that SDL itself believes in: plugged in while the app runs, pressed, and pulled out."""

import ctypes
import sys
from pathlib import Path

import pygame
import pytest

GAME_CONTROLLER, AXES, BUTTONS, HATS = 1, 6, 15, 0

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="finds SDL where the Linux wheel keeps it")


def test_a_pad_plugged_in_while_the_app_runs_drives_the_menus(user):
    (library,) = (Path(pygame.__file__).parent.parent / "pygame_ce.libs").glob("libSDL2-2*")
    sdl = ctypes.CDLL(str(library))
    sdl.SDL_JoystickOpen.restype = ctypes.c_void_p
    sdl.SDL_SetHint(b"SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", b"1")  # A dummy window never has the focus.
    user.app.controls.listen_for_pads()
    index = sdl.SDL_JoystickAttachVirtual(GAME_CONTROLLER, AXES, BUTTONS, HATS)
    user.wait()
    pad = ctypes.c_void_p(sdl.SDL_JoystickOpen(index))

    def press(button):
        for down in (1, 0):
            sdl.SDL_JoystickSetVirtualButton(pad, button, down)
            user.wait()

    press(pygame.CONTROLLER_BUTTON_A)
    assert user.scene == "Setup"
    press(pygame.CONTROLLER_BUTTON_B)
    assert user.scene == "Library"
    sdl.SDL_JoystickDetachVirtual(index)
    user.wait()
    user.key("return")
    assert user.scene == "Setup"
