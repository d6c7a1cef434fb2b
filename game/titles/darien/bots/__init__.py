"""The bots of Darien Apocalypse. They weigh whole actions, and leave the steps of each to a routine.

Read `weights` first: what things are worth. An `outlook` fades those with the time left, and `appraisal` adds
them up over a player's `colonies` and building `prospects`. The `routine` plays one action, with `walking`,
`worship` and `dealing` for the three hardest, and a `rehearsal` tries it on an `imagined` state. The
`planner` strings rehearsals into a turn, and `following` prices another's lead. `levels` sets these up as
easy, normal and hard. `reasons` and `opportunities` word a move, and the review's `judge` prices it.
"""

from game.ai.bot import Judge, Minds
from game.titles.darien.bots.judge import worths
from game.titles.darien.bots.levels import EASY, HARD, NORMAL
from game.titles.darien.bots.reasons import explain
from game.titles.darien.view import TableView

MINDS: Minds[TableView] = Minds(
    levels={"easy": EASY.choose, "normal": NORMAL.choose, "hard": HARD.choose},
    explain=explain,
    judge=Judge(worths=worths, unit="point"),
)
