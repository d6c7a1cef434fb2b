"""A position may bring a map with no geometry. It is shown as discs, which the chart joins with lines."""

import math

from msgspec.structs import replace

from game.titles.devastation.map import Map, RegionId
from game.ui.layout import Point

PITCH = 100
RADIUS = 34
SIDES = 32
LEAST_CELLS = (8, 6)
STAGGER = 0.22  # Of the pitch: a link between two discs then seldom runs through a third.


def laid_out(sketch: Map) -> Map:
    columns = _columns(sketch)
    width = PITCH * max(LEAST_CELLS[0], len(columns) + 1)
    height = PITCH * max(LEAST_CELLS[1], *(len(column) + 1 for column in columns))
    anchors = {}
    for across, column in enumerate(columns):
        for down, region in enumerate(column):
            x = across - (len(columns) - 1) / 2 + STAGGER * (down % 2)
            y = down - (len(column) - 1) / 2
            anchors[region] = (width / 2 + PITCH * x, height / 2 + PITCH * y)
    regions = (
        replace(region, anchor=anchors[region.id], polygons=(_disc(anchors[region.id]),))
        for region in sketch.regions
    )
    return replace(sketch, regions=tuple(regions), frame=(width, height))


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
