"""A world's hexes as bits of one integer, so that a search can trace pathways quickly."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import TypeAlias

from game.titles.darien.content.board import Hex, Map
from game.titles.darien.content.grid import Kind, Terrain
from game.titles.darien.content.terms import HexId, KindId, TerrainId

Area: TypeAlias = int  # Some hexes of one world: bit n stands for the map's hex n.

DIRECTIONS = ((1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1))
REMEMBERED = 4096  # Entries in each cache of what has been worked out from a world.


class Atlas:
    """What the rules need to read a world. It hashes by identity, so it is a cheap key for their caches."""

    def __init__(self, map: Map, terrain: Mapping[TerrainId, Terrain], kinds: Mapping[KindId, Kind]) -> None:
        self.terrain = terrain
        self.kinds = kinds
        self.index = {hex.id: index for index, hex in enumerate(map.hexes)}
        self.bit = {hex: 1 << index for hex, index in self.index.items()}
        self.everywhere = self.area(self.bit)
        self.coast = self.area(hex.id for hex in map.hexes if hex.coast)
        self.landing = self.bit[map.landing]
        self.neighbours = {hex.id: self.area(_neighbours(hex, map.hexes)) for hex in map.hexes}
        self.hexes = lru_cache(REMEMBERED)(self._hexes)
        self.around = lru_cache(REMEMBERED)(self._around)

    def area(self, hexes: Iterable[HexId]) -> Area:
        area = 0
        for hex in hexes:
            area |= self.bit[hex]
        return area

    def spread(self, start: Area, through: Area) -> Area:
        """All that is joined to `start` by hexes of `through`."""
        while fringe := self.around(start) & through:
            start |= fringe
        return start

    def _hexes(self, area: Area) -> tuple[HexId, ...]:
        return tuple(hex for hex, bit in self.bit.items() if area & bit)

    def _around(self, area: Area) -> Area:
        """The hexes that touch an area from outside."""
        touched = 0
        for hex in self.hexes(area):
            touched |= self.neighbours[hex]
        return touched & ~area


def _neighbours(hex: Hex, hexes: Iterable[Hex]) -> list[HexId]:
    return [other.id for other in hexes if (other.q - hex.q, other.r - hex.r) in DIRECTIONS]
