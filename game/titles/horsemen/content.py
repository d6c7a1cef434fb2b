"""What is in the box, as data/horsemen/ describes it."""

from collections.abc import Mapping
from functools import cached_property
from typing import Annotated, Any, TypeAlias

from msgspec import Meta

from game.engine.data.schema import Colour, Name, Record, require_distinct
from game.engine.errors import require
from game.titles.horsemen.cards import EventCard, HeroCard, Piece, Relic, Ritual, Scenario
from game.titles.horsemen.content_checks import check_content
from game.titles.horsemen.language.effects import Column
from game.titles.horsemen.language.terms import HORSEMEN, ZONE_COUNT, Horseman, Id

ZoneId: TypeAlias = str
RelicId: TypeAlias = str
EventId: TypeAlias = str

SPOTS = 10  # A demon on the last one loses the game.
STOPS = 6
CENTRE = STOPS + 1
HORSEMAN_DIE = 12
MAP_WIDTH = 1000
MAP_HEIGHT = 440

Face = Annotated[int, Meta(ge=1, le=HORSEMAN_DIE)]  # Of the larger die.
Point: TypeAlias = tuple[Annotated[int, Meta(ge=0, le=MAP_WIDTH)], Annotated[int, Meta(ge=0, le=MAP_HEIGHT)]]


class Spot(Record, frozen=True):
    spot: Annotated[int, Meta(ge=1, le=SPOTS)]
    penalty: Column


class Zone(Record, frozen=True, dict=True):
    id: Id
    name: Name
    at: Point  # The centre of its summoning circle.
    spots: tuple[Spot, ...]

    def __post_init__(self) -> None:
        require_distinct((spot.spot for spot in self.spots), "spots", "spot")

    @cached_property
    def penalties(self) -> dict[int, Column]:
        return {spot.spot: spot.penalty for spot in self.spots}


class Track(Record, frozen=True):
    id: Horseman
    name: Name
    colour: Colour
    faces: tuple[Face, ...]
    stops: Annotated[tuple[Column, ...], Meta(min_length=STOPS, max_length=STOPS)]


class Board(Record, frozen=True):
    """board.yaml. The zones are in the order of the die."""

    zones: Annotated[tuple[Zone, ...], Meta(min_length=ZONE_COUNT, max_length=ZONE_COUNT)]
    horsemen: Annotated[tuple[Track, ...], Meta(min_length=len(HORSEMEN), max_length=len(HORSEMEN))]

    def __post_init__(self) -> None:
        require_distinct((zone.id for zone in self.zones), "zones", "id")
        require_distinct((track.id for track in self.horsemen), "horsemen", "id")
        faces = sorted(face for track in self.horsemen for face in track.faces)
        whole_die = list(range(1, HORSEMAN_DIE + 1))
        require(faces == whole_die, "each face of the twelve-sided die needs one Horseman", "horsemen")


class Content(Record, frozen=True, dict=True):
    board: Board
    heroes: tuple[HeroCard, ...]
    relics: tuple[Relic, ...]
    events: tuple[EventCard, ...]
    scenarios: tuple[Scenario, ...]
    rituals: tuple[Ritual, ...]

    def __post_init__(self) -> None:
        check_content(self)

    @cached_property
    def zone(self) -> dict[ZoneId, Zone]:
        return {zone.id: zone for zone in self.board.zones}

    @cached_property
    def track(self) -> dict[str, Track]:
        return {track.id: track for track in self.board.horsemen}

    @cached_property
    def rider_on(self) -> dict[int, Horseman]:
        """By the face of the twelve-sided die."""
        return {face: track.id for track in self.board.horsemen for face in track.faces}

    @cached_property
    def hero(self) -> dict[str, HeroCard]:
        return {hero.id: hero for hero in self.heroes}

    @cached_property
    def relic(self) -> dict[RelicId, Relic]:
        return {relic.id: relic for relic in self.relics}

    @cached_property
    def event(self) -> dict[EventId, EventCard]:
        return {event.id: event for event in self.events}

    @cached_property
    def scenario(self) -> dict[str, Scenario]:
        return {scenario.id: scenario for scenario in self.scenarios}

    @cached_property
    def ritual(self) -> dict[str, Ritual]:
        return {ritual.id: ritual for ritual in self.rituals}

    @cached_property
    def piece(self) -> dict[str, Piece]:
        return {piece.id: piece for scenario in self.scenarios for piece in scenario.pieces}

    @cached_property
    def origins(self) -> dict[str, Mapping[str, Any]]:
        """For each kind of `Source`, the things that its id can name."""
        return {
            **dict.fromkeys(("relic", "price"), self.relic),
            **dict.fromkeys(("event", "prevention", "omen"), self.event),
            **dict.fromkeys(("stop", "overrun"), self.track),
            "power": self.hero,
            "scenario": self.scenario,
            "ritual": self.ritual,
            "spot": self.zone,
            "rule": {},
        }

    @cached_property
    def memo(self) -> dict[Any, Any]:
        """Room for whatever can be worked out from the content alone, such as a card's worth."""
        return {}

    def relics_for(self, stage: int, pantheons: set[str]) -> list[RelicId]:
        wanted = [relic for relic in self.relics if relic.stage == stage and _joins(relic, pantheons)]
        return [relic.id for relic in wanted for _ in range(relic.copies)]

    def events_for(self, stage: int, pantheons: set[str], heroes: int) -> list[EventId]:
        """The events that may be dealt: a scenario's own are left out."""
        key = ("events", stage, frozenset(pantheons), heroes)
        if key not in self.memo:
            reserved = {event for scenario in self.scenarios for event in scenario.events}
            free = [event for event in self.events if event.id not in reserved and event.suits(heroes)]
            self.memo[key] = [event.id for event in free if event.stage == stage and _joins(event, pantheons)]
        return list(self.memo[key])


def _joins(card: Relic | EventCard, pantheons: set[str]) -> bool:
    return card.pantheon == "universal" or card.pantheon in pantheons


def count_components(content: Content) -> dict[str, int]:
    """An introductory game is a way to set up a scenario, and is not counted as one."""
    return {
        "heroes": len(content.heroes),
        "relics": sum(relic.copies for relic in content.relics),
        "events": len(content.events),
        "scenarios": sum(not scenario.fixed_events for scenario in content.scenarios),
        "rituals": len(content.rituals),
    }
