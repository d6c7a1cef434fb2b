"""The state of a game. Every field of its parts is immutable, so a clone is a few shallow copies."""

from collections.abc import Iterator
from typing import Annotated, Any, Literal, Self, TypeAlias

from msgspec import Meta, Struct
from msgspec.structs import replace

from game.engine.dice import Die
from game.engine.players import Seat, turn_order
from game.titles.darien.content import Content
from game.titles.darien.content.atlas import Area
from game.titles.darien.content.board import ShipSide
from game.titles.darien.content.terms import (
    Ability,
    Action,
    CardId,
    HexId,
    Horseman,
    KindId,
    LeaderId,
    TerrainId,
    WorldId,
)

Count: TypeAlias = Annotated[int, Meta(ge=0, le=99_999)]
Difficulty: TypeAlias = Literal["normal", "difficult", "edge_of_the_world"]


class Mode(Struct, frozen=True):
    coop: bool
    short: bool
    difficulty: Difficulty
    must_beat_horsemen: bool


class Building(Struct, frozen=True, gc=False, cache_hash=True):
    world: WorldId
    hex: HexId
    kind: KindId
    seat: Seat
    enhanced: bool = False


class Land(Struct, frozen=True, gc=False, cache_hash=True):
    """The part of a world that seldom changes, and so is worth surveying once."""

    terrain: tuple[TerrainId | None, ...]  # By hex. None until first seen; Famine does not hide it again.
    face_up: Area = 0
    buildings: tuple[Building, ...] = ()  # In the order of their hexes.


class World(Struct, gc=False):
    id: WorldId
    land: Land
    scots: tuple[Area, ...]  # By seat, as are `aboard` and `cargo`.
    aboard: tuple[Count, ...]
    cargo: tuple[Count, ...]
    in_caribbean: bool = False
    large_ship: bool = False
    horseman: Horseman | None = None  # With one, the world is in Chaos.
    shadows: tuple[Horseman, ...] = ()
    calamities: tuple[Horseman, ...] = ()
    offering: Count = 0  # The silver on its compass.


class Company(Struct, gc=False):
    """`silver`, `shares`, `scots` and `goods` are those in Company Storage."""

    leader: LeaderId
    silver: Count
    shares: Count
    scots: Count
    goods: Count = 0
    tokens: Count = 0
    boxes: tuple[Action, ...] = ()  # One entry for each token placed this turn.
    day_of_prayer: bool = True


class Usage(Struct, frozen=True, gc=False):
    """A building has served a world in this action: it is paid for, and its other side is barred."""

    kind: KindId
    enhanced: bool
    world: WorldId


class Task(Struct, gc=False):
    """How far one player has got with an action."""

    seat: Seat
    action: Action | None  # None while facing a Calamity.
    finished: tuple[str, ...] = ()  # Worlds, or the lots of Company Business.
    usages: tuple[Usage, ...] = ()
    leader_used: bool = False
    world: WorldId | None = None  # Where Scots are moving.
    moved: tuple[HexId, ...] = ()
    scouts: Count = 0
    forgone: tuple[tuple[WorldId, KindId], ...] = ()  # Paid benefits left out of a Trade.
    blessings: tuple[tuple[WorldId, KindId, Count], ...] = ()  # What buildings add to the dice of a prayer.
    dice: tuple[Die, ...] = ()  # Rolled, and not yet spent.


class State(Struct, gc=False):
    content: Content
    mode: Mode
    worlds: dict[WorldId, World]
    companies: list[Company]
    turn: int
    first: Seat
    horsemen: Count  # Their score.
    card: CardId | None
    discards: tuple[CardId, ...]
    task: Task | None
    steps: list[Any]
    decision: Annotated[int, Meta(ge=0)]

    # Hidden from everyone.
    tiles: dict[WorldId, tuple[TerrainId, ...]]  # Never changed.
    deck: tuple[CardId, ...]  # The top card first.
    omens: tuple[Horseman, ...]  # The Calamities still face-down on the track, the nearest first.
    fixed_dice: tuple[Die, ...]  # A position's, rolled before any at random.
    rng: int

    def clone(self) -> Self:
        twin = replace(self)
        twin.worlds = {id: replace(world) for id, world in self.worlds.items()}
        twin.companies = [replace(company) for company in self.companies]
        twin.task = self.task and replace(self.task)
        twin.steps = self.steps.copy()
        return twin

    @property
    def solo(self) -> bool:
        return len(self.companies) == 1

    @property
    def competitive(self) -> bool:
        return not (self.solo or self.mode.coop)

    @property
    def doing(self) -> Task:
        """The task, for steps that only run while there is one."""
        assert self.task is not None
        return self.task

    def turn_order(self) -> tuple[Seat, ...]:
        return turn_order(self.first, len(self.companies))

    def governed_by(self, seat: Seat) -> WorldId:
        return self.content.map.governors[len(self.companies) - 1][seat]

    def ability(self, seat: Seat) -> Ability:
        return self.content.leader_of[self.companies[seat].leader].ability

    def active_worlds(self) -> list[World]:
        return [world for world in self.worlds.values() if not world.horseman]

    def buildings(self) -> Iterator[Building]:
        for world in self.worlds.values():
            yield from world.land.buildings

    def ship(self, world: World) -> ShipSide:
        return self.content.company.large_ship if world.large_ship else self.content.company.small_ship

    def spare_scots(self, seat: Seat) -> int:
        """Those in the supply."""
        spare = self.content.company.stock.scots - self.companies[seat].scots
        for world in self.worlds.values():
            spare -= world.aboard[seat] + world.scots[seat].bit_count()
        return spare

    def spare_goods(self, seat: Seat) -> int:
        spare = self.content.company.stock.goods - self.companies[seat].goods
        for world in self.worlds.values():
            spare -= world.cargo[seat]
        return spare

    def omen_spaces(self) -> tuple[int, ...]:
        """Where on the track the face-down Calamities lie."""
        spaces = self.content.track.spaces
        return spaces[len(spaces) - len(self.omens) :]


def plus(by_seat: tuple[int, ...], seat: Seat, change: int) -> tuple[int, ...]:
    """Change one seat's entry. In an `Area`, adding a hex's bit takes the hex in, and subtracting it, out."""
    return by_seat[:seat] + (by_seat[seat] + change,) + by_seat[seat + 1 :]
