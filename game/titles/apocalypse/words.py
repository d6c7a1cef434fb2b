"""The game's own words for its cards, and for one that cannot be played."""

from game.titles.apocalypse.content import SPECIALS, Card, Content
from game.titles.apocalypse.facts import Trick


def card_name(content: Content, card: Card) -> str:
    suit = content.suit_of[card]
    return card.capitalize() if suit is None else f"{content.suits[suit].name} {content.value_of[card]}"


def why_unplayable(content: Content, card: Card, trick: Trick) -> str:
    """For a card in hand that `legal_plays` leaves out: only two rules can do that."""
    if card in SPECIALS or trick.suit is None:
        return f"A trick may hold only one {card_name(content, card)}, and one has been played."
    suit = content.suits[trick.suit].name
    return f"{suit} leads and you hold {suit}, so you must follow suit or play a Special."
