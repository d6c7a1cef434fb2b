"""The bots of Nuclear Devastation. They make short plans, and search no tree of single moves.

Read `appraisal` first: what things are worth. A `survey` prices each region by it, and a `campaign` plans
each stack's turn from the odds of an `assault`. `muster` places armies by those plans, `orders` moves them,
and `gunnery` scores shots. That is all of `normal`, whose choices are also a person's `suggestions`. `hard`
adds `silos`, `firing` and `duels`, and the review's `judge` reads the board as it does. `easy` plans nothing.
"""

from game.ai.bot import Judge, Minds
from game.titles.devastation.bots import easy, hard, judge, normal
from game.titles.devastation.bots.reasons import explain
from game.titles.devastation.view import WarView

MINDS: Minds[WarView] = Minds(
    levels={"easy": easy.choose, "normal": normal.choose, "hard": hard.choose},
    explain=explain,
    judge=Judge(worths=judge.worths, unit="army", units="armies"),
)
