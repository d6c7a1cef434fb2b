"""The course of a game of Apophis, and its dice."""

from collections.abc import Sequence

from game.engine.events import Log
from game.titles.apophis.content import MS_PER_MINUTE
from game.titles.apophis.events import DieRolled
from game.titles.apophis.rocket import points_of
from game.titles.apophis.view import TableView
from game.ui.story import Luck, Reading, Story, Subject, dice_luck


def reading(view: TableView) -> Reading:
    values: dict[Subject, float] = {
        "Rocket points": points_of(view.content, view.rocket).total,
        "Damage": view.content.launch.asteroid_size - view.asteroid,
    }
    if not view.advanced:
        values["Counters"] = view.deflections
    return Reading(f"Minute {(view.timer_ms - view.time_left_ms) // MS_PER_MINUTE + 1}", values)


def luck(view: TableView, logs: Sequence[Log]) -> list[Luck]:
    rolls: dict[str, list[int]] = {}
    for event in logs[0]:
        if isinstance(event, DieRolled):
            rolls.setdefault(event.check.capitalize(), []).append(event.die)
    return [dice_luck(check, dice) for check, dice in rolls.items()]


STORY = Story(
    course="Each rocket as it grew, and what the launches did to Apophis.",
    reading=reading,
    chance="The average roll for each check.",
    luck=luck,
)
