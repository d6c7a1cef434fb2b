"""The cards in the box: relics, events, heroes, scenarios and rituals."""

from functools import cached_property
from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, field

from game.engine import files
from game.engine.data.schema import INTERNAL, ONE_LINE, Colour, Record, Text, require_distinct, spelling
from game.engine.errors import FieldPath, require
from game.titles.horsemen.language import loops
from game.titles.horsemen.language.effects import LASTING, Column, Effect, every_effect, every_term
from game.titles.horsemen.language.terms import (
    Condition,
    Count,
    Domain,
    Element,
    Form,
    Id,
    Pantheon,
    Slot,
    Term,
)

MOST_DIVINITY = 20
EVENT_SPOTS = 3
DEALT_EVENTS = {6: (4,), 8: (6,), 11: (4, 4), 13: (5, 5), 15: (6, 6)}  # By hours: for each stage.

CardName = Annotated[str, Meta(min_length=1, max_length=32, pattern=ONE_LINE)]
Level = Annotated[int, Meta(ge=0, le=MOST_DIVINITY)]
Percent = Annotated[int, Meta(ge=0, le=100)]
Allegiance: TypeAlias = Literal["universal", Pantheon]
Tier: TypeAlias = Literal["easy", "mid", "hard"]

Glass: TypeAlias = Literal[
    "ruby", "amber", "gold", "emerald", "teal", "sapphire", "violet", "rose", "ash", "night"
]


def picture(folder: str) -> Meta:
    """The name of one of the title's pictures. Only the YAML loader looks for it, so a save outlives it."""

    def if_drawn(name: str) -> str:
        drawn = name.isidentifier() and (files.ART / "horsemen" / folder / f"{name.lower()}.svg").is_file()
        return name.lower() if drawn else ""

    return spelling("[a-z0-9_]+", if_drawn, f"the name of a picture in art/horsemen/{folder}")


class Art(Record, frozen=True, omit_defaults=True):
    """A stained-glass window, composed from drawn parts."""

    motif: Annotated[str, picture("motifs")]
    backdrop: Annotated[str, picture("backdrops")] = "rays"
    glass: Glass = "sapphire"
    accent: Annotated[str, picture("motifs")] = ""  # Small, on both flanks.


PLAIN_ART = Art("star")


class Card(Record, frozen=True, kw_only=True, omit_defaults=True, dict=True):
    id: Id  # Saves name this, so it never changes.
    name: CardName
    intent: Text = "A card of your own."  # The decision that it poses.

    @cached_property
    def references(self) -> tuple[tuple[Term, FieldPath], ...]:
        """The terms on this card that can be checked only against the rest of the box."""
        return tuple((term, path) for term, path in every_term(self) if _reaches_out(term))


def _reaches_out(term: Term) -> bool:
    if isinstance(term, Effect):
        return bool(term.kind or term.figure or term.verb in LASTING)
    return isinstance(term, Count)


class Relic(Card, frozen=True, kw_only=True):
    art: Art = PLAIN_ART
    stage: Literal[0, 1, 2] = 0  # Starting relics are stage 0, and are never for sale.
    pantheon: Allegiance = "universal"
    copies: Annotated[int, Meta(ge=1, le=12)] = 1
    traits: tuple[Form, Element, Domain]
    cost: Column = ()
    boon: Column = ()
    use: Column = ()
    sacrifice: Column = ()

    def __post_init__(self) -> None:
        for name, column in (("cost", self.cost), ("boon", self.boon), ("use", self.use)):
            for effect in every_effect(column):
                lasts = effect.verb in LASTING and lasts_all_game(effect)
                require(not lasts, "only a relic's sacrifice can last all game", name)
                played_again = effect.play_top and (name, effect.play_top) != ("use", "boon")
                require(not played_again, "relics could play each other for ever", name)

    @cached_property
    def columns(self) -> dict[Slot, Column]:
        return {"boon": self.boon, "use": self.use, "sacrifice": self.sacrifice}


def lasts_all_game(effect: Effect) -> bool:
    """Unless it says otherwise, a rule holds for the hour, and any other lasting effect for the game."""
    return effect.until == "game" or (effect.until is None and effect.verb != "rule")


