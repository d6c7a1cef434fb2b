"""A game in progress as plain data, for rule tests and tutorials."""

from itertools import chain
from typing import Literal

from game.engine import dice
from game.engine.dice import Die
from game.engine.errors import require_known
from game.engine.hidden import left_in_box
from game.engine.players import Seat
from game.engine.position import Listed, Position, ids_in
from game.titles.apophis.content import Card, Content
from game.titles.apophis.state import Count, State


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
    state.rocket = ids_in(position.rocket)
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
    named = chain(*state.hands, state.deck, state.discard, state.sequence)
    rest = dice.shuffled(state, left_in_box(content.deck, named))
    pile = state.deck if position.rest == "deck" else state.discard
    pile[:0] = rest


def _cards(content: Content, stated: Listed) -> list[Card]:
    cards = list("".join(stated.split()) if isinstance(stated, str) else stated)
    require_known(cards, content.colours, "card")
    return cards
