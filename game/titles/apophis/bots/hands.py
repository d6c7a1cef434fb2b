"""Every possible hand, numbered, with what spending, drawing and discarding make of it."""

import math
from collections import Counter
from collections.abc import Iterable, Mapping
from functools import lru_cache
from itertools import combinations, combinations_with_replacement
from typing import TypeAlias

from game.titles.apophis.content import Card, Content

Cards: TypeAlias = tuple[Card, ...]  # Sorted.


class Hands:
    """Numbered by size, so those within the limit come first."""

    def __init__(self, content: Content) -> None:
        self._content = content
        self._spent: dict[Cards, dict[int, int]] = {}
        limit, draw = content.cards.hand_limit, content.cards.draw
        self._all = [hand for size in range(limit + draw + 1) for hand in self._of_size(size)]
        self._numbers = {hand: number for number, hand in enumerate(self._all)}
        self.by_size = [list(map(self.number, self._of_size(size))) for size in range(limit + 1)]
        self.within_limit = self._all[: sum(map(len, self.by_size))]

        draws = self._chances_of(draw)
        self.draw_chances = list(draws.values())
        self.after_drawing = [[self.number(hand + drawn) for drawn in draws] for hand in self.within_limit]
        self.after_discarding = {
            number: sorted(set(map(self.number, combinations(hand, limit))))
            for number, hand in enumerate(self._all)
            if len(hand) > limit
        }
        self.typical = {self.number(hand): chance for hand, chance in self._chances_of(limit).items()}

    def __len__(self) -> int:
        return len(self._all)

    def number(self, hand: Iterable[Card]) -> int:
        return self._numbers[tuple(self._content.sort(hand))]

    def after_spending(self, cards: Cards) -> dict[int, int]:
        """From each hand that holds these cards, to what is left of it."""
        if cards not in self._spent:
            room = self._content.cards.hand_limit - len(cards)
            rests = [rest for rest in self.within_limit if len(rest) <= room]
            self._spent[cards] = {self.number(rest + cards): self.number(rest) for rest in rests}
        return self._spent[cards]

    def _of_size(self, size: int) -> Iterable[Cards]:
        return combinations_with_replacement(self._content.colours, size)

    def _chances_of(self, size: int) -> dict[Cards, float]:
        """Of so many cards from a deck that never runs down."""
        content = self._content
        shares = {colour.id: colour.cards / len(content.deck) for colour in content.colours.values()}
        return {
            cards: _orders(cards) * math.prod(map(shares.__getitem__, cards)) for cards in self._of_size(size)
        }


@lru_cache(maxsize=4)
def hands_of(content: Content) -> Hands:
    return Hands(content)


def draws_from(pile: Mapping[Card, int], count: int) -> dict[Cards, float]:
    """The exact chance of each draw from these very cards."""
    ways = {
        cards: math.prod(math.comb(pile[colour], copies) for colour, copies in Counter(cards).items())
        for cards in combinations_with_replacement(pile, count)
    }
    total = sum(ways.values())
    return {cards: way / total for cards, way in ways.items() if way}


def _orders(cards: Cards) -> int:
    return math.factorial(len(cards)) // math.prod(map(math.factorial, Counter(cards).values()))
