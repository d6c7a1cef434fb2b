"""What is in the box, as data/apocalypse/ describes it."""

from functools import cached_property
from typing import Annotated, Literal, TypeAlias

from msgspec import Meta

from game.engine.data.schema import Colour, Letter, Name, Record, require_distinct
from game.engine.errors import require
from game.titles.apocalypse import TITLE
from game.titles.apocalypse.moves import Play

Card: TypeAlias = str  # A suit's letter and a value, or one of the two Specials.
SuitId: TypeAlias = str

# The rules give these two kinds of card their own powers.
CHAOS: Card = "chaos"
TRANQUILITY: Card = "tranquility"
SPECIALS = (CHAOS, TRANQUILITY)

MOST_SUITS = 6
MOST_COPIES = 12  # Of each Special.
LARGEST_HAND = 16  # The most that a table can fan out.

Value = Annotated[int, Meta(ge=1, le=99)]
Copies = Annotated[int, Meta(ge=0, le=MOST_COPIES)]
Illustration = Literal["war", "pestilence", "death", "conquest", "famine"]


class Suit(Record, frozen=True):
    id: Letter
    name: Name
    colour: Colour
    art: Illustration


class Cards(Record, frozen=True):
    """cards.yaml"""

    suits: Annotated[tuple[Suit, ...], Meta(min_length=2, max_length=MOST_SUITS)]
    values: Annotated[tuple[Value, ...], Meta(min_length=1, max_length=15)]
    chaos_value: Value
    special_copies: Copies
    leftover_penalty: Annotated[int, Meta(ge=0, le=99)]

    def __post_init__(self) -> None:
        require_distinct((suit.id for suit in self.suits), "suits", "id")
        require_distinct(self.values, "values")
        require(self.chaos_value not in self.values, "Chaos would tie with a Horseman", "chaos_value")


class Deal(Record, frozen=True):
    players: Annotated[int, Meta(ge=min(TITLE.players), le=max(TITLE.players))]
    suits: Annotated[tuple[Letter, ...], Meta(min_length=2)]
    cards: Annotated[int, Meta(ge=1, le=LARGEST_HAND - len(SPECIALS))]
    shuffled_specials: Copies = 0  # With none, each player is handed one of each.
    score_swap: bool = False

    def __post_init__(self) -> None:
        require_distinct(self.suits, "suits")
        require(self.players == 2 or not self.score_swap, "only two players can swap scores", "score_swap")


class Deals(Record, frozen=True):
    """deals.yaml"""

    rounds: Annotated[int, Meta(ge=1, le=6)]
    deals: tuple[Deal, ...]

    def __post_init__(self) -> None:
        counts = [deal.players for deal in self.deals]
        require_distinct(counts, "deals", "players")
        for count in TITLE.players:
            require(count in counts, f"there is no deal for {count} players", "deals")


class Content(Record, frozen=True, dict=True):
    cards: Cards
    deals: Deals

    def __post_init__(self) -> None:
        for index, deal in enumerate(self.deals.deals):
            self._check_deal(deal, "deals", "deals", index)

    def _check_deal(self, deal: Deal, *path: str | int) -> None:
        for index, suit in enumerate(deal.suits):
            require(suit in self.suits, f"cards.yaml has no suit {suit}", *path, "suits", index)
        needed = deal.shuffled_specials or deal.players
        require(needed <= self.cards.special_copies, f"this deal needs {needed} of each Special", *path)
        size = len(self.decks[deal.players])
        require(deal.cards * deal.players <= size, f"the deck has only {size} cards", *path, "cards")

    @cached_property
    def suits(self) -> dict[SuitId, Suit]:
        return {suit.id: suit for suit in self.cards.suits}

    @cached_property
    def deal_for(self) -> dict[int, Deal]:
        return {deal.players: deal for deal in self.deals.deals}

    @cached_property
    def suit_of(self) -> dict[Card, SuitId | None]:
        """Every card in the order of a sorted hand. A Special has no suit."""
        horsemen = {card: suit for suit in self.suits for card in self._horsemen(suit)}
        return {**horsemen, **dict.fromkeys(SPECIALS)}

    @cached_property
    def horsemen_of(self) -> dict[SuitId | None, frozenset[Card]]:
        """Each suit's cards, and under None, every Horseman."""
        cards: dict[SuitId | None, frozenset[Card]]
        cards = {suit: frozenset(self._horsemen(suit)) for suit in self.suits}
        cards[None] = frozenset().union(*cards.values())
        return cards

    @cached_property
    def plays_of(self) -> dict[SuitId | None, dict[Card, Play]]:
        """`horsemen_of`, with each card's move made once: a search would otherwise build millions."""
        return {suit: {card: Play(card) for card in cards} for suit, cards in self.horsemen_of.items()}

    @cached_property
    def value_of(self) -> dict[Card, int]:
        """A card's rank in a trick, and also its points when won."""
        horsemen = {card: value for suit in self.suits for card, value in self._horsemen(suit).items()}
        return {**horsemen, CHAOS: self.cards.chaos_value, TRANQUILITY: 0}

    @cached_property
    def strengths(self) -> dict[bool, dict[SuitId | None, dict[Card, int]]]:
        """By whether it is an Apocalypse, then by the leading suit: the strongest card takes the trick."""
        return {
            apocalypse: {suit: self._strengths(suit, apocalypse) for suit in self.horsemen_of}
            for apocalypse in (False, True)
        }

    @cached_property
    def order_of(self) -> dict[Card, int]:
        return {card: index for index, card in enumerate(self.suit_of)}

    @cached_property
    def decks(self) -> dict[int, tuple[Card, ...]]:
        """The cards that are shuffled each round, by player count."""
        return {deal.players: self._deck(deal) for deal in self.deals.deals}

    def sort(self, hand: list[Card]) -> list[Card]:
        return sorted(hand, key=self.order_of.__getitem__)

    def _strengths(self, suit: SuitId | None, apocalypse: bool) -> dict[Card, int]:
        """Chaos always follows the leading suit, and Tranquility never. A card that does not has none."""
        following = [*self.horsemen_of[suit], CHAOS] if suit else [CHAOS]
        following.sort(key=self.value_of.__getitem__, reverse=apocalypse)
        return dict.fromkeys(self.suit_of, 0) | {card: rank for rank, card in enumerate(following, 1)}

    def _deck(self, deal: Deal) -> tuple[Card, ...]:
        horsemen = tuple(card for suit in deal.suits for card in self._horsemen(suit))
        return horsemen + SPECIALS * deal.shuffled_specials

    def _horsemen(self, suit: SuitId) -> dict[Card, int]:
        return {f"{suit}{value}": value for value in sorted(self.cards.values)}


def count_components(content: Content) -> dict[str, int]:
    cards = content.cards
    return {
        "suits": len(cards.suits),
        "horsemen": len(cards.suits) * len(cards.values),
        "specials": len(SPECIALS) * cards.special_copies,
        "tokens": len(cards.suits),
        "deals": len(content.deals.deals),
    }
