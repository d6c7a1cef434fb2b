"""Keys, mouse buttons and gamepads, all reduced to the same few actions."""

from enum import Enum, auto

import pygame
from pygame._sdl2 import controller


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

KEYS = {
    pygame.K_UP: Action.UP,
    pygame.K_DOWN: Action.DOWN,
    pygame.K_LEFT: Action.LEFT,
    pygame.K_RIGHT: Action.RIGHT,
    pygame.K_TAB: Action.NEXT,
    pygame.K_RETURN: Action.ACCEPT,
    pygame.K_KP_ENTER: Action.ACCEPT,
    pygame.K_SPACE: Action.ACCEPT,
    pygame.K_ESCAPE: Action.BACK,
    pygame.K_p: Action.MENU,
    pygame.K_u: Action.UNDO,
    pygame.K_h: Action.HINT,
    pygame.K_l: Action.LOG,
    pygame.K_r: Action.RULES,
    pygame.K_F1: Action.RULES,
    pygame.K_PAGEUP: Action.SCROLL_UP,
    pygame.K_PAGEDOWN: Action.SCROLL_DOWN,
    pygame.K_F11: Action.FULL_SCREEN,
}
PAD_BUTTONS = {
    pygame.CONTROLLER_BUTTON_DPAD_UP: Action.UP,
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: Action.DOWN,
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: Action.LEFT,
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: Action.RIGHT,
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: Action.NEXT,
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: Action.PREVIOUS,
    pygame.CONTROLLER_BUTTON_A: Action.ACCEPT,
    pygame.CONTROLLER_BUTTON_B: Action.BACK,
    pygame.CONTROLLER_BUTTON_START: Action.MENU,
    pygame.CONTROLLER_BUTTON_X: Action.UNDO,
    pygame.CONTROLLER_BUTTON_Y: Action.HINT,
    pygame.CONTROLLER_BUTTON_BACK: Action.LOG,
}
PAD_SHORTCUTS = {
    pygame.CONTROLLER_BUTTON_LEFTSTICK: "left stick",
    pygame.CONTROLLER_BUTTON_RIGHTSTICK: "right stick",
}
AXES = {
    pygame.CONTROLLER_AXIS_TRIGGERLEFT: (Action.SCROLL_DOWN, Action.SCROLL_DOWN),
    pygame.CONTROLLER_AXIS_TRIGGERRIGHT: (Action.SCROLL_UP, Action.SCROLL_UP),
    pygame.CONTROLLER_AXIS_LEFTX: (Action.LEFT, Action.RIGHT),
    pygame.CONTROLLER_AXIS_LEFTY: (Action.UP, Action.DOWN),
}
STICK_PUSHED = 20_000  # Of 32,767. The gap between these two keeps a trembling stick from repeating.
STICK_RELEASED = 10_000


class Controls:
    def __init__(self) -> None:
        self._pads: list[controller.Controller] = []
        self._pushed: set[tuple[int, int]] = set()

    def listen_for_pads(self) -> None:
        """Pads that are already plugged in announce themselves as if newly added."""
        controller.init()

    def action(self, event: pygame.Event) -> Action | None:
        match event.type:
            case pygame.KEYDOWN:
                return _key_action(event.key, event.mod)
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_RIGHT:
                return Action.BACK
            case pygame.MOUSEWHEEL if event.y:
                return Action.SCROLL_UP if event.y > 0 else Action.SCROLL_DOWN
            case pygame.CONTROLLERBUTTONDOWN:
                return PAD_BUTTONS.get(event.button, Action.OTHER)
            case pygame.CONTROLLERAXISMOTION if event.axis in AXES:
                return self._stick_action(event.instance_id, event.axis, event.value)
            case pygame.CONTROLLERDEVICEADDED | pygame.CONTROLLERDEVICEREMOVED:
                self._open_pads()
        return None

    def _stick_action(self, pad: int, axis: int, value: int) -> Action | None:
        if abs(value) < STICK_RELEASED:
            self._pushed.discard((pad, axis))
        elif abs(value) > STICK_PUSHED and (pad, axis) not in self._pushed:
            self._pushed.add((pad, axis))
            return AXES[axis][value > 0]
        return None

    def _open_pads(self) -> None:
        pads = []
        for index in range(controller.get_count()):
            try:
                pads.append(controller.Controller(index))
            except pygame.error:
                continue  # A joystick that is no gamepad, or a pad already unplugged again.
        self._pads = pads  # A pad sends events only while it is held open.


def control_of(event: pygame.Event) -> tuple[object, ...]:
    """Which key or button it was: the same going down as coming up."""
    return tuple(getattr(event, field, None) for field in ("key", "button", "instance_id"))


def shortcut_name(event: pygame.Event) -> str:
    """As a target lists it. A digit is the same from the top row, in any layout, and from the keypad."""
    if event.type == pygame.CONTROLLERBUTTONDOWN:
        return PAD_SHORTCUTS.get(event.button, "")
    if event.type != pygame.KEYDOWN or event.mod & (pygame.KMOD_CTRL | pygame.KMOD_META | pygame.KMOD_ALT):
        return ""
    if pygame.KSCAN_1 <= (place := getattr(event, "scancode", 0)) <= pygame.KSCAN_9:
        return str(1 + place - pygame.KSCAN_1)
    return pygame.key.name(event.key).strip("[]")


def _key_action(key: int, modifiers: int) -> Action:
    if key == pygame.K_TAB and modifiers & pygame.KMOD_SHIFT:
        return Action.PREVIOUS
    if key == pygame.K_z and modifiers & (pygame.KMOD_CTRL | pygame.KMOD_META):
        return Action.UNDO
    if key == pygame.K_RETURN and modifiers & pygame.KMOD_ALT:
        return Action.FULL_SCREEN
    return KEYS.get(key, Action.OTHER)
