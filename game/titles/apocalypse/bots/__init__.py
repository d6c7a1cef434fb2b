"""The bots of Apocalypse.

Read `outlook` first: what one seat knows of a round. `prospect` says what is certain about a card played now,
which is all that `easy` and the `reasons` go by. `normal` plays the card of least cost, by an `appraisal`
with the weights in `styles`. `hard` and the review's `judge` try each move on invented deals, in `rollouts`
where every seat plays as normal would.
"""

from game.ai.bot import Judge, Minds
from game.titles.apocalypse.bots import easy, hard, judge, normal
from game.titles.apocalypse.bots.reasons import explain
from game.titles.apocalypse.view import TableView

MINDS: Minds[TableView] = Minds(
    levels={"easy": easy.choose, "normal": normal.choose, "hard": hard.choose},
    explain=explain,
    judge=Judge(worths=judge.worths, unit="point"),
)
