"""Where a building may stand, and which may be enhanced. A fault is a rule, worded with blanks to fill."""

from functools import lru_cache

from game.engine.players import Seat
from game.titles.darien.content.atlas import REMEMBERED, Area, Atlas
from game.titles.darien.content.grid import Kind
from game.titles.darien.content.terms import KindId, TerrainId
from game.titles.darien.state import Building, State, World
from game.titles.darien.survey import Survey


def beside_rivals(atlas: Atlas, found: Survey, seat: Seat) -> Area:
    return atlas.around(found.built & ~found.owned.get(seat, 0))


def terrain_fault(kind: Kind, terrain: TerrainId | None, coast: bool) -> str:
    if terrain not in kind.terrain:
        return "The {name} can stand only on {terrain}."
    return "The {name} must stand by the sea." if kind.coast and not coast else ""


@lru_cache(REMEMBERED)
def suited_to(atlas: Atlas, terrain: TerrainId | None, coast: bool) -> tuple[KindId, ...]:
    return tuple(kind.id for kind in atlas.kinds.values() if not terrain_fault(kind, terrain, coast))


def barred_kinds(state: State, seat: Seat, world: World) -> dict[KindId, str]:
    """The types that a player may not build anywhere in a world, each with its fault."""
    governor = state.governed_by(seat) == world.id
    towns = tuple([each.land.buildings for each in state.worlds.values()])
    return _barred_kinds(state.content.atlas, towns, world.land.buildings, seat, governor)


@lru_cache(REMEMBERED)
def _barred_kinds(
    atlas: Atlas,
    towns: tuple[tuple[Building, ...], ...],
    here: tuple[Building, ...],
    seat: Seat,
    governor: bool,
) -> dict[KindId, str]:
    everywhere = [building for town in towns for building in town]
    own = [building.kind for building in everywhere if building.seat == seat]
    all_built = [kind for kind in own if own.count(kind) >= atlas.kinds[kind].copies]
    barred = dict.fromkeys(all_built, "You have no {name} left to build.")
    housed = any(atlas.kinds[building.kind].house for building in here)
    for kind in atlas.kinds.values():
        if not kind.house:
            continue
        if not governor:
            barred[kind.id] = "Only the Governor of a world may build a House there."
        elif housed:
            barred[kind.id] = "A world has only one Governor's House."
        elif any(building.kind == kind.id for building in everywhere):
            barred[kind.id] = "There may be only one {name} on the whole map."
    for building in here:
        barred[building.kind] = "A world may hold only one {name}, whoever owns it."
    return barred


def enhancement_fault(state: State, building: Building) -> str:
    """For a building that works, and is the player's own."""
    if building.enhanced:
        return "This {name} is already enhanced."
    if disc_taken(state, building.kind):
        return "The only Enhancement disc for the {name} is in use."
    if state.companies[building.seat].shares < state.content.kinds[building.kind].cost:
        return "Enhancing the {name} costs {cost}."
    return ""


def disc_taken(state: State, kind: KindId) -> bool:
    for world in state.worlds.values():
        for building in world.land.buildings:
            if building.enhanced and building.kind == kind:
                return True
    return False
