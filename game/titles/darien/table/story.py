"""The course of a game of Darien Apocalypse, and its dice."""

from collections.abc import Sequence

from game.engine.events import Log
from game.titles.darien.events import DiceRolled
from game.titles.darien.view import TableView
from game.ui.story import Luck, Reading, Story, Subject, dice_luck


def reading(view: TableView) -> Reading:
    values: dict[Subject, float] = {seat: score.total for seat, score in enumerate(view.scores)}
    values["Horsemen"] = view.horsemen
    return Reading(f"Turn {view.turn}", values)


def luck(view: TableView, logs: Sequence[Log]) -> list[Luck]:
    rolls: list[list[int]] = [[] for _ in view.companies]
    for event in logs[0]:
        if isinstance(event, DiceRolled):
            rolls[event.seat] += event.dice
    return [dice_luck(seat, dice) for seat, dice in enumerate(rolls) if dice]


STORY = Story(
    course="What each Company would have scored, against the Horsemen.",
    reading=reading,
    chance="The average prayer die, before any silver.",
    luck=luck,
)
