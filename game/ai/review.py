"""A seat's costliest decisions. Each is judged from that seat's view alone, never by how it turned out."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from game.ai.bot import Bot, adviser, minds_of
from game.engine.moves import Move
from game.engine.players import Seat
from game.engine.replay import Replay
from game.engine.rules import View
from game.engine.title import Title
from game.engine.wording import counted

FINDINGS = 3
SHORTLIST = 8  # Decisions that get a second look.
GLANCE = 0.05  # The effort for a first look at every decision. The shortlist then gets a hint's full effort.
GLANCING_SHARE = 0.6  # Of the progress bar.


class Improvement(NamedTuple):
    better: Move
    cost: float  # In the unit of the title's judge.
    reason: str


class Finding(NamedTuple):
    moves_before: int
    played: Move
    improvement: Improvement


@dataclass
class Progress:
    share: float = 0.0
    abandoned: bool = False  # Set from another thread, it ends the review at the next decision.
    tell: Callable[[float], None] | None = None

    def reach(self, share: float) -> None:
        self.share = share
        if self.tell:
            self.tell(share)


Critic: TypeAlias = Callable[[Bot, View, Move], Improvement | None]


def improve(bot: Bot, view: View, played: Move) -> Improvement | None:
    """The bot's own move, if that is worth more than the one played."""
    better = bot.choose(view)
    if better == played:
        return None
    best, actual = bot.worths(view, [better, played])
    return Improvement(better, best - actual, bot.explain(view, better)) if best > actual else None


def costliest(replay: Replay, seat: Seat, progress: Progress, critic: Critic = improve) -> list[Finding]:
    """Costliest first. A second look on fresh samples weeds out what only seemed dear at a glance."""

    def look(indices: Sequence[int], effort: float, begin: float, end: float) -> list[Finding]:
        bot, findings = adviser(replay.title, effort), []
        for done, index in enumerate(indices):
            if progress.abandoned:
                break
            view, played = replay.view(index, seat), replay.moves[index].move
            if len(view.moves) > 1 and (improvement := critic(bot, view, played)):
                findings.append(Finding(index, played, improvement))
            progress.reach(begin + (end - begin) * done / len(indices))
        progress.reach(end)
        return sorted(findings, key=lambda finding: -finding.improvement.cost)

    decisions = [index for index, played in enumerate(replay.moves) if played.seat == seat]
    shortlist = look(decisions, GLANCE, 0, GLANCING_SHARE)[:SHORTLIST]
    return look([finding.moves_before for finding in shortlist], 1, GLANCING_SHARE, 1)[:FINDINGS]


def price(title: Title, cost: float) -> str:
    """As in "about 6 points"."""
    judge = minds_of(title).judge
    if cost < 1:
        return f"less than one {judge.unit}"
    return f"about {counted(round(cost), judge.unit, judge.units)}"
