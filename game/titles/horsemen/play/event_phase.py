"""The Event phase: advance, reveal, prevent, resolve."""

from itertools import chain

from msgspec.structs import replace

from game.engine.events import Log
from game.engine.moves import Move
from game.titles.horsemen.cards import EVENT_SPOTS, EventCard, lasts_all_game
from game.titles.horsemen.content import EventId
from game.titles.horsemen.events import (
    EventPrevented,
    EventRevealed,
    EventsAdvanced,
    EventsForeseen,
    RowBegan,
)
from game.titles.horsemen.language.effects import LASTING, Column
from game.titles.horsemen.moves import DONE, SPLIT, Face, Prevent
from game.titles.horsemen.play import columns, costs, lasting, windows
from game.titles.horsemen.play.asking import Question, Work
from game.titles.horsemen.state import ESCALATION, Lasting, Source, State

LINGERING_HOURS = 3


def advance(state: State, events: Log) -> None:
    """Every event moves on a spot, and a new one is revealed, though not in the final hour."""
    first, second, last = state.event_row
    state.event_row = (None, first, second)
    if any((first, second, last)):
        events.append(EventsAdvanced(last))
    _end_omen(state, last, None)
    if state.hours_left == 1 or not state.event_deck or state.escalation_is_next:
        return
    card, state.event_deck = state.event_deck[0], state.event_deck[1:]
    state.event_row = (card, first, second)
    state.past_events += (card,)
    state.foreseen = max(0, state.foreseen - 1)
    events.append(EventRevealed(card))
    start_omen(state, card)


def start_omen(state: State, card: EventId) -> None:
    if state.variants.omens:
        omen = Source("omen", card)
        state.lasting += tuple(Lasting(effect, omen) for effect in state.content.event[card].omen)


def _end_omen(state: State, card: EventId | None, last_hour: int | None) -> None:
    """At once, or if it lingers, after its last hour."""
    if card and state.variants.omens:
        omen = Source("omen", card)
        lingering = [replace(each, last_hour=last_hour) for each in state.lasting if each.source == omen]
        others = [each for each in state.lasting if each.source != omen]
        state.lasting = (*others, *(lingering if last_hour else ()))


def foresee(state: State, count: int, events: Log) -> None:
    coming = [card for card in state.event_deck if card != ESCALATION][:count]
    if coming:
        state.foreseen = max(state.foreseen, len(coming))
        events.append(EventsForeseen(tuple(coming)))


def on_the_board(state: State) -> tuple[int, ...]:
    """The spots that hold an event, in the usual order of resolving: III, II, I."""
    return tuple(spot for spot in reversed(range(EVENT_SPOTS)) if state.event_row[spot])


def _card_in(state: State, spot: int) -> EventCard:
    return state.content.event[state.event_row[spot] or ""]


def price(state: State, spot: int) -> Column:
    return _card_in(state, spot).prevent.for_heroes[len(state.heroes)]


def rows_to_come(state: State, spot: int) -> list[Column]:
    return [row.for_heroes[len(state.heroes)] for row in _card_in(state, spot).rows[spot:]]


class OfferPrevention(Work, frozen=True, tag="offer_prevention"):
    def run(self, state: State, events: Log) -> None:
        if waiting := on_the_board(state):
            state.steps.append(FaceEvents(state.chair, waiting, open=True))


class BeginEvents(Work, frozen=True, tag="begin_events"):
    def run(self, state: State, events: Log) -> None:
        advance(state, events)
        if state.hours_left == 1:
            state.steps.append(lasting.Moment("final_event"))
            if ritual := state.ritual_card:
                columns.begin(state, ritual.final_event, Source("ritual", ritual.id))
        if on_the_board(state):
            state.steps += [OfferPrevention(), windows.Window("prevention")]


class FaceEvents(Question, frozen=True, tag="events"):
    rule = "Prevent an event on the board, or let the events resolve."
    waiting: tuple[int, ...]
    open: bool  # Prevention closes once a row has resolved.

    @property
    def is_the_teams(self) -> bool:
        return True

    def moves(self, state: State) -> list[Move]:
        moves: list[Move] = [DONE]
        if self.open:
            payable = [spot for spot in self.waiting if not costs.overruns(state, price(state, spot), None)]
            moves += [Prevent(spot, how) for spot in payable for how in (None, SPLIT)]
        if len(self.waiting) > 1:
            moves += [Face(spot) for spot in self.waiting]
        return moves

    def refusal(self, state: State, move: Move) -> str:
        if isinstance(move, Prevent) and not self.open:
            return "Events can be prevented only before the first of them resolves."
        if isinstance(move, Prevent) and move.spot in self.waiting and move.how in (None, SPLIT):
            return costs.OVERRUN
        return self.rule

    def resolve(self, state: State, move: Move, events: Log) -> None:
        if isinstance(move, Prevent):
            state.steps.append(OfferPrevention())
            _prevent(state, move.spot, events, ask=move.how == SPLIT)
            return
        spots = self.waiting
        if isinstance(move, Face):
            rest = tuple(spot for spot in spots if spot != move.spot)
            if len(rest) > 1:
                state.steps.append(FaceEvents(self.seat, rest, open=False))
                spots = (move.spot,)
            else:
                spots = (move.spot, *rest)
        for spot in reversed(spots):
            state.steps += [ResolveRow(spot, row) for row in reversed(_rows_due(state, spot))]


def _rows_due(state: State, spot: int) -> range:
    """The row of an event's spot. In the final hour, one past spot I resolves all the rows it has left."""
    return range(spot, EVENT_SPOTS if state.hours_left == 1 and spot else spot + 1)


def _prevent(state: State, spot: int, events: Log, *, ask: bool) -> None:
    """Prevention never cancels a Perm or an Upkeep: those still to come start now."""
    card = state.event_row[spot] or ""
    cost, rows = price(state, spot), rows_to_come(state, spot)
    first, second, last = (None if index == spot else each for index, each in enumerate(state.event_row))
    state.event_row = (first, second, last)
    events.append(EventPrevented(card, spot))
    _end_omen(state, card, state.hour + LINGERING_HOURS - 1 if state.variants.lingering_omens else None)
    lasting.trigger(state, "prevent")
    to_come = chain.from_iterable(rows)
    curses = tuple(effect for effect in to_come if effect.verb in LASTING and lasts_all_game(effect))
    state.steps.append(columns.Run(curses, Source("event", card)))
    discount = lasting.use_up(state, "discount", None, "prevent")
    columns.begin(state, cost, Source("prevention", card), discount=discount, ask=ask)


class ResolveRow(Work, frozen=True, tag="resolve_row"):
    spot: int
    row: int

    def run(self, state: State, events: Log) -> None:
        if card := state.event_row[self.spot]:
            events.append(RowBegan(card, self.spot, self.row))
            row = state.content.event[card].rows[self.row]
            columns.begin(state, row.for_heroes[len(state.heroes)], Source("event", card))
