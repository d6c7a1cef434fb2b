"""What each card would cost if played now: its risk in this trick, less the trouble of keeping it."""

import math
from dataclasses import dataclass
from functools import cache

from game.titles.apocalypse.bots.outlook import Outlook, average_value
from game.titles.apocalypse.content import CHAOS, TRANQUILITY, Card, SuitId
from game.titles.apocalypse.tricks import points_of, winning_card


@dataclass(frozen=True, kw_only=True)
class Style:
    """Weights found by self-play. A burden is the cost of keeping a card, counted in average cards."""

    own_points: float  # The cost of a point taken.
    rival_points: float  # The cost of a point that a rival takes.
    eagerness: float  # The chance that a rival who could duck goes ahead all the same.
    high_burden: float  # Of a card that tops its suit.
    low_burden: float  # Of a card that is the lowest of its suit, and so would take an Apocalypse.
    lone_burden: float  # Of the last card of a suit, which is all that forces its holder to follow.
    chaos_burden: float
    tranquility_burden: float
    token_chance: float  # That a later player turns a token.
    block_chance: float  # That a Special's twin gets into a trick first.


DUCKING = Style(
    own_points=1,
    rival_points=-0.2,
    eagerness=0.15,
    high_burden=0.5,
    low_burden=0.2,
    lone_burden=0.2,
    chaos_burden=-0.1,
    tranquility_burden=-0.6,
    token_chance=0.3,
    block_chance=0.5,
)
TAKING = Style(
    own_points=-1,
    rival_points=1,
    eagerness=0.8,
    high_burden=-1.0,
    low_burden=-0.5,
    lone_burden=0,
    chaos_burden=-0.5,
    tranquility_burden=0,
    token_chance=0.3,
    block_chance=0.3,
)


class Appraisal:
    """One seat's turn in a trick. What is the same for all its cards is worked out once."""

    def __init__(self, outlook: Outlook) -> None:
        content, trick = outlook.content, outlook.trick
        self._outlook = outlook
        self._style = TAKING if outlook.wants_points() else DUCKING
        self._value_of = content.value_of
        self._average = average_value(content.cards.values)
        self._followers = outlook.followers
        self._pot = points_of(content, trick.cards) + self._followers * self._average
        self._highest = winning_card(content, trick, apocalypse=False)
        self._lowest = winning_card(content, trick, apocalypse=True)
        self._unseen = set(outlook.unplayed).difference(outlook.hand)
        # The chance that a given rival does not hold a given unseen card.
        self._lacks = 1 - len(outlook.hand) / max(
            len(outlook.unplayed) - len(outlook.hand), len(outlook.hand)
        )

    def cost(self, card: Card) -> float:
        suit = self._outlook.content.suit_of[card]
        if suit is None:
            return self._special_cost(card)
        above, below = self._unseen_around(self._value_of[card], suit)
        follows = self._outlook.trick.suit in (None, suit)
        risk = self._risk_following(card, above, below) if follows else self._risk(card, 0, 0)
        return risk - self._horseman_burden(card, suit, above, below)

    def _special_cost(self, card: Card) -> float:
        style = self._style
        if card == TRANQUILITY:
            risk, burden = self._risk(card, 0, 0), style.tranquility_burden
        else:
            above, below = self._unseen_around(self._value_of[card], self._outlook.trick.suit)
            risk, burden = self._risk_following(card, above, below), style.chaos_burden
        penalty = self._outlook.content.cards.leftover_penalty
        return risk - burden * self._average - self._stranding_chance(card) * penalty

    def _unseen_around(self, value: int, suit: SuitId | None) -> tuple[float, float]:
        """How many unseen cards of a suit are above a value, and how many below. With no suit, the mean."""
        content = self._outlook.content
        cards = content.horsemen_of[suit] & self._unseen
        above = 0
        for card in cards:
            if self._value_of[card] > value:
                above += 1
        suits = 1 if suit else len(content.deal_for[self._outlook.players].suits)
        return above / suits, (len(cards) - above) / suits

    def _risk_following(self, card: Card, above: float, below: float) -> float:
        value_of = self._value_of
        is_highest = self._highest is None or value_of[card] > value_of[self._highest]
        is_lowest = self._lowest is None or value_of[card] < value_of[self._lowest]
        takes_regular = self._stays_ahead(above, below) if is_highest else 0
        takes_apocalypse = self._stays_ahead(below, above) if is_lowest else 0
        return self._risk(card, takes_regular, takes_apocalypse)

    def _stays_ahead(self, stronger: float, weaker: float) -> float:
        """The chance that no later player beats a card, whether by choice or for want of a weaker one."""
        eagerness = self._style.eagerness
        can_beat = 1 - self._lacks**stronger
        would_beat = eagerness + (1 - eagerness) * self._lacks**weaker
        chance: float = (1 - can_beat * would_beat) ** self._followers
        return chance

    def _risk(self, card: Card, takes_regular: float, takes_apocalypse: float) -> float:
        """The expected cost of this trick, given the card's chances of taking it either way."""
        style = self._style
        value = self._value_of[card]
        rival_card = self._value_of[self._highest] if self._highest else self._average
        regular = takes_regular * style.own_points * value
        regular += (1 - takes_regular) * style.rival_points * rival_card
        per_point = takes_apocalypse * style.own_points + (1 - takes_apocalypse) * style.rival_points
        chance = _apocalypse_chance(
            self._outlook.tokens_left_after(card), self._followers, style.token_chance
        )
        return chance * per_point * (self._pot + value) + (1 - chance) * regular

    def _horseman_burden(self, card: Card, suit: SuitId, above: float, below: float) -> float:
        style = self._style
        rivals = above + below + 1  # One more, so that a suit which nobody else holds is no burden.
        held = len(self._outlook.content.horsemen_of[suit].intersection(self._outlook.hand))
        high = style.high_burden * self._value_of[card] * below / rivals
        low = style.low_burden * (above / rivals) ** 2
        return high + (low + style.lone_burden / held) * self._average

    def _stranding_chance(self, special: Card) -> float:
        """That a Special kept now is still in hand when the round ends."""
        outlook = self._outlook
        spare_tricks = outlook.later_tricks - outlook.hand.count(CHAOS) - outlook.hand.count(TRANQUILITY)
        if spare_tricks >= outlook.copies_out(special):
            return 0
        return self._style.block_chance ** max(0, spare_tricks + 1)


@cache
def _apocalypse_chance(tokens: int, followers: int, token_chance: float) -> float:
    """That the players still to come, who turn one token each at most, turn all that are left."""
    return sum(
        math.comb(followers, turned) * token_chance**turned * (1 - token_chance) ** (followers - turned)
        for turned in range(tokens, followers + 1)
    )
