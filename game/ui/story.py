"""What a title tells of a finished game besides its scores: its course, and how the luck fell."""

import math
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeAlias

from game.engine.events import Log
from game.engine.players import Seat
from game.engine.rules import V
from game.engine.wording import counted

Subject: TypeAlias = Seat | str  # A player, or the name of something else that is worth following.


class Reading(NamedTuple):
    """How a game stood at one moment."""

    stage: str  # Such as "Round 2". The chart marks where it changes.
    values: Mapping[Subject, float]


class Luck(NamedTuple):
    """Something that chance decides, set against what it would average."""

    subject: Subject
    trials: str  # Such as "24 rolls".
    seen: float
    expected: float
    deviation: float  # The standard deviation of `seen`.
    faces: tuple[int, ...] = ()  # For a die, how often each came up.

    @property
    def surprise(self) -> float:
        """In standard deviations above what was expected."""
        return (self.seen - self.expected) / self.deviation if self.deviation else 0

    @property
    def rarity(self) -> float:
        """The share of fair games that would fall at least this far off, by the normal curve."""
        return math.erfc(abs(self.surprise) / math.sqrt(2))


@dataclass(frozen=True, kw_only=True)
class Story(Generic[V]):
    course: str  # What the chart shows.
    reading: Callable[[V], Reading]  # From the whole table's view.
    chance: str  # What the figures of luck are.
    luck: Callable[[V, Sequence[Log]], list[Luck]]  # From the last view, and the log as each seat saw it.


def dice_luck(subject: Subject, rolls: Sequence[int], sides: int = 6) -> Luck:
    """The average of some rolls of a fair die. There must be at least one."""
    counts = Counter(rolls)
    variance = (sides * sides - 1) / 12
    return Luck(
        subject,
        counted(len(rolls), "roll"),
        sum(rolls) / len(rolls),
        (sides + 1) / 2,
        math.sqrt(variance / len(rolls)),
        tuple(counts[face + 1] for face in range(sides)),
    )
