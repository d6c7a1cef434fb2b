"""Real coastlines, read from TopoJSON, projected and smoothed."""

import json
import math
from collections.abc import Iterator
from itertools import accumulate
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias

import shapely
from shapely import Geometry

Point: TypeAlias = tuple[float, float]

WIDTH, HEIGHT = 980, 675
FRAME = shapely.box(0, 0, WIDTH, HEIGHT)
CENTRE_DEGREES = (4.0, 47.5)
CENTRE = (490, 337)
EARTH_KM = 6371
KM_PER_PIXEL = 3.85
STRETCH = 1.33  # East to west, since the window is wide and every region must hold a token.
NEARBY_DEGREES = shapely.box(-30, 28, 40, 66)

IN_PLAY = {
    *("United Kingdom", "Ireland", "France", "Monaco", "Spain", "Portugal", "Andorra"),
    *("Belgium", "Netherlands", "Luxembourg", "Germany", "Denmark", "Switzerland", "Liechtenstein"),
    *("Austria", "Czechia", "Slovenia", "Italy", "San Marino", "Vatican"),
}
SMOOTHING = (2.0, -3.3, 1.6)  # Closes firths, wears away spits, and joins Sicily to Calabria.
DETAIL = 0.25
LEAST_ISLAND = 22  # In square pixels.
STRAITS = ((-5.6, 35.95), (12.7, 55.8))  # Gibraltar and the Sound, widened so that they can be seen.
STRAIT_RADIUS = 13


class Coast(NamedTuple):
    land: Geometry
    abroad: Geometry  # Land out of play, which bounds the seas.
    islets: Geometry  # Too small for a region: scenery that lies on a sea.


def project(longitude: float, latitude: float) -> Point:
    """Lambert's azimuthal equal-area projection."""
    east = math.radians(longitude - CENTRE_DEGREES[0])
    north, middle = math.radians(latitude), math.radians(CENTRE_DEGREES[1])
    nearness = math.sin(middle) * math.sin(north) + math.cos(middle) * math.cos(north) * math.cos(east)
    scale = EARTH_KM / KM_PER_PIXEL * math.sqrt(2 / (1 + nearness))
    x = math.cos(north) * math.sin(east)
    y = math.cos(middle) * math.sin(north) - math.sin(middle) * math.cos(north) * math.cos(east)
    return CENTRE[0] + STRETCH * scale * x, CENTRE[1] - scale * y


def read_coast(path: Path, inland: list[Point]) -> Coast:
    """A land mass is in play if one of the `inland` points lies on it."""
    countries = list(_countries(json.loads(path.read_bytes())))
    home = _smoothed([shape for name, shape in countries if name in IN_PLAY])
    settled = shapely.multipoints(inland)
    land = shapely.union_all([mass for mass in home if mass.intersects(settled)])
    islets = [mass for mass in home if not mass.intersects(settled)]
    straits = shapely.multipoints([project(*strait) for strait in STRAITS]).buffer(STRAIT_RADIUS)
    everything = shapely.union_all(_smoothed([shape for _, shape in countries]))
    beyond = shapely.get_parts(everything - land - shapely.union_all(islets) - straits)
    abroad = [mass for mass in beyond if mass.intersects(FRAME.boundary)]
    return Coast(land, shapely.union_all(abroad), shapely.union_all(islets))


def _smoothed(shapes: list[Geometry]) -> list[Geometry]:
    land = shapely.union_all(shapes)
    for distance in SMOOTHING:
        land = land.buffer(distance, quad_segs=4)
    filled = [shapely.Polygon(mass.exterior).simplify(DETAIL) for mass in shapely.get_parts(land)]
    return [mass for mass in shapely.get_parts(shapely.union_all(filled) & FRAME) if mass.area > LEAST_ISLAND]


def _countries(topology: dict[str, Any]) -> Iterator[tuple[str, Geometry]]:
    arcs = [_decoded(arc, topology["transform"]) for arc in topology["arcs"]]
    for country in topology["objects"]["countries"]["geometries"]:
        polygons = country["arcs"] if country["type"] == "MultiPolygon" else [country["arcs"]]
        for outer_ring, *_holes in polygons:
            ring = [point for index in outer_ring for point in _directed(arcs, index)]
            for part in shapely.get_parts(shapely.Polygon(ring).buffer(0) & NEARBY_DEGREES):
                if not part.is_empty:
                    outline = [project(*point) for point in part.exterior.coords]
                    yield country["properties"]["name"], shapely.Polygon(outline).buffer(0)


def _decoded(arc: list[list[int]], transform: dict[str, list[float]]) -> list[Point]:
    """An arc is stored as steps on a grid."""
    (across, down), (left, top) = transform["scale"], transform["translate"]
    columns, rows = (accumulate(steps) for steps in zip(*arc, strict=True))
    return [(left + column * across, top + row * down) for column, row in zip(columns, rows, strict=True)]


def _directed(arcs: list[list[Point]], index: int) -> list[Point]:
    return arcs[index] if index >= 0 else arcs[~index][::-1]
