"""The first state of a game: a fresh deal, or a position."""

from collections import Counter
from collections.abc import Sequence
from typing import Literal, TypeAlias

from game.engine import dice
from game.engine.errors import require
from game.engine.events import Log, Secret
from game.engine.players import Seat
from game.engine.record import Position, Start
from game.titles.apophis.content import MS_PER_MINUTE, Card, Content
from game.titles.apophis.events import Die, HandDealt
from game.titles.apophis.flow import Count, State, begin_turn
from game.titles.apophis.validate import validate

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


def set_up(content: Content, start: Start, events: Log) -> State:
    position: TablePosition | None = start.position
    if position is None:
        state = _empty_table(content, start)
        first = start.draw_first_player(state)
        _deal(state)
    else:
        state = _empty_table(position.content or content, start)
        _lay_out(state, position)
        first = start.first_player(position.to_act)
    for seat, hand in enumerate(state.hands):
        events.append(Secret(HandDealt(seat, len(hand)), HandDealt(seat, len(hand), tuple(hand)), (seat,)))
    begin_turn(state, first, events)
    if position is not None:
        validate(state, position.players)
    return state


def _empty_table(content: Content, start: Start) -> State:
    timer_ms = start.options["minutes"] * MS_PER_MINUTE
    return State(
        content=content,
        advanced=start.options["advanced"],
        hands=[[] for _ in start.players],
        deck=[],
        discard=[],
        rocket=(),
        sequence=(),
        asteroid=content.launch.asteroid_size,
        deflections=0,
        rolls=(),
        launches=0,
        turn=0,
        timer_ms=timer_ms,
        time_left_ms=timer_ms,
        shuffle_ms=0,
        fixed_dice=(),
        steps=[],
        rng=dice.from_seed(start.seed),
        decision=0,
    )


def _deal(state: State) -> None:
    content = state.content
    state.deck = list(content.deck)
    dice.shuffle(state, state.deck)
    size = content.cards.deal[len(state.hands) - 1]
    state.hands = [content.sort([state.deck.pop() for _ in range(size)]) for _ in state.hands]


def _lay_out(state: State, position: TablePosition) -> None:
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
