"""A game in progress as plain data, for rule tests and tutorials."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta

from game.engine.errors import require
from game.engine.events import Log
from game.engine.players import Seat
from game.engine.position import Position
from game.titles.apocalypse.content import Card, Content
from game.titles.apocalypse.events import RoundBegan
from game.titles.apocalypse.flow import give_hand
from game.titles.apocalypse.state import State

PointsSoFar = Annotated[int, Meta(ge=0, le=9_999)]  # Leaves room in `Points` for the rest of the game.


class TablePosition(Position, frozen=True):
    """The start of a trick. Cards and suits come as lists, or in one string with spaces between."""

    hands: tuple[str | tuple[Card, ...], ...]
    black: str | tuple[str, ...] = ()
    leader: Seat | None = None  # By default the `first_player` option if that is a seat, or else seat 0.
    round: int = 1
    round_points: tuple[PointsSoFar, ...] = ()
    totals: tuple[PointsSoFar, ...] = ()
    content: Content | None = None  # The position's own cards and deals.

    @property
    def players(self) -> int:
        return len(self.hands)


def lay_out(state: State, position: TablePosition, events: Log) -> None:
    state.round = position.round
    state.round_points = list(position.round_points or state.round_points)
    state.totals = position.totals or state.totals
    for suit in _listed(position.black):
        require(suit in state.coloured, f"there is no coloured token {suit!r} to turn black")
        state.coloured.remove(suit)
    events.append(RoundBegan(state.round))
    for seat, hand in enumerate(map(_listed, position.hands)):
        for card in hand:
            require(card in state.content.suit_of, f"there is no card {card!r}")
        give_hand(state, seat, state.content.sort(hand), events)


def _listed(items: str | Sequence[str]) -> list[str]:
    return items.split() if isinstance(items, str) else list(items)
