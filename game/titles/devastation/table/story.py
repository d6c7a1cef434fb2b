"""The course of a war, and how well each player guessed. The die is never thrown."""

import math
from collections.abc import Iterator, Sequence

from game.engine.events import Log
from game.engine.wording import counted
from game.titles.devastation import events
from game.titles.devastation.duel import Terms
from game.titles.devastation.facts import Duel
from game.titles.devastation.view import WarView
from game.ui.story import Luck, Reading, Story


def reading(view: WarView) -> Reading:
    return Reading(f"Round {view.round}", dict(enumerate(view.incomes)))


def luck(view: WarView, logs: Sequence[Log]) -> list[Luck]:
    duels, rows = list(_duels(view, logs[0])), []
    for seat in range(view.players):
        if defended := [(duel.caught, chance) for duel, chance in duels if duel.defender == seat]:
            caught, chances = zip(*defended, strict=True)
            deviation = math.sqrt(sum(chance * (1 - chance) for chance in chances))
            rows.append(Luck(seat, counted(len(defended), "duel"), sum(caught), sum(chances), deviation))
    return rows


def _duels(view: WarView, log: Log) -> Iterator[tuple[Duel, float]]:
    """Each with a blind guess's chance. It reads backwards, as a position's armies are not in the log."""
    armies = view.armies.copy()
    for event in reversed(log):
        match event:
            case events.Placed():
                armies[event.region] -= event.armies
            case events.Recalled() | events.ArmiesLost():
                armies[event.region] += event.armies
            case events.Moved() | events.Captured():
                armies[event.source] += event.armies
                armies[event.target] -= event.armies
            case events.Exploded():
                armies |= {loss.region: loss.armies for loss in event.losses}
            case events.CupLifted(duel=duel):
                terms = Terms.of(view.content, duel.source, duel.target)
                yield duel, min(1, terms.guesses / len(terms.stakes(armies[duel.source])))


STORY = Story(
    course="Each player's income: the armies that their empires claim a turn.",
    reading=reading,
    chance="Stakes that each defender caught, against guessing blindly among the possible ones.",
    luck=luck,
)
