"""Where things lie on the stage. A world's hexes are fitted to its inset from the map's own coordinates."""

import math
from functools import partial

from pygame import FRect

from game.engine.players import Seat
from game.titles.darien.content.board import Map
from game.titles.darien.content.terms import HORSEMEN, SHIP, HexId, Horseman, WorldId
from game.ui.layout import Point, box

ROOT_3 = math.sqrt(3)

CARD = FRect(12, 77, 530, 58)
TRACK = FRect(550, 77, 944, 58)
CHART = FRect(12, 142, 1482, 830)
ACTION_BAR = FRect(12, 981, 1482, 88)
COLUMN = FRect(1506, 77, 402, 992)
COMPANY_HEIGHT = 100
COMPANY_PITCH = 106

INSET_SIZE = (732, 406)
INSET_MARGIN = 6
CLOCKWISE = ((0, 0), (1, 0), (1, 1), (0, 1))  # Column and row.
INSETS = [
    FRect(
        CHART.left + INSET_MARGIN + column * (INSET_SIZE[0] + INSET_MARGIN),
        CHART.top + INSET_MARGIN + row * (INSET_SIZE[1] + INSET_MARGIN),
        *INSET_SIZE,
    )
    for column, row in CLOCKWISE
]

# Within an inset.
CARTOUCHE = FRect(14, 14, 168, 68)
FIELD = FRect(120, 110, 504, 286)
COMPASS = (66, 332)
COMPASS_SIDE = 112
HORSEMAN = (72, 250)
CARIBBEAN = (438, 60)
SCOTLAND = (590, 60)
SHADOW_COLUMN = 654
CALAMITY_COLUMN = 702
FIRST_SHADOW = 166
SHADOW_PITCH = 64
LARGEST_RADIUS = 66


def at(inset: int, point: Point) -> Point:
    return INSETS[inset].left + point[0], INSETS[inset].top + point[1]


def company(seat: Seat) -> FRect:
    return FRect(COLUMN.left, COLUMN.top + seat * COMPANY_PITCH, COLUMN.width, COMPANY_HEIGHT)


def panel(players: int) -> FRect:
    top = COLUMN.top + players * COMPANY_PITCH
    return FRect(COLUMN.left, top, COLUMN.width, COLUMN.bottom - top)


class Hexes:
    """A map's hexes, point upward, as large as fit a rectangle."""

    def __init__(self, map: Map, room: FRect) -> None:
        unit = {hex.id: (ROOT_3 * (hex.q + hex.r / 2), 1.5 * hex.r) for hex in map.hexes}
        xs, ys = zip(*unit.values(), strict=True)
        width, height = max(xs) - min(xs) + ROOT_3, max(ys) - min(ys) + 2
        self.radius: float = min(room.width / width, room.height / height, LARGEST_RADIUS)
        left = room.centerx - self.radius * (max(xs) + min(xs)) / 2
        top = room.top + self.radius * (1 - min(ys))
        self.centres: dict[HexId, Point] = {
            id: (left + self.radius * x, top + self.radius * y) for id, (x, y) in unit.items()
        }

    def rect(self, hex: HexId) -> FRect:
        return box(self.centres[hex], ROOT_3 * self.radius, 2 * self.radius)

    def covers(self, hex: HexId, point: Point) -> bool:
        x, y = self.centres[hex]
        across, down = abs(point[0] - x), abs(point[1] - y)
        return across <= ROOT_3 * self.radius / 2 and down <= self.radius - across / ROOT_3


class Inset:
    """One world's quarter of the chart."""

    def __init__(self, map: Map, index: int) -> None:
        self.rect = INSETS[index]
        self.at = partial(at, index)
        self.hexes = Hexes(map, FIELD.move(self.rect.topleft))
        self.cartouche = CARTOUCHE.move(self.rect.topleft)
        self.compass = self.at(COMPASS)

    def ship(self, in_caribbean: bool) -> Point:
        return self.at(CARIBBEAN if in_caribbean else SCOTLAND)

    def stand(self, hex: HexId) -> Point:
        """Where a Scot is, ashore or ready to land."""
        return self.ship(in_caribbean=True) if hex == SHIP else self.hexes.centres[hex]

    def shadow(self, horseman: Horseman) -> Point:
        return self.at((SHADOW_COLUMN, FIRST_SHADOW + HORSEMEN.index(horseman) * SHADOW_PITCH))

    def calamity(self, horseman: Horseman) -> Point:
        return self.rect.left + CALAMITY_COLUMN, self.shadow(horseman)[1]

    @property
    def other_row(self) -> FRect:
        """The half of the chart that a sheet may cover and leave this world in sight."""
        half = FRect(CHART.topleft, (CHART.width, CHART.height / 2))
        return half.move(0, half.height) if self.rect.centery < CHART.centery else half


def insets(map: Map) -> dict[WorldId, Inset]:
    return {world.id: Inset(map, index) for index, world in enumerate(map.worlds)}
