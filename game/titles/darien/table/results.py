"""The final scores in their parts, and each player's Judgement."""

from game.engine.rules import Result
from game.titles.darien.scoring import alliance_judgement
from game.titles.darien.table import tips
from game.titles.darien.view import TableView
from game.ui.scores import ScoreColumn

PARTS = {
    "Buildings": "buildings",
    "Scots": "scots",
    "Shares": "shares",
    "Silver": "silver",
    "Prayer": "day_of_prayer",
    "Unexplored": "face_down",
}


def score_columns(view: TableView) -> list[ScoreColumn]:
    return [
        ScoreColumn(heading, tuple(getattr(score, part) for score in view.scores))
        for heading, part in PARTS.items()
    ]


def verdicts(view: TableView) -> tuple[str, ...]:
    return tuple(tips.verdict(view.content, score.total - view.horsemen) for score in view.scores)


def headline(view: TableView, result: Result) -> str:
    """An Alliance is judged by its lowest score. Between rivals, the frame names the winner."""
    if view.mode.coop:
        verdict = alliance_judgement(view.content, result.scores, view.horsemen)
        return f"The Alliance {'wins' if result.winners else 'falls'}. {verdict}"
    if not result.winners:
        return "The Horsemen win"
    return "The Company outlasts the Horsemen" if view.players == 1 else ""
