"""What each card would cost if played now: its risk in this trick, and the loss of it for later ones."""

import math

from game.titles.apocalypse.bots.outlook import Outlook
from game.titles.apocalypse.bots.styles import style_for
from game.titles.apocalypse.content import CHAOS, TRANQUILITY, Card, SuitId
from game.titles.apocalypse.tricks import points_of, winning_card


class Appraisal:
    """One seat's turn in a trick. What is the same for all its cards is worked out once."""

    def __init__(self, outlook: Outlook) -> None:
        content, trick = outlook.content, outlook.trick
        self._outlook = outlook
        self._style = style_for(outlook)
        self._value_of = content.value_of
        self._average = outlook.average_card
        self._followers = outlook.followers
        self._pot = points_of(content, trick.cards) + self._followers * self._average
        self._highest = winning_card(content, trick, apocalypse=False)
        self._lowest = winning_card(content, trick, apocalypse=True)
        self._unseen = outlook.unseen()
        self._chaos_may_come = CHAOS not in trick.cards and outlook.copies_out(CHAOS) > 0
        held = len(outlook.hand)
        elsewhere = max(held, len(outlook.unplayed) - held)
        self._lacks = 1 - held / elsewhere  # The chance that a given rival does not hold a given card.

    def cost(self, card: Card) -> float:
        outlook = self._outlook
        suit = outlook.content.suit_of[card]
        if suit is None:
            return self._special_cost(card)
        above, below = self._unseen_around(card, suit)
        if outlook.trick.suit in (None, suit):
            risk = self._risk(card, suit, *self._chances_of_taking(card, above, below))
        else:
            risk = self._risk(card, outlook.trick.suit, 0, 0)
        return risk + self._worth_if_kept(card, suit, above, below)

    def _special_cost(self, card: Card) -> float:
        suit = self._outlook.trick.suit
        if card == TRANQUILITY:
            risk, worth = self._risk(card, suit, 0, 0), self._style.tranquility
        else:
            chances = self._chances_of_taking(card, *self._unseen_around(card, suit))
            risk, worth = self._risk(card, suit, *chances), self._style.chaos
        penalty = self._outlook.content.cards.leftover_penalty
        stranded = self._chance_of_stranding(card)
        return risk + (1 - stranded) * worth * self._average - stranded * penalty

    def _worth_if_kept(self, card: Card, suit: SuitId, above: float, below: float) -> float:
        style = self._style
        rivals = above + below + 1  # One more, as rank counts for little in a suit that has all but gone.
        held = len(self._outlook.content.horsemen_of[suit].intersection(self._outlook.hand))
        high = style.high_card * self._value_of[card] * below / rivals
        low = style.low_card * (above / rivals) ** 2
        return high + (low + style.last_of_suit / held) * self._average

    def _unseen_around(self, card: Card, suit: SuitId | None) -> tuple[float, float]:
        """How many unseen cards of a suit are above this one, and how many below. With no suit, the mean."""
        value_of = self._value_of
        value = value_of[card]
        unseen = self._outlook.content.horsemen_of[suit] & self._unseen
        above = 0
        for other in unseen:
            if value_of[other] > value:
                above += 1
        suits = 1 if suit else len(self._outlook.deal.suits)
        return above / suits, (len(unseen) - above) / suits

    def _risk(self, card: Card, suit: SuitId | None, takes_regular: float, takes_apocalypse: float) -> float:
        """The expected cost of a trick led in this suit, given the card's chances of taking it either way."""
        style = self._style
        value = self._value_of[card]
        rival_card = self._value_of[self._highest] if self._highest else self._average
        regular = takes_regular * style.own_points * value
        regular += (1 - takes_regular) * style.rival_points * rival_card
        per_point = takes_apocalypse * style.own_points + (1 - takes_apocalypse) * style.rival_points
        chance = self._chance_of_apocalypse(card, suit)
        return chance * per_point * (self._pot + value) + (1 - chance) * regular

    def _chances_of_taking(self, card: Card, above: float, below: float) -> tuple[float, float]:
        """For a card that follows suit: in a regular trick, and in an Apocalypse."""
        value_of = self._value_of
        is_highest = self._highest is None or value_of[card] > value_of[self._highest]
        is_lowest = self._lowest is None or value_of[card] < value_of[self._lowest]
        takes_regular = self._chance_unbeaten(above, below) if is_highest else 0
        takes_apocalypse = self._chance_unbeaten(below, above) if is_lowest else 0
        return takes_regular, takes_apocalypse

    def _chance_unbeaten(self, stronger: float, weaker: float) -> float:
        """A later player may beat a card by choice, or for want of a weaker one."""
        eagerness = self._style.eagerness
        can_beat = 1 - math.pow(self._lacks, stronger)
        would_beat = eagerness + (1 - eagerness) * math.pow(self._lacks, weaker)
        return (1 - can_beat * would_beat) ** self._followers

    def _chance_of_apocalypse(self, card: Card, suit: SuitId | None) -> float:
        """A later player turns a token by playing Chaos, or another suit for want of the leading one."""
        outlook, style = self._outlook, self._style
        tokens = outlook.tokens_left_after(card)
        if tokens == 0:
            return 1
        if tokens > self._followers:
            return 0
        in_suit = len(outlook.content.horsemen_of[suit] & self._unseen) if suit else 0
        turns = style.discard_turns * self._lacks**in_suit
        if self._chaos_may_come and card != CHAOS:
            turns += (1 - turns) * style.chaos_turns
        return _chance_of_at_least(tokens, self._followers, turns)

    def _chance_of_stranding(self, special: Card) -> float:
        """That a Special kept now is still in hand when the round ends."""
        outlook = self._outlook
        spare_tricks = outlook.later_tricks - outlook.specials_held
        if spare_tricks >= outlook.copies_out(special):
            return 0
        return self._style.twin_blocks ** max(0, spare_tricks + 1)


def _chance_of_at_least(needed: int, tries: int, chance: float) -> float:
    total = 0.0
    for hits in range(needed, tries + 1):
        total += math.comb(tries, hits) * chance**hits * (1 - chance) ** (tries - hits)
    return total
