import random
from itertools import permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.engine.hidden import deal_hidden, left_in_box
from tests.faults import examples

CARDS = range(6)


def some_deal_fits(needs, barred):
    holders = [seat for seat, need in enumerate(needs) for _ in range(need)]
    deals = permutations(CARDS, len(holders))
    return any(
        all(card not in barred[seat] for seat, card in zip(holders, deal, strict=True)) for deal in deals
    )


@examples(200)
@given(st.lists(st.tuples(st.integers(0, 2), st.sets(st.sampled_from(CARDS))), min_size=3, max_size=3))
def test_a_deal_is_found_exactly_when_one_fits(seats):
    needs, barred = zip(*seats, strict=True)
    if not some_deal_fits(needs, barred):
        with pytest.raises(ValueError, match="no deal fits"):
            deal_hidden(CARDS, needs, barred, random.Random(1))
        return
    hands = deal_hidden(CARDS, needs, barred, random.Random(1))
    assert tuple(map(len, hands)) == needs
    assert len({card for hand in hands for card in hand}) == sum(needs)
    assert all(cards.isdisjoint(hand) for cards, hand in zip(barred, hands, strict=True))


def test_a_hand_gives_up_a_card_that_another_needs():
    barred = [{"c"}, {"a"}, {"c"}]
    for seed in range(30):
        assert deal_hidden("abc", [1, 1, 1], barred, random.Random(seed))[1] == ["c"]


def test_each_piece_taken_leaves_one_fewer_of_its_kind_in_the_box():
    assert left_in_box("aabbc", "acz") == ["a", "b", "b"]
    assert left_in_box({"a": "Ace", "k": "King"}, ["k"]) == ["a"]
