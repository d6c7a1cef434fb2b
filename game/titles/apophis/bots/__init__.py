"""The bots of Apophis.

Read `deciding` first: every level picks among the moves that make `sense`, `heeding` the team's advice.
`easy` goes by the look of the rocket, and `normal` by the best of the `blueprints`. `hard` and the review's
`judge` go by `costs` in turns: an `outlook` prices each outcome of a launch, and a `plan` solves each `stage`
of the rocket for all `hands`. `pace` is what a turn costs on the clock, and `voice` is what a bot says.
"""

from functools import partial

from game.ai.bot import Judge, Minds
from game.titles.apophis.bots import easy, hard, judge, normal
from game.titles.apophis.bots.deciding import decide
from game.titles.apophis.bots.pace import turn_cost
from game.titles.apophis.bots.reasons import explain
from game.titles.apophis.bots.voice import talk
from game.titles.apophis.view import TableView

MINDS: Minds[TableView] = Minds(
    levels={
        "easy": partial(decide, easy.choose),
        "normal": partial(decide, normal.choose),
        "hard": partial(decide, hard.choose),
    },
    explain=explain,
    judge=Judge(worths=judge.worths, unit="second"),
    turn_cost=turn_cost,
    talk=talk,
)
