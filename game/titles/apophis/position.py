"""A game in progress as plain data, for rule tests and tutorials."""

from collections import Counter
from collections.abc import Sequence
from typing import Literal, TypeAlias

from game.engine import dice
from game.engine.dice import Die
from game.engine.errors import require
from game.engine.players import Seat
from game.engine.position import Position
from game.titles.apophis.content import Card, Content
from game.titles.apophis.state import Count, State

Listed: TypeAlias = str | tuple[str, ...]


class TablePosition(Position, frozen=True):
    """The start of a turn. Cards come as lists or as strings of letters, and sections with spaces between."""

    hands: tuple[Listed, ...]
    deck: Listed = ()  # From the top down.
    discard: Listed = ()
    rest: Literal["deck", "discard"] = "deck"  # The pile that the cards not named are shuffled under.
    rocket: Listed = ()
    sequence: Listed = ()
    asteroid: Count | None = None
    deflections: Count = 0
    dice: tuple[Die, ...] = ()  # The next rolls.
    time_left_ms: Count | None = None
    to_act: Seat | None = None  # By default the `first_player` option if that is a seat, or else seat 0.
    content: Content | None = None  # The position's own data.

    @property
    def players(self) -> int:
        return len(self.hands)


def lay_out(state: State, position: TablePosition) -> None:
    _place_cards(state, position)
    state.rocket = tuple(position.rocket.split() if isinstance(position.rocket, str) else position.rocket)
    state.deflections = position.deflections
    state.fixed_dice = position.dice
    if position.asteroid is not None:
        state.asteroid = position.asteroid
    if position.time_left_ms is not None:
        state.time_left_ms = position.time_left_ms


def _place_cards(state: State, position: TablePosition) -> None:
    content = state.content
    state.hands = [content.sort(_cards(content, hand)) for hand in position.hands]
    state.deck = _cards(content, position.deck)[::-1]
    state.discard = _cards(content, position.discard)
    state.sequence = tuple(_cards(content, position.sequence))
    unnamed = Counter(content.deck)
    for cards in (*state.hands, state.deck, state.discard, state.sequence):
        unnamed.subtract(cards)
    rest = list(unnamed.elements())
    dice.shuffle(state, rest)
    pile = state.deck if position.rest == "deck" else state.discard
    pile[:0] = rest


def _cards(content: Content, stated: str | Sequence[Card]) -> list[Card]:
    cards = list("".join(stated.split()) if isinstance(stated, str) else stated)
    for card in cards:
        require(card in content.colours, f"there is no card {card!r}")
    return cards
