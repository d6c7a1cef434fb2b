"""A hero's deck, hand and discard pile."""

from typing import Literal

from game.engine import dice
from game.engine.events import Log
from game.engine.moves import Move
from game.engine.players import Seat
from game.titles.horsemen.content import RelicId
from game.titles.horsemen.events import NextDrawChanged, RelicLost, RelicsDiscarded, RelicsDrawn
from game.titles.horsemen.language.effects import Effect
from game.titles.horsemen.moves import PickRelic
from game.titles.horsemen.play import columns, rolls
from game.titles.horsemen.play.asking import Question
from game.titles.horsemen.state import Pile, Source, State

HAND = 5


def without(pile: Pile, card: RelicId) -> Pile:
    index = pile.index(card)
    return pile[:index] + pile[index + 1 :]


def draw(state: State, seat: Seat, count: int, events: Log) -> Pile:
    """An empty deck is replaced by the discard pile, shuffled. With neither, the draw is lost."""
    hero = state.heroes[seat]
    if count > len(hero.deck):
        hero.deck, hero.discard = hero.deck + rolls.shuffled(state, hero.discard), ()
    drawn, hero.deck = hero.deck[:count], hero.deck[count:]
    if drawn:
        hero.hand += drawn
        events.append(RelicsDrawn(seat, drawn))
    return drawn


def draw_new_hand(state: State, seat: Seat, events: Log) -> None:
    hero = state.heroes[seat]
    draw(state, seat, max(0, HAND + hero.next_draw), events)
    hero.next_draw = 0


def discard_hand(state: State, seat: Seat, events: Log) -> None:
    hero = state.heroes[seat]
    if hero.hand:
        events.append(RelicsDiscarded(seat, hero.hand))
        hero.discard, hero.hand = hero.discard + hero.hand, ()


def change_draw(state: State, seat: Seat, amount: int, events: Log) -> None:
    """The Draw icon acts at once while there is a hand to change, and otherwise on the next hand."""
    hero = state.heroes[seat]
    if state.phase in ("actions", "hunt"):
        hero.next_draw += amount
        events.append(NextDrawChanged(seat, amount))
    elif amount > 0:
        draw(state, seat, amount, events)
    else:
        for _ in range(min(-amount, len(hero.hand))):
            card = hero.hand[dice.below(state, len(hero.hand))]
            hero.hand, hero.discard = without(hero.hand, card), (*hero.discard, card)
            events.append(RelicLost(seat, card))


def play_top(state: State, effect: Effect, source: Source, events: Log) -> None:
    """Draw one relic and any bonus draws now. One is discarded for its benefit, and the rest are kept."""
    seat = source.hero
    assert seat is not None and effect.play_top is not None
    bonus = max(0, state.heroes[seat].next_draw)
    if bonus:
        state.heroes[seat].next_draw = 0
        events.append(NextDrawChanged(seat, -bonus))
    drawn = draw(state, seat, 1 + bonus, events)
    question = ChooseVision(seat, source, tuple(dict.fromkeys(drawn)), effect.play_top)
    if len(question.cards) > 1:
        state.steps.append(question)
    elif drawn:
        question.resolve(state, PickRelic(drawn[0]), events)


class ChooseVision(Question, frozen=True, tag="seer"):
    rule = "Choose one of the relics just drawn, to discard for its benefit."
    source: Source
    cards: Pile
    slot: Literal["boon", "use"]

    @property
    def inside_icon(self) -> bool:
        return True

    def moves(self, state: State) -> list[Move]:
        return [PickRelic(card) for card in self.cards]

    def resolve(self, state: State, move: Move, events: Log) -> None:
        assert isinstance(move, PickRelic)
        hero = state.heroes[self.seat]
        hero.hand, hero.discard = without(hero.hand, move.card), (*hero.discard, move.card)
        events.append(RelicsDiscarded(self.seat, (move.card,)))
        column = state.content.relic[move.card].columns[self.slot]
        columns.begin(state, column, Source("relic", move.card, self.seat, self.seat))
