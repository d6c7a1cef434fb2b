"""The three levels of bot for Darien Apocalypse, and their reasons."""

from game.ai.bot import Minds
from game.titles.darien.bots.levels import EASY, HARD, NORMAL
from game.titles.darien.bots.reasons import explain
from game.titles.darien.view import TableView

MINDS: Minds[TableView] = Minds(
    levels={"easy": EASY.choose, "normal": NORMAL.choose, "hard": HARD.choose},
    explain=explain,
)
