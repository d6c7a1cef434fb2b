"""A bot: a title's way of thinking at one level, made repeatable."""

import math
import random
import time
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic

from game.engine.errors import ChoiceError, IllegalMove, unknown
from game.engine.moves import Move, parse_move
from game.engine.players import LEVELS
from game.engine.rules import V, View
from game.engine.title import Title

DEADLINE_SECONDS = 8  # At effort 1. Budgets count work; this only guards against a very slow machine.


@dataclass(frozen=True)
class Thought:
    """All that a bot has besides the view."""

    rng: random.Random
    effort: float
    advice: tuple[Any, ...]  # Table talk.
    deadline: float

    @property
    def overdue(self) -> bool:
        return time.monotonic() > self.deadline

    def scaled(self, at_full_effort: int, least: int = 1) -> int:
        """How many samples, plans or tries this effort buys."""
        return max(least, round(at_full_effort * self.effort))


@dataclass(frozen=True, kw_only=True)
class Judge(Generic[V]):
    """How a review prices a decision, from nothing but the view of the seat that made it."""

    # What each of these legal moves is worth to that seat: more is better. Only the differences count, and
    # they are in one unit throughout a game, so that the costs of two decisions can be compared.
    worths: Callable[[V, Sequence[Move], Thought], Sequence[float]]
    unit: str  # In the singular: "point".
    units: str = ""  # The plural, if it takes more than an s.


@dataclass(frozen=True, kw_only=True)
class Minds(Generic[V]):
    """What a title's `bots` module exports as MINDS."""

    levels: Mapping[str, Callable[[V, Thought], Move]]  # Easy, normal and hard; asked only for real choices.
    explain: Callable[[V, Move], str]
    judge: Judge[V]
    turn_cost: Callable[[V, random.Random], int] | None = None  # A real-time title: game clock, in ms.
    talk: Callable[[V, tuple[Any, ...]], Any] | None = None  # After a move, given the advice: a line or None.


def minds_of(title: Title) -> Minds[Any]:
    minds: Minds[Any] = title.part("bots").MINDS
    return minds


class Bot:
    def __init__(self, title: Title, level: str, seed: int, effort: float = 1.0) -> None:
        if level not in LEVELS:
            raise unknown("bot level", level, LEVELS)
        if not isinstance(effort, int | float) or not 0 < effort < math.inf:
            raise ChoiceError(f"Effort is a number above 0, not {effort!r}.")
        self.title = title
        self.level = level
        self.seed = seed
        self.effort = effort
        self._minds = minds_of(title)

    def choose(self, view: View, advice: Iterable[Any] = ()) -> Move:
        """A legal move. It depends only on the bot's seed, the view and the advice."""
        if not view.moves:
            raise IllegalMove("A bot needs the view of the seat that is to act.")
        if len(view.moves) == 1:
            return view.moves[0]
        thought = self._thought(view, "choice", advice)
        if self.level == "random":
            return thought.rng.choice(view.moves)
        return self._minds.levels[self.level](view, thought)

    def worths(self, view: View, moves: Sequence[Move]) -> Sequence[float]:
        """On other samples than those that it chooses by, which would flatter its own choice."""
        return self._minds.judge.worths(view, moves, self._thought(view, "worth"))

    def explain(self, view: View, move: Move | str) -> str:
        """A short, true sentence on a legal move, in the game's own words."""
        if not isinstance(move, Move):
            move = parse_move(str(move), self.title.rules.move_types)
        if move not in view.moves:
            raise IllegalMove(f"'{move}' is not open to this seat now.")
        return self._minds.explain(view, move)

    def turn_cost(self, view: View) -> int:
        """The game clock that this decision costs: the same at every level and on every computer."""
        return self._minds.turn_cost(view, self._rng(view, "pace")) if self._minds.turn_cost else 0

    @property
    def talks(self) -> bool:
        return self._minds.talk is not None

    def talk(self, view: View, advice: Iterable[Any] = ()) -> Any:
        """What it says to the table after its move, if anything."""
        return self._minds.talk(view, tuple(advice)) if self._minds.talk else None

    def _thought(self, view: View, purpose: str, advice: Iterable[Any] = ()) -> Thought:
        deadline = time.monotonic() + DEADLINE_SECONDS * max(1, self.effort)
        return Thought(self._rng(view, purpose), self.effort, tuple(advice), deadline)

    def _rng(self, view: View, purpose: str) -> random.Random:
        return random.Random(f"{purpose}/{self.seed}/{view.seat}/{view.decision}")


def adviser(title: Title, effort: float = 1.0) -> Bot:
    """The bot behind hints and reviews. It is not given the game's seed, which is a hidden fact."""
    return Bot(title, "hard", 0, effort)
