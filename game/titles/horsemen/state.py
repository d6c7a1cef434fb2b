"""Everything on the table. Piles are tuples, so that a clone shares them until they change."""

from typing import Annotated, Any, Literal, Self, TypeAlias

import msgspec
from msgspec import Meta
from msgspec.structs import replace

from game.engine.players import Seat, turn_order
from game.titles.horsemen.cards import HeroCard, Ritual, Scenario
from game.titles.horsemen.content import Content, EventId, Face, RelicId, ZoneId
from game.titles.horsemen.language.effects import Effect
from game.titles.horsemen.language.terms import Pantheon, Slot

ESCALATION = "-"  # The Escalation card, in the event deck. No event can have this id.
OFF_THE_BOARD = -1  # A stop before the start.

Held = Annotated[int, Meta(ge=0, le=99_999)]
Phase: TypeAlias = Literal["setup", "events", "planning", "actions", "hunt", "advance"]
RitualStage: TypeAlias = Literal["unprepared", "prepared", "complete"]
Ending: TypeAlias = Literal["victory", "horseman", "fallen", "demons", "unprepared", "time"]
Origin: TypeAlias = Literal[
    "relic",
    "price",
    "power",
    "event",
    "prevention",
    "omen",
    "scenario",
    "ritual",
    "spot",
    "stop",
    "overrun",
    "rule",
]
Pile: TypeAlias = tuple[RelicId, ...]


class GameOver(Exception):
    """Stops the rules at once, however deep in an effect they are."""

    def __init__(self, ending: Ending) -> None:
        self.ending = ending


class Source(msgspec.Struct, frozen=True, gc=False, omit_defaults=True):
    """Where an effect comes from, and whom its keywords have singled out so far."""

    kind: Origin
    id: str = ""  # Of the card, the hero, the zone or the Horseman.
    seat: Seat | None = None  # Who played it.
    hero: Seat | None = None  # Whom it falls on. None: the team.
    zone: ZoneId | None = None
    other: Seat | None = None  # A power's Other.
    x: Held | None = None


class Lasting(msgspec.Struct, frozen=True, gc=False, omit_defaults=True):
    """A Perm, an Upkeep, an action or a rule that is in force."""

    effect: Effect
    source: Source
    last_hour: int | None = None  # None: the whole game.
    used_in: int = 0  # The hour in which it last applied, if it applies once an hour.


class Placed(msgspec.Struct, frozen=True, gc=False, omit_defaults=True):
    card: RelicId
    slot: Slot
    doomed: bool = False  # It will leave the game, though it is not the Sacrifice.


class Variants(msgspec.Struct, frozen=True, gc=False):
    random_relics: bool = False
    random_fallen_horseman: bool = False
    omens: bool = False
    lingering_omens: bool = False
    late_centre: bool = False
    full_control: bool = False


class Hero(msgspec.Struct, gc=False):
    id: str
    pantheon: Pantheon
    zone: ZoneId
    divinity: Held
    corruption: Held
    wisdom: Held
    zeal: Held
    prestige: Held
    spiritual: Held
    deck: Pile = ()  # From the top.
    hand: Pile = ()
    discard: Pile = ()
    placed: tuple[Placed, ...] = ()
    next_draw: int = 0  # Added to the next hand.
    has_moved: bool = False  # This hour's free move is spent.

    @property
    def gap(self) -> int:
        """The points that this hero can take before falling."""
        return self.divinity - self.corruption

    @property
    def fallen(self) -> bool:
        return self.divinity == self.corruption

    @property
    def general(self) -> int:
        return self.wisdom + self.zeal + self.prestige

    @property
    def relics(self) -> Pile:
        return self.deck + self.hand + self.discard + tuple(placed.card for placed in self.placed)


class State(msgspec.Struct, kw_only=True):
    content: Content
    scenario: str
    ritual: str | None
    ritual_stage: RitualStage = "unprepared"
    variants: Variants
    people: tuple[Seat, ...]
    first_player: Seat
    hour: int = 1
    phase: Phase = "setup"
    heroes: list[Hero]
    demons: dict[ZoneId, Held]
    horsemen: dict[str, int]  # Each one's stop: 0 is its start. It may be OFF_THE_BOARD.
    tokens: dict[str, dict[ZoneId, Held]] = {}  # Replaced whole, never changed.
    beneath: Held = 0  # Demons under a figure that takes wounds.
    wounds: Held = 0
    event_row: tuple[EventId | None, EventId | None, EventId | None] = (None, None, None)
    event_deck: tuple[EventId, ...] = ()
    foreseen: Held = 0  # Cards at the top of the event deck that the heroes have seen.
    past_events: tuple[EventId, ...] = ()  # Every event revealed so far.
    stage: Literal[1, 2] = 1  # Of the relic deck in use.
    reliquary: tuple[RelicId | None, ...] = ()  # In rows of three from the top; None is a gap.
    relic_deck: Pile = ()
    relic_discard: Pile = ()
    later_relics: Pile = ()  # Stage II, until Escalation.
    acquired: Pile = ()
    sacrificed: Pile = ()
    lasting: tuple[Lasting, ...] = ()
    called: tuple[Seat, ...] = ()  # Seats that have been lent the floor during this decision.
    refused: tuple[tuple[Seat, Seat], ...] = ()  # This hour's refusals: the bot, and the person.
    ending: Ending | None = None
    dice: tuple[Face, ...] = ()  # A position's rolls, used before any real one.
    steps: list[Any]
    rng: int
    decision: int = 0

    def clone(self) -> Self:
        return replace(
            self,
            heroes=[replace(hero) for hero in self.heroes],
            demons=self.demons.copy(),
            horsemen=self.horsemen.copy(),
            steps=self.steps.copy(),
        )

    @property
    def scenario_card(self) -> Scenario:
        return self.content.scenario[self.scenario]

    @property
    def ritual_card(self) -> Ritual | None:
        return self.content.ritual[self.ritual] if self.ritual else None

    @property
    def hours_left(self) -> int:
        """The hour marker: 1 in the final hour."""
        return self.content.scenario[self.scenario].hours - self.hour + 1

    @property
    def turn_order(self) -> tuple[Seat, ...]:
        return turn_order(self.first_player, len(self.heroes))

    @property
    def bots(self) -> list[Seat]:
        """In turn order."""
        return [seat for seat in self.turn_order if seat not in self.people]

    @property
    def pantheons(self) -> set[str]:
        return {hero.pantheon for hero in self.heroes}

    @property
    def escalation_is_next(self) -> bool:
        return self.event_deck[:1] == (ESCALATION,)

    @property
    def chair(self) -> Seat:
        """Who makes the team's choices: the first player, or the next person if that is a bot."""
        if not self.people or self.first_player in self.people:
            return self.first_player
        return next(seat for seat in self.turn_order if seat in self.people)


def new_hero(card: HeroCard) -> Hero:
    followers = card.followers
    return Hero(
        id=card.id,
        pantheon=card.pantheon,
        zone=card.home,
        divinity=card.divinity,
        corruption=card.corruption,
        wisdom=followers.wisdom,
        zeal=followers.zeal,
        prestige=followers.prestige,
        spiritual=followers.spiritual,
        deck=card.deck,
    )
