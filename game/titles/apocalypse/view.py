"""What a seat may know, and states invented to fit that knowledge."""

import random
from collections.abc import Iterable
from typing import Literal, TypeAlias

from game.engine import dice, steps
from game.engine.hidden import deal_hidden
from game.engine.players import Seat, turn_order
from game.engine.rules import View
from game.titles.apocalypse.content import SPECIALS, Card, Content, Deal, SuitId
from game.titles.apocalypse.facts import RoundScore, Trick
from game.titles.apocalypse.flow import ChooseLeader, FlipToken, PlayCard, Step, steps_to_finish
from game.titles.apocalypse.state import State

Phase: TypeAlias = Literal["play", "flip", "lead", "over"]

PHASES: dict[type, Phase] = {PlayCard: "play", FlipToken: "flip", ChooseLeader: "lead"}


class TableView(View, frozen=True, kw_only=True):
    content: Content
    phase: Phase
    round: int
    hand: tuple[Card, ...]
    hand_sizes: tuple[int, ...]
    specials: tuple[tuple[Card, ...], ...] | None  # Each seat's, where they were dealt openly.
    trick: tuple[tuple[Seat, Card], ...]
    current_trick: Trick
    earlier_tricks: tuple[Trick, ...]
    black: tuple[SuitId, ...]
    coloured: tuple[SuitId, ...]
    round_points: tuple[int, ...]
    totals: tuple[int, ...]
    scores: tuple[RoundScore, ...]

    @property
    def players(self) -> int:
        return len(self.hand_sizes)

    @property
    def deal(self) -> Deal:
        return self.content.deal_for[self.players]

    @property
    def tricks(self) -> tuple[Trick, ...]:
        """This round's, the unfinished one last."""
        return (*self.earlier_tricks, self.current_trick)


def view(state: State, seat: Seat | None) -> TableView:
    to_act = steps.to_act(state)
    trick = state.trick
    return TableView(
        content=state.content,
        seat=seat,
        decision=state.decision,
        to_act=to_act,
        moves=tuple(steps.legal_moves(state)) if seat == to_act else (),
        phase=PHASES[type(state.steps[-1])] if state.steps else "over",
        round=state.round,
        hand=() if seat is None else tuple(state.hands[seat]),
        hand_sizes=tuple(map(len, state.hands)),
        specials=None if state.deal.shuffled_specials else tuple(map(_specials_in, state.hands)),
        trick=tuple(zip(trick.seats, trick.cards, strict=True)),
        current_trick=trick,
        earlier_tricks=state.earlier_tricks,
        black=tuple(suit for suit in state.deal.suits if suit not in state.coloured),
        coloured=tuple(state.coloured),
        round_points=tuple(state.round_points),
        totals=state.totals,
        scores=state.scores,
    )


def _specials_in(hand: list[Card]) -> tuple[Card, ...]:
    return tuple(card for card in hand if card in SPECIALS)


def ruled_out(content: Content, tricks: Iterable[Trick], players: int) -> list[set[Card]]:
    """The cards that each seat has shown it cannot hold, by not following suit or by skipping."""
    suit_of = content.suit_of
    barred: list[set[Card]] = [set() for _ in range(players)]
    for trick in tricks:
        for seat, played in zip(trick.seats, trick.cards, strict=True):
            if suit_of[played] not in (None, trick.suit):
                barred[seat].update(card for card, suit in suit_of.items() if suit == trick.suit)
        for seat in trick.skips:
            twins_played = _played_before(seat, trick, players).intersection(SPECIALS)
            barred[seat].update(card for card in suit_of if card not in twins_played)
    return barred


def _played_before(seat: Seat, trick: Trick, players: int) -> set[Card]:
    order = turn_order(trick.leader, players)
    earlier = order[: order.index(seat)]
    return {card for player, card in zip(trick.seats, trick.cards, strict=True) if player in earlier}


def unseen_cards(view: TableView) -> list[Card]:
    """The shuffled cards that are in another hand or were set aside."""
    unseen = list(view.content.decks[view.players])
    played = [card for trick in view.tricks for card in trick.cards]
    for card in (*view.hand, *played):
        if card in unseen:  # A Special that was dealt openly was never in the deck.
            unseen.remove(card)
    return unseen


class Sampler:
    """Invents states that fit one view: voids and skips are respected, and spare cards are set aside."""

    def __init__(self, view: TableView) -> None:
        self._view = view
        self._unseen = unseen_cards(view)
        self._barred = ruled_out(view.content, view.tricks, view.players)
        self._known = [list(cards) for cards in view.specials or [()] * view.players]
        if view.seat is not None:
            self._known[view.seat] = list(view.hand)
        self._needs = [size - len(known) for size, known in zip(view.hand_sizes, self._known, strict=True)]

    def sample(self, rng: random.Random) -> State:
        view = self._view
        dealt = deal_hidden(self._unseen, self._needs, self._barred, rng)
        return State(
            content=view.content,
            hands=[view.content.sort(known + new) for known, new in zip(self._known, dealt, strict=True)],
            trick=view.current_trick,
            earlier_tricks=view.earlier_tricks,
            coloured=list(view.coloured),
            round=view.round,
            round_points=list(view.round_points),
            totals=view.totals,
            scores=view.scores,
            steps=_pending_steps(view),
            rng=rng.getrandbits(dice.BITS),
            decision=view.decision,
        )


def sample(view: TableView, rng: random.Random) -> State:
    return Sampler(view).sample(rng)


def _pending_steps(view: TableView) -> list[Step]:
    if view.to_act is None:
        return []
    if view.phase == "lead":
        return [ChooseLeader(view.to_act)]
    rest_of_trick = steps_to_finish(view.current_trick, view.players)
    return [*rest_of_trick, FlipToken(view.to_act)] if view.phase == "flip" else rest_of_trick
