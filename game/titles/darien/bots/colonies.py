"""All that a player has in one world, and all that threatens it."""

from game.engine.players import Seat
from game.titles.darien.bots.outlook import Outlook
from game.titles.darien.bots.prospects import town_of, wishlist_of
from game.titles.darien.content.terms import Horseman
from game.titles.darien.state import State, World

TILES_A_SCOT = 2  # That one Scot can expect to explore.
USEFUL_TILES = 8  # Further face-up tiles add little choice.
BLIGHT = 2.0  # What Famine costs the Governor, or a player with buildings.


class Colony:
    def __init__(self, state: State, seat: Seat, world: World, outlook: Outlook) -> None:
        self.state, self.seat, self.world, self.outlook = state, seat, world, outlook
        self.town = town = town_of(outlook, seat, world.land)
        self.governs = world.id == state.governed_by(seat)
        self.aboard, self.cargo = world.aboard[seat], world.cargo[seat]
        self.scots = world.scots[seat].bit_count() + self.aboard
        self.party = party = town.party(world.scots[seat])
        self.prospects = wishlist_of(state, seat, world, outlook, town).worth(party) if party else 0

    def worth(self) -> float:
        total = 0.0
        if self.governs:
            total += self._exploring()
        if self.scots:
            total += self._scots()
        if self.town.worth or self.cargo:
            total += self.town.worth + self._trade()
        if presence := bool(self.scots) + bool(self.town.worth) + self.governs:
            if self.world.shadows:
                total -= self._held_up(presence)
            if self.world.calamities:
                total -= self._at_stake()
        return total

    def _exploring(self) -> float:
        """Anyone's Scots may turn up the tiles that would cost the Governor points."""
        world, outlook, face_down = self.world, self.outlook, self.town.face_down
        wanted = face_down / TILES_A_SCOT
        guests = sum(world.scots).bit_count() + sum(world.aboard) - self.scots
        help = min(self.scots, wanted) * outlook.explorer + min(guests, wanted) * outlook.guest
        return help - face_down * outlook.face_down

    def _scots(self) -> float:
        world, outlook, scots = self.world, self.outlook, self.scots
        total = self.aboard * (outlook.offshore if world.in_caribbean else outlook.boarded)
        if sum(world.aboard) > self.aboard:
            total += self.aboard * outlook.shipmate
        total += (scots - self.aboard) * outlook.rates.scot + len(self.party) * outlook.settler
        total += self.prospects + outlook.discovery * min(USEFUL_TILES, self.town.active.bit_count())
        crowding = outlook.crowding * scots * (scots - 1) / 2
        return total - crowding - outlook.no_room * max(0, scots - self.town.plots)

    def _trade(self) -> float:
        world, outlook = self.world, self.outlook
        total = self.cargo * outlook.cargo + self.state.content.company.price(self.cargo) * outlook.bulk
        if world.in_caribbean:
            goods = min(self.town.goods, self.state.ship(world).capacity - sum(world.cargo))
            total += outlook.ready_to_trade * (self.town.a_trade + goods * outlook.cargo)
        return total

    def _held_up(self, presence: int) -> float:
        """Each Shadow is a nuisance, and a worse one while something waits on the action that it bars."""
        weights, town = self.outlook.weights, self.town
        in_port = 0 if self.world.in_caribbean else self.aboard + town.goods
        waiting: dict[Horseman, float] = {
            "pestilence": weights.held_in_port * in_port + weights.held_at_sea * self.cargo,
            "death": weights.held_aboard * self.aboard,
            "war": weights.held_from_building * (self.prospects + len(self.party)),
            "famine": weights.held_from_trade * (town.a_trade + town.goods),
        }
        guarded = self._guarded()
        shadows = [shadow for shadow in self.world.shadows if shadow not in guarded]
        nuisance = presence * self.outlook.hindrance
        return sum([nuisance + self.outlook.delay * waiting[shadow] for shadow in shadows])

    def _guarded(self) -> list[Horseman | None]:
        kinds, guarded = self.state.content.kinds, []
        for home in self.state.worlds.values():
            for building in home.land.buildings:
                if building.seat == self.seat:
                    side = kinds[building.kind].side(building.enhanced)
                    if home is self.world or side.trans_world:
                        guarded.append(side.guards)
        return guarded

    def _at_stake(self) -> float:
        """What the world's Calamities can be expected to take."""
        world, outlook, town = self.world, self.outlook, self.town
        stakes: dict[Horseman, float] = {
            "pestilence": outlook.offshore if town.worth or self.aboard else 0,
            "death": outlook.rates.scot + outlook.settler if world.scots[self.seat] else 0,
            "war": town.cheapest,
            "famine": BLIGHT * (self.governs + bool(town.worth)),
        }
        feared = [calamity for calamity in world.calamities if calamity not in town.shelters]
        total = outlook.peril * sum([stakes[calamity] for calamity in feared])
        if world.in_caribbean and "pestilence" in feared:
            total += outlook.exposure * (self.aboard * outlook.offshore + self.cargo * outlook.cargo)
        return total
