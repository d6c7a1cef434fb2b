"""Random input of every kind, as from a child, a cat and a loose cable at once."""

import string
from collections import Counter

import pygame

from game.app.scene import DOUBLE_PRESS
from game.ui.controls import KEYS
from tests.app import pads

SIZES = [(1280, 720), (1281, 723), (1366, 768), (1280, 1024), (1720, 720), (1920, 1080), (640, 360)]
OTHER_KEYS = [pygame.K_BACKSPACE, pygame.K_DELETE, *map(ord, string.ascii_lowercase + string.digits + "+-=")]
MENU_KEYS = [key for key in KEYS if key != pygame.K_F11]  # Full screen is a resize, and is as rare as one.
MODIFIERS = [0] * 8 + [pygame.KMOD_SHIFT, pygame.KMOD_CTRL]
LETTERS = ["a", "É", " ", "語", "\N{SKULL}", "\N{ZERO WIDTH JOINER}", "/", "W" * 20]
WINDOW_EVENTS = [pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED, pygame.WINDOWEXPOSED, pygame.WINDOWRESTORED]
STICK_VALUES = [-pads.FULL, -15_000, 0, 0, 15_000, pads.FULL]
# Seconds after an event. With none, the next shares its frame.
PAUSES = [0, 0, 0.02, 0.1, DOUBLE_PRESS, 1, 4]
PAINT_EVERY = 25


class Storm:
    """Every frame is laid out, as input needs. Painting is mere blitting, so only some are painted."""

    def __init__(self, user, gamepads, rng):
        self.user, self.gamepads, self.rng = user, gamepads, rng
        self.blows = Counter()
        self._weights = {
            self.choose: 150,
            self.click: 170,
            self.point: 100,
            self.drag: 80,
            self.stray_button: 20,
            self.wheel: 50,
            self.key: 230,
            self.type: 20,
            self.pad_button: 120,
            self.pad_stick: 48,
            self.pad_cable: 4,
            self.window_event: 6,
            self.resize: 2,
        }
        self._frames = 0
        self._paint, user.app._compositor.paint = user.app._compositor.paint, self._paint_some

    @property
    def kinds(self):
        return list(self._weights)

    def blow(self, kind=None):
        kind = kind or self.rng.choices(self.kinds, self._weights.values())[0]
        self.blows[kind.__name__] += 1
        kind()
        if pause := self.rng.choice(PAUSES):
            self.user.wait(pause)
        self.user.app.running = True  # Quit has been pressed, and the storm goes on.

    def _paint_some(self, screen, items):
        self._frames += 1
        return self._frames % PAINT_EVERY == 0 and self._paint(screen, items)

    def _post(self, kind, **fields):
        pygame.event.post(pygame.Event(kind, fields))

    def _spot(self):
        """Mostly on something that can be pressed; sometimes anywhere, or just outside the window."""
        canvas, targets = self.user.app.canvas, self.user.focus.targets
        if targets and self.rng.random() < 0.7:
            return canvas.to_pixels(self.rng.choice(targets).rect.center)
        return tuple(self.rng.randrange(-20, side + 20) for side in canvas.size)

    def _click_at(self, spot):
        self._post(pygame.MOUSEBUTTONDOWN, pos=spot, button=pygame.BUTTON_LEFT)
        self._post(pygame.MOUSEBUTTONUP, pos=spot, button=pygame.BUTTON_LEFT)

    def choose(self):
        """A legal choice, so that the game moves on."""
        keys = self.user.choices()
        self._click_at(self.user.spot(self.rng.choice(keys)) if keys else self._spot())

    def click(self):
        self._click_at(self._spot())

    def point(self):
        self._post(pygame.MOUSEMOTION, pos=self._spot())

    def drag(self):
        """Some are left in mid-air, for whatever comes next to interrupt."""
        self._post(pygame.MOUSEBUTTONDOWN, pos=self._spot(), button=pygame.BUTTON_LEFT)
        self._post(pygame.MOUSEMOTION, pos=(end := self._spot()))
        if self.rng.random() < 0.7:
            self._post(pygame.MOUSEBUTTONUP, pos=end, button=pygame.BUTTON_LEFT)

    def stray_button(self):
        kind = self.rng.choice([pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP])
        self._post(kind, pos=self._spot(), button=self.rng.randint(1, 7))

    def wheel(self):
        self._post(pygame.MOUSEWHEEL, x=self.rng.randint(-1, 1), y=self.rng.randint(-3, 3))

    def key(self):
        key, mod = self.rng.choice(self.rng.choice([MENU_KEYS, OTHER_KEYS])), self.rng.choice(MODIFIERS)
        self._post(pygame.KEYDOWN, key=key, mod=mod)
        if self.rng.random() < 0.9:
            self._post(pygame.KEYUP, key=key, mod=mod)

    def type(self):
        self._post(pygame.TEXTINPUT, text=self.rng.choice(LETTERS))

    def pad_button(self):
        pad, button = self.rng.choice(self.gamepads), self.rng.randrange(pads.BUTTONS)
        self._post(pygame.CONTROLLERBUTTONDOWN, button=button, instance_id=pad.id)
        if self.rng.random() < 0.9:
            self._post(pygame.CONTROLLERBUTTONUP, button=button, instance_id=pad.id)

    def pad_stick(self):
        pad, axis = self.rng.choice(self.gamepads), self.rng.randrange(pads.AXES)
        self._post(
            pygame.CONTROLLERAXISMOTION, axis=axis, value=self.rng.choice(STICK_VALUES), instance_id=pad.id
        )

    def pad_cable(self):
        pad = self.rng.choice(self.gamepads)
        if pad.handle:
            pad.unplug()
        else:
            pad.plug_in()

    def window_event(self):
        self._post(self.rng.choice(WINDOW_EVENTS))

    def resize(self):
        if self.rng.random() < 0.1:
            self._post(pygame.KEYDOWN, key=pygame.K_F11, mod=0)
        else:
            self.user.app.window.resize(self.rng.choice(SIZES))
