"""The score sheet: income by terrain, and what breaks a tie."""

from collections import Counter

from game.engine.events import Log
from game.engine.players import Seat
from game.engine.wording import counted
from game.titles.devastation.board import Standing, earnings, empires, holder_of, standings
from game.titles.devastation.events import Eliminated, RoundBegan
from game.titles.devastation.map import Terrain
from game.titles.devastation.view import WarView
from game.titles.devastation.words import armies
from game.ui.scores import ScoreColumn


def score_columns(view: WarView) -> list[ScoreColumn]:
    """They add up to the score, which is income."""
    earned: Counter[tuple[Seat, Terrain]] = Counter()
    for empire in empires(view.content, view.owner):
        for line in earnings(view.content, empire):
            earned[holder_of(view.owner, empire[0]), line.terrain] += line.armies
    return [
        ScoreColumn(terrain.title(), tuple(earned[seat, terrain] for seat in range(view.players)))
        for terrain in view.content.box.income
    ]


def verdicts(view: WarView, log: Log) -> tuple[str, ...]:
    fell: dict[Seat, int] = {}
    now = 1
    for event in log:
        if isinstance(event, RoundBegan):
            now = event.round
        elif isinstance(event, Eliminated):
            fell[event.seat] = now
    return tuple(_verdict(rank, fell.get(seat)) for seat, rank in enumerate(standings(view)))


def _verdict(rank: Standing, fell: int | None) -> str:
    if not rank.armies:
        return f"Wiped out in round {fell}." if fell else "Wiped out."
    return (
        f"An income of {rank.income}, from {counted(rank.regions, 'region')} held by {armies(rank.armies)}."
    )
