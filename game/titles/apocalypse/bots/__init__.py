"""The three levels of bot for Apocalypse, and their reasons."""

from game.ai.bot import Judge, Minds
from game.titles.apocalypse.bots import easy, hard, normal
from game.titles.apocalypse.bots.reasons import explain
from game.titles.apocalypse.view import TableView

MINDS: Minds[TableView] = Minds(
    levels={"easy": easy.choose, "normal": normal.choose, "hard": hard.choose},
    explain=explain,
    judge=Judge(worths=hard.worths, unit="point"),
)
