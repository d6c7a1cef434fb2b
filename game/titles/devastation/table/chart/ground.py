"""The map with its lasting colours, in opaque tiles, so that panning it is only copying.

A frame paints few tiles. For the rest it makes do with the tile as it last was, or with a blurred overview.
"""

import math
from collections.abc import Callable, Hashable, Iterable, Mapping
from functools import lru_cache, partial
from itertools import product
from typing import TypeAlias

from pygame import Rect, Surface, transform

from game.titles.devastation.map import RegionId
from game.titles.devastation.table import palette
from game.titles.devastation.table.chart import terrain, washes
from game.titles.devastation.table.chart.camera import Lens, Scale
from game.titles.devastation.table.chart.shapes import Chart, Shape
from game.titles.devastation.table.chart.stint import AWAITED_SECONDS, Stint
from game.titles.devastation.table.chart.terrain import TILE
from game.titles.devastation.table.chart.washes import Coat

Corner: TypeAlias = tuple[int, int]
Coats: TypeAlias = Callable[[Shape], tuple[Coat, ...]]
Colouring: TypeAlias = Mapping[
    RegionId, Hashable
]  # A region's coats follow from its own and its neighbours'.

BUSY_SECONDS = 0.0005  # Of painting, in a frame in which something moves.
IDLE_SECONDS = 0.005  # While a person thinks.
AHEAD = 0.45  # Of the viewport: so much beyond each of its sides is painted before it is dragged into view.
KEPT = 0.9  # And so much is kept once it has been.


