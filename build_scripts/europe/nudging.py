"""Finds what a player could misread on a map, and nudges seeds until nothing is left."""

import math
import random
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple, TypeAlias

import shapely
import yaml
from shapely import Geometry

from build_scripts.europe.atlas import Coast
from build_scripts.europe.carving import Shapes, borders, carve, simplified
from build_scripts.europe.sheet import Point, Seed

Nudges: TypeAlias = dict[str, Point]

HEADING = (
    "# Written by the generator: how far it has moved each seed, in pixels, to keep every border plain.\n"
)

SHORTEST_BORDER = 7
NARROWEST_GAP = 3
TOKEN_RADIUS = 11.5
CIRCLE_TOLERANCE = 0.2  # In finding the largest circle that a region holds.
CITY_NEIGHBOURS = 3
FARTHEST = {"city": 7, "sea": 36}
FARTHEST_LAND = 13
STRIDE = 0.4  # Of a seed's farthest nudge.
LOCALITY = 75  # A nudge seldom changes the map farther off than this, so distant faults are tried together.
MOST_ROUNDS = 1500


class Fault(NamedTuple):
    words: str
    place: Point
    size: float


def read_nudges(path: Path) -> Nudges:
    kept = yaml.safe_load(path.read_text(encoding="utf-8")) if path.exists() else None
    return {name: (x, y) for name, (x, y) in (kept or {}).items()}


def write_nudges(path: Path, nudges: Nudges) -> None:
    lines = [f"{name}: [{x}, {y}]\n" for name, (x, y) in sorted(nudges.items())]
    path.write_text(HEADING + "".join(lines), encoding="utf-8")


def drawn(seeds: list[Seed], nudges: Nudges, coast: Coast) -> Shapes:
    return simplified(carve([seed.moved(nudges.get(seed.id, (0, 0))) for seed in seeds], coast))


def settle(seeds: list[Seed], nudges: Nudges, coast: Coast) -> Iterator[tuple[Nudges, list[Fault]]]:
    """Yields each improvement, with the faults that remain."""
    rng = random.Random(0)
    shapes = drawn(seeds, nudges, coast)
    faults = find_faults(shapes)
    yield nudges, faults
    for _ in range(MOST_ROUNDS):
        if not faults:
            return
        tries = {fault: _try_near(fault, shapes, nudges, rng) for fault in _far_apart(faults, rng)}
        after = find_faults(drawn(seeds, nudges | dict(tries.values()), coast))
        helpful = dict(tried for at, tried in tries.items() if _badness(after, at) < _badness(faults, at))
        if not helpful:
            continue
        new_shapes = drawn(seeds, nudges | helpful, coast)
        after = find_faults(new_shapes)
        if _badness(after) < _badness(faults):
            nudges, shapes, faults = nudges | helpful, new_shapes, after
            yield nudges, faults


def find_faults(shapes: Shapes) -> list[Fault]:
    shared = {pair: line for pair, line in borders(shapes).items() if line.length}
    return [
        *_short_borders(shared),
        *_near_misses(shapes, shared),
        *_cramped(shapes),
        *_cut_off(shapes, shared),
    ]


def _short_borders(shared: dict[tuple[Seed, Seed], Geometry]) -> Iterator[Fault]:
    for (one, other), line in shared.items():
        place = line.centroid.coords[0]
        if one.terrain == other.terrain == "city":
            yield Fault(f"{one.name} touches {other.name}", place, line.length)
        elif line.length < SHORTEST_BORDER:
            yield Fault(f"{one.name} barely borders {other.name}", place, SHORTEST_BORDER - line.length)


def _near_misses(shapes: Shapes, shared: dict[tuple[Seed, Seed], Geometry]) -> Iterator[Fault]:
    seeds, areas = list(shapes), list(shapes.values())
    for one, other in shapely.STRtree(areas).query(areas, "dwithin", NARROWEST_GAP).T:
        if one < other and (seeds[one], seeds[other]) not in shared:
            gap = shapely.shortest_line(areas[one], areas[other])
            words = f"{seeds[one].name} almost borders {seeds[other].name}"
            yield Fault(words, gap.coords[0], SHORTEST_BORDER - gap.length)


def _cramped(shapes: Shapes) -> Iterator[Fault]:
    radii = shapely.maximum_inscribed_circle(list(shapes.values()), CIRCLE_TOLERANCE)
    for seed, radius in zip(shapes, radii, strict=True):
        if radius.length < TOKEN_RADIUS:
            size = SHORTEST_BORDER * (TOKEN_RADIUS - radius.length)
            yield Fault(f"{seed.name} cannot hold a token", radius.coords[0], size)


def _cut_off(shapes: Shapes, shared: dict[tuple[Seed, Seed], Geometry]) -> Iterator[Fault]:
    neighbours = Counter(seed for pair in shared for seed in pair)
    for seed in shapes:
        if seed.terrain == "city" and neighbours[seed] < CITY_NEIGHBOURS:
            yield Fault(f"{seed.name} has too few neighbours", seed.points[0], 2 * SHORTEST_BORDER)


def _badness(faults: list[Fault], near: Fault | None = None) -> float:
    return sum(
        1 + fault.size for fault in faults if not near or math.dist(fault.place, near.place) < LOCALITY
    )


def _far_apart(faults: list[Fault], rng: random.Random) -> list[Fault]:
    chosen: list[Fault] = []
    for fault in rng.sample(faults, len(faults)):
        if all(math.dist(fault.place, other.place) > 2 * LOCALITY for other in chosen):
            chosen.append(fault)
    return chosen


def _try_near(fault: Fault, shapes: Shapes, nudges: Nudges, rng: random.Random) -> tuple[str, Point]:
    place = shapely.Point(fault.place)
    seed = rng.choice([seed for seed, shape in shapes.items() if shape.dwithin(place, 2 * TOKEN_RADIUS)])
    farthest = FARTHEST.get(seed.terrain, FARTHEST_LAND)
    x, y = (offset + rng.gauss(0, STRIDE * farthest) for offset in nudges.get(seed.id, (0, 0)))
    excess = max(1, math.hypot(x, y) / farthest)
    return seed.id, (round(x / excess, 1), round(y / excess, 1))
