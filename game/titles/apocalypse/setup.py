"""The first state of a game: a fresh deal, or a position."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta

from game.engine import dice
from game.engine.errors import require
from game.engine.events import Log
from game.engine.players import Seat
from game.engine.record import Position, Start
from game.titles.apocalypse.content import Card, Content
from game.titles.apocalypse.events import LeaderNamed, RoundBegan
from game.titles.apocalypse.facts import Trick
from game.titles.apocalypse.flow import State, deal_round, give_hand, open_trick
from game.titles.apocalypse.validate import validate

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


def set_up(content: Content, start: Start, events: Log) -> State:
    position: TablePosition | None = start.position
    if position is None:
        state = _empty_table(content, start)
        leader = start.draw_first_player(state)
        deal_round(state, events)
    else:
        state = _empty_table(position.content or content, start)
        _lay_out(state, position, events)
        leader = start.first_player(position.leader)
    events.append(LeaderNamed(None, leader))
    open_trick(state, leader)
    if position is not None:
        validate(state, position.players)
    return state


def _empty_table(content: Content, start: Start) -> State:
    players = len(start.players)
    return State(
        content=content,
        hands=[[] for _ in range(players)],
        trick=Trick(leader=0),
        earlier_tricks=(),
        coloured=list(content.deal_for[players].suits),
        round=1,
        round_points=[0] * players,
        totals=(0,) * players,
        scores=(),
        steps=[],
        rng=dice.from_seed(start.seed),
        decision=0,
    )


def _lay_out(state: State, position: TablePosition, events: Log) -> None:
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
