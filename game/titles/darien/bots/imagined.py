"""The state that a bot thinks in: a sample of its view, with the judgements that a search holds fixed."""

from game.engine.players import Seat
from game.titles.darien.bots.weights import Weights
from game.titles.darien.state import State


class Imagined(State, gc=False):
    weights: Weights
    last_turn: int
    stakes: tuple[float, ...]  # How much each seat's score bears on the result. They add up to 1.

    def regard(self, seat: Seat, other: Seat) -> float:
        """What a point for another player is worth, in a player's own points."""
        if self.mode.coop:
            return self.stakes[other] / self.stakes[seat]
        return -self.weights.rivalry * self.stakes[other] / (1 - self.stakes[seat])

    def dread(self, seat: Seat) -> float:
        """What a space on the Horsemen's track costs a player. Allies who are ahead feel it the most."""
        if self.mode.coop:
            return round(2 * self.weights.dread / self.stakes[seat]) / 2  # In halves, so that outlooks recur.
        if self.solo:
            return self.weights.dread
        return self.weights.wary_dread if self.mode.must_beat_horsemen else self.weights.rival_dread
