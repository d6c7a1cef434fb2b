"""Cuts land and sea into regions. Two regions that touch have the very same points along their border."""

from collections import defaultdict
from typing import Any, TypeAlias

import numpy as np
import shapely
from shapely import Geometry

from build_scripts.europe.atlas import Coast
from build_scripts.europe.sheet import Seed

Shapes: TypeAlias = dict[Seed, Geometry]

CITY_RADIUS = 15
CITY_SIDES = 24
BEND_EVERY = 4
BENDS = ((2.0, 0.085, 0.047), (1.0, -0.11, 0.21))  # Each wave's height, and its turn along x and along y.
GRID = 0.5  # The map file counts in these.
SIMPLIFY = 1.0


def carve(seeds: list[Seed], coast: Coast) -> Shapes:
    """Lay every outline over the others, and give each piece to the first claim that covers it."""
    discs = {seed: _disc(seed) for seed in seeds if seed.terrain == "city"}
    fields = _cells([seed for seed in seeds if seed.terrain not in ("city", "sea")], coast.frame)
    waters = _cells([seed for seed in seeds if seed.terrain == "sea"], coast.frame)
    outlines = [*discs.values(), *fields.values(), *waters.values(), coast.land, coast.abroad, coast.frame]
    network = shapely.union_all(shapely.boundary(outlines), grid_size=GRID)
    pieces = shapely.get_parts(shapely.polygonize([network]))
    middles = shapely.point_on_surface(pieces)
    ashore = _within(coast.land, middles)
    afloat = _within(coast.frame, middles) & ~ashore & ~_within(coast.abroad, middles)
    free = np.ones(len(pieces), dtype=bool)
    shapes = {}
    for claims, ground in ((discs, True), (fields, ashore), (waters, afloat)):
        for seed, cell in claims.items():
            taken = _within(cell, middles) & ground & free
            shapes[seed] = shapely.coverage_union_all(pieces[taken])
            free &= ~taken
    return _in_one_piece({seed: shapes[seed] for seed in seeds})


def simplified(shapes: Shapes) -> Shapes:
    return dict(zip(shapes, shapely.coverage_simplify(list(shapes.values()), SIMPLIFY), strict=True))


def borders(shapes: Shapes) -> dict[tuple[Seed, Seed], Geometry]:
    """What each two regions that meet have in common."""
    seeds, edges = list(shapes), shapely.boundary(list(shapes.values()))
    ones, others = shapely.STRtree(edges).query(edges, "intersects")
    return {
        (seeds[one], seeds[other]): edges[one] & edges[other]
        for one, other in zip(ones, others, strict=True)
        if one < other
    }


def _within(shape: Geometry, points: Any) -> Any:
    shapely.prepare(shape)
    return shapely.contains(shape, points)


def _disc(city: Seed) -> Geometry:
    return shapely.Point(city.points[0]).buffer(CITY_RADIUS, quad_segs=CITY_SIDES // 4)


def _cells(seeds: list[Seed], frame: Geometry) -> Shapes:
    """Each seed's Voronoi cells, with their straight edges bent."""
    owners = [seed for seed in seeds for _ in seed.points]
    points = shapely.multipoints([point for seed in seeds for point in seed.points])
    room = frame.buffer(2 * BEND_EVERY, join_style="mitre")
    cells = defaultdict(list)
    diagram = shapely.voronoi_polygons(points, extend_to=room, ordered=True)
    for seed, cell in zip(owners, diagram.geoms, strict=True):
        cells[seed].append(cell)
    joined = {seed: shapely.union_all(parts) & room for seed, parts in cells.items()}
    return {seed: shapely.transform(cell.segmentize(BEND_EVERY), _bent) for seed, cell in joined.items()}


def _bent(points: Any) -> Any:
    x, y = points.T
    across = sum(height * np.sin(by_y * x + by_x * y) for height, by_x, by_y in BENDS)
    down = sum(height * np.cos(by_x * x - by_y * y) for height, by_x, by_y in BENDS)
    return np.column_stack((x + across, y + down))


def _in_one_piece(shapes: Shapes) -> Shapes:
    """A region keeps its largest part. Any other goes to the like neighbour that it shares most with."""
    whole, scraps = {}, []
    for seed, shape in shapes.items():
        *smaller, whole[seed] = sorted(shapely.get_parts(shape), key=shapely.area)
        scraps += [(seed, part) for part in smaller]
    for origin, scrap in sorted(scraps, key=lambda pair: -pair[1].area):
        shared = {seed: (shape & scrap).length for seed, shape in whole.items() if shape.intersects(scrap)}
        heirs = [seed for seed, length in shared.items() if length and seed.terrain != "city"]
        alike = [seed for seed in heirs if (seed.terrain == "sea") == (origin.terrain == "sea")]
        if heirs:
            heir = max(alike or heirs, key=shared.__getitem__)
            whole[heir] = whole[heir] | scrap
    return whole
