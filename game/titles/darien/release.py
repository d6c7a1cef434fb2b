"""Release the Horsemen: the card, the Day of Prayer, the arrivals and the Action tokens."""

from game.engine import dice
from game.engine.events import Log
from game.engine.moves import Move
from game.engine.players import Seat
from game.engine.steps import Automatic
from game.titles.darien import events as happened
from game.titles.darien.calamities import strike
from game.titles.darien.content.board import Card
from game.titles.darien.content.terms import HORSEMEN, Horseman, WorldId
from game.titles.darien.exchanges import Question
from game.titles.darien.moves import Accept, DayOfPrayer
from game.titles.darien.state import State


class DrawCard(Automatic[State], frozen=True, tag="draw_card"):
    def run(self, state: State, events: Log) -> None:
        events.append(happened.TurnBegan(state.turn, state.first))
        _draw(state, events)
        if state.companies[state.first].day_of_prayer and _threatens_first_player(state):
            state.steps.append(ChooseDayOfPrayer(state.first))
        else:
            _release(state)


class ChooseDayOfPrayer(Question, frozen=True, tag="choose_day_of_prayer"):
    rule = "The card shows your world: accept it, or spend your Day of Prayer to turn further cards."

    def answers(self, state: State) -> list[Move]:
        return [Accept(), DayOfPrayer()]

    def answer(self, state: State, move: Move, events: Log) -> None:
        if isinstance(move, DayOfPrayer):
            state.companies[self.seat].day_of_prayer = False
            events.append(happened.DayOfPrayerHeld(self.seat))
            while _threatens_first_player(state):
                _draw(state, events)
        _release(state)


def face_up_card(state: State) -> Card:
    assert state.card is not None
    return state.content.card_of[state.card]


def discard(state: State) -> None:
    if state.card:
        state.discards += (state.card,)
        state.card = None


def _draw(state: State, events: Log) -> None:
    discard(state)
    if not state.deck:
        state.deck, state.discards = tuple(dice.shuffled(state, state.discards)), ()
        events.append(happened.DeckReshuffled())
    state.card, state.deck = state.deck[0], state.deck[1:]
    events.append(happened.CardDrawn(state.card))


def _threatens_first_player(state: State) -> bool:
    return state.governed_by(state.first) in face_up_card(state).horsemen.values()


def _release(state: State) -> None:
    arrivals = [Arrive(world, horseman) for horseman, world in face_up_card(state).horsemen.items()]
    state.steps += [DealTokens(), *reversed(arrivals)]


class Arrive(Automatic[State], frozen=True, tag="arrive"):
    world: WorldId
    horseman: Horseman

    def run(self, state: State, events: Log) -> None:
        world = state.worlds[self.world]
        events.append(happened.HorsemanArrived(world.id, self.horseman, self.horseman not in world.shadows))
        world.horseman = self.horseman
        world.shadows = tuple([each for each in HORSEMEN if each == self.horseman or each in world.shadows])
        if self.horseman in world.calamities:
            strike(state, world, self.horseman, events)


class DealTokens(Automatic[State], frozen=True, tag="deal_tokens"):
    def run(self, state: State, events: Log) -> None:
        card = face_up_card(state)
        for seat, company in enumerate(state.companies):
            dealt = card.high if _gets_the_high_number(state, seat) else card.low
            company.tokens = min(company.tokens + dealt, state.content.company.stock.tokens)
        events.append(happened.TokensDealt(tuple([company.tokens for company in state.companies])))


def _gets_the_high_number(state: State, seat: Seat) -> bool:
    """The 1st player does, but a solo player only on odd turns."""
    return state.turn % 2 == 1 if state.solo else seat == state.first
