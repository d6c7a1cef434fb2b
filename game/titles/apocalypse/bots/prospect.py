"""What is certain about a trick once a card has joined it, whatever the hidden hands hold."""

from dataclasses import dataclass
from typing import Self

from game.engine.players import Seat
from game.titles.apocalypse.bots.outlook import Outlook
from game.titles.apocalypse.content import Card
from game.titles.apocalypse.facts import Trick
from game.titles.apocalypse.tricks import points_of, spoils, winning_card


@dataclass(frozen=True)
class Prospect:
    outlook: Outlook
    card: Card
    trick: Trick  # With the card in it.
    tokens_left: int

    @classmethod
    def of_card(cls, outlook: Outlook, card: Card) -> Self:
        trick = outlook.trick.with_card(outlook.seat, card, outlook.content.suit_of[card])
        return cls(outlook, card, trick, outlook.tokens_left_after(card))

    @property
    def apocalypse_possible(self) -> bool:
        """Each player still to come turns one token at most."""
        return self.tokens_left <= self.outlook.followers

    @property
    def endings(self) -> list[bool]:
        """Whether the trick is an Apocalypse: one answer if that is settled, or else both."""
        if self.tokens_left and self.apocalypse_possible:
            return [False, True]
        return [self.apocalypse_possible]

    @property
    def may_take(self) -> bool:
        return any(self.ahead(apocalypse=ending) for ending in self.endings)

    @property
    def sure_points(self) -> int:
        """The fewest points that the card can take."""
        if not all(self.sure_to_take(apocalypse=ending) for ending in self.endings):
            return 0
        return min(self.points(apocalypse=ending) for ending in self.endings)

    def taker(self, *, apocalypse: bool) -> Seat | None:
        """Who would take the trick as it stands."""
        return spoils(self.outlook.content, self.trick, apocalypse=apocalypse)[0]

    def points(self, *, apocalypse: bool) -> int:
        """What the trick would give its taker as it stands."""
        content = self.outlook.content
        return points_of(content, spoils(content, self.trick, apocalypse=apocalypse)[1])

    def round_points(self) -> list[int]:
        """Every seat's, if the trick ends here."""
        points = list(self.outlook.round_points)
        apocalypse = not self.tokens_left
        if (taker := self.taker(apocalypse=apocalypse)) is not None:
            points[taker] += self.points(apocalypse=apocalypse)
        return points

    def ahead(self, *, apocalypse: bool) -> bool:
        return self.taker(apocalypse=apocalypse) == self.outlook.seat

    def sure_to_take(self, *, apocalypse: bool) -> bool:
        """It is ahead, and no card that a later player might hold would beat it."""
        outlook, content = self.outlook, self.outlook.content
        tricks = [self.trick]
        for follower in self.trick.waiting(outlook.players)[:1]:  # Which of them plays it makes no odds.
            for card in outlook.unplayed:
                if outlook.copies_out(card) and card not in self.trick.cards:
                    tricks.append(self.trick.with_card(follower, card, content.suit_of[card]))
        return all(winning_card(content, trick, apocalypse=apocalypse) == self.card for trick in tricks)
