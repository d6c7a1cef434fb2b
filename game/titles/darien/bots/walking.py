"""Move Scots, one step at a time: explore, or take up the tiles that the next building needs."""

from game.engine.moves import Move
from game.titles.darien.actions import move as rules
from game.titles.darien.benefits import toll
from game.titles.darien.bots.colonies import USEFUL_TILES
from game.titles.darien.bots.imagined import Imagined
from game.titles.darien.bots.outlook import Outlook
from game.titles.darien.bots.prospects import Party, Plot, town_of, wishlist_of
from game.titles.darien.content.terms import SHIP, HexId
from game.titles.darien.moves import Done, MoveScot, Scout
from game.titles.darien.state import World

SMALLEST_GAIN = 0.05
FREE_PLOT = 0.01  # Settles ties in favour of tiles that can be built on.


class Walk:
    """One player's choices in one world."""

    def __init__(self, state: Imagined, world: World, outlook: Outlook) -> None:
        seat = state.doing.seat
        self.world, self.outlook, self.scots = world, outlook, world.scots[seat]
        self.town = town_of(outlook, seat, world.land)
        self.wishlist = wishlist_of(state, seat, world, outlook, self.town)
        self.discovery = outlook.discovery * (self.town.active.bit_count() < USEFUL_TILES)
        if world.id == state.governed_by(seat):
            self.discovery += outlook.face_down
        elif world.id in (governed := state.content.map.governors[len(state.companies) - 1]):
            self.discovery += outlook.face_down * state.regard(seat, governed.index(world.id))

    def best(self, sources: tuple[HexId, ...]) -> tuple[float, HexId, HexId]:
        """The greatest gain, with its source and its target. Like tiles are tried once."""
        town, outlook = self.town, self.outlook
        now = self.wishlist.worth(town.party(self.scots))
        best = (0.0, SHIP, SHIP)
        tried = set()
        for source in sources:
            rest = town.party(self.scots & ~town.atlas.bit.get(source, 0))
            landing = outlook.rates.scot + outlook.settler - outlook.offshore if source == SHIP else 0
            for target in town.atlas.hexes(rules.reach(town.atlas, self.world, source)):
                step = rest, town.plot(target), not self.world.land.face_up & town.atlas.bit[target]
                if step not in tried:
                    tried.add(step)
                    gain = landing + self._arriving(*step) - now
                    if gain > best[0]:
                        best = gain, source, target
        return best

    def _arriving(self, rest: Party, plot: Plot, face_down: bool) -> float:
        return self.wishlist.joined(rest, plot) + face_down * (self.discovery + FREE_PLOT * plot.free)


def next_move(state: Imagined, outlook: Outlook) -> Move:
    task, atlas = state.doing, state.content.atlas
    silver = state.companies[task.seat].silver
    coin = outlook.silver.last(silver)
    for world in sorted(state.worlds.values(), key=lambda world: world.id != task.world):
        fee = toll(state, task, world) if world.scots[task.seat] or world.aboard[task.seat] else None
        if fee is None or fee > silver:
            continue
        walk = Walk(state, world, outlook)
        gain, source, target = walk.best(rules.movers(atlas, task, world))
        if gain > SMALLEST_GAIN + fee * coin:
            return MoveScot(world.id, source, target)
        fare = rules.fare(state, task, world) if task.world == world.id else None
        if fare and fare.cost <= silver:
            gain, source, target = walk.best(rules.scouts(atlas, task, world))
            if gain > SMALLEST_GAIN + fare.cost * coin:
                return Scout(world.id, source, target)
    return Done()
