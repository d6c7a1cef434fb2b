"""Checks on a state that came from outside, a save or a position: one that passes can be played out."""

from collections import Counter

from game.engine.errors import require
from game.engine.players import turn_order
from game.titles.apocalypse.content import CHAOS, LARGEST_HAND, SPECIALS, Card
from game.titles.apocalypse.facts import Trick
from game.titles.apocalypse.flow import ChooseLeader, FlipToken, steps_to_finish
from game.titles.apocalypse.state import State
from game.titles.apocalypse.view import ruled_out


def validate(state: State, players: int) -> None:
    require(len(state.hands) == players, "there must be one hand for each seat")
    _check_scores(state, players)
    _check_cards(state)
    for trick in (*state.earlier_tricks, state.trick):
        _check_trick(state, trick)
    _check_tokens(state)
    _check_steps(state, players)
    _check_hands_fit_the_play(state)


def _check_scores(state: State, players: int) -> None:
    rounds = state.content.deals.rounds
    require(1 <= state.round <= rounds, f"the round must be from 1 to {rounds}")
    require(len(state.scores) <= state.round - bool(state.steps), "too many rounds have been scored")
    rows = [state.round_points, state.totals]
    for score in state.scores:
        rows += [score.won, score.penalties, score.points]
    require(all(len(row) == players for row in rows), "points must be given for every seat")


def _check_cards(state: State) -> None:
    deal = state.deal
    box = Counter(state.content.decks[deal.players])
    if not deal.shuffled_specials:
        box.update(SPECIALS * deal.players)
    in_play: Counter[Card] = Counter()
    for trick in (*state.earlier_tricks, state.trick):
        in_play.update(trick.cards)
    for hand in state.hands:
        require(len(hand) <= LARGEST_HAND, f"a hand holds at most {LARGEST_HAND} cards")
        in_play.update(hand)
    for card, count in in_play.items():
        require(box[card], f"{card} is not used with {deal.players} players")
        require(count <= box[card], f"there are too many of {card}")
    require(all(hand == state.content.sort(hand) for hand in state.hands), "a hand is out of order")


def _check_trick(state: State, trick: Trick) -> None:
    players = len(state.hands)
    require(trick.leader in range(players), "the leader must be one of the seats")
    turns = len(trick.cards) + len(trick.skips)
    order = turn_order(trick.leader, players)[:turns]
    played = tuple(seat for seat in order if seat not in trick.skips)
    require(sorted(order) == sorted(trick.seats + trick.skips), "a trick has the wrong players")
    require(trick.seats == played and len(played) == len(trick.cards), "a trick is out of turn")
    require(len(set(trick.cards)) == len(trick.cards), "a trick holds a card twice")
    suits = filter(None, map(state.content.suit_of.__getitem__, trick.cards))
    require(trick.suit == next(suits, None), "a trick has the wrong leading suit")


def _check_tokens(state: State) -> None:
    in_order = [suit for suit in state.deal.suits if suit in state.coloured]
    require(state.coloured == in_order, "the tokens do not match the suits in use")
    require(state.coloured or state.trick.cards, "no trick starts with every token black")


def _check_steps(state: State, players: int) -> None:
    trick = state.trick
    if not state.steps:
        require(state.round == state.content.deals.rounds and state.scores, "the game has stopped early")
        return
    require(all(state.hands[seat] for seat in trick.waiting(players)), "a hand is empty")
    rest_of_trick = steps_to_finish(trick, players)
    possible = [rest_of_trick] if trick.waiting(players) else []
    if trick.cards[-1:] == (CHAOS,) and state.coloured:
        possible.append([*rest_of_trick, FlipToken(trick.seats[-1])])
    if trick == Trick(trick.leader):
        possible += [[ChooseLeader(seat)] for seat in range(players)]
    require(state.steps in possible, "the turn does not fit the trick")


def _check_hands_fit_the_play(state: State) -> None:
    barred = ruled_out(state.content, (*state.earlier_tricks, state.trick), len(state.hands))
    for hand, cards in zip(state.hands, barred, strict=True):
        require(cards.isdisjoint(hand), "a hand holds a card that it would have had to play")
