"""The text of map.yaml."""

from collections.abc import Iterator

import shapely
from shapely import Geometry

from build_scripts.europe import lettering
from build_scripts.europe.atlas import Coast
from build_scripts.europe.carving import GRID, Shapes, borders
from build_scripts.europe.sheet import Point, Sheet

HEADING = """\
# Written by `python -m build_scripts.europe`, whose NOTICE gives the source and licence of the coastlines.
name: {name}
credit: The map is ours. Its coasts are from Natural Earth, by way of Michael Bostock's world-atlas.
frame: [{frame[0]}, {frame[1]}]"""
SCENERY_DETAIL = 0.6
UNDERLAP = 1  # Scenery runs on under its neighbours, so that no seam shows.


def map_text(sheet: Sheet, shapes: Shapes, coast: Coast) -> str:
    heading = HEADING.format(name=sheet.name, frame=_on_grid(sheet.size))
    return "".join(f"{line}\n" for line in (heading, *_out_of_play(shapes, coast), *_regions(shapes, coast)))


def _out_of_play(shapes: Shapes, coast: Coast) -> Iterator[str]:
    cities = shapely.union_all([shape for seed, shape in shapes.items() if seed.terrain == "city"])
    scenery = (coast.abroad.buffer(UNDERLAP) | coast.islets) - cities
    yield "out_of_play:"
    for mass in shapely.get_parts(shapely.clip_by_rect(scenery, *coast.frame.bounds)):
        yield f"  - {_ring(mass.exterior.simplify(SCENERY_DETAIL))}"


def _regions(shapes: Shapes, coast: Coast) -> Iterator[str]:
    pairs = [pair for pair, line in borders(shapes).items() if line.length]
    pairs += [(other, one) for one, other in pairs]
    anchors, labels = lettering.place(shapes, coast.frame)
    yield "regions:"
    for seed, shape in shapes.items():
        yield f"  - id: {seed.id}"
        yield f"    name: {seed.name}"
        yield f"    terrain: {seed.terrain}"
        yield f"    neighbours: [{', '.join(sorted(other.id for one, other in pairs if one == seed))}]"
        yield f"    anchor: {list(_on_grid(anchors[seed]))}"
        if seed in labels:
            yield f"    label: {list(_on_grid(labels[seed]))}"
        yield "    polygons:"
        yield from (f"      - {_ring(ring)}" for ring in shapely.get_rings(shape))


def _on_grid(point: Point) -> tuple[int, int]:
    return round(point[0] / GRID), round(point[1] / GRID)


def _ring(ring: Geometry) -> str:
    corners = (_on_grid(point) for point in ring.coords[:-1])
    return '"' + " ".join(f"{x},{y}" for x, y in corners) + '"'
