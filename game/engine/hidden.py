"""The pieces that nobody has seen, and dealing them to fit what the table knows."""

import random
from collections import Counter
from collections.abc import Hashable, Iterable, Sequence, Set
from typing import TypeVar

C = TypeVar("C", bound=Hashable)


def left_in_box(box: Iterable[C], taken: Iterable[C]) -> list[C]:
    """Like pieces come together, in the box's order. A mapping stands for its keys."""
    return list((Counter(iter(box)) - Counter(taken)).elements())


def deal_hidden(
    unseen: Sequence[C], needs: Sequence[int], barred: Sequence[Set[C]], rng: random.Random
) -> list[list[C]]:
    """Give each hand the number of cards that it needs, none of them barred to it. The rest stay undealt.

    The most restricted hand is served first. If any deal fits, one is found.
    """
    pool = list(unseen)
    rng.shuffle(pool)
    hands: list[list[C]] = [[] for _ in needs]
    for seat in sorted(range(len(needs)), key=lambda seat: -len(barred[seat])):
        allowed = [card for card in pool if card not in barred[seat]]
        for card in allowed[: needs[seat]]:
            pool.remove(card)
            hands[seat].append(card)
        while len(hands[seat]) < needs[seat]:
            if not _find_card(seat, hands, pool, barred, asked={seat}):
                raise ValueError("no deal fits what the table has seen")
        if barred[seat]:
            rng.shuffle(pool)  # The cards passed over have gathered at the top.
    return hands


def _find_card(
    seat: int, hands: list[list[C]], pool: list[C], barred: Sequence[Set[C]], asked: set[int]
) -> bool:
    """Add one card to a hand: from the pool, or from another hand that can in turn replace it."""
    for card in pool:
        if card not in barred[seat]:
            pool.remove(card)
            hands[seat].append(card)
            return True
    for other, hand in enumerate(hands):
        spare = [card for card in hand if card not in barred[seat]]
        if spare and other not in asked:
            asked.add(other)
            if _find_card(other, hands, pool, barred, asked):
                hand.remove(spare[0])
                hands[seat].append(spare[0])
                return True
    return False
