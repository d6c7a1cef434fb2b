"""What is in the box, as data/apophis/ describes it."""

from collections.abc import Iterable
from functools import cached_property
from typing import Annotated, Literal, TypeAlias, get_args

from msgspec import Meta

from game.engine.data.schema import Colour as Paint
from game.engine.data.schema import Letter, Name, Record, require_distinct
from game.engine.errors import require
from game.titles.apophis import ADVANCED_MINUTES, TITLE, USUAL_MINUTES

Card: TypeAlias = str  # A colour's letter: cards have no other value.
SectionId: TypeAlias = str  # A colour's letter and a size.
Role: TypeAlias = Literal["nuclear", "deflector", "fuel", "guidance"]

ROLES: tuple[Role, ...] = get_args(Role)
LARGEST = 3  # Pyramids come in three sizes.
MOST_PLAYERS = max(TITLE.players)
MS_PER_SECOND = 1000
MS_PER_MINUTE = 60 * MS_PER_SECOND

Size = Annotated[int, Meta(ge=1, le=LARGEST)]
HandSize = Annotated[int, Meta(ge=1, le=7)]
Target = Annotated[int, Meta(ge=2, le=20)]
Seconds = Annotated[int, Meta(ge=1, le=60)]


class Colour(Record, frozen=True):
    id: Letter
    name: Name
    paint: Paint
    role: Role
    part: Name  # What a section of this colour is called.
    cards: Annotated[int, Meta(ge=1, le=30)]
    advanced_part: Name | None = None


class Cards(Record, frozen=True):
    """cards.yaml"""

    colours: Annotated[tuple[Colour, ...], Meta(min_length=len(ROLES), max_length=len(ROLES))]
    deal: Annotated[tuple[HandSize, ...], Meta(min_length=MOST_PLAYERS, max_length=MOST_PLAYERS)]
    draw: Annotated[int, Meta(ge=1, le=3)]
    hand_limit: HandSize

    def __post_init__(self) -> None:
        require_distinct((colour.id for colour in self.colours), "colours", "id")
        require_distinct((colour.name for colour in self.colours), "colours", "name")
        require_distinct((colour.role for colour in self.colours), "colours", "role")
        for index, cards in enumerate(self.deal):
            require(cards <= self.hand_limit, f"the hand limit is {self.hand_limit}", "deal", index)
        needed = MOST_PLAYERS * self.hand_limit + len(self.colours) + self.draw
        enough = sum(colour.cards for colour in self.colours) >= needed
        require(enough, f"full hands, a launch sequence and a draw need {needed} cards in all", "colours")


class Section(Record, frozen=True):
    colour: Letter
    size: Size  # Also its points.
    cost: HandSize

    @property
    def id(self) -> SectionId:
        return f"{self.colour}{self.size}"

    @property
    def cards(self) -> tuple[Card, ...]:
        """Those that pay for it."""
        return (self.colour,) * self.cost


class Supply(Record, frozen=True):
    """rocket.yaml"""

    sections: Annotated[tuple[Section, ...], Meta(min_length=1)]

    def __post_init__(self) -> None:
        require_distinct((section.id for section in self.sections), "sections")


class Thresholds(Record, frozen=True):
    """launch.yaml"""

    asteroid_size: Size
    counters_to_win: Annotated[int, Meta(ge=1, le=8)]
    fuel_percent: Annotated[int, Meta(ge=0, le=100)]
    accuracy: Target
    damage: Target
    deflection: Target
    explosion: Target
    points_per_reroll: Annotated[int, Meta(ge=1, le=6)]


class Timer(Record, frozen=True):
    minutes: Annotated[int, Meta(ge=1, le=60)]
    name: Name


class BotTurn(Record, frozen=True):
    least_seconds: Seconds
    most_seconds: Seconds

    def __post_init__(self) -> None:
        require(self.least_seconds <= self.most_seconds, "this is less than least_seconds", "most_seconds")


class Clock(Record, frozen=True):
    """clock.yaml"""

    timers: Annotated[tuple[Timer, ...], Meta(max_length=8)]
    shuffle_seconds: Seconds
    bot_turn: BotTurn

    def __post_init__(self) -> None:
        minutes = [timer.minutes for timer in self.timers]
        require_distinct(minutes, "timers", "minutes")
        for default in (USUAL_MINUTES, ADVANCED_MINUTES):
            require(default in minutes, f"the {default}-minute timer is a default, and must stay", "timers")

    @property
    def shuffle_ms(self) -> int:
        return self.shuffle_seconds * MS_PER_SECOND


class Content(Record, frozen=True, dict=True, cache_hash=True):
    cards: Cards
    rocket: Supply
    launch: Thresholds
    clock: Clock

    def __post_init__(self) -> None:
        for index, section in enumerate(self.rocket.sections):
            path = ("rocket", "sections", index)
            colour = section.colour
            require(colour in self.colours, f"cards.yaml has no colour {colour}", *path, "colour")
            most = min(self.cards.hand_limit, self.colours[colour].cards)
            require(section.cost <= most, f"no hand can hold more than {most} of these cards", *path, "cost")

    @cached_property
    def colours(self) -> dict[Card, Colour]:
        """In the order of a sorted hand."""
        return {colour.id: colour for colour in self.cards.colours}

    @cached_property
    def colour_for(self) -> dict[Role, Card]:
        return {colour.role: colour.id for colour in self.cards.colours}

    @cached_property
    def sections(self) -> dict[SectionId, Section]:
        return {section.id: section for section in self.rocket.sections}

    @cached_property
    def deck(self) -> tuple[Card, ...]:
        return tuple(colour.id for colour in self.cards.colours for _ in range(colour.cards))

    def sort(self, cards: Iterable[Card]) -> list[Card]:
        return sorted(cards, key=list(self.colours).index)


def count_components(content: Content) -> dict[str, int]:
    return {
        "cards": len(content.deck),
        "sections": len(content.sections),
        "asteroid_pieces": content.launch.asteroid_size,
        "counters": content.launch.counters_to_win,
        "timers": len(content.clock.timers),
    }
