"""The components, the deal and the first player."""

from collections import Counter

import pytest

import game
from game.titles.apocalypse.content import count_components
from tests.helpers import decisions, seen
from tests.titles.apocalypse.support import SPECIALS, SUITS, box


def new(players, seed=1, **options):
    return game.new_match("apocalypse", players, seed, options)


def hands_of(match):
    return [seen(match, seat)["hand"] for seat in range(len(match.players))]


def deals_of(match):
    """Each round's hands, as the game is played out."""
    by_round = {}
    for _ in decisions(match):
        by_round.setdefault(match.view(None).round, hands_of(match))
    return list(by_round.values())


def test_the_box_holds_45_horsemen_12_specials_and_5_tokens():
    counts = count_components(new(4).content)
    assert (counts["horsemen"], counts["specials"], counts["tokens"]) == (45, 12, 5)


@pytest.mark.parametrize("players", SUITS)
def test_the_player_count_sets_the_suits_and_no_horseman_is_a_5(players):
    dealt = {card for seed in range(20) for hand in hands_of(new(players, seed)) for card in hand}
    assert dealt == set(box(players))


@pytest.mark.parametrize("players", SUITS)
def test_each_suit_in_use_has_a_token_that_starts_coloured(players):
    table = seen(new(players))
    assert (table["black"], table["coloured"]) == ([], list(SUITS[players]))


@pytest.mark.parametrize(("players", "horsemen"), [(3, 10), (4, 8), (5, 8), (6, 7)])
def test_every_round_deals_the_horsemen_and_one_of_each_special(players, horsemen):
    deals = deals_of(new(players))
    assert len(deals) == 3
    for hand in (hand for hands in deals for hand in hands):
        assert len(hand) == horsemen + 2
        assert [card for card in hand if card in SPECIALS] == ["chaos", "tranquility"]


def test_cards_set_aside_in_one_round_are_shuffled_into_the_next():
    first, second, _ = ({card for hand in hands for card in hand} for hands in deals_of(new(3)))
    assert len(set(box(3)) - first) == 6
    assert second - first


def test_the_duel_deals_13_each_from_27_horsemen_and_6_specials_every_round():
    for mine, yours in deals_of(new(2)):
        assert len(mine) == len(yours) == 13
        assert Counter(mine + yours) <= box(2)


@pytest.mark.parametrize("special", SPECIALS)
def test_a_duel_hand_holds_from_none_to_three_of_a_special_with_no_redeal(special):
    assert {hands_of(new(2, seed))[0].count(special) for seed in range(150)} == {0, 1, 2, 3}


def test_the_first_player_is_drawn_from_the_seed_by_default():
    assert {new(4, seed).to_act for seed in range(40)} == {0, 1, 2, 3}


@pytest.mark.parametrize("seat", range(4))
def test_a_named_first_player_leads_the_same_deal(seat):
    match = new(4, first_player=seat)
    assert match.to_act == seat
    assert hands_of(match) == hands_of(new(4))


@pytest.mark.parametrize("value", [4, -1, True, "0", None, 1.0])
def test_the_first_player_must_be_at_the_table(value):
    with pytest.raises(ValueError, match="random, 0, 1, 2, 3"):
        new(4, first_player=value)
