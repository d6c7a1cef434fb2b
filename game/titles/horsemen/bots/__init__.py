"""The three levels of bot for Four Horsemen, their reasons, and their judgement of a person's moves."""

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
