"""A table laid out with no app around it."""

from dataclasses import dataclass, field

from game.engine.match import Match
from game.ui.focus import Focus
from game.ui.layers import Layers


@dataclass
class Frame:
    """A host that notes what the table would play."""

    match: Match
    asking: bool = False
    played: list = field(default_factory=list)

    @property
    def players(self):
        return self.match.players

    def refusal(self, move):
        return self.match.refusal(move) or ""

    def play_all(self, moves, warning=""):
        self.played += moves

    def sound(self, name):
        pass

    def refocus(self, key=None):
        pass


def draw(table, canvas):
    canvas.begin()
    canvas.focus, table.layers = Focus(), Layers(table.motion)
    table.draw(canvas)
