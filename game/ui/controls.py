"""Reads keys, mouse buttons and gamepads as actions and shortcuts."""

from typing import NamedTuple

import pygame
from pygame._sdl2 import controller

from game.ui.actions import Action, Device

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
# Each has an action, and may have a name by which a target can take it as a shortcut instead.
PAD_BUTTONS = {
    pygame.CONTROLLER_BUTTON_DPAD_UP: (Action.UP, ""),
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: (Action.DOWN, ""),
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: (Action.LEFT, ""),
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: (Action.RIGHT, ""),
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: (Action.NEXT, ""),
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: (Action.PREVIOUS, ""),
    pygame.CONTROLLER_BUTTON_A: (Action.ACCEPT, ""),
    pygame.CONTROLLER_BUTTON_B: (Action.BACK, ""),
    pygame.CONTROLLER_BUTTON_START: (Action.MENU, ""),
    pygame.CONTROLLER_BUTTON_BACK: (Action.LOG, ""),
    pygame.CONTROLLER_BUTTON_X: (Action.UNDO, "pad x"),
    pygame.CONTROLLER_BUTTON_Y: (Action.HINT, "pad y"),
    pygame.CONTROLLER_BUTTON_LEFTSTICK: (Action.OTHER, "left stick"),
    pygame.CONTROLLER_BUTTON_RIGHTSTICK: (Action.OTHER, "right stick"),
}
PAD_AXES = {  # By axis and sign.
    (pygame.CONTROLLER_AXIS_TRIGGERLEFT, 1): (Action.SCROLL_DOWN, "left trigger"),
    (pygame.CONTROLLER_AXIS_TRIGGERRIGHT, 1): (Action.SCROLL_UP, "right trigger"),
    (pygame.CONTROLLER_AXIS_LEFTX, -1): (Action.LEFT, ""),
    (pygame.CONTROLLER_AXIS_LEFTX, 1): (Action.RIGHT, ""),
    (pygame.CONTROLLER_AXIS_LEFTY, -1): (Action.UP, ""),
    (pygame.CONTROLLER_AXIS_LEFTY, 1): (Action.DOWN, ""),
    (pygame.CONTROLLER_AXIS_RIGHTX, -1): (Action.OTHER, "right stick left"),
    (pygame.CONTROLLER_AXIS_RIGHTX, 1): (Action.OTHER, "right stick right"),
    (pygame.CONTROLLER_AXIS_RIGHTY, -1): (Action.OTHER, "right stick up"),
    (pygame.CONTROLLER_AXIS_RIGHTY, 1): (Action.OTHER, "right stick down"),
}
STICK_PUSHED = 20_000  # Of 32,767. The gap between these two keeps a trembling stick from repeating.
STICK_RELEASED = 10_000
FAMILIES = {  # Words in a pad's name. SDL lays every other pad out as an Xbox's.
    Device.PLAYSTATION: ("playstation", "ps3", "ps4", "ps5", "dualshock", "dualsense"),
    Device.NINTENDO: ("nintendo", "switch", "joy-con"),
}
RUMBLE = (0.5, 0.5, 180)  # The strengths of the two motors, and milliseconds.


class Pad(NamedTuple):
    id: int  # SDL gives it a new one each time that it is plugged in.
    model: str


class Press(NamedTuple):
    action: Action
    shortcut: str = ""
    pad: int | None = None  # None for the mouse and the keyboard.


class Controls:
    def __init__(self) -> None:
        self._opened: dict[Pad, controller.Controller] = {}  # A pad sends events only while it is held open.
        self._pushed: set[tuple[int, int]] = set()

    def listen_for_pads(self) -> None:
        """Pads that are already plugged in announce themselves as if newly added."""
        controller.init()

    def open_pads(self) -> list[Pad]:
        """Those that are plugged in now."""
        opened = {}
        for index in range(controller.get_count()):
            try:
                pad = controller.Controller(index)
                # Not `as_joystick`, which goes by the index that the pad had when it was first opened.
                opened[Pad(pygame.Joystick(index).get_instance_id(), pad.name or "")] = pad
            except pygame.error:
                continue  # A joystick that is no gamepad, or a pad already unplugged again.
        self._opened = opened
        return list(opened)

    def rumble(self, pad: Pad) -> None:
        if pad in self._opened:
            self._opened[pad].rumble(*RUMBLE)

    def read(self, event: pygame.Event) -> Press | None:
        match event.type:
            case pygame.KEYDOWN:
                return Press(_key_action(event.key, event.mod), _key_name(event))
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_RIGHT:
                return Press(Action.BACK)
            case pygame.MOUSEWHEEL if event.y:
                return Press(Action.SCROLL_UP if event.y > 0 else Action.SCROLL_DOWN)
            case pygame.CONTROLLERBUTTONDOWN:
                return Press(*PAD_BUTTONS.get(event.button, (Action.OTHER, "")), event.instance_id)
            case pygame.CONTROLLERAXISMOTION:
                return self._read_axis(event.instance_id, event.axis, event.value)
        return None

    def _read_axis(self, pad: int, axis: int, value: int) -> Press | None:
        meaning = PAD_AXES.get((axis, 1 if value > 0 else -1))
        if abs(value) < STICK_RELEASED:
            self._pushed.discard((pad, axis))
        elif meaning and abs(value) > STICK_PUSHED and (pad, axis) not in self._pushed:
            self._pushed.add((pad, axis))
            return Press(*meaning, pad)
        return None


def family_of(pad: Pad) -> Device:
    for device, words in FAMILIES.items():
        if any(word in pad.model.lower() for word in words):
            return device
    return Device.XBOX


def control_of(event: pygame.Event) -> tuple[object, ...]:
    """Which key or button it was: the same going down as coming up."""
    return tuple(getattr(event, field, None) for field in ("key", "button", "instance_id"))


def _key_name(event: pygame.Event) -> str:
    """As a target lists it. A digit is the same from the top row, in any layout, and from the keypad."""
    if event.mod & (pygame.KMOD_CTRL | pygame.KMOD_META | pygame.KMOD_ALT):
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
