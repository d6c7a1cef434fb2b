"""The three levels of bot for Nuclear Devastation, and their reasons."""

from game.ai.bot import Judge, Minds
from game.titles.devastation.bots import easy, hard, judge, normal
from game.titles.devastation.bots.reasons import explain
from game.titles.devastation.view import WarView

MINDS: Minds[WarView] = Minds(
    levels={"easy": easy.choose, "normal": normal.choose, "hard": hard.choose},
    explain=explain,
    judge=Judge(worths=judge.worths, unit="army", units="armies"),
)
