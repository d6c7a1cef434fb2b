"""The Buildings Grid and the terrain that buildings stand on."""

from typing import Annotated, Literal, TypeAlias, get_args

from msgspec import Meta

from game.engine.data.schema import Figure, Name, Record, require_distinct
from game.engine.errors import require
from game.titles.darien.content.terms import Amount, Few, Horseman, Id, Sourced

Effect: TypeAlias = Literal["supplies", "trade", "prayer", "free_scouts", "waives_fees", "guards", "shelters"]
EFFECTS: tuple[Effect, ...] = get_args(Effect)  # Those that a player uses, as against a world's features.

MOST_SUPPLIERS = 6  # Every combination of a world's suppliers is priced for a build.
MOST_BUILDINGS = 24  # The most types that a table can lay out.

Units = Annotated[int, Meta(ge=0, le=5)]


class Materials(Record, frozen=True, cache_hash=True):
    wood: Units = 0
    stone: Units = 0


Either = Annotated[tuple[Materials, ...], Meta(max_length=3)]  # Any one of these.


class Takings(Record, frozen=True):
    """What a building adds to a Trade in its world."""

    goods: Few = 0
    silver: Few = 0
    silver_a_tile: Few = 0  # For each face-up tile with no building.
    shares: Few = 0
    scots: Few = 0


class Side(Record, frozen=True):
    """What a basic or an enhanced building does."""

    supplies: Either = ()
    trade: Takings | None = None
    prayer: Units = 0  # Added to each die.
    free_scouts: Units = 0
    waives_fees: bool = False
    guards: Horseman | None = None  # Its owner ignores this Shadow,
    repels: Few = 0  # and by praying one away moves the Horsemen back so far.
    shelters: Horseman | None = None  # Its owner ignores this Calamity.
    landing: bool = False
    large_ship: bool = False
    trans_world: bool = False

    def __post_init__(self) -> None:
        require(self.guards or not self.repels, "only a building that guards can repel", "repels")
        require(not (self.supplies and self.trans_world), "materials stay in their world", "trans_world")


class Kind(Sourced, frozen=True):
    """A row of the grid."""

    id: Id
    name: Name
    materials: Annotated[tuple[Materials, ...], Meta(min_length=1, max_length=3)]
    terrain: Annotated[tuple[Id, ...], Meta(min_length=1)]
    cost: Few  # In shares, to enhance.
    points: Amount
    basic: Side
    enhanced: Side
    art: Figure = ""
    copies: Annotated[int, Meta(ge=1, le=4)] = 1  # For each player.
    open: bool = False
    coast: bool = False  # It must stand by the sea.
    house: bool = False  # A Governor's House.

    def side(self, enhanced: bool) -> Side:
        return self.enhanced if enhanced else self.basic


class Buildings(Record, frozen=True):
    """buildings.yaml"""

    buildings: Annotated[tuple[Kind, ...], Meta(min_length=1, max_length=MOST_BUILDINGS)]

    def __post_init__(self) -> None:
        require_distinct((kind.id for kind in self.buildings), "buildings", "id")
        suppliers = sum(bool(kind.basic.supplies or kind.enhanced.supplies) for kind in self.buildings)
        require(suppliers <= MOST_SUPPLIERS, f"at most {MOST_SUPPLIERS} may supply materials", "buildings")


class Terrain(Sourced, frozen=True):
    id: Id
    name: Name
    tiles: Amount
    yields: Either = ()
    art: Figure = ""


class Tiles(Record, frozen=True):
    """terrain.yaml"""

    terrain: Annotated[tuple[Terrain, ...], Meta(min_length=1, max_length=8)]

    def __post_init__(self) -> None:
        require_distinct((terrain.id for terrain in self.terrain), "terrain", "id")
