"""What a seat may know, and states invented to fit that knowledge."""

import random
from collections import Counter
from typing import Literal, TypeAlias

from game.engine import dice, steps
from game.engine.players import Seat
from game.engine.rules import View
from game.titles.apophis.content import Card, Content, SectionId
from game.titles.apophis.flow import AwaitShuffle, DiscardDown, Step, TakeTurn
from game.titles.apophis.odds import Odds, Threat, odds_of
from game.titles.apophis.rocket import Rocket, missing_colours, points_of
from game.titles.apophis.state import Roll, State

Phase: TypeAlias = Literal["turn", "discard", "shuffle", "over"]

PHASES: dict[type, Phase] = {TakeTurn: "turn", DiscardDown: "discard", AwaitShuffle: "shuffle"}


class TableView(View, frozen=True, kw_only=True):
    content: Content
    phase: Phase
    advanced: bool
    turn: int
    hand: tuple[Card, ...]
    hand_sizes: tuple[int, ...]
    deck_size: int
    discard: tuple[Card, ...]
    rocket: Rocket
    sequence: tuple[Card, ...]
    asteroid: int
    deflections: int
    rolls: tuple[Roll, ...]
    launches: int
    timer_ms: int
    time_left_ms: int
    shuffle_ms: int
    cards_owed: int  # To be drawn when the shuffle ends.

    @property
    def players(self) -> int:
        return len(self.hand_sizes)

    @property
    def threat(self) -> Threat:
        return Threat(self.asteroid, self.deflections, self.advanced)

    @property
    def saved(self) -> bool:
        return self.threat.averted(self.content)

    @property
    def missing(self) -> list[Card]:
        return missing_colours(self.content, self.sequence)

    def odds(self, *added: SectionId) -> Odds:
        """Of launching the rocket as it stands, or with more sections."""
        return odds_of(self.content, points_of(self.content, self.rocket + added), self.threat)


def view(state: State, seat: Seat | None) -> TableView:
    to_act = steps.to_act(state)
    step = state.steps[-1] if state.steps else None
    return TableView(
        content=state.content,
        seat=seat,
        decision=state.decision,
        to_act=to_act,
        moves=tuple(steps.legal_moves(state)) if seat == to_act else (),
        phase="over" if step is None else PHASES[type(step)],
        advanced=state.advanced,
        turn=state.turn,
        hand=() if seat is None else tuple(state.hands[seat]),
        hand_sizes=tuple(map(len, state.hands)),
        deck_size=len(state.deck),
        discard=tuple(state.discard),
        rocket=state.rocket,
        sequence=state.sequence,
        asteroid=state.asteroid,
        deflections=state.deflections,
        rolls=state.rolls,
        launches=state.launches,
        timer_ms=state.timer_ms,
        time_left_ms=state.time_left_ms,
        shuffle_ms=state.shuffle_ms,
        cards_owed=step.owed if isinstance(step, AwaitShuffle) else 0,
    )


def unseen_cards(view: TableView) -> Counter[Card]:
    """Those in the deck or in another hand."""
    return Counter(view.content.deck) - Counter(view.hand + view.discard + view.sequence)


def sample(view: TableView, rng: random.Random) -> State:
    deck = list(unseen_cards(view).elements())
    rng.shuffle(deck)
    hands = [
        view.content.sort(view.hand if seat == view.seat else [deck.pop() for _ in range(size)])
        for seat, size in enumerate(view.hand_sizes)
    ]
    return State(
        content=view.content,
        advanced=view.advanced,
        hands=hands,
        deck=deck,
        discard=list(view.discard),
        rocket=view.rocket,
        sequence=view.sequence,
        asteroid=view.asteroid,
        deflections=view.deflections,
        rolls=view.rolls,
        launches=view.launches,
        turn=view.turn,
        timer_ms=view.timer_ms,
        time_left_ms=view.time_left_ms,
        shuffle_ms=view.shuffle_ms,
        fixed_dice=(),
        steps=_pending_steps(view),
        rng=rng.getrandbits(dice.BITS),
        decision=view.decision,
    )


def _pending_steps(view: TableView) -> list[Step]:
    if view.to_act is None:
        return []
    if view.phase == "shuffle":
        return [AwaitShuffle(view.to_act, view.cards_owed)]
    return [DiscardDown(view.to_act) if view.phase == "discard" else TakeTurn(view.to_act)]
