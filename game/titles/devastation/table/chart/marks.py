"""Rings, arrows and dots, which point things out on the map."""

import math
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from game.titles.devastation.map import RegionId
from game.titles.devastation.table import palette, pieces
from game.titles.devastation.table.chart import names
from game.titles.devastation.table.chart.camera import Lens
from game.ui import typeset
from game.ui.layout import Point, box
from game.ui.theme import Colour

DOT = 11
LARGE_DOT = 20
CLAIM_OFFSETS = ((-22, -27), (-38, 0), (0, -31), (-22, 29), (22, 29), (0, 32), (38, 0))
SKULL = 17
SKULL_OFFSET = (-16, 12)
ARC_HEIGHT = 70
ARC_RISE = 0.3  # And this share of the distance.
TRAJECTORY_DOTS = 18


class Ring(NamedTuple):
    colour: Colour
    across: float
    look: pieces.RingLook = "bold"


READY = Ring(palette.CHALK, 62, "dashed")
SELECTED = Ring(palette.CHALK, 66)
ENEMY = Ring(palette.DANGER, 62, "sights")
SIGHTS = Ring(palette.CHALK, 66, "sights")


def ring(lens: Lens, region: RegionId, kind: Ring) -> None:
    art = pieces.ring(kind.colour, _pixels(lens, kind.across), kind.look)
    lens.stand(art, lens.chart.shapes[region].anchor)


def dot(lens: Lens, region: RegionId, across: float) -> None:
    lens.stand(pieces.dot(palette.CHALK, _pixels(lens, across)), lens.chart.shapes[region].anchor)


def skull(lens: Lens, region: RegionId) -> None:
    """Beside a token that would be lost."""
    anchor = lens.chart.shapes[region].anchor
    lens.stand(pieces.dot(palette.INK, _pixels(lens, SKULL + DOT / 2)), anchor, SKULL_OFFSET)
    lens.stand(typeset.icon("skull", _pixels(lens, SKULL), palette.CHALK), anchor, SKULL_OFFSET)


def claim(lens: Lens, regions: Sequence[RegionId], armies: int) -> None:
    """By the region in the middle of an empire, on the side where it hides the least."""
    anchors = [lens.chart.shapes[region].anchor for region in regions]
    middle = [sum(axis) / len(anchors) for axis in zip(*anchors, strict=True)]
    anchor = min(anchors, key=partial(math.dist, middle))
    scale, piece = lens.scale.map, lens.scale.piece
    art, taken = pieces.badge(f"+{armies}", max(piece, lens.scale.unit)), names.crowd(lens.chart, lens.scale)

    def hidden(offset: Point) -> float:
        rect = box((anchor[0] * scale + offset[0] * piece, anchor[1] * scale + offset[1] * piece), *art.size)
        return sum(math.prod(rect.clip(taken[index]).size) for index in rect.collidelistall(taken))

    lens.stand(art, anchor, min(CLAIM_OFFSETS, key=hidden))


def arrow(lens: Lens, source: RegionId, target: RegionId, colour: Colour) -> None:
    (x1, y1), (x2, y2) = lens.chart.shapes[source].anchor, lens.chart.shapes[target].anchor
    run = (x2 - x1) * lens.scale.map, (y2 - y1) * lens.scale.map
    lens.stand(pieces.arrow(run, colour, lens.scale.piece), ((x1 + x2) / 2, (y1 + y2) / 2))


def trajectory(lens: Lens, site: RegionId, target: RegionId) -> None:
    art = pieces.dot(palette.CHALK, _pixels(lens, DOT))
    for step in range(2, TRAJECTORY_DOTS - 1):
        lens.stand(art, lens.to_map(along_flight(lens, site, target, step / TRAJECTORY_DOTS)))


def along_flight(lens: Lens, site: RegionId, target: RegionId, share: float) -> Point:
    """On the screen. The arc flattens so as to stay below the top bar."""
    (x1, y1), (x2, y2) = lens.spot(site), lens.spot(target)
    headroom = max(ARC_HEIGHT / 2, min(y1, y2) - lens.viewport.top)
    height = min(headroom, ARC_HEIGHT + ARC_RISE * math.hypot(x2 - x1, y2 - y1))
    return x1 + (x2 - x1) * share, y1 + (y2 - y1) * share - 4 * height * share * (1 - share)


def _pixels(lens: Lens, units: float) -> int:
    return max(2, round(units * lens.scale.piece))
