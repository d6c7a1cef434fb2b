"""The map, as map.yaml describes it: regions, their borders, and how they are drawn."""

from collections.abc import Iterable
from functools import cached_property
from typing import Annotated, Literal, TypeAlias, get_args

import msgspec
from msgspec import Meta

from game.engine.data.schema import Name, Record, Text, require_distinct, spelling
from game.engine.errors import require
from game.titles.devastation import TITLE

RegionId: TypeAlias = str
Terrain: TypeAlias = Literal["city", "urban", "rural", "mountain", "wasteland", "sea"]

TERRAINS: tuple[Terrain, ...] = get_args(Terrain)
MOST_REGIONS = 5000
COORDINATE = r"-?[0-9]{1,5}(?:\.[0-9]{1,6})?"
CORNER = f"{COORDINATE},{COORDINATE}"

Id = Annotated[str, spelling("[a-z][a-z0-9_]{0,23}", str.lower, "an id such as east_anglia")]
Coordinate = Annotated[float, Meta(ge=-99_999, le=99_999)]
Extent = Annotated[float, Meta(ge=1, le=99_999)]
Point: TypeAlias = tuple[Coordinate, Coordinate]

# One string, not a list of pairs: a map then loads and saves many times faster.
Polygon = Annotated[
    str,
    spelling(
        f"{CORNER}(?: {CORNER}){{2,}}",
        lambda text: " ".join(text.split()),
        'three or more corners, such as "0,0 40,0 20,35.5"',
    ),
]


def corners(polygon: str) -> list[Point]:
    pairs = (corner.split(",") for corner in polygon.split())
    return [(float(x), float(y)) for x, y in pairs]


class Region(Record, frozen=True):
    id: Id
    terrain: Terrain
    neighbours: tuple[Id, ...]
    name: Name | None = None  # By default its id, in capitals.
    polygons: tuple[Polygon, ...] = ()  # Filled even-odd, so one inside another is a hole.
    anchor: Point | None = None  # Where its armies stand.
    label: Point | None = None  # The centre of its name, if that is not to go by the anchor.

    def __post_init__(self) -> None:
        require_distinct(self.neighbours, "neighbours")
        require(self.id not in self.neighbours, "a region cannot border itself", "neighbours")


class Map(Record, frozen=True, dict=True):
    """map.yaml"""

    regions: Annotated[tuple[Region, ...], Meta(min_length=2, max_length=MOST_REGIONS)]
    name: Name = "Untitled map"
    credit: Text | None = None
    frame: tuple[Extent, Extent] | None = None  # Width and height, in the units of every point; y runs down.
    out_of_play: tuple[Polygon, ...] = ()  # Land that is only scenery.
    sketch: bool = False  # It need not be drawn, joined up or fit for a deal.

    def __post_init__(self) -> None:
        require_distinct((region.id for region in self.regions), "regions", "id")
        for index, region in enumerate(self.regions):
            self._check_borders(region, "regions", index)
            self._check_drawing(region, "regions", index)
        if not self.sketch:
            self._check_fit_for_a_deal()

    def _check_borders(self, region: Region, *path: str | int) -> None:
        for index, other in enumerate(region.neighbours):
            field = (*path, "neighbours", index)
            require(other in self.neighbours, f"there is no region {other}", *field)
            one_way = f"this border is one-way: {other} does not list {region.id}"
            require(region.id in self.neighbours[other], one_way, *field)

    def _check_drawing(self, region: Region, *path: str | int) -> None:
        if self.frame is None:
            require(self.sketch, "a map needs a frame: its width and height", "frame")
            return
        require(region.polygons, f"{region.id} needs polygons", *path, "polygons")
        require(region.anchor, f"{region.id} needs an anchor", *path, "anchor")
        inside = all(0 <= at <= extent for at, extent in zip(region.anchor or (), self.frame, strict=True))
        require(inside, "this is outside the frame", *path, "anchor")

    def _check_fit_for_a_deal(self) -> None:
        most = max(TITLE.players)
        require(len(self.cities) >= most, f"a map needs {most} cities, one for each player", "regions")
        first = self.regions[0].id
        reached = self.distances([first])
        for index, region in enumerate(self.regions):
            require(region.id in reached, f"no borders lead from {first} to {region.id}", "regions", index)

    @property
    def drawn(self) -> bool:
        return self.frame is not None

    @cached_property
    def region(self) -> dict[RegionId, Region]:
        return {region.id: region for region in self.regions}

    @cached_property
    def neighbours(self) -> dict[RegionId, tuple[RegionId, ...]]:
        return {region.id: region.neighbours for region in self.regions}

    @cached_property
    def terrain(self) -> dict[RegionId, Terrain]:
        return {region.id: region.terrain for region in self.regions}

    @cached_property
    def names(self) -> dict[RegionId, str]:
        return {region.id: region.name or region.id.replace("_", " ").title() for region in self.regions}

    @cached_property
    def cities(self) -> tuple[RegionId, ...]:
        return tuple(region.id for region in self.regions if region.terrain == "city")

    @cached_property
    def _order(self) -> dict[RegionId, int]:
        return {region.id: index for index, region in enumerate(self.regions)}

    def sort(self, regions: Iterable[RegionId]) -> tuple[RegionId, ...]:
        """In the order that the map lists them."""
        return tuple(sorted(regions, key=self._order.__getitem__))

    def distances(self, starts: Iterable[RegionId], most: int = MOST_REGIONS) -> dict[RegionId, int]:
        """The fewest borders from any of these regions to each one within `most`, nearest first."""
        neighbours = self.neighbours
        found = dict.fromkeys(starts, 0)
        queue = list(found)
        for region in queue:
            further = found[region] + 1
            if further > most:
                break
            for other in neighbours[region]:
                if other not in found:
                    found[other] = further
                    queue.append(other)
        return found


class Sketch(Map, frozen=True):
    """A map as a position gives it."""

    sketch: bool = True

    def as_map(self) -> Map:
        return Map(**msgspec.structs.asdict(self))
