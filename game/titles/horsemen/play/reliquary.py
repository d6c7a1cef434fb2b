"""The Reliquary and the relic deck behind it."""

from game.engine.events import Log
from game.engine.players import Seat
from game.titles.horsemen.content import RelicId
from game.titles.horsemen.events import RelicAcquired, ReliquaryDealt
from game.titles.horsemen.play import rolls
from game.titles.horsemen.state import Pile, State

ROW = 3
DISPLAY = 2 * ROW


def on_display(state: State) -> list[RelicId]:
    return [card for card in state.reliquary if card]


def can_deal(state: State) -> bool:
    return bool(state.relic_deck or state.relic_discard)


def deal(state: State, count: int) -> Pile:
    if count > len(state.relic_deck):
        state.relic_deck += rolls.shuffled(state, state.relic_discard)
        state.relic_discard = ()
    cards, state.relic_deck = state.relic_deck[:count], state.relic_deck[count:]
    return cards


def show(state: State, cards: tuple[RelicId | None, ...], events: Log) -> None:
    state.reliquary = cards
    events.append(ReliquaryDealt(cards))


def reveal(state: State, count: int, events: Log) -> None:
    """Extra relics start a third row."""
    if cards := deal(state, count):
        show(state, state.reliquary + cards, events)


def take(state: State, seat: Seat, place: int, events: Log) -> RelicId:
    """A hero acquires a relic on display, which leaves a gap."""
    card = state.reliquary[place] or ""
    state.reliquary = (*state.reliquary[:place], None, *state.reliquary[place + 1 :])
    state.acquired += (card,)
    events.append(RelicAcquired(seat, card, place))
    return card


def discard(state: State, cards: list[RelicId]) -> None:
    """After Escalation, a Stage I relic leaves the game instead."""
    if state.stage > 1:
        cards = [card for card in cards if state.content.relic[card].stage != 1]
    state.relic_discard += tuple(cards)


def clear(state: State) -> None:
    discard(state, on_display(state))
    state.reliquary = ()


def refill(state: State, events: Log) -> None:
    """What is left of the top row goes, the rest slides up, and the deck fills the gaps."""
    leaving = [card for card in state.reliquary[:ROW] if card]
    staying = [card for card in state.reliquary[ROW:] if card]
    discard(state, leaving + staying[DISPLAY:])
    kept = tuple(staying[:DISPLAY])
    show(state, kept + deal(state, DISPLAY - len(kept)), events)


def escalate(state: State) -> None:
    """The Stage I deck and its discards leave the game. What is on display stays."""
    if state.stage == 1:
        state.stage = 2
        state.relic_deck, state.relic_discard, state.later_relics = state.later_relics, (), ()
