"""The state of a game."""

from typing import Annotated, Any

import msgspec

from game.titles.apocalypse.content import Card, Content, Deal, SuitId
from game.titles.apocalypse.facts import Points, RoundScore, Trick


class State(msgspec.Struct, gc=False):  # It is in no cycle, and its fields are then quicker to set.
    content: Content
    hands: list[list[Card]]  # Each is sorted. Cards that are nowhere in the state were set aside.
    trick: Trick
    earlier_tricks: tuple[Trick, ...]  # Of this round.
    coloured: list[SuitId]  # The tokens that are not yet black.
    round: int
    round_points: list[Points]
    totals: tuple[Points, ...]
    scores: tuple[RoundScore, ...]
    steps: list[Any]
    rng: int
    decision: Annotated[int, msgspec.Meta(ge=0)]

    @property
    def deal(self) -> Deal:
        return self.content.deal_for[len(self.hands)]

    def clone(self) -> "State":
        return State(
            self.content,
            list(map(list.copy, self.hands)),
            self.trick,
            self.earlier_tricks,
            self.coloured.copy(),
            self.round,
            self.round_points.copy(),
            self.totals,
            self.scores,
            self.steps.copy(),
            self.rng,
            self.decision,
        )
