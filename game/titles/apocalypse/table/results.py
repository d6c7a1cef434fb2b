"""The columns of the results: one for each round."""

from game.engine.players import Seat
from game.titles.apocalypse.facts import RoundScore
from game.titles.apocalypse.view import TableView
from game.ui.scores import ScoreColumn


def score_columns(view: TableView) -> list[ScoreColumn]:
    first = view.round - len(view.scores) + 1  # A game from a position may have begun late.
    seats = range(view.players)
    parts = [
        ScoreColumn(f"Round {first + index}", score.points, tuple(_remark(score, seat) for seat in seats))
        for index, score in enumerate(view.scores)
    ]
    earlier = tuple(view.totals[seat] - sum(score.points[seat] for score in view.scores) for seat in seats)
    return [ScoreColumn("Earlier", earlier), *parts] if any(earlier) else parts


def _remark(score: RoundScore, seat: Seat) -> str:
    if score.swapped:
        return f"swapped for {score.won[seat] + score.penalties[seat]}"
    return f"{score.penalties[seat]} from Specials" if score.penalties[seat] else ""