class Row(Record, frozen=True, omit_defaults=True, dict=True):
    """One row of an event. The columns for 2, 3 and 4 heroes add up; a lone hero has a column apart."""

    solo: Column | None = field(default=None, name="1")
    two: Column | None = field(default=None, name="2")
    three: Column = field(default=(), name="3")
    four: Column = field(default=(), name="4")

    @cached_property
    def for_heroes(self) -> dict[int, Column]:
        two = self.two or ()
        return {1: self.solo or (), 2: two, 3: two + self.three, 4: two + self.three + self.four}


class EventCard(Card, frozen=True, kw_only=True):
    art: Art = PLAIN_ART
    stage: Literal[1, 2] = 1
    pantheon: Allegiance = "universal"
    prevent: Row
    rows: tuple[Row, Row, Row]
    omen: Column = ()

    def __post_init__(self) -> None:
        require(self.suits(1) or self.suits(2), "this needs a column for 1 or for 2 heroes", "prevent")
        for index, effect in enumerate(self.omen):
            require(effect.verb in LASTING, "an omen is a perm, an upkeep or a rule", "omen", index)

    def suits(self, heroes: int) -> bool:
        """A solo event is one whose X row has a solo column."""
        return (self.prevent.solo if heroes == 1 else self.prevent.two) is not None


class Power(Record, frozen=True, omit_defaults=True, dict=True):
    name: CardName
    threshold: Level = 0  # The corruption that unlocks it.
    own: Column = field(default=(), name="self")
    other: Column = ()

    @cached_property
    def effects(self) -> Column:
        """Both columns always apply."""
        return (*self.own, Effect(who="other", and_=self.other)) if self.other else self.own

    @cached_property
    def best_gain(self) -> float:
        return loops.best_gain(self.effects)


class Followers(Record, frozen=True):
    wisdom: Level = 0
    zeal: Level = 0
    prestige: Level = 0
    spiritual: Level = 0


class HeroCard(Card, frozen=True, kw_only=True):
    role: CardName
    portrait: Annotated[str, picture("heroes")] = "raphael"
    pantheon: Pantheon
    colour: Colour = "#c9a24b"
    home: Id  # The zone that setup suggests.
    divinity: Level
    corruption: Level = 0
    followers: Followers
    deck: Annotated[tuple[Id, ...], Meta(max_length=30)]
    powers: Annotated[tuple[Power, ...], Meta(max_length=6)]
    fixture: Annotated[bool, INTERNAL] = False  # A position's own powers need not pass the test for loops.

    def __post_init__(self) -> None:
        require(self.corruption < self.divinity, "a hero cannot start Fallen", "corruption")


class Piece(Record, frozen=True, omit_defaults=True):
    """A scenario's token or figure."""

    id: Id
    name: CardName
    art: Annotated[str, picture("motifs")] = "orb"
    spots: Annotated[int, Meta(ge=0, le=2)] = 0  # That each takes up on a summoning circle.
    covers: bool = False  # A figure that pays for the spot on which it lands.


class Scenario(Card, frozen=True, kw_only=True):
    hours: Literal[6, 8, 11, 13, 15]
    emblem: Annotated[str, picture("scenarios")] = "malaise"
    tier: Tier = "easy"
    win_rate: Percent | None = None  # Of teams of normal bots, if it has been measured.
    events: tuple[Id, ...] = ()  # Its own, one for each stage.
    fixed_events: tuple[Id, ...] = ()  # An introductory game's whole deck, from the top.
    pieces: tuple[Piece, ...] = ()
    hooks: Column = ()
    victory: Condition | None = None  # With none, it is enough to survive.

    def __post_init__(self) -> None:
        require_distinct((piece.id for piece in self.pieces), "pieces", "id")
        if self.fixed_events:
            count = self.hours - 1  # None is revealed in the final hour.
            enough = len(self.fixed_events) == count
            require(enough, f"{self.hours} hours need {count} events", "fixed_events")
            require(self.stages == 1, "a fixed deck has only one stage", "hours")
        for index, hook in enumerate(self.hooks):
            require(hook.verb in LASTING, "a hook is a perm, an upkeep, an action or a rule", "hooks", index)

    @property
    def stages(self) -> int:
        return len(DEALT_EVENTS[self.hours])

    @cached_property
    def has_ritual(self) -> bool:
        return all(hook.rule != "no_ritual" for hook in self.hooks)


class Ritual(Card, frozen=True, kw_only=True):
    art: Art = PLAIN_ART
    preparation_requires: Condition | None = None
    preparation: Column = ()
    final_event: Column = ()  # Happens in the last hour's Event phase.
    requires: Condition | None = None  # To begin the finale.
    finale: Column = ()
