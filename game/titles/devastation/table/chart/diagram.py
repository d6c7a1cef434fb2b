"""A map with no polygons is shown as discs, which the chart joins with lines."""

import math
from typing import TypeAlias

from msgspec.structs import replace

from game.titles.devastation.map import Map, RegionId
from game.ui.layout import Point

Layout: TypeAlias = tuple[dict[RegionId, Point], Point]  # The anchors, and the frame.

PITCH = 100
CLOSEST = 76  # Between two neighbours that were placed by hand.
LARGEST = 50_000  # Across a whole map.
RADIUS = 34
SIDES = 32
LEAST_CELLS = (8, 6)
STAGGER = 0.22  # Of the pitch: a link between two discs then seldom runs through a third.


def laid_out(sketch: Map) -> Map:
    anchors, frame = _as_placed(sketch) or _in_columns(sketch)
    regions = (
        replace(region, anchor=anchors[region.id], label=None, polygons=(_disc(anchors[region.id]),))
        for region in sketch.regions
    )
    return replace(sketch, regions=tuple(regions), frame=frame, out_of_play=())


def _as_placed(sketch: Map) -> Layout | None:
    """If every region has an anchor of its own. They are scaled so that the discs fit between them."""
    given = {region.id: region.anchor for region in sketch.regions if region.anchor}
    if len(set(given.values())) < len(sketch.regions):
        return None
    gaps = (math.dist(given[one], given[other]) for one in given for other in sketch.neighbours[one])
    (left, right), (top, bottom) = ((min(axis), max(axis)) for axis in zip(*given.values(), strict=True))
    extent = max(right - left, bottom - top)
    scale = min(CLOSEST / min(gaps, default=extent), LARGEST / extent)
    anchors = {
        region: (PITCH + (x - left) * scale, PITCH + (y - top) * scale) for region, (x, y) in given.items()
    }
    return anchors, (2 * PITCH + (right - left) * scale, 2 * PITCH + (bottom - top) * scale)


def _in_columns(sketch: Map) -> Layout:
    columns = _columns(sketch)
    width = PITCH * max(LEAST_CELLS[0], len(columns) + 1)
    height = PITCH * max(LEAST_CELLS[1], *(len(column) + 1 for column in columns))
    anchors = {}
    for across, column in enumerate(columns):
        for down, region in enumerate(column):
            x = across - (len(columns) - 1) / 2 + STAGGER * (down % 2)
            y = down - (len(column) - 1) / 2
            anchors[region] = (width / 2 + PITCH * x, height / 2 + PITCH * y)
    return anchors, (width, height)


def _columns(sketch: Map) -> list[list[RegionId]]:
    """Each column is one border farther from the first region. Parts that are not joined follow on."""
    columns: list[list[RegionId]] = []
    placed: set[RegionId] = set()
    for start in sketch.region:
        if start not in placed:
            distances = sketch.distances([start])
            placed.update(distances)
            steps = range(max(distances.values()) + 1)
            columns += ([region for region, far in distances.items() if far == step] for step in steps)
    return columns


def _disc(centre: Point) -> str:
    angles = (math.tau * side / SIDES for side in range(SIDES))
    return " ".join(
        f"{centre[0] + RADIUS * math.cos(at):.2f},{centre[1] + RADIUS * math.sin(at):.2f}" for at in angles
    )
