"""The course of a game of Apocalypse, and the luck of its deals."""

import math
import statistics
from collections.abc import Sequence
from operator import add

from game.engine.events import Log
from game.engine.players import Seat
from game.engine.wording import counted
from game.titles.apocalypse.content import SPECIALS
from game.titles.apocalypse.events import HandDealt
from game.titles.apocalypse.view import TableView
from game.ui.story import Luck, Reading, Story


def reading(view: TableView) -> Reading:
    points = map(add, view.totals, view.round_points)
    return Reading(f"Round {view.round}", dict(enumerate(points)))


def luck(view: TableView, logs: Sequence[Log]) -> list[Luck]:
    rows = [_deal_of(view, seat, log) for seat, log in enumerate(logs)]
    return [row for row in rows if row]


def _deal_of(view: TableView, seat: Seat, log: Log) -> Luck | None:
    content, deal = view.content, view.deal
    dealt = [card for event in log if isinstance(event, HandDealt) for card in event.cards]
    values = [content.value_of[card] for card in dealt if deal.shuffled_specials or card not in SPECIALS]
    if not values:
        return None
    deck = [content.value_of[card] for card in content.decks[deal.players]]
    undealt_share = (len(deck) - deal.cards) / (len(deck) - 1)  # A hand is drawn without putting cards back.
    deviation = math.sqrt(statistics.pvariance(deck) * undealt_share / len(values))
    return Luck(seat, counted(len(values), "card"), statistics.mean(values), statistics.mean(deck), deviation)


STORY = Story(
    course="Each player's points, trick by trick. Lower is better.",
    reading=reading,
    chance="The average value of the cards dealt to each player.",
    luck=luck,
)
