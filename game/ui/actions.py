"""The few actions that every device is reduced to, and what each device calls its buttons."""

from collections.abc import Iterable
from enum import Enum, auto
from typing import NamedTuple


class Action(Enum):
    UP = auto()
    DOWN = auto()
    LEFT = auto()
    RIGHT = auto()
    NEXT = auto()
    PREVIOUS = auto()
    ACCEPT = auto()
    BACK = auto()
    MENU = auto()
    UNDO = auto()
    HINT = auto()
    LOG = auto()
    RULES = auto()
    SCROLL_UP = auto()
    SCROLL_DOWN = auto()
    FULL_SCREEN = auto()
    OTHER = auto()  # Any other key or button, which can still skip an animation.


DIRECTIONS = {Action.UP: (0, -1), Action.DOWN: (0, 1), Action.LEFT: (-1, 0), Action.RIGHT: (1, 0)}

# A pad's shortcuts, as a target lists them, with their names on an Xbox, a PlayStation and a Nintendo pad.
PAD_NAMES = {
    "pad a": ("A", "Cross", "A"),
    "pad b": ("B", "Circle", "B"),
    "pad x": ("X", "Square", "X"),
    "pad y": ("Y", "Triangle", "Y"),
    "pad back": ("View", "Share", "\N{MINUS SIGN}"),
    "pad start": ("Menu", "Options", "+"),
    "d-pad": ("D-pad",) * 3,
    "left shoulder": ("LB", "L1", "L"),
    "right shoulder": ("RB", "R1", "R"),
    "left trigger": ("LT", "L2", "ZL"),
    "right trigger": ("RT", "R2", "ZR"),
    "left stick": ("LS", "L3", "LS"),
    "right stick": ("RS", "R3", "RS"),
    "right stick up": ("RS \N{UPWARDS ARROW}",) * 3,
    "right stick right": ("RS \N{RIGHTWARDS ARROW}",) * 3,
    "right stick down": ("RS \N{DOWNWARDS ARROW}",) * 3,
    "right stick left": ("RS \N{LEFTWARDS ARROW}",) * 3,
}
PROMPTS = {
    Action.ACCEPT: ("enter", "pad a"),
    Action.BACK: ("esc", "pad b"),
    Action.MENU: ("p", "pad start"),
    Action.UNDO: ("u", "pad x"),
    Action.HINT: ("h", "pad y"),
    Action.LOG: ("l", "pad back"),
    Action.RULES: ("r",),
}


class Device(Enum):
    """What the prompts are worded for. A pad's value is its column of PAD_NAMES."""

    XBOX = 0
    PLAYSTATION = 1
    NINTENDO = 2
    KEYBOARD = 3  # With the mouse.

    @property
    def is_pad(self) -> bool:
        return self is not Device.KEYBOARD

    def labels(self, keys: Iterable[str]) -> list[str]:
        """Those of some shortcuts that this device has, by their names on it."""
        if self.is_pad:
            return [PAD_NAMES[key][self.value] for key in keys if key in PAD_NAMES]
        return [key.title() for key in keys if key not in PAD_NAMES]

    def label(self, *keys: str) -> str:
        """The first of them, or nothing."""
        return next(iter(self.labels(keys)), "")

    def button(self, action: Action) -> str:
        return self.label(*PROMPTS[action])

    def captioned(self, words: str, keys: Iterable[str]) -> str:
        """The words, followed by their shortcut if this device has one."""
        label = self.label(*keys)
        return f"{words} ({label})" if label else words


class KeyUse(NamedTuple):
    """A line of the key reference."""

    purpose: str
    keys: tuple[str, ...]  # The keyboard's and the pad's. With none for a pad, it uses the focus.
