"""Where a learner is in a tutorial's chapter, and what its lesson lets happen next."""

from collections import deque
from collections.abc import Sequence
from typing import Any, NamedTuple

from msgspec.structs import replace

from game.engine.data.packs import load_content
from game.engine.data.tutorial import Chapter, Lesson, Tutorial, matches
from game.engine.match import Match
from game.engine.moves import Move
from game.engine.players import seat_players
from game.engine.record import Pack, Start
from game.engine.title import Title


class Course(NamedTuple):
    """A title's tutorial, with the pack that it was written for."""

    title: Title
    tutorial: Tutorial[Any]
    pack: Pack | None

    def match_for(self, chapter: Chapter[Any]) -> Match:
        title, count = self.title, len(chapter.seats)
        title.check_players(count, self.pack)
        content = load_content(title, self.pack)
        options = title.settle_options(chapter.options, count, content)
        players = seat_players(chapter.seats, count)
        start = Start.new(chapter.seed, options, players, self.pack, chapter.position)
        return Match.begin(title, content, replace(start, practice=True))


class Guide:
    def __init__(self, chapter: Chapter[Any]) -> None:
        self.chapter = chapter
        self.index = -1
        self.script: deque[str] = deque()  # Moves still to be made before the lesson.
        self.missed: list[str] = []  # Scripted moves that a pack or a rule fix has made illegal.
        self.advance()

    @property
    def lesson(self) -> Lesson | None:
        """None once the chapter has only its closing words left."""
        lessons = self.chapter.lessons
        return lessons[self.index] if self.index < len(lessons) else None

    @property
    def task(self) -> Lesson | None:
        return self.lesson if self.lesson and self.lesson.accept else None

    @property
    def is_open(self) -> bool:
        """The task leaves the choice to the learner."""
        return self.task is not None and self.task.accept == ("*",)

    @property
    def awaits_turn(self) -> bool:
        return self.lesson is not None and bool(self.lesson.accept or self.lesson.at_turn)

    def advance(self) -> None:
        self.index += 1
        self.script = deque(self.lesson.after if self.lesson else ())

    def scripted(self, legal: Sequence[Move]) -> Move | None:
        pattern = self.script.popleft()
        move = _first_match([pattern], legal)
        if move is None:
            self.missed.append(pattern)
        return move

    def lead(self, legal: Sequence[Move]) -> Move | None:
        """The move that the task leads the learner to."""
        patterns = self.task.accept + self.task.until if self.task else ()
        return _first_match(patterns, legal)

    def allows(self, moves: Sequence[Move]) -> bool:
        return self.task is not None and all(map(self.task.allows, moves))

    def leaves_to_the_table(self, move: Move) -> bool:
        """A move that plays itself may help with a task, but must neither stray from it nor finish it."""
        return self.is_open or (self.allows([move]) and not self.is_done_by([move]))

    def is_done_by(self, played: Sequence[Move]) -> bool:
        return self.task is not None and any(map(self.task.ends_with, played))


def _first_match(patterns: Sequence[str], legal: Sequence[Move]) -> Move | None:
    return next((move for pattern in patterns for move in legal if matches(move, (pattern,))), None)
