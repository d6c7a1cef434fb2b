"""The state of a game."""

from typing import Annotated, Any, TypeAlias

import msgspec

from game.engine.dice import Die
from game.titles.apophis.checks import CheckName
from game.titles.apophis.content import Card, Content
from game.titles.apophis.odds import Threat
from game.titles.apophis.rocket import Rocket

Count = Annotated[int, msgspec.Meta(ge=0, le=10**9)]
Roll: TypeAlias = tuple[CheckName, Die]


class State(msgspec.Struct, kw_only=True, gc=False):
    content: Content
    advanced: bool
    hands: list[list[Card]]  # Each is sorted.
    deck: list[Card]  # The last is on top, here and in the discards.
    discard: list[Card]
    rocket: Rocket
    sequence: tuple[Card, ...]
    asteroid: Count
    deflections: Count
    rolls: tuple[Roll, ...]  # Of the latest launch.
    launches: Count
    turn: Count
    timer_ms: Count  # What the clock was set to.
    time_left_ms: Count
    shuffle_ms: Count
    fixed_dice: tuple[Die, ...]  # A position's, rolled before any of the generator's.
    steps: list[Any]
    rng: int
    decision: Count

    @property
    def threat(self) -> Threat:
        return Threat(self.asteroid, self.deflections, self.advanced)

    @property
    def saved(self) -> bool:
        return self.threat.averted(self.content)

    def clone(self) -> "State":
        return msgspec.structs.replace(
            self,
            hands=list(map(list.copy, self.hands)),
            deck=self.deck.copy(),
            discard=self.discard.copy(),
            steps=self.steps.copy(),
        )