class Ground:
    def __init__(self, chart: Chart) -> None:
        self._chart = chart
        self._scale = Scale(1, 1)
        self._window = Rect()
        self._seen: list[Corner] = []
        self._tiles: dict[Corner, Surface] = {}  # As last painted.
        self._fresh: set[Corner] = set()  # Those whose colours still hold.
        self._stand_ins: dict[Corner, Surface] = {}
        self._frozen: dict[Corner, Surface] = {}  # Shown until all that is in view has been painted anew.
        self._colouring: Colouring = {}
        self._coats: dict[Shape, tuple[Coat, ...]] = {}
        self._whole = False  # The tiles cover the whole map.
        self._overview: tuple[Surface, Scale] | None = None

    def freeze(self) -> None:
        """Before a change to the whole map, which would look like a chessboard if it came tile by tile."""
        self._frozen = self._tiles | self._frozen

    def draw(self, lens: Lens, coats_of: Coats, colouring: Colouring, *, idle: bool = False) -> None:
        if lens.scale != self._scale:
            self._rescale(lens.scale)
        self._recolour(colouring, coats_of)
        still, self._window, self._whole = lens.window == self._window, lens.window, lens.whole
        seen = _corners_over(lens.window)
        near = seen if lens.whole or not idle else self._corners_within(AHEAD)
        if seen != self._seen:
            self._seen = seen
            self._forget_all_but(self._corners_within(KEPT))
        if self._overview is None:
            self._paint([corner for corner in seen if corner not in self._tiles], coats_of, Stint())
        awaited = idle and still and self._frozen
        self._paint(seen, coats_of, Stint(AWAITED_SECONDS if awaited else BUSY_SECONDS))
        if idle and still and not awaited and (self._stand_ins or self._fresh.issuperset(seen)):
            self._paint(near, coats_of, Stint(IDLE_SECONDS))
        self._lay(lens)
        lens.canvas.unfinished |= not self._fresh.issuperset(near if idle else seen)

    def _lay(self, lens: Lens) -> None:
        if self._frozen and self._fresh.issuperset(self._seen):
            self._frozen = {}
        for corner in self._seen:
            lens.lay(self._frozen.get(corner) or self._tiles.get(corner) or self._stand_in(corner), corner)

    def _corners_within(self, reach: float) -> list[Corner]:
        window = self._window
        whole = Rect([length * self._scale.map for length in self._chart.frame]).inflate(2 * TILE, 2 * TILE)
        around = window.inflate(2 * reach * window.width, 2 * reach * window.height)
        return _corners_over(around.clip(whole).union(window))

    def _forget_all_but(self, corners: list[Corner]) -> None:
        for corner in (self._tiles.keys() | self._stand_ins.keys()).difference(corners):
            self._tiles.pop(corner, None)
            self._stand_ins.pop(corner, None)
            self._fresh.discard(corner)

    def _recolour(self, colouring: Colouring, coats_of: Coats) -> None:
        if colouring == self._colouring:
            return
        changed = {region for region, _ in colouring.items() ^ self._colouring.items()}
        self._colouring = colouring
        for region in changed.union(*(self._chart.map.neighbours[region] for region in changed)):
            shape = self._chart.shapes[region]
            if shape in self._coats and (coats := coats_of(shape)) != self._coats[shape]:
                self._coats[shape] = coats
                self._fresh.difference_update(_corners_over(washes.extent(shape, self._scale)))

    def _paint(self, corners: Iterable[Corner], coats_of: Coats, stint: Stint) -> None:
        """From the middle of the viewport outwards."""
        middle = self._window.move(-TILE / 2, -TILE / 2).center
        for corner in sorted(set(corners) - self._fresh, key=partial(math.dist, middle)):
            if (tile := self._tile(corner, coats_of, stint)) is None:
                return
            self._tiles[corner] = tile
            self._fresh.add(corner)
            self._stand_ins.pop(corner, None)

    def _tile(self, corner: Corner, coats_of: Coats, stint: Stint) -> Surface | None:
        """None if the stint runs out. The parts that were painted are kept for the next."""
        if not stint.allows_more():
            return None
        bare, area, layers = terrain.tile(self._chart, self._scale, corner), Rect(corner, (TILE, TILE)), []
        for shape, part in _parts_on(self._chart, self._scale, corner):
            if shape not in self._coats:
                self._coats[shape] = coats_of(shape)
            for coat in self._coats[shape]:
                if (art := washes.picture(coat, self._scale, part, stint)) is None:
                    return None
                layers.append((art, (part.left - area.left, part.top - area.top)))
        tile = bare.copy() if layers else bare
        tile.fblits(layers)
        return tile

    def _rescale(self, scale: Scale) -> None:
        if self._whole:
            overview = Surface([side * self._scale.map for side in self._chart.frame.size]).convert()
            overview.fblits([(tile, corner) for corner, tile in (self._stand_ins | self._tiles).items()])
            self._overview = overview, self._scale
        self._scale, self._tiles, self._stand_ins, self._fresh = scale, {}, {}, set()
        self._frozen = {}

    def _stand_in(self, corner: Corner) -> Surface:
        if corner not in self._stand_ins:
            assert self._overview
            overview, scale = self._overview
            shrink = scale.map / self._scale.map
            patch = Surface((max(1, round(TILE * shrink)),) * 2, 0, overview)
            patch.fill(palette.DESK)
            patch.blit(overview, (-round(corner[0] * shrink), -round(corner[1] * shrink)))
            self._stand_ins[corner] = transform.scale(patch, (TILE, TILE))
        return self._stand_ins[corner]


def tiles_seen(lens: Lens) -> object:
    """The ground need not be drawn again while this stays the same."""
    window = lens.window
    edges = (window.left, window.top, window.right - 1, window.bottom - 1)
    return lens.scale, [edge // TILE for edge in edges]


def _corners_over(area: Rect) -> list[Corner]:
    across = range(area.left // TILE * TILE, area.right, TILE)
    return list(product(across, range(area.top // TILE * TILE, area.bottom, TILE)))


@lru_cache(maxsize=1024)
def _parts_on(chart: Chart, scale: Scale, corner: Corner) -> list[tuple[Shape, Rect]]:
    """Each region that reaches a tile, and where."""
    area = Rect(corner, (TILE, TILE))
    parts = (
        (shape, washes.extent(shape, scale).clip(area))
        for shape in terrain.shapes_near(chart, scale, area, 2)
    )
    return [(shape, part) for shape, part in parts if part]
