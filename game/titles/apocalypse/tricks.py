"""The rules of a trick and of scoring, as functions of what they depend on. Table and bots use them too."""

from collections.abc import Sequence
from operator import add

from game.engine.players import Seat
from game.titles.apocalypse.content import CHAOS, TRANQUILITY, Card, Content, Deal
from game.titles.apocalypse.facts import RoundScore, Trick
from game.titles.apocalypse.moves import Play

SWAP_RATIO = 2
PLAY_CHAOS, PLAY_TRANQUILITY = Play(CHAOS), Play(TRANQUILITY)


def legal_plays(content: Content, hand: Sequence[Card], trick: Trick) -> list[Play]:
    """Follow the leading suit if you can. A Special may stand in, unless its twin is in the trick."""
    plays_of = content.plays_of
    following = plays_of[trick.suit]
    plays = []
    for card in hand:  # Plain loops: this is the hottest code in a search.
        if card in following:
            plays.append(following[card])
    if not plays:
        horsemen = plays_of[None]
        for card in hand:
            if card in horsemen:
                plays.append(horsemen[card])
    last = card  # The hand's last. It is sorted, so it ends in Chaos and then Tranquility, if it holds them.
    if (last == CHAOS or (last == TRANQUILITY and CHAOS in hand)) and CHAOS not in trick.cards:
        plays.append(PLAY_CHAOS)
    if last == TRANQUILITY and TRANQUILITY not in trick.cards:
        plays.append(PLAY_TRANQUILITY)
    return plays


def playable(content: Content, hand: Sequence[Card], trick: Trick) -> list[Card]:
    return [play.card for play in legal_plays(content, hand, trick)]


def winning_card(content: Content, trick: Trick, apocalypse: bool) -> Card | None:
    """The leading suit's highest card; in an Apocalypse, its lowest. None for a lone Tranquility."""
    strength = content.strengths[apocalypse][trick.suit]
    best, most = None, 0
    for card in trick.cards:
        if strength[card] > most:
            best, most = card, strength[card]
    return best


def spoils(content: Content, trick: Trick, apocalypse: bool) -> tuple[Seat | None, tuple[Card, ...]]:
    """Who takes the trick, and what they keep: their own card, or in an Apocalypse every card."""
    card = winning_card(content, trick, apocalypse)
    if card is None:
        return None, ()
    return trick.seats[trick.cards.index(card)], trick.cards if apocalypse else (card,)


def points_of(content: Content, cards: Sequence[Card]) -> int:
    value_of = content.value_of
    points = 0
    for card in cards:
        points += value_of[card]
    return points


def would_swap(deal: Deal, points: Sequence[float]) -> bool:
    """In the Duel, scores swap if one is more than twice the other."""
    return deal.score_swap and max(points) > SWAP_RATIO * min(points)


def score_round(content: Content, won: Sequence[int], hands: Sequence[Sequence[Card]]) -> RoundScore:
    penalty = content.cards.leftover_penalty
    penalties = tuple([penalty * (hand.count(CHAOS) + hand.count(TRANQUILITY)) for hand in hands])
    points = tuple(map(add, won, penalties))
    swapped = would_swap(content.deal_for[len(hands)], points)
    return RoundScore(tuple(won), penalties, points[::-1] if swapped else points, swapped)
