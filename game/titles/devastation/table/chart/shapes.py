"""A map's geometry, in the map's own units, ready for painting and pointing."""

import math
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby
from statistics import median
from typing import NamedTuple, TypeAlias

from pygame import FRect

from game.titles.devastation.map import Map, RegionId, Terrain, corners
from game.titles.devastation.table.chart import diagram
from game.ui.layout import Point

Line: TypeAlias = tuple[Point, ...]
Edge: TypeAlias = tuple[Point, Point]


class Ring(NamedTuple):
    points: Line
    hole: bool


@dataclass(frozen=True, eq=False)
class Border:
    """A stretch of a region's outline."""

    beyond: RegionId | None  # The region that has the same corners here, if one does.
    points: Line
    bounds: FRect


@dataclass(frozen=True, eq=False)
class Shape:
    """Known by identity, so that it is a cheap key for cached art."""

    id: RegionId
    terrain: Terrain
    anchor: Point
    label: Point | None
    rings: tuple[Ring, ...]  # Outermost first.
    borders: tuple[Border, ...]
    bounds: FRect

    def contains(self, point: Point) -> bool:
        return sum(encloses(ring.points, point) for ring in self.rings) % 2 == 1


class Chart:
    def __init__(self, source: Map) -> None:
        self.map = source if source.drawn else diagram.laid_out(source)
        self.frame = FRect((0, 0), self.map.frame or (1, 1))
        abroad = [tuple(corners(polygon)) for polygon in self.map.out_of_play]
        self.abroad = [(line, bounds_of(line)) for line in abroad]
        self.shapes = {shape.id: shape for shape in _shapes(self.map)}
        self.links = [] if source.drawn else list(self._links())
        self.spacing = max(1, median(self._elbow_room(shape) for shape in self.shapes.values()))
        self._layered = sorted(self.shapes.values(), key=lambda shape: -_area(shape.bounds))
        self._bounds = [shape.bounds for shape in self._layered]

    def within(self, area: FRect) -> list[Shape]:
        """Largest first, so that a region is painted after any that surrounds it."""
        return [self._layered[index] for index in area.collidelistall(self._bounds)]

    def region_at(self, point: Point) -> RegionId | None:
        near = reversed(self.within(FRect(point, (1, 1))))
        return next((shape.id for shape in near if shape.contains(point)), None)

    def _links(self) -> Iterator[Edge]:
        for region, others in self.map.neighbours.items():
            yield from ((self.shapes[region].anchor, self.shapes[other].anchor) for other in others)

    def _elbow_room(self, shape: Shape) -> float:
        gaps = (math.dist(shape.anchor, self.shapes[other].anchor) for other in self.map.neighbours[shape.id])
        return min(gaps, default=shape.bounds.width)


def edges(ring: Line) -> Iterator[Edge]:
    return zip(ring, ring[1:] + ring[:1], strict=True)


def encloses(ring: Line, point: Point) -> bool:
    x, y = point
    crossings = (
        x1 + (y - y1) / (y2 - y1) * (x2 - x1) for (x1, y1), (x2, y2) in edges(ring) if (y1 > y) != (y2 > y)
    )
    return sum(crossing > x for crossing in crossings) % 2 == 1


def bounds_of(points: Line) -> FRect:
    across, down = zip(*points, strict=True)
    return FRect(min(across), min(down), max(across) - min(across), max(down) - min(down))


def _area(rect: FRect) -> float:
    return rect.width * rect.height


chart_of = lru_cache(maxsize=1)(Chart)  # Games on one map share a chart, and so all that is cached by it.


def _shapes(source: Map) -> Iterator[Shape]:
    outlines = {
        region.id: [tuple(corners(polygon)) for polygon in region.polygons] for region in source.regions
    }
    sides: dict[Edge, list[RegionId]] = defaultdict(list)
    for region_id, rings in outlines.items():
        for edge in (edge for ring in rings for edge in edges(ring)):
            sides[min(edge), max(edge)].append(region_id)
    for region in source.regions:
        rings = outlines[region.id]
        borders = tuple(border for ring in rings for border in _borders(region.id, ring, sides))
        bounds = bounds_of(tuple(point for ring in rings for point in ring))
        anchor = region.anchor or bounds.center
        yield Shape(region.id, region.terrain, anchor, region.label, _nested(rings), borders, bounds)


def _nested(rings: list[Line]) -> tuple[Ring, ...]:
    depths = [sum(encloses(other, ring[0]) for other in rings if other is not ring) for ring in rings]
    return tuple(Ring(ring, depth % 2 == 1) for depth, ring in sorted(zip(depths, rings, strict=True)))


def _borders(region: RegionId, ring: Line, sides: dict[Edge, list[RegionId]]) -> Iterator[Border]:
    def beyond(edge: Edge) -> RegionId | None:
        return next((other for other in sides[min(edge), max(edge)] if other != region), None)

    for other, run in groupby(edges(ring), beyond):
        starts, ends = zip(*run, strict=True)
        points = (*starts, ends[-1])
        yield Border(other, points, bounds_of(points).inflate(1, 1))
