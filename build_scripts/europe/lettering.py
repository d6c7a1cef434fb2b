"""Where the tokens stand and the cities' names go, so that neither hides the other."""

import math

import shapely
from shapely import Geometry

from build_scripts.europe.carving import CITY_RADIUS, Shapes
from build_scripts.europe.nudging import CIRCLE_TOLERANCE, TOKEN_RADIUS
from build_scripts.europe.sheet import Point, Seed

LETTER_WIDTH = 6.3
LINE_HEIGHT = 11
DIRECTIONS = 16
ENOUGH_ROOM = 20  # A token with this much around it stands as near to its seed as it can.
SNUG = 0.9  # Otherwise it keeps this share of the most room that it could have.
MISSILE = (7, -18, 20, 6)  # Its left, top, right and bottom, from the middle of its token.
CROWDING_COST = 40
STRAY_COST = 0.08  # For each pixel between the middles of a city and its name.
OVER_LAND_COST = 0.002  # For each square pixel: a name reads best over the sea.


def place(shapes: Shapes, frame: Geometry) -> tuple[dict[Seed, Point], dict[Seed, Point]]:
    """Each region's anchor, and each city's label."""
    cities = [seed for seed in shapes if seed.terrain == "city"]
    room = {seed: shape for seed, shape in shapes.items() if seed not in cities}
    taken = shapely.union_all([_pieces(city.points[0]) for city in cities] + [frame.boundary.buffer(1)])
    labels = {}
    for city in cities:
        label = min(_candidates(city), key=lambda label: _cost(label, room, taken) + _stray(label, city))
        labels[city] = label.centroid.coords[0]
        taken |= label
        room = {seed: shape - _shadow(label) for seed, shape in room.items()}
    anchors = {seed: _anchor(seed, room[seed]) if seed in room else seed.points[0] for seed in shapes}
    return anchors, labels


def _pieces(anchor: Point) -> Geometry:
    (x, y), (left, top, right, bottom) = anchor, MISSILE
    return shapely.Point(anchor).buffer(TOKEN_RADIUS) | shapely.box(x + left, y + top, x + right, y + bottom)


def _shadow(label: Geometry) -> Geometry:
    """The label, and the strip to its left where a token's missile would run into it."""
    left, top, right, bottom = label.bounds
    _, _, reach, _ = MISSILE
    return shapely.box(left - (reach - TOKEN_RADIUS), top, right, bottom + 1)


def _candidates(city: Seed) -> list[Geometry]:
    """Boxes all round the disc, starting below it."""
    x, y = city.points[0]
    half_width, half_height = LETTER_WIDTH * len(city.name) / 2, LINE_HEIGHT / 2
    track = shapely.box(x - half_width, y - half_height, x + half_width, y + half_height).buffer(CITY_RADIUS)
    boxes = []
    for step in range(DIRECTIONS):
        angle = math.tau * step / DIRECTIONS
        far = (x + track.length * math.sin(angle), y + track.length * math.cos(angle))
        across, down = (shapely.LineString([(x, y), far]) & track.boundary).coords[0]
        boxes.append(
            shapely.box(across - half_width, down - half_height, across + half_width, down + half_height)
        )
    return boxes


def _cost(label: Geometry, room: Shapes, taken: Geometry) -> float:
    cost = CROWDING_COST * (label & taken).area
    for seed, shape in room.items():
        if shape.intersects(_shadow(label)):
            left = shapely.maximum_inscribed_circle(shape - _shadow(label), CIRCLE_TOLERANCE).length
            cost += CROWDING_COST * max(0, TOKEN_RADIUS - left)
            cost += OVER_LAND_COST * (label & shape).area * (seed.terrain != "sea")
    return float(cost)


def _stray(label: Geometry, city: Seed) -> float:
    return STRAY_COST * math.dist(label.centroid.coords[0], city.points[0])


def _anchor(seed: Seed, room: Geometry) -> Point:
    most = shapely.maximum_inscribed_circle(room, CIRCLE_TOLERANCE / 2).length
    core = room.buffer(-min(ENOUGH_ROOM, SNUG * most))
    x, y = shapely.shortest_line(core, shapely.multipoints(seed.points).centroid).coords[0]
    return x, y
