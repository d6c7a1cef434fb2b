"""The rules of a trick and of scoring, as functions of what they depend on. Table and bots use them too."""

from collections.abc import Sequence

from game.engine.players import Seat
from game.titles.apocalypse.content import CHAOS, SPECIALS, TRANQUILITY, Card, Content, Deal
from game.titles.apocalypse.facts import RoundScore, Trick

SWAP_RATIO = 2


def playable(content: Content, hand: Sequence[Card], trick: Trick) -> list[Card]:
    """Follow the leading suit if you can. A Special may stand in, unless its twin is in the trick."""
    wanted = content.horsemen_of[trick.suit]
    if wanted.isdisjoint(hand):
        wanted = content.horsemen_of[None]
    cards = []
    for card in hand:  # A plain loop: this is the hottest code in a search.
        if card in wanted:
            cards.append(card)
    for special in SPECIALS:
        if special in hand and special not in trick.cards:
            cards.append(special)
    return cards


def winning_card(content: Content, trick: Trick, *, apocalypse: bool) -> Card | None:
    """The leading suit's highest card; in an Apocalypse, its lowest. None for a lone Tranquility."""
    leading_suit = content.horsemen_of[trick.suit]
    value_of = content.value_of
    best = None
    for card in trick.cards:
        follows = card in leading_suit or card == CHAOS  # Chaos always does, and Tranquility never.
        if follows and (best is None or (value_of[card] < value_of[best]) == apocalypse):
            best = card
    return best


def spoils(content: Content, trick: Trick, *, apocalypse: bool) -> tuple[Seat | None, tuple[Card, ...]]:
    """Who takes the trick, and what they keep: their own card, or in an Apocalypse every card."""
    card = winning_card(content, trick, apocalypse=apocalypse)
    if card is None:
        return None, ()
    return trick.seats[trick.cards.index(card)], trick.cards if apocalypse else (card,)


def points_of(content: Content, cards: Sequence[Card]) -> int:
    points = 0
    for card in cards:
        points += content.value_of[card]
    return points


def would_swap(deal: Deal, points: Sequence[float]) -> bool:
    """In the Duel, scores swap if one is more than twice the other."""
    return deal.score_swap and max(points) > SWAP_RATIO * min(points)


def score_round(content: Content, won: Sequence[int], hands: Sequence[Sequence[Card]]) -> RoundScore:
    penalty = content.cards.leftover_penalty
    penalties = tuple(penalty * (hand.count(CHAOS) + hand.count(TRANQUILITY)) for hand in hands)
    points = tuple(map(sum, zip(won, penalties, strict=True)))
    swapped = would_swap(content.deal_for[len(hands)], points)
    return RoundScore(tuple(won), penalties, points[::-1] if swapped else points, swapped)
