"""What one seat can work out about a round, from its own hand and the cards it has seen played."""

from collections.abc import Sequence
from typing import Self

import msgspec

from game.engine.players import Seat
from game.titles.apocalypse.content import CHAOS, SPECIALS, TRANQUILITY, Card, Content, Deal, SuitId
from game.titles.apocalypse.facts import Trick
from game.titles.apocalypse.state import State
from game.titles.apocalypse.tricks import would_swap
from game.titles.apocalypse.view import TableView, unseen_cards

# What a Duel player expects of the tricks to come.
CARDS_WON_PER_TRICK = 1.1  # In average cards.
SHARE_WHEN_TAKING = 0.75
SHARE_WHEN_DUCKING = 0.22


class Outlook(msgspec.Struct):
    """Light enough to build at every move of a playout, where a whole view would be too slow."""

    content: Content
    seat: Seat
    hand: Sequence[Card]
    hand_sizes: Sequence[int]
    unplayed: Sequence[Card]  # In any hand, this one included, or set aside.
    trick: Trick
    coloured: Sequence[SuitId]
    round_points: Sequence[int]

    @classmethod
    def of_view(cls, view: TableView) -> Self:
        assert view.seat is not None
        unplayed = [*view.hand, *unseen_cards(view)]
        for seat, specials in enumerate(view.specials or ()):
            if seat != view.seat:
                unplayed += specials
        return cls(
            view.content,
            view.seat,
            view.hand,
            view.hand_sizes,
            unplayed,
            view.current_trick,
            view.coloured,
            view.round_points,
        )

    @classmethod
    def of_state(cls, state: State, seat: Seat, unplayed: Sequence[Card]) -> Self:
        """Of the other hands it keeps only the sizes, so no player in a playout can cheat."""
        hands = state.hands
        sizes = list(map(len, hands))
        return cls(
            state.content, seat, hands[seat], sizes, unplayed, state.trick, state.coloured, state.round_points
        )

    @property
    def players(self) -> int:
        return len(self.hand_sizes)

    @property
    def deal(self) -> Deal:
        return self.content.deal_for[len(self.hand_sizes)]

    @property
    def average_card(self) -> float:
        """The yardstick for every weight, so that the bots suit a pack with other values."""
        values = self.content.cards.values
        return sum(values) / len(values)

    @property
    def followers(self) -> int:
        """How many seats have their turn after this one in the trick."""
        return self.followers_if_led_by(self.trick.leader)

    @property
    def later_tricks(self) -> int:
        """The tricks that will follow this one, if nobody skips."""
        sizes = list(self.hand_sizes)
        for seat in self.trick.seats:
            sizes[seat] += 1
        return min(sizes) - 1

    @property
    def specials_held(self) -> int:
        return self.hand.count(CHAOS) + self.hand.count(TRANQUILITY)

    def followers_if_led_by(self, leader: Seat) -> int:
        return (leader - self.seat - 1) % len(self.hand_sizes)

    def unseen(self) -> set[Card]:
        """The Horsemen that other players may hold. For the Specials, ask `copies_out`."""
        return set(self.unplayed).difference(self.hand)

    def copies_out(self, card: Card) -> int:
        """The copies of a card that other players may hold."""
        return self.unplayed.count(card) - self.hand.count(card)

    def contested_specials(self) -> list[Card]:
        """Those in hand that another player's twin could keep out of a trick."""
        return [special for special in SPECIALS if special in self.hand and self.copies_out(special)]

    def tokens_left_after(self, card: Card) -> int:
        turns_one = self.content.suit_of[card] in self.coloured or (card == CHAOS and bool(self.coloured))
        return len(self.coloured) - turns_one

    def wants_points(self) -> bool:
        """In the Duel, taking tricks can force a swap or prevent one, and so do better than ducking."""
        if not self.deal.score_swap:
            return False
        to_come = (self.later_tricks + 1) * CARDS_WON_PER_TRICK * self.average_card
        return self._duel_lead(to_come, SHARE_WHEN_TAKING) > self._duel_lead(to_come, SHARE_WHEN_DUCKING)

    def _duel_lead(self, to_come: float, share: float) -> float:
        """How far ahead the round would leave this seat, if it took such a share of the points to come."""
        mine = self.round_points[self.seat] + to_come * share
        theirs = self.round_points[1 - self.seat] + to_come * (1 - share)
        swapped = would_swap(self.deal, (mine, theirs))
        return mine - theirs if swapped else theirs - mine
