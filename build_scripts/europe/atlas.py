"""Real coastlines, read from TopoJSON, projected and smoothed."""

import json
from collections.abc import Iterator
from itertools import accumulate
from pathlib import Path
from typing import Any, NamedTuple

import shapely
from shapely import Geometry

from build_scripts.europe.sheet import Point, Sheet

NEARBY_DEGREES = shapely.box(-30, 28, 40, 66)
SMOOTHING = (2.0, -3.3, 1.6)  # Closes firths, wears away spits, and joins Sicily to Calabria.
DETAIL = 0.25
LEAST_ISLAND = 22  # In square pixels.
STRAIT_RADIUS = 13


class Coast(NamedTuple):
    frame: Geometry
    land: Geometry
    abroad: Geometry  # Land out of play, which bounds the seas.
    islets: Geometry  # Too small for a region: scenery that lies on a sea.


def read_coast(path: Path, sheet: Sheet) -> Coast:
    """A land mass is in play if a region's seed lies on it."""
    countries, frame = list(_countries(json.loads(path.read_bytes()), sheet)), sheet.frame
    inland = [seed.points[0] for seed in sheet.seeds() if seed.terrain not in ("sea", "city")]
    home = _smoothed([shape for name, shape in countries if name in sheet.countries], frame)
    settled = shapely.multipoints(inland)
    land = shapely.union_all([mass for mass in home if mass.intersects(settled)])
    islets = [mass for mass in home if not mass.intersects(settled)]
    straits = shapely.MultiPoint([sheet.project(*strait) for strait in sheet.straits]).buffer(STRAIT_RADIUS)
    everything = shapely.union_all(_smoothed([shape for _, shape in countries], frame))
    beyond = shapely.get_parts(everything - land - shapely.union_all(islets) - straits)
    abroad = [mass for mass in beyond if mass.intersects(frame.boundary)]
    return Coast(frame, land, shapely.union_all(abroad), shapely.union_all(islets))


def _smoothed(shapes: list[Geometry], frame: Geometry) -> list[Geometry]:
    land = shapely.union_all(shapes)
    for distance in SMOOTHING:
        land = land.buffer(distance, quad_segs=4)
    filled = [shapely.Polygon(mass.exterior).simplify(DETAIL) for mass in shapely.get_parts(land)]
    return [mass for mass in shapely.get_parts(shapely.union_all(filled) & frame) if mass.area > LEAST_ISLAND]


def _countries(topology: dict[str, Any], sheet: Sheet) -> Iterator[tuple[str, Geometry]]:
    arcs = [_decoded(arc, topology["transform"]) for arc in topology["arcs"]]
    for country in topology["objects"]["countries"]["geometries"]:
        polygons = country["arcs"] if country["type"] == "MultiPolygon" else [country["arcs"]]
        for outer_ring, *_holes in polygons:
            ring = [point for index in outer_ring for point in _directed(arcs, index)]
            for part in shapely.get_parts(shapely.Polygon(ring).buffer(0) & NEARBY_DEGREES):
                if not part.is_empty:
                    outline = [sheet.project(*point) for point in part.exterior.coords]
                    yield country["properties"]["name"], shapely.Polygon(outline).buffer(0)


def _decoded(arc: list[list[int]], transform: dict[str, list[float]]) -> list[Point]:
    """An arc is stored as steps on a grid."""
    (across, down), (left, top) = transform["scale"], transform["translate"]
    columns, rows = (accumulate(steps) for steps in zip(*arc, strict=True))
    return [(left + column * across, top + row * down) for column, row in zip(columns, rows, strict=True)]


def _directed(arcs: list[list[Point]], index: int) -> list[Point]:
    return arcs[index] if index >= 0 else arcs[~index][::-1]
