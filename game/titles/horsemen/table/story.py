"""The course of a game of Four Horsemen, and its dice. They are the team's, and no one seat's."""

from collections.abc import Sequence

from game.engine.events import Log
from game.titles.horsemen.content import CENTRE, SPOTS
from game.titles.horsemen.events import DieRolled
from game.titles.horsemen.play import circles
from game.titles.horsemen.view import TableView, visible_state
from game.ui.story import Luck, Reading, Story, Subject, dice_luck

DICE = {"zone": "Zone die", "horseman": "Horseman die"}
CARDS_DICE = "Dice on cards"


def reading(view: TableView) -> Reading:
    state = visible_state(view)
    values: dict[Subject, float] = {seat: hero.gap for seat, hero in enumerate(view.heroes)}
    values["Fullest circle"] = max(circles.height(state, zone) for zone in view.demons)
    values["Lead Horseman"] = max(0, *view.horsemen.values())
    return Reading(f"Hour {view.hour}", values)


def luck(view: TableView, logs: Sequence[Log]) -> list[Luck]:
    rolls: dict[tuple[str, int], list[int]] = {}
    for event in logs[0]:
        if isinstance(event, DieRolled):
            rolls.setdefault((DICE.get(event.decides, CARDS_DICE), event.sides), []).append(event.face)
    return [dice_luck(name, faces, sides) for (name, sides), faces in rolls.items()]


STORY = Story(
    course=f"A player's line is divinity less corruption. A circle loses at {SPOTS}, a Horseman at {CENTRE}.",
    reading=reading,
    chance="The average roll of each die, which the whole team shares.",
    luck=luck,
)
