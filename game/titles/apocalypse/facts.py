"""Two records that the state, the views and the events share: a trick, and a round's score."""

from typing import Annotated, Self

import msgspec

from game.engine.players import Seat, turn_order
from game.titles.apocalypse.content import Card, SuitId

Points = Annotated[int, msgspec.Meta(ge=0, le=99_999)]


class Trick(msgspec.Struct, frozen=True, gc=False):
    leader: Seat
    seats: tuple[Seat, ...] = ()  # Who played each of `cards`.
    cards: tuple[Card, ...] = ()
    suit: SuitId | None = None  # The leading suit: that of the first Horseman played.
    skips: tuple[Seat, ...] = ()

    def with_card(self, seat: Seat, card: Card, suit: SuitId | None) -> "Trick":
        return Trick(self.leader, self.seats + (seat,), self.cards + (card,), self.suit or suit, self.skips)

    def with_skip(self, seat: Seat) -> Self:
        return msgspec.structs.replace(self, skips=(*self.skips, seat))

    def waiting(self, players: int) -> tuple[Seat, ...]:
        """The seats that have yet to play or skip, in turn order."""
        turns_taken = len(self.cards) + len(self.skips)
        return turn_order(self.leader, players)[turns_taken:]


class RoundScore(msgspec.Struct, frozen=True):
    """Each field has an entry for every seat."""

    won: tuple[Points, ...]
    penalties: tuple[Points, ...]  # For Specials left in hand.
    points: tuple[Points, ...]  # What counts, after any swap.
    swapped: bool
