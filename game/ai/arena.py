"""Bots against bots: the same deals from every seat, and win shares with 95% intervals."""

import math
import multiprocessing
import signal
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import msgspec

from game.ai.bot import Bot
from game.ai.driver import play_on
from game.engine.match import Match
from game.engine.players import seat_players
from game.engine.record import Start
from game.engine.rules import Result
from game.engine.title import Title

Z_95 = 1.96


@dataclass(frozen=True)
class Contest:
    find_title: Callable[[str], Title]
    title_id: str
    content: Any
    levels: tuple[str, ...]  # One entrant a seat.
    options: dict[str, Any]
    seed: int
    effort: float

    @property
    def cooperative(self) -> bool:
        return self.find_title(self.title_id).cooperative(self.options)

    def play(self, game: int) -> Result:
        """One game, with its result restated by entrant. A deal repeats until all have had every seat."""
        title = self.find_title(self.title_id)
        count = len(self.levels)
        deal, shift = divmod(game, count)
        levels = [self.levels[(seat - shift) % count] for seat in range(count)]
        start = Start.new(self.seed + deal, self.options, seat_players(levels, count))
        match = Match.begin(title, self.content, start)
        play_on(match, [Bot(title, level, self.seed + game, self.effort) for level in levels])
        result = match.result
        assert result is not None
        winners = tuple((seat - shift) % count for seat in result.winners)
        return Result(winners, result.scores[shift:] + result.scores[:shift], result.reason)


class Standing(msgspec.Struct, frozen=True):
    level: str
    wins: float  # A tied win is split; a team's win counts in full for each member.
    share: float
    interval: tuple[float, float]
    mean_score: float


def play_games(contest: Contest, games: int, jobs: int) -> Iterator[Result]:
    """The results are the same for any number of jobs."""
    if min(jobs, games) == 1:
        yield from map(contest.play, range(games))
        return
    with multiprocessing.get_context("spawn").Pool(min(jobs, games), _leave_interrupts_to_parent) as pool:
        yield from pool.imap(contest.play, range(games))


def standings(levels: Sequence[str], results: Sequence[Result], *, as_team: bool = False) -> list[Standing]:
    games = len(results)
    table = []
    for entrant, level in enumerate(levels):
        won = [result for result in results if entrant in result.winners]
        wins = sum(1.0 if as_team else 1 / len(result.winners) for result in won)
        mean_score = sum(result.scores[entrant] for result in results) / games
        table.append(Standing(level, wins, wins / games, wilson_interval(wins / games, games), mean_score))
    return table


def wilson_interval(share: float, games: int) -> tuple[float, float]:
    pull = Z_95**2 / games
    centre = (share + pull / 2) / (1 + pull)
    reach = Z_95 * math.sqrt(share * (1 - share) / games + pull / (4 * games)) / (1 + pull)
    return max(0.0, centre - reach), min(1.0, centre + reach)


def _leave_interrupts_to_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
