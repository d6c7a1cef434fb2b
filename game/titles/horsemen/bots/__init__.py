"""The bots of Four Horsemen. All of them build on the suggestion, so read the `advice` package first.

`easy` mostly takes it. `normal` adds its `habits`: `powers` when they pay, `sharing` bills by need, and a
`rescue` when a loss looms. `hard` tries its best few moves in `rollouts` of the hours ahead, which end in an
`evaluation`. Both keep to their `intentions` through a plan. The review's `judge` only estimates.
"""

from game.ai.bot import Judge, Minds
from game.engine.moves import Move
from game.titles.horsemen.advice.reasons import reason
from game.titles.horsemen.bots import easy, hard, judge, normal
from game.titles.horsemen.view import TableView, visible_state


def explain(view: TableView, move: Move) -> str:
    return reason(visible_state(view), move)


MINDS: Minds[TableView] = Minds(
    levels={"easy": easy.choose, "normal": normal.choose, "hard": hard.choose},
    explain=explain,
    judge=Judge(worths=judge.worths, unit="follower"),
)
