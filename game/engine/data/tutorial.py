"""tutorial.yaml: a guided game, in chapters of lessons."""

from fnmatch import fnmatchcase
from typing import Annotated, Any, Generic, Literal, TypeVar

from msgspec import Meta

from game.engine.data.schema import Name, Record, Text, require_distinct
from game.engine.errors import require
from game.engine.moves import Move
from game.engine.players import HUMAN
from game.engine.position import Position

P = TypeVar("P", bound=Position)

Pattern = Annotated[str, Meta(min_length=1, max_length=120)]  # A move's notation, where * is anything.
Words = Annotated[str, Meta(min_length=1, max_length=330)]  # More would bury the table under its card.


def matches(move: Move, patterns: tuple[str, ...]) -> bool:
    return any(fnmatchcase(str(move), pattern) for pattern in patterns)


class Lesson(Record, frozen=True):
    """Something to read; or, with `accept`, something to do."""

    say: Words
    after: tuple[Pattern, ...] = ()  # Moves that are made first, for whichever seats are to act.
    at_turn: bool = False  # Bots then play on to the learner's next decision, as they do before a task.
    light: tuple[Pattern, ...] = ()  # Landmarks of the title's table.
    accept: tuple[Pattern, ...] = ()  # The learner is led to the first of these that is legal.
    until: tuple[Pattern, ...] = ()  # The task ends with one of these, or by default with any move.

    def __post_init__(self) -> None:
        require(self.accept or not self.until, "only a lesson with `accept` has an `until`", "until")

    def allows(self, move: Move) -> bool:
        return matches(move, self.accept + self.until)

    def ends_with(self, move: Move) -> bool:
        return matches(move, self.until or self.accept)


class Chapter(Record, Generic[P], frozen=True):
    id: Name  # Settings name the chapters that are done, so it never changes.
    title: Name
    summary: Text
    seats: tuple[Literal["human", "easy", "normal", "hard"], ...]
    seed: int
    lessons: Annotated[tuple[Lesson, ...], Meta(min_length=1, max_length=60)]
    closing: Words
    options: dict[str, Any] | None = None
    position: P | None = None  # With none, the chapter starts a new game.

    def __post_init__(self) -> None:
        require(self.seats.count(HUMAN) == 1, "a chapter seats exactly one person", "seats")
        if self.position is not None:
            players = self.position.players
            require(len(self.seats) == players, f"the position is for {players}, so list that many", "seats")


class Tutorial(Record, Generic[P], frozen=True):
    chapters: Annotated[tuple[Chapter[P], ...], Meta(min_length=1, max_length=6)]

    def __post_init__(self) -> None:
        require_distinct((chapter.id for chapter in self.chapters), "chapters", "id")
