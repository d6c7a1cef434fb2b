"""One seat's reading of the board: what each region is worth taking, keeping or destroying."""

from collections import Counter
from functools import cached_property

from game.engine.dice import FACES
from game.engine.players import Seat
from game.titles.devastation.board import Board, empire_of, holder_of, income
from game.titles.devastation.bots.appraisal import INCOME, PLAIN, ROUNDING, SHARP, hostilities, shares
from game.titles.devastation.duel import Terms
from game.titles.devastation.map import RegionId, Terrain
from game.titles.devastation.odds import capture_chance

JOIN = 2.0  # Two empires made one can put both their claims in one stack.
CUT = 4.0  # And one that is cut in two cannot.
EXPOSED = 0.4  # What a region loses in worth if a neighbour is sure to be able to take it.
ROUT = 1.5  # A region emptied by a lost stake is also open to the enemy.


class Survey:
    """Counts each region by its terrain and its missile."""

    worths = PLAIN
    pressing = False

    def __init__(self, board: Board, seat: Seat) -> None:
        self.board = board
        self.seat = seat
        self.map = board.content.map
        self.hostility = hostilities(board, seat, self.worths, pressing=self.pressing)
        self._share = shares(board.content)
        self._prizes: dict[RegionId, float] = {}

    def ground(self, region: RegionId) -> float:
        """What a region is worth to whoever holds it."""
        worth = self.worths.foothold + INCOME * self._share[self.map.terrain[region]]
        return worth + self.worths.unit * self.board.missiles.get(region, 0)

    def prize(self, region: RegionId) -> float:
        """The gain from occupying a region, with its holder's loss but without the armies there."""
        if region not in self._prizes:
            self._prizes[region] = self._prize(region)
        return self._prizes[region]

    def _prize(self, region: RegionId) -> float:
        holder = self.board.owner[region]
        return self.ground(region) * (1 if holder is None else 1 + self.hostility[holder])

    def ruin(self, region: RegionId) -> float:
        """The gain from a region's devastation. It is negative for one's own."""
        holder = self.board.owner[region]
        if holder is None:
            return 0
        return self.hostility[holder] * (self.ground(region) + self.worths.army * self.board.armies[region])

    def kill(self, region: RegionId) -> float:
        """The gain from killing one army in a rival's region."""
        return self.worths.army * self.hostility[holder_of(self.board.owner, region)]

    def rout(self, region: RegionId) -> float:
        """The cost of staking a region's every army and losing, besides the armies."""
        return ROUT * self.ground(region)

    @cached_property
    def depth(self) -> dict[RegionId, int]:
        """How many borders lie between each region and the nearest rival."""
        rivals = [region for region, holder in self.board.owner.items() if holder not in (None, self.seat)]
        return self.map.distances(rivals)


class CloseSurvey(Survey):
    """Also counts how income rounds, what a region joins or cuts, who could retake it, and who leads."""

    worths = SHARP
    pressing = True

    def __init__(self, board: Board, seat: Seat) -> None:
        super().__init__(board, seat)
        self._empires: dict[RegionId, tuple[RegionId, Counter[Terrain]]] = {}

    def _prize(self, region: RegionId) -> float:
        worth = (self.ground(region) + self._joining(region)) * (1 - EXPOSED * self._danger(region))
        holder = self.board.owner[region]
        if holder is not None:
            worth += self.hostility[holder] * (self.ground(region) + self._cutting(region))
        return worth

    def _danger(self, region: RegionId) -> float:
        """The chance of losing one army's hold on a region, if a neighbour's whole claim is turned on it."""
        board, chance = self.board, 0.0
        for other in self.map.neighbours[region]:
            if board.owner[other] not in (None, self.seat):
                attackers = board.armies[other] + self._income(self._empire(other)[1])
                if self.map.terrain[region] == "sea" and attackers > 1:
                    return 1
                terms = Terms.of(board.content, other, region)
                chance = max(chance, capture_chance(terms, min(attackers, len(FACES)), 1))
        return chance

    def _joining(self, region: RegionId) -> float:
        owner = self.board.owner
        own = [other for other in self.map.neighbours[region] if owner[other] == self.seat]
        parts = dict(map(self._empire, own))
        if not parts:
            return 0
        joined = Counter([self.map.terrain[region]])
        for part in parts.values():
            joined.update(part)
        gained = self._income(joined) - sum(map(self._income, parts.values()))
        return self._beyond_its_share(region, gained) + JOIN * (len(parts) - 1)

    def _cutting(self, region: RegionId) -> float:
        _, whole = self._empire(region)
        parts = self._parts_without(region)
        if len(parts) > 1:
            left = sum(income(self.board.content, part) for part in parts)
        else:
            left = self._income(whole - Counter([self.map.terrain[region]]))
        return self._beyond_its_share(region, self._income(whole) - left) + CUT * max(0, len(parts) - 1)

    def _parts_without(self, region: RegionId) -> list[list[RegionId]]:
        """The empires left by a region's loss. If it is plainly no bridge, they are not worked out."""
        owner, neighbours = self.board.owner, self.map.neighbours
        around = [other for other in neighbours[region] if owner[other] == owner[region]]
        linked = around[:1]
        for member in linked:
            linked += [other for other in around if other in neighbours[member] and other not in linked]
        if len(linked) == len(around):
            return []
        without = {**owner, region: None}
        parts: list[list[RegionId]] = []
        for other in around:
            if not any(other in part for part in parts):
                parts.append(empire_of(self.board.content, without, other))
        return parts

    def _beyond_its_share(self, region: RegionId, armies: int) -> float:
        return INCOME * ROUNDING * (armies - self._share[self.map.terrain[region]])

    def _empire(self, region: RegionId) -> tuple[RegionId, Counter[Terrain]]:
        """One region to name the empire by, and its count of each terrain."""
        if region not in self._empires:
            members = empire_of(self.board.content, self.board.owner, region)
            terrains = Counter(map(self.map.terrain.__getitem__, members))
            self._empires.update(dict.fromkeys(members, (region, terrains)))
        return self._empires[region]

    def _income(self, terrains: Counter[Terrain]) -> int:
        return sum(terrains[terrain] // needed for terrain, needed in self.board.content.box.income.items())
