"""Shortcuts, holding, dragging, the wheel and true shapes, through the app's own input handling."""

import pygame
import pytest
from pygame import FRect

from game.app.scene import Scene
from game.app.scenes.dialogs import Message
from game.ui.focus import Target


class Bench(Scene):
    def __init__(self, stack):
        super().__init__(stack)
        self.done = []

    def note(self, name):
        return lambda *details: self.done.append((name, *details))

    def draw(self, canvas):
        def dropped(target):
            self.done.append(("drop", target and target.key))

        targets = [
            Target("first", FRect(100, 100, 100, 100), self.note("first"), choice=True),
            Target("quick", FRect(300, 100, 100, 100), self.note("quick"), keys=("2", "left stick")),
            Target(
                "held", FRect(500, 100, 100, 100), self.note("down"), keys=("h",), release=self.note("up")
            ),
            Target("crowd", FRect(700, 100, 100, 100), self.note("crowd"), minor=True),
            Target(
                "piece", FRect(100, 400, 100, 100), self.note("piece"), drag=lambda by: None, drop=dropped
            ),
            Target("dial", FRect(300, 400, 100, 100), scroll=self.note("turn")),
            Target("wedge", FRect(500, 400, 20, 20), self.note("wedge"), reach=FRect(400, 300, 300, 300)),
        ]
        targets[-1].contains = lambda point: point[0] > 450
        for target in targets:
            canvas.target(target)


@pytest.fixture
def bench(user):
    user.app.stack.push(scene := Bench(user.app.stack))
    user.app.redraw()
    user.wait()
    return scene


def test_a_shortcut_presses_its_target_and_leaves_the_focus_be(user, bench):
    user.key("2", "[2]")
    user.pad("LEFTSTICK")
    user.key("2", mod=pygame.KMOD_CTRL)
    assert (bench.done, user.focus.key) == ([("quick",)] * 3, "first")


@pytest.mark.parametrize("ending", ["key up", "lost focus", "dialog"])
def test_a_held_target_is_released_once_however_the_hold_ends(user, bench, ending):
    user.send(pygame.KEYDOWN, key=pygame.K_h, mod=0)
    assert bench.done == [("down",)]
    if ending == "lost focus":
        user.send(pygame.WINDOWFOCUSLOST)
    elif ending == "dialog":
        user.app.stack.push(Message(user.app.stack, "Note", "Words."))
    if ending != "key up":
        assert bench.done == [("down",), ("up",)]
    user.send(pygame.KEYUP, key=pygame.K_h, mod=0)
    assert bench.done == [("down",), ("up",)]


def test_a_hold_outlasts_another_persons_key(user, bench):
    user.send(pygame.KEYDOWN, key=pygame.K_h, mod=0)
    user.key("2")
    assert bench.done == [("down",), ("quick",)]


def test_a_piece_is_either_clicked_or_dropped(user, bench):
    user.click("piece")
    user.drag("piece", "quick")
    assert bench.done == [("piece",), ("drop", "quick")]


def test_the_wheel_the_page_keys_and_the_triggers_turn_a_dial(user, bench):
    user.send(pygame.MOUSEWHEEL, y=1)
    user.key("page down")
    user.send(
        pygame.CONTROLLERAXISMOTION, instance_id=0, axis=pygame.CONTROLLER_AXIS_TRIGGERRIGHT, value=30_000
    )
    assert bench.done == [("turn", 1), ("turn", -1), ("turn", 1)]


def test_tab_passes_by_the_crowd_and_the_arrows_do_not(user, bench):
    user.key("tab", "tab", "tab")
    assert user.focus.key == "piece"
    user.focus.reset("held")
    user.key("right")
    assert user.focus.key == "crowd"


def test_the_mouse_finds_a_target_by_its_true_shape(user, bench):
    assert user.focus.at((690, 590)).key == "wedge"
    assert user.focus.at((410, 590)) is None
