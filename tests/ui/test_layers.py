"""Patient layers catch up in turn, and are never late for input."""

from functools import partial

from pygame import FRect

from game.ui.canvas import Canvas
from game.ui.focus import Focus, Target
from game.ui.layers import Layers
from game.ui.motion import Motion
from game.ui.rota import LONGEST_WAIT


class Panels:
    """Each offers one plain target and one choice, keyed by the state that it was drawn in."""

    def __init__(self, count):
        self.canvas, self.focus, self.layers = Canvas((1280, 720)), Focus(), Layers(Motion())
        self.count = count
        self.frame("old")

    def frame(self, state, may_lag=True):
        self.canvas.begin()
        self.canvas.focus, self.canvas.may_lag = self.focus, may_lag
        for panel in range(self.count):
            self.layers.draw(self.canvas, panel, partial(self._paint, state), state, patient=True)
        self.layers.end_frame()
        return [target.key for target in self.canvas.targets if not target.choice]

    def _paint(self, state):
        self.canvas.target(Target(state, FRect()))
        self.canvas.target(Target(("choice", state), FRect(), choice=True))


def test_outdated_panels_catch_up_one_a_frame_and_offer_no_stale_choice():
    panels = Panels(3)
    assert panels.frame("new") == ["new", "old", "old"]
    assert [target.key for target in panels.canvas.targets if target.choice] == [("choice", "new")]
    assert panels.frame("new") == ["new", "new", "old"]
    assert panels.frame("new") == ["new"] * 3
    assert not panels.canvas.lagging


def test_a_frame_that_input_will_meet_is_whole():
    assert Panels(3).frame("new", may_lag=False) == ["new"] * 3


def test_no_panel_waits_for_ever_on_a_busy_table():
    panels = Panels(3)
    for _ in range(LONGEST_WAIT + 1):
        panels.layers.forget()
        shown = panels.frame("new")
    assert shown == ["new"] * 3


class Pictures(Panels):
    """Their state is only a matter of looks. The first may have more to paint."""

    unfinished = False

    def frame(self, state, may_lag=False):
        self.canvas.begin()
        self.canvas.focus, self.canvas.may_lag, painted = self.focus, may_lag, []
        for panel in range(self.count):
            self.layers.draw(self.canvas, panel, partial(self._note, panel, painted), (), looks=state)
        self.layers.end_frame()
        return painted

    def _note(self, panel, painted):
        painted.append(panel)
        self.canvas.target(Target(panel, FRect(), choice=True))
        self.canvas.unfinished |= self.unfinished and panel == 0


def test_a_change_of_looks_waits_its_turn_even_for_input_and_keeps_its_targets():
    pictures = Pictures(3)
    assert pictures.frame("new") == [0]
    assert [target.key for target in pictures.canvas.targets] == [0, 1, 2]
    assert pictures.canvas.unfinished and not pictures.canvas.lagging
    assert [pictures.frame("new") for _ in range(3)] == [[1], [2], []]
    assert not pictures.canvas.unfinished


def test_a_layer_with_more_to_paint_goes_to_the_back_of_the_queue():
    pictures = Pictures(3)
    pictures.unfinished = True
    assert [pictures.frame("new") for _ in range(5)] == [[0], [1], [2], [0], [0]]
