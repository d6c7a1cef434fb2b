"""What the table shows, and states invented to fit it. Only the order of decks and the dice are hidden."""

import random
from functools import cached_property
from typing import Any

from msgspec.structs import replace

from game.engine import dice, steps
from game.engine.moves import Move
from game.engine.players import Seat
from game.engine.rules import View
from game.titles.horsemen import prompts
from game.titles.horsemen.advice.reasons import reason
from game.titles.horsemen.advice.suggest import suggest
from game.titles.horsemen.cards import Ritual, Scenario
from game.titles.horsemen.content import Content, EventId, RelicId, ZoneId
from game.titles.horsemen.play import reading, sheets, turns
from game.titles.horsemen.play.lines import Share
from game.titles.horsemen.state import (
    ESCALATION,
    Ending,
    Hero,
    Lasting,
    Phase,
    Pile,
    RitualStage,
    State,
    Variants,
)


class TableView(View, frozen=True, kw_only=True, dict=True):
    content: Content

    # As they are in the state.
    scenario: str
    ritual: str | None
    ritual_stage: RitualStage
    variants: Variants
    people: tuple[Seat, ...]
    first_player: Seat
    hour: int
    phase: Phase
    tokens: dict[str, dict[ZoneId, int]]
    beneath: int
    wounds: int
    event_row: tuple[EventId | None, EventId | None, EventId | None]
    past_events: tuple[EventId, ...]
    stage: int
    reliquary: tuple[RelicId | None, ...]
    relic_discard: Pile
    acquired: Pile
    sacrificed: Pile
    lasting: tuple[Lasting, ...]
    called: tuple[Seat, ...]
    refused: tuple[tuple[Seat, Seat], ...]
    ending: Ending | None

    heroes: tuple[Hero, ...]  # Each deck is sorted.
    demons: dict[ZoneId, int]
    horsemen: dict[str, int]
    relic_deck: Pile  # Sorted.
    later_relics: Pile  # Sorted.
    events_left: int
    escalation_in: int | None  # The events above the Escalation card, while it is in the deck.
    foreseen: tuple[EventId, ...]
    hours_left: int
    chair: Seat
    victory_met: bool
    pending: tuple[Any, ...]  # The unfinished work, all of which is public. The question comes last.
    topic: str  # The question's tag, or "over".
    prompt: str
    split: tuple[Share, ...]  # How a sheet would be settled if it were accepted now.

    @cached_property
    def suggestion(self) -> Move | None:
        """For the seat that is to act. A plan takes milliseconds, so it is worked out only when read."""
        return suggest(visible_state(self), self.moves) if self.moves else None

    @cached_property
    def reason(self) -> str:
        return reason(visible_state(self), self.suggestion) if self.suggestion else ""

    @property
    def question(self) -> Any:
        return self.pending[-1] if self.pending else None

    @property
    def scenario_card(self) -> Scenario:
        return self.content.scenario[self.scenario]

    @property
    def ritual_card(self) -> Ritual | None:
        return self.content.ritual[self.ritual] if self.ritual else None


OPEN_FACTS = (
    *("scenario", "ritual", "ritual_stage", "variants", "people", "first_player", "hour", "phase", "tokens"),
    *("beneath", "wounds", "event_row", "past_events", "stage", "reliquary", "relic_discard", "acquired"),
    *("sacrificed", "lasting", "called", "refused", "ending", "content", "decision"),
)


def view(state: State, seat: Seat | None) -> TableView:
    to_act = steps.to_act(state)
    question = state.steps[-1] if state.steps else None
    moves = turns.legal_moves(state) if seat == to_act else []
    coming = tuple(card for card in state.event_deck if card != ESCALATION)
    return TableView(
        **{name: getattr(state, name) for name in OPEN_FACTS},
        seat=seat,
        to_act=to_act,
        moves=tuple(moves),
        heroes=tuple(replace(hero, deck=tuple(sorted(hero.deck))) for hero in state.heroes),
        demons=state.demons.copy(),
        horsemen=state.horsemen.copy(),
        relic_deck=tuple(sorted(state.relic_deck)),
        later_relics=tuple(sorted(state.later_relics)),
        events_left=len(coming),
        escalation_in=state.event_deck.index(ESCALATION) if ESCALATION in state.event_deck else None,
        foreseen=coming[: state.foreseen],
        hours_left=state.hours_left,
        chair=state.chair,
        victory_met=reading.victory_met(state),
        pending=tuple(state.steps),
        topic=question.topic if question else "over",
        prompt=prompts.prompt(state),
        split=question.split(state) if isinstance(question, sheets.Sheet) else (),
    )


def visible_state(view: TableView) -> State:
    """The table as a state, with its decks still sorted: enough for any rule that only reads."""
    return State(
        **{name: getattr(view, name) for name in OPEN_FACTS},
        heroes=[replace(hero) for hero in view.heroes],
        demons=view.demons.copy(),
        horsemen=view.horsemen.copy(),
        relic_deck=view.relic_deck,
        later_relics=view.later_relics,
        event_deck=view.foreseen,
        foreseen=len(view.foreseen),
        steps=list(view.pending),
        rng=0,
    )


def sample(view: TableView, rng: random.Random) -> State:
    state = visible_state(view)
    for hero in state.heroes:
        hero.deck = _shuffled(hero.deck, rng)
    state.relic_deck = _shuffled(state.relic_deck, rng)
    state.later_relics = _shuffled(state.later_relics, rng)
    state.event_deck = _event_deck(view, rng)
    state.rng = rng.getrandbits(dice.BITS)
    return state


def _shuffled(cards: tuple[str, ...], rng: random.Random) -> tuple[str, ...]:
    return tuple(rng.sample(cards, len(cards)))


def _event_deck(view: TableView, rng: random.Random) -> tuple[EventId, ...]:
    deck = list(view.foreseen)
    if view.escalation_in is None:
        deck += _unseen_events(view, view.stage, view.events_left - len(deck), rng)
        return tuple(deck)
    deck += _unseen_events(view, 1, view.escalation_in - len(deck), rng)
    deck += _unseen_events(view, 2, view.events_left - len(deck), rng)
    deck.insert(view.escalation_in, ESCALATION)
    return tuple(deck)


def _unseen_events(view: TableView, stage: int, count: int, rng: random.Random) -> list[EventId]:
    """The scenario's own event is among them, if it has yet to be seen."""
    if count <= 0:
        return []
    content, scenario, seen = view.content, view.scenario_card, (*view.past_events, *view.foreseen)
    pool = content.events_for(stage, {hero.pantheon for hero in view.heroes}, len(view.heroes))
    certain = scenario.fixed_events or scenario.events[stage - 1 : stage]
    drawn = rng.sample(pool, min(len(pool), count + len(seen)))
    cards = [card for card in (*certain, *drawn) if card not in seen][:count]
    cards += rng.choices(list(content.event), k=count - len(cards))  # A position may bring a longer deck.
    if not scenario.fixed_events:
        rng.shuffle(cards)
    return cards
