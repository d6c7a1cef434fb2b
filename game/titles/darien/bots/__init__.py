"""The three levels of bot for Darien Apocalypse, their reasons, and the judge of a review."""

from game.ai.bot import Judge, Minds
from game.titles.darien.bots.judging import worths
from game.titles.darien.bots.levels import EASY, HARD, NORMAL
from game.titles.darien.bots.reasons import explain
from game.titles.darien.view import TableView

MINDS: Minds[TableView] = Minds(
    levels={"easy": EASY.choose, "normal": NORMAL.choose, "hard": HARD.choose},
    explain=explain,
    judge=Judge(worths=worths, unit="point"),
)
