"""What a player has in one world, and what their Scots there could build next, supply chains included."""

from functools import lru_cache
from typing import NamedTuple, TypeAlias

from game.engine.players import Seat
from game.titles.darien.actions import sites
from game.titles.darien.actions.materials import LEADERS_EXTRA, Helper, price_list
from game.titles.darien.actions.trade import ENHANCED_GOODS
from game.titles.darien.bots.outlook import Outlook
from game.titles.darien.content.atlas import REMEMBERED, Area
from game.titles.darien.content.terms import HexId, Horseman, KindId, TerrainId
from game.titles.darien.scoring import points_of
from game.titles.darien.state import Land, State, World
from game.titles.darien.survey import survey


class Plot(NamedTuple):
    """A tile, as far as building on it and from it goes."""

    terrain: TerrainId
    free: bool  # Not beside a rival's building.
    coast: bool


Party: TypeAlias = tuple[Plot, ...]  # Where a player's Scots stand in a world, sorted.


class Town:
    """One player's share in a world's land."""

    def __init__(self, outlook: Outlook, seat: Seat, land: Land) -> None:
        self.atlas = atlas = outlook.content.atlas
        found = survey(atlas, land)
        self.land, self.active = land, found.active
        self.blocked = sites.beside_rivals(atlas, found, seat)
        self.face_down = (atlas.everywhere & ~land.face_up).bit_count()
        self.plots = (atlas.everywhere & ~self.blocked & ~found.built).bit_count()
        self.worth = self.a_trade = 0.0
        self.goods = self.cheapest = 0
        self.shelters: tuple[Horseman, ...] = ()
        self.suppliers: tuple[Helper, ...] = ()
        self._parties: dict[Area, Party] = {}
        if land.buildings:
            self._take_stock(outlook, seat)

    def _take_stock(self, outlook: Outlook, seat: Seat) -> None:
        found = survey(self.atlas, self.land)
        farmland = (self.land.face_up & ~found.built).bit_count()
        for building in self.land.buildings:
            if building.seat != seat:
                continue
            kind = self.atlas.kinds[building.kind]
            side = kind.side(building.enhanced)
            self.worth += points_of(outlook.content, building)
            self.cheapest = min(self.cheapest or kind.points, kind.points)
            self.shelters += (side.shelters,) if side.shelters else ()
            if self.active & self.atlas.bit[building.hex]:
                self.worth += outlook.lasting[kind.id, building.enhanced]
                self.goods += ENHANCED_GOODS if building.enhanced else 1
                self.a_trade += outlook.takings(side.trade, farmland)
        self.worth += outlook.income(self.a_trade + self.goods * outlook.weights.cargo)
        for building, side, is_open in found.effects["supplies"]:
            own = building.seat == seat
            if own or is_open:
                self.suppliers += (
                    Helper(side.supplies, outlook.content.company.fee * (outlook.solo or not own)),
                )

    def plot(self, hex: HexId, terrain: TerrainId | None = None) -> Plot:
        tile = self.atlas.bit[hex]
        terrain = terrain or self.land.terrain[self.atlas.index[hex]] or ""
        return Plot(terrain, not self.blocked & tile, bool(self.atlas.coast & tile))

    def party(self, scots: Area) -> Party:
        if scots not in self._parties:
            self._parties[scots] = tuple(sorted(map(self.plot, self.atlas.hexes(scots & self.active))))
        return self._parties[scots]


town_of = lru_cache(REMEMBERED // 4)(Town)


class Wishlist:
    """The buildings still open to a player in a world, best first, and the helpers at hand."""

    def __init__(self, outlook: Outlook, barred: frozenset[KindId], helping: tuple[Helper, ...]) -> None:
        self.outlook, self.helping = outlook, helping
        self.wanted = [kind for kind in outlook.ranked if kind not in barred and outlook.gain[kind] > 0]
        self._worths: dict[Party, float] = {}
        self._joined: dict[tuple[Party, Plot], float] = {}

    def worth(self, party: Party) -> float:
        """The part of their next two builds that counts already."""
        if party not in self._worths:
            first, second = self._best_two(party)
            self._worths[party] = self.outlook.building * (
                self.outlook.weights.next_build * first + self.outlook.weights.build_after * second
            )
        return self._worths[party]

    def joined(self, party: Party, plot: Plot) -> float:
        """The worth of a party with one more Scot. An unseen tile counts as the average of the box."""
        if (party, plot) not in self._joined:
            worth = self.worth(tuple(sorted((*party, plot)))) if plot.terrain else self._unseen(party, plot)
            self._joined[party, plot] = worth
        return self._joined[party, plot]

    def _unseen(self, party: Party, plot: Plot) -> float:
        content, total = self.outlook.content, 0.0
        for terrain in content.terrains.values():
            total += terrain.tiles * self.joined(party, Plot(terrain.id, plot.free, plot.coast))
        return total / len(content.tiles)

    def _best_two(self, party: Party) -> tuple[float, float]:
        atlas = self.outlook.content.atlas
        fees = price_list(atlas, tuple([plot.terrain for plot in party]), self.helping)
        plots = [sites.suited_to(atlas, plot.terrain, plot.coast) for plot in party if plot.free]
        gains = []
        for kind in self.wanted:
            if kind not in fees:
                continue
            for suited in plots:
                if kind in suited:
                    plots.remove(suited)
                    gains.append(max(0, self.outlook.gain[kind] - fees[kind] * self.outlook.silver.use))
                    break
            if len(gains) == 2 or not plots:
                break
        first, second, *_ = *gains, 0, 0
        return first, second


_wishlist = lru_cache(REMEMBERED // 16)(Wishlist)


def wishlist_of(state: State, seat: Seat, world: World, outlook: Outlook, town: Town) -> Wishlist:
    helping = town.suppliers
    if state.ability(seat) == "extra_material":
        helping += (Helper(LEADERS_EXTRA, is_leader=True),)
    return _wishlist(outlook, frozenset(sites.barred_kinds(state, seat, world)), helping)
