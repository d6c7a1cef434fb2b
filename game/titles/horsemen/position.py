"""A game in progress as plain data, for rule tests and tutorials."""

from collections.abc import Iterable
from typing import Annotated, Literal, TypeVar

import msgspec
from msgspec import Meta
from msgspec.structs import replace

from game.engine.errors import require, require_known
from game.engine.players import Seat
from game.engine.position import Listed, Position, ids_in
from game.titles.horsemen.cards import EVENT_SPOTS, Card, EventCard, Power, Relic, Ritual, Scenario
from game.titles.horsemen.content import Content, Face
from game.titles.horsemen.language.effects import LASTING, Effect
from game.titles.horsemen.language.terms import SLOTS
from game.titles.horsemen.play import event_phase, hours
from game.titles.horsemen.state import ESCALATION, Hero, Lasting, Placed, RitualStage, Source, State, new_hero
from game.titles.horsemen.validate import validate

C = TypeVar("C", bound=Card)
Count = Annotated[int, Meta(ge=0, le=999)]

PILES = ("event_deck", "reliquary", "relic_deck", "relic_discard", "later_relics", "acquired", "sacrificed")


class HeroPosition(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """Stocks and the zone default to the hero's own at setup. Piles default to empty."""

    id: str
    zone: str | None = None
    divinity: Count | None = None
    corruption: Count | None = None
    wisdom: Count | None = None
    zeal: Count | None = None
    prestige: Count | None = None
    spiritual: Count | None = None
    hand: Listed = ()
    deck: Listed = ()  # From the top.
    discard: Listed = ()
    boon: Listed = ()
    use: Listed = ()
    sacrifice: Listed = ()
    next_draw: Annotated[int, Meta(ge=-99, le=99)] = 0
    powers: tuple[Power, ...] | None = None  # Instead of the hero's own.


class InForce(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """A lasting effect: a relic's if it has a seat, and otherwise an event's."""

    card: str
    effect: Effect
    seat: Seat | None = None


class TablePosition(Position, frozen=True):
    """The start of a phase."""

    heroes: tuple[HeroPosition, ...]
    phase: Literal["events", "planning", "actions", "hunt", "advance"] = "events"
    hour: int = 1
    scenario: str | None = None  # By default, the option's.
    ritual: str | None = None
    ritual_stage: RitualStage = "unprepared"
    first_player: Seat | None = None  # By default the option if that is a seat, or else seat 0.
    demons: dict[str, Count] = msgspec.field(default_factory=dict)
    horsemen: dict[str, int] = msgspec.field(default_factory=dict)
    tokens: dict[str, dict[str, Count]] = msgspec.field(default_factory=dict)
    wounds: Count = 0
    event_row: Annotated[tuple[str | None, ...], Meta(max_length=EVENT_SPOTS)] = ()
    event_deck: Listed = ()  # From the top; "-" is the Escalation card.
    stage: Literal[1, 2] = 1
    reliquary: Listed = ()
    relic_deck: Listed = ()
    relic_discard: Listed = ()
    later_relics: Listed = ()
    acquired: Listed = ()
    sacrificed: Listed = ()
    lasting: tuple[InForce, ...] = ()
    dice: tuple[Face, ...] = ()
    relics: tuple[Relic, ...] = ()  # Fixture cards, which join the content or replace cards of the same id.
    events: tuple[EventCard, ...] = ()
    scenarios: tuple[Scenario, ...] = ()
    rituals: tuple[Ritual, ...] = ()

    @property
    def players(self) -> int:
        return len(self.heroes)


def lay_out(state: State, position: TablePosition) -> None:
    state.heroes = [_hero(state.content, stated) for stated in position.heroes]
    _set_board(state, position)
    _set_cards(state, position)
    state.steps.append(hours.BeginPhase(position.phase))
    validate(state, position.players, at_rest=False)
    for card in filter(None, state.event_row):
        event_phase.start_omen(state, card)


def with_fixtures(content: Content, position: TablePosition) -> Content:
    """The content, with the cards and powers that the position brings."""
    require_known((stated.id for stated in position.heroes), content.hero, "hero")
    heroes = []
    for stated in position.heroes:
        if stated.powers is not None:
            heroes.append(replace(content.hero[stated.id], powers=stated.powers, fixture=True))
    if not (heroes or position.relics or position.events or position.scenarios or position.rituals):
        return content
    return Content(
        board=content.board,
        heroes=_joined(content.heroes, heroes),
        relics=_joined(content.relics, position.relics),
        events=_joined(content.events, position.events),
        scenarios=_joined(content.scenarios, position.scenarios),
        rituals=_joined(content.rituals, position.rituals),
    )


def _joined(cards: tuple[C, ...], fixtures: Iterable[C]) -> tuple[C, ...]:
    return tuple({card.id: card for card in (*cards, *fixtures)}.values())


def _hero(content: Content, stated: HeroPosition) -> Hero:
    hero = new_hero(content.hero[stated.id])
    for name in ("zone", "divinity", "corruption", "wisdom", "zeal", "prestige", "spiritual", "next_draw"):
        if getattr(stated, name) is not None:
            setattr(hero, name, getattr(stated, name))
    hero.hand, hero.deck, hero.discard = ids_in(stated.hand), ids_in(stated.deck), ids_in(stated.discard)
    hero.placed = tuple(Placed(card, slot) for slot in SLOTS for card in ids_in(getattr(stated, slot)))
    return hero


def _set_board(state: State, position: TablePosition) -> None:
    state.hour, state.phase = position.hour, position.phase
    state.demons |= position.demons
    state.horsemen |= position.horsemen
    state.tokens, state.wounds, state.dice = position.tokens, position.wounds, position.dice
    state.ritual, state.ritual_stage = position.ritual, position.ritual_stage
    if state.ritual is None and state.scenario_card.has_ritual:
        state.ritual = state.content.rituals[0].id
    for stated in position.lasting:
        require(stated.effect.verb in LASTING, "a lasting effect is a perm, an upkeep, an action or a rule")
        source = Source("event" if stated.seat is None else "relic", stated.card, stated.seat, stated.seat)
        last_hour = state.hour if stated.effect.until in ("hour", "next_use") else None
        state.lasting += (Lasting(stated.effect, source, last_hour),)


def _set_cards(state: State, position: TablePosition) -> None:
    first, second, third, *_ = (*position.event_row, None, None, None)
    state.event_row = (first, second, third)
    state.past_events = tuple(filter(None, reversed(state.event_row)))
    state.stage = position.stage
    for name in PILES:
        setattr(state, name, ids_in(getattr(position, name)))
    require(state.event_deck.count(ESCALATION) <= 1, "there is only one Escalation card")
