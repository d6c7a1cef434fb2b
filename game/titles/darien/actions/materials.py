"""Wood and stone: what a site can draw on, and the cheapest way to supply a building."""

from functools import lru_cache
from itertools import combinations
from typing import NamedTuple, TypeAlias

from game.titles.darien.benefits import Benefit, benefits
from game.titles.darien.content.atlas import REMEMBERED, Area, Atlas
from game.titles.darien.content.grid import Kind, Materials
from game.titles.darien.content.terms import HexId, KindId, TerrainId
from game.titles.darien.events import Delivery
from game.titles.darien.state import State, Task, World
from game.titles.darien.survey import survey

Yields: TypeAlias = tuple[Materials, ...]  # A source gives any one of these.

NOTHING = Materials()
LEADERS_EXTRA: Yields = (Materials(wood=1), Materials(stone=1))


class Helper(NamedTuple):
    """A source other than a tile: an open building, or the leader."""

    yields: Yields
    fee: int = 0
    is_leader: bool = False


class Supply(NamedTuple):
    """One way to bring a building its materials."""

    deliveries: tuple[Delivery, ...]
    suppliers: tuple[Benefit, ...]
    by_leader: bool

    @property
    def fee(self) -> int:
        return sum(supplier.fee for supplier in self.suppliers)


def suppliers(state: State, task: Task, world: World, region: Area) -> list[Benefit]:
    atlas = state.content.atlas
    if not survey(atlas, world.land).effects["supplies"]:
        return []
    found = benefits(state, task, world, "supplies")
    return [supplier for supplier in found if region & atlas.bit[supplier.building.hex]]


def helpers(state: State, task: Task, found: list[Benefit]) -> tuple[Helper, ...]:
    """The suppliers in their order, and then the leader."""
    helping = tuple(Helper(supplier.side.supplies, supplier.fee) for supplier in found)
    if not task.leader_used and state.ability(task.seat) == "extra_material":
        return (*helping, Helper(LEADERS_EXTRA, is_leader=True))
    return helping


def terrain_under(atlas: Atlas, world: World, area: Area) -> list[TerrainId]:
    return [world.land.terrain[atlas.index[hex]] or "" for hex in atlas.hexes(area)]


def fees_in(state: State, task: Task, world: World, region: Area) -> dict[KindId, int]:
    """Each building that could be supplied in a region, with the least that it would cost in fees."""
    atlas = state.content.atlas
    tiles = tuple(sorted(terrain_under(atlas, world, world.scots[task.seat] & region)))
    return price_list(atlas, tiles, helpers(state, task, suppliers(state, task, world, region)))


@lru_cache(REMEMBERED)
def price_list(atlas: Atlas, tiles: tuple[TerrainId, ...], helping: tuple[Helper, ...]) -> dict[KindId, int]:
    free = tuple(yields for terrain in tiles if (yields := atlas.terrain[terrain].yields))
    prices = {}
    for kind in atlas.kinds.values():
        if teams := _cheapest_teams(kind.materials, free, helping):
            prices[kind.id] = sum(helping[index].fee for index in teams[0])
    return prices


def supplies(state: State, task: Task, world: World, site: HexId, kind: Kind) -> list[Supply]:
    """Every cheapest way to supply a site. The site's own tile is drawn on first."""
    atlas = state.content.atlas
    tile = atlas.bit[site]
    region = survey(atlas, world.land).region(tile)
    others = world.scots[task.seat] & region & ~tile
    terrains = terrain_under(atlas, world, tile) + terrain_under(atlas, world, others)
    free = tuple(atlas.terrain[terrain].yields for terrain in terrains)
    found = suppliers(state, task, world, region)
    helping = helpers(state, task, found)
    ways = []
    for team in _cheapest_teams(kind.materials, free, helping):
        hired = tuple(found[index] for index in team if index < len(found))
        origins = (site, *atlas.hexes(others), *(supplier.building.hex for supplier in hired), None)
        shares = _share_out(kind.materials, free + tuple(helping[index].yields for index in team)) or ()
        given = [(origin, share) for origin, share in zip(origins, shares, strict=False) if share != NOTHING]
        deliveries = tuple(Delivery(origin, share.wood, share.stone) for origin, share in given)
        ways.append(Supply(deliveries, hired, by_leader=len(hired) < len(team)))
    return ways


@lru_cache(REMEMBERED)
def _cheapest_teams(
    needs: tuple[Materials, ...], free: tuple[Yields, ...], helping: tuple[Helper, ...]
) -> tuple[tuple[int, ...], ...]:
    """The cheapest sets of helpers that meet a need: by fees, then sparing the leader, then by number."""
    ranked: dict[tuple[int, bool, int], list[tuple[int, ...]]] = {}
    for size in range(len(helping) + 1):
        for team in combinations(range(len(helping)), size):
            members = [helping[index] for index in team]
            if _share_out(needs, free + tuple(member.yields for member in members)) is not None:
                fee = sum(member.fee for member in members)
                ranked.setdefault((fee, any(member.is_leader for member in members), size), []).append(team)
    return tuple(ranked[min(ranked)]) if ranked else ()


@lru_cache(REMEMBERED)
def _share_out(needs: tuple[Materials, ...], sources: tuple[Yields, ...]) -> tuple[Materials, ...] | None:
    """What each source in turn gives towards any one of the needs. None if they fall short."""
    if NOTHING in needs:
        return ()
    if not sources:
        return None
    for need in needs:
        for offer in sources[0] or (NOTHING,):
            given = Materials(min(offer.wood, need.wood), min(offer.stone, need.stone))
            left = Materials(need.wood - given.wood, need.stone - given.stone)
            if (rest := _share_out((left,), sources[1:])) is not None:
                return (given, *rest)
    return None
