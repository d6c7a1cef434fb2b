"""A game in progress as plain data, for rule tests and tutorials."""

from typing import Annotated

from msgspec import Meta

from game.engine.errors import require, require_known
from game.engine.events import Log
from game.engine.players import Seat
from game.engine.position import Listed, Position, ids_in
from game.titles.apocalypse.content import Content
from game.titles.apocalypse.events import RoundBegan
from game.titles.apocalypse.flow import give_hand
from game.titles.apocalypse.state import State

PointsSoFar = Annotated[int, Meta(ge=0, le=9_999)]  # Leaves room in `Points` for the rest of the game.


class TablePosition(Position, frozen=True):
    """The start of a trick."""

    hands: tuple[Listed, ...]
    black: Listed = ()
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
    for suit in ids_in(position.black):
        require(suit in state.coloured, f"there is no coloured token {suit!r} to turn black")
        state.coloured.remove(suit)
    events.append(RoundBegan(state.round))
    for seat, hand in enumerate(map(ids_in, position.hands)):
        require_known(hand, state.content.suit_of, "card")
        give_hand(state, seat, state.content.sort(list(hand)), events)
