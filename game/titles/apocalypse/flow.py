"""The steps that carry a game from the deal to the last score."""

from functools import cache
from operator import add
from typing import TypeAlias

from game.engine import dice
from game.engine.events import Log, Secret
from game.engine.moves import Move
from game.engine.players import Seat
from game.engine.steps import Automatic, Decision
from game.titles.apocalypse import events as happened
from game.titles.apocalypse import words
from game.titles.apocalypse.content import CHAOS, SPECIALS, Card, SuitId
from game.titles.apocalypse.facts import Trick
from game.titles.apocalypse.moves import Flip, Lead, Play, Skip
from game.titles.apocalypse.state import State
from game.titles.apocalypse.tricks import legal_plays, points_of, score_round, spoils


class PlayCard(Decision[State, Play | Skip], frozen=True, tag="play"):
    def moves(self, state: State) -> list[Play] | list[Skip]:
        return legal_plays(state.content, state.hands[self.seat], state.trick) or [Skip()]

    def refusal(self, state: State, move: Move) -> str:
        if isinstance(move, Skip):
            return "You may skip only when none of your cards can be played."
        if not isinstance(move, Play):
            return "It is time to play a card to the trick."
        if move.card not in state.hands[self.seat]:
            return "You can only play a card from your own hand."
        return words.why_unplayable(state.content, move.card, state.trick)

    def resolve(self, state: State, move: Play | Skip, events: Log) -> None:
        seat = self.seat
        if not isinstance(move, Play):
            state.trick = state.trick.with_skip(seat)
            events.append(happened.Skipped(seat))
            return
        card = move.card
        suit = state.content.suit_of[card]
        state.hands[seat].remove(card)
        old = state.trick  # `with_card`, spelt out for speed.
        state.trick = Trick(old.leader, old.seats + (seat,), old.cards + (card,), old.suit or suit, old.skips)
        events.append(happened.CardPlayed(seat, card))
        if suit in state.coloured:
            turn_token(state, suit, events)
        elif card == CHAOS and state.coloured:
            state.steps.append(FlipToken(seat))


class FlipToken(Decision[State, Flip], frozen=True, tag="flip"):
    rule = "Chaos must turn one of the tokens that are still coloured."

    def moves(self, state: State) -> list[Flip]:
        return list(map(Flip, state.coloured))

    def resolve(self, state: State, move: Flip, events: Log) -> None:
        turn_token(state, move.suit, events)


class ChooseLeader(Decision[State, Lead], frozen=True, tag="lead"):
    rule = "One of the players at the table must be named to lead the next trick."

    def moves(self, state: State) -> tuple[Lead, ...]:
        return _leads(len(state.hands))

    def resolve(self, state: State, move: Lead, events: Log) -> None:
        events.append(happened.LeaderNamed(self.seat, move.seat))
        open_trick(state, move.seat)


class ResolveTrick(Automatic[State], frozen=True, tag="resolve_trick"):
    def run(self, state: State, events: Log) -> None:
        trick, content = state.trick, state.content
        apocalypse = not state.coloured
        winner, cards = spoils(content, trick, apocalypse)
        points = points_of(content, cards)
        events.append(happened.TrickTaken(winner, cards, points, apocalypse))
        if winner is None:
            winner = trick.leader  # After a lone Tranquility, its player stands in for the winner.
        state.round_points[winner] += points
        state.earlier_tricks += (trick,)
        state.trick = Trick(winner)
        if apocalypse:
            state.coloured = list(state.deal.suits)
            events.append(happened.TokensRestored())
        state.steps.append(ChooseLeader(winner) if all(state.hands) else EndRound(winner))


class EndRound(Automatic[State], frozen=True, tag="end_round"):
    last_winner: Seat

    def run(self, state: State, events: Log) -> None:
        score = score_round(state.content, state.round_points, state.hands)
        state.scores += (score,)
        state.totals = tuple(map(add, state.totals, score.points))
        state.round_points = [0] * len(state.hands)
        events.append(happened.RoundScored(state.round, score))
        if state.round < state.content.deals.rounds:
            state.round += 1
            deal_round(state, events)  # The tokens stay as they are.
            state.steps.append(ChooseLeader(self._chooser(state.totals)))

    def _chooser(self, totals: tuple[int, ...]) -> Seat:
        """Whoever has the most points; if that is tied, whoever won the last trick."""
        most = max(totals)
        return totals.index(most) if totals.count(most) == 1 else self.last_winner


Step: TypeAlias = PlayCard | FlipToken | ChooseLeader | ResolveTrick | EndRound


@cache
def _leads(players: int) -> tuple[Lead, ...]:
    return tuple(map(Lead, range(players)))


def turn_token(state: State, suit: SuitId, events: Log) -> None:
    state.coloured.remove(suit)
    events.append(happened.TokenTurned(suit, len(state.coloured)))


def open_trick(state: State, leader: Seat) -> None:
    state.trick, steps = _fresh_trick(leader, len(state.hands))
    state.steps += steps


@cache
def _fresh_trick(leader: Seat, players: int) -> tuple[Trick, tuple[Step, ...]]:
    trick = Trick(leader)
    return trick, tuple(steps_to_finish(trick, players))


def steps_to_finish(trick: Trick, players: int) -> list[Step]:
    return [ResolveTrick(), *map(PlayCard, reversed(trick.waiting(players)))]


def deal_round(state: State, events: Log) -> None:
    deal, content = state.deal, state.content
    deck = list(content.decks[deal.players])
    dice.shuffle(state, deck)
    state.earlier_tricks = ()
    events.append(happened.RoundBegan(state.round))
    for seat in range(deal.players):
        hand = content.sort(deck[seat * deal.cards : (seat + 1) * deal.cards])
        if not deal.shuffled_specials:
            hand += SPECIALS
        give_hand(state, seat, hand, events)


def give_hand(state: State, seat: Seat, hand: list[Card], events: Log) -> None:
    state.hands[seat] = hand
    public = happened.HandDealt(seat, len(hand))
    events.append(Secret(public, happened.HandDealt(seat, len(hand), tuple(hand)), (seat,)))
