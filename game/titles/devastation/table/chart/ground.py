"""The map with its lasting colours, in opaque tiles, so that panning it is only copying.

A frame paints few tiles. For the rest it makes do with the tile as it last was, or with a blurred overview.
"""

import math
import time
from collections.abc import Callable
from functools import cache, lru_cache, partial
from itertools import product
from typing import TypeAlias

from pygame import Rect, Surface, transform

from game.titles.devastation.table import palette
from game.titles.devastation.table.chart import terrain, washes
from game.titles.devastation.table.chart.camera import Lens, Scale
from game.titles.devastation.table.chart.shapes import Chart, Shape
from game.titles.devastation.table.chart.terrain import TILE
from game.titles.devastation.table.chart.washes import Coat
from game.ui.cache import ART_CACHE

Corner: TypeAlias = tuple[int, int]
Coats: TypeAlias = Callable[[Shape], tuple[Coat, ...]]

PAINTING_SECONDS = 0.001  # No more is begun once a frame has spent this long.


class Ground:
    def __init__(self, chart: Chart) -> None:
        self._chart = chart
        self._scale = Scale(1, 1)
        self._tiles: dict[Corner, Surface] = {}  # As last shown.
        self._fresh: set[Corner] = set()  # Those that are not stand-ins.
        self._colouring: object = None
        self._whole = False  # They cover the whole map.
        self._overview: tuple[Surface, Scale] | None = None
        self._deadline = 0.0

    def draw(self, lens: Lens, coats_of: Coats, colouring: object = None) -> None:
        """While `colouring` stays equal, so do the coats."""
        if lens.scale != self._scale:
            self._rescale(lens.scale)
        if colouring != self._colouring:
            self._colouring, self._fresh = colouring, set()
        window, coats_of = lens.window, cache(coats_of)
        spans = ((window.left, window.right), (window.top, window.bottom))
        corners = [
            (x, y) for x, y in product(*(range(low // TILE * TILE, high, TILE) for low, high in spans))
        ]
        self._fresh.intersection_update(corners)
        self._tiles = {corner: self._tiles[corner] for corner in corners if corner in self._tiles}
        self._deadline = time.perf_counter() + PAINTING_SECONDS
        middle = window.move(-TILE / 2, -TILE / 2).center
        for corner in sorted(set(corners) - self._fresh, key=partial(math.dist, middle)):
            self._refresh(corner, coats_of)
        for corner in corners:
            lens.lay(self._tiles[corner], corner)
        lens.canvas.unfinished |= len(self._fresh) < len(corners)
        self._whole = lens.whole

    def _refresh(self, corner: Corner, coats_of: Coats) -> None:
        can_wait = bool(self._overview) or corner in self._tiles
        if tile := self._tile(corner, self._coats_on(corner, coats_of), hurried=can_wait):
            self._tiles[corner] = tile
            self._fresh.add(corner)
        elif corner not in self._tiles:
            self._tiles[corner] = self._blurred(corner)

    def _coats_on(self, corner: Corner, coats_of: Coats) -> tuple[Coat, ...]:
        return tuple(
            coat for shape in _shapes_on(self._chart, self._scale, corner) for coat in coats_of(shape)
        )

    def _tile(self, corner: Corner, coats: tuple[Coat, ...], *, hurried: bool) -> Surface | None:
        """None if it would take too long. The parts that were painted are kept for the next frame."""
        key = (self._chart, self._scale, corner, coats)
        if tile := ART_CACHE.get(key):
            return tile
        if hurried and self._late:
            return None
        bare, area, layers = terrain.tile(self._chart, self._scale, corner), Rect(corner, (TILE, TILE)), []
        for coat in coats:
            if hurried and self._late:
                return None
            if part := washes.extent(coat.shape, self._scale).clip(area):
                art = washes.picture(coat, self._scale, part.topleft, part.size)
                layers.append((art, (part.left - area.left, part.top - area.top)))
        tile = bare.copy()
        tile.fblits(layers)
        return ART_CACHE.put(key, tile)

    @property
    def _late(self) -> bool:
        return time.perf_counter() > self._deadline

    def _rescale(self, scale: Scale) -> None:
        if self._whole:
            overview = Surface([side * self._scale.map for side in self._chart.frame.size]).convert()
            overview.fblits([(tile, corner) for corner, tile in self._tiles.items()])
            self._overview = overview, self._scale
        self._scale, self._tiles, self._fresh, self._whole = scale, {}, set(), False

    def _blurred(self, corner: Corner) -> Surface:
        assert self._overview
        overview, scale = self._overview
        shrink = scale.map / self._scale.map
        patch = Surface((max(1, round(TILE * shrink)),) * 2, 0, overview)
        patch.fill(palette.DESK)
        patch.blit(overview, (-round(corner[0] * shrink), -round(corner[1] * shrink)))
        return transform.scale(patch, (TILE, TILE))


@lru_cache(maxsize=1024)
def _shapes_on(chart: Chart, scale: Scale, corner: Corner) -> list[Shape]:
    return terrain.shapes_near(chart, scale, Rect(corner, (TILE, TILE)), 2)
