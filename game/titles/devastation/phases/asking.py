"""What the decisions of every phase have in common."""

from functools import lru_cache
from typing import ClassVar, Generic

from game.engine.steps import Decision, M
from game.titles.devastation.facts import Phase, Question
from game.titles.devastation.map import RegionId
from game.titles.devastation.moves import Armies
from game.titles.devastation.state import State


class Ask(Decision[State, M], Generic[M], frozen=True):
    """A decision, with the names that a view gives it."""

    phase: ClassVar[Phase]
    question: ClassVar[Question]


@lru_cache(maxsize=256)
def one_to(most: int) -> tuple[Armies, ...]:
    return tuple(map(Armies, range(1, most + 1)))


def off_the_map(state: State, *regions: RegionId) -> str:
    """A refusal if one of these is no region, or else nothing."""
    return "" if all(region in state.owner for region in regions) else "There is no such region on this map."
