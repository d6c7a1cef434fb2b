"""The steps and the clock that carry a game from the deal to its end."""

from collections.abc import Iterable
from typing import TypeAlias

from game.engine import dice
from game.engine.events import Log, Secret
from game.engine.moves import Move
from game.engine.players import Seat
from game.engine.steps import Decision
from game.engine.wording import counted
from game.titles.apophis import events as happened
from game.titles.apophis.actions import Action, legal_actions, why_not
from game.titles.apophis.content import Card, SectionId
from game.titles.apophis.launch import clear_pad, launch
from game.titles.apophis.moves import Build, Discard, Draw, Launch, Scrap, Wait
from game.titles.apophis.rocket import missing_colours
from game.titles.apophis.state import State


class TakeTurn(Decision[State, Action], frozen=True, tag="turn"):
    def moves(self, state: State) -> list[Action]:
        return legal_actions(state.content, state.hands[self.seat], state.rocket, state.sequence)

    def refusal(self, state: State, move: Move) -> str:
        return why_not(state.content, state.hands[self.seat], state.rocket, state.sequence, move)

    def resolve(self, state: State, move: Action, events: Log) -> None:
        match move:
            case Draw():
                draw(state, self.seat, state.content.cards.draw, events)
            case Build():
                build(state, self.seat, move.section, events)
            case Launch():
                play_sequence(state, self.seat, tuple(move.colours), events)
            case Scrap():
                scrap(state, self.seat, events)


class DiscardDown(Decision[State, Discard], frozen=True, tag="discard"):
    def moves(self, state: State) -> list[Discard]:
        return list(map(Discard, dict.fromkeys(state.hands[self.seat])))

    def refusal(self, state: State, move: Move) -> str:
        if isinstance(move, Discard):
            return "You can only discard a card from your own hand."
        return f"First discard down to {counted(state.content.cards.hand_limit, 'card')}."

    def resolve(self, state: State, move: Discard, events: Log) -> None:
        state.hands[self.seat].remove(move.colour)
        state.discard.append(move.colour)
        events.append(happened.CardDiscarded(self.seat, move.colour))
        end_turn(state, self.seat, events)


class AwaitShuffle(Decision[State, Wait], frozen=True, tag="shuffle"):
    rule = "Nobody acts while the deck is being shuffled."
    owed: int  # Cards still to be drawn.

    def moves(self, state: State) -> list[Wait]:
        return [Wait()]

    def resolve(self, state: State, move: Wait, events: Log) -> None:
        state.steps.append(self)  # Only the clock ends a shuffle.
        events += tick(state, state.shuffle_ms)


Step: TypeAlias = TakeTurn | DiscardDown | AwaitShuffle


def draw(state: State, seat: Seat, count: int, events: Log) -> None:
    """The deck is shuffled only when a card must be drawn and there is none."""
    cards = tuple(state.deck.pop() for _ in range(min(count, len(state.deck))))
    if cards:
        state.hands[seat] = state.content.sort((*state.hands[seat], *cards))
        public = happened.CardsDrawn(seat, len(cards))
        events.append(Secret(public, happened.CardsDrawn(seat, len(cards), cards), (seat,)))
    if len(cards) == count:
        end_turn(state, seat, events)
        return
    state.deck, state.discard = dice.shuffled(state, state.discard), []
    state.shuffle_ms = state.content.clock.shuffle_ms
    state.steps.append(AwaitShuffle(seat, count - len(cards)))
    events.append(happened.ShuffleBegan(seat, len(state.deck), state.shuffle_ms))


def build(state: State, seat: Seat, section_id: SectionId, events: Log) -> None:
    cards = state.content.sections[section_id].cards
    _spend(state.hands[seat], cards)
    state.discard += cards
    state.rocket += (section_id,)
    events.append(happened.SectionBuilt(seat, section_id, cards, state.advanced))
    end_turn(state, seat, events)


def play_sequence(state: State, seat: Seat, cards: tuple[Card, ...], events: Log) -> None:
    _spend(state.hands[seat], cards)
    state.sequence += cards
    missing = tuple(missing_colours(state.content, state.sequence))
    events.append(happened.SequencePlayed(seat, cards, missing))
    if not missing:
        launch(state, events)
    if state.saved:
        events.append(happened.EarthSaved(destroyed=state.asteroid == 0))
    else:
        end_turn(state, seat, events)


def scrap(state: State, seat: Seat, events: Log) -> None:
    events.append(happened.RocketScrapped(seat, state.rocket, state.sequence))
    clear_pad(state)
    end_turn(state, seat, events)


def _spend(hand: list[Card], cards: Iterable[Card]) -> None:
    for card in cards:
        hand.remove(card)


def end_turn(state: State, seat: Seat, events: Log) -> None:
    """A turn cannot end with a hand over the limit."""
    if len(state.hands[seat]) > state.content.cards.hand_limit:
        state.steps.append(DiscardDown(seat))
    else:
        begin_turn(state, (seat + 1) % len(state.hands), events)


def begin_turn(state: State, seat: Seat, events: Log) -> None:
    state.turn += 1
    state.steps.append(TakeTurn(seat))
    events.append(happened.TurnBegan(seat, state.turn))


def tick(state: State, ms: int) -> Log:
    """One long tick does just what many short ones would. If both end at once, the timer beats a shuffle."""
    events: Log = []
    shuffle = state.steps[-1]
    if isinstance(shuffle, AwaitShuffle):
        finished = state.shuffle_ms <= ms and state.shuffle_ms < state.time_left_ms
        state.shuffle_ms = max(0, state.shuffle_ms - ms)
        if finished:
            state.steps.pop()
            events.append(happened.ShuffleEnded())
            draw(state, shuffle.seat, shuffle.owed, events)
    state.time_left_ms = max(0, state.time_left_ms - ms)
    if state.time_left_ms == 0:
        state.steps.clear()
        state.shuffle_ms = 0
        events.append(happened.TimeRanOut())
    return events
