"""Reading the land: pathways, cut-off tiles and the buildings that work."""

from functools import lru_cache
from typing import NamedTuple

from msgspec import Struct

from game.engine.players import Seat
from game.titles.darien.content.atlas import REMEMBERED, Area, Atlas
from game.titles.darien.content.grid import EFFECTS, Effect, Side
from game.titles.darien.content.terms import HexId
from game.titles.darien.state import Building, Land


class Works(NamedTuple):
    """A building, with what its face-up side does."""

    building: Building
    side: Side
    open: bool


class Survey(Struct, frozen=True, gc=False):
    regions: tuple[Area, ...]  # The face-up tiles joined to each landing tile.
    active: Area  # The other face-up tiles are cut off.
    landings: Area
    built: Area
    owned: dict[Seat, Area]
    working: tuple[Building, ...]  # Those on active tiles.
    effects: dict[Effect, tuple[Works, ...]]

    def region(self, tile: Area) -> Area:
        """All that a pathway joins to a tile; nothing if it is cut off."""
        for region in self.regions:
            if region & tile:
                return region
        return 0


@lru_cache(REMEMBERED)
def survey(atlas: Atlas, land: Land) -> Survey:
    landings, built, owned = _town_plan(atlas, land.buildings)
    regions: list[Area] = []
    active = 0
    for hex in atlas.hexes(landings & land.face_up):
        if not active & atlas.bit[hex]:
            regions.append(atlas.spread(atlas.bit[hex], land.face_up))
            active |= regions[-1]
    working, effects = _at_work(atlas, land.buildings, active & built)
    return Survey(tuple(regions), active, landings, built, owned, working, effects)


@lru_cache(REMEMBERED)
def _town_plan(atlas: Atlas, buildings: tuple[Building, ...]) -> tuple[Area, Area, dict[Seat, Area]]:
    """The landing tiles, the tiles that are built on, and which of those each seat owns."""
    landings, built = atlas.landing, 0
    owned: dict[Seat, Area] = {}
    for building in buildings:
        tile = atlas.bit[building.hex]
        built |= tile
        owned[building.seat] = owned.get(building.seat, 0) | tile
        if atlas.kinds[building.kind].side(building.enhanced).landing:
            landings |= tile
    return landings, built, owned


@lru_cache(REMEMBERED)
def _at_work(
    atlas: Atlas, buildings: tuple[Building, ...], active: Area
) -> tuple[tuple[Building, ...], dict[Effect, tuple[Works, ...]]]:
    working = tuple(building for building in buildings if active & atlas.bit[building.hex])
    effects: dict[Effect, tuple[Works, ...]] = dict.fromkeys(EFFECTS, ())
    for building in buildings:
        kind = atlas.kinds[building.kind]
        side = kind.side(building.enhanced)
        for effect in EFFECTS:
            # A Governor's House shelters even when it is cut off.
            if getattr(side, effect) and (building in working or effect == "shelters"):
                effects[effect] += (Works(building, side, kind.open),)
    return working, effects


def building_at(land: Land, hex: HexId) -> Building | None:
    return next((building for building in land.buildings if building.hex == hex), None)


def rebuilt(atlas: Atlas, land: Land, hex: HexId, building: Building | None) -> Land:
    """The land with this building, or none, on a hex."""
    buildings = [other for other in land.buildings if other.hex != hex]
    if building:
        buildings.append(building)
        buildings.sort(key=lambda each: atlas.index[each.hex])
    return Land(land.terrain, land.face_up, tuple(buildings))
