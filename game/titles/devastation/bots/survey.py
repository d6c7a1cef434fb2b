"""One seat's reading of the board: what each region is worth taking, keeping or destroying."""

from collections import Counter
from functools import cached_property

from game.engine.players import Seat
from game.titles.devastation.board import Board, empire_of, income
from game.titles.devastation.bots.appraisal import (
    ARMY,
    FOOTHOLD,
    HORIZON,
    ROUNDING,
    UNIT,
    hostilities,
    shares,
)
from game.titles.devastation.map import RegionId, Terrain

JOIN = 1.0  # Two empires made one can put both their claims in one stack.
CUT = 1.0
AGGRESSION = 1.0
EXPOSED = 0.0


class Survey:
    """Counts each region by its terrain and its missile."""

    pressing = False

    def __init__(self, board: Board, seat: Seat) -> None:
        self.board = board
        self.seat = seat
        self.map = board.content.map
        self.hostility = hostilities(board, seat, pressing=self.pressing)
        self._share = shares(board.content)
        self._prizes: dict[RegionId, float] = {}

    def ground(self, region: RegionId) -> float:
        """What a region is worth to whoever holds it."""
        worth = FOOTHOLD + HORIZON * self._share[self.map.terrain[region]]
        return worth + UNIT * self.board.missiles.get(region, 0)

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
        return self.hostility[holder] * (self.ground(region) + ARMY * self.board.armies[region])

    @cached_property
    def depth(self) -> dict[RegionId, int]:
        """How many borders lie between each region and the nearest rival."""
        rivals = [region for region, holder in self.board.owner.items() if holder not in (None, self.seat)]
        return self.map.distances(rivals)


class CloseSurvey(Survey):
    """Also counts the rounding of income, the empires that a region joins or cuts, and who is ahead."""

    pressing = True

    def __init__(self, board: Board, seat: Seat) -> None:
        super().__init__(board, seat)
        self.hostility = [weight * AGGRESSION if weight > 0 else weight for weight in self.hostility]
        self._empires: dict[RegionId, tuple[RegionId, Counter[Terrain]]] = {}

    def _prize(self, region: RegionId) -> float:
        worth = super()._prize(region) + self._joining(region)
        owner = self.board.owner
        holder = owner[region]
        if EXPOSED and any(owner[other] not in (None, self.seat) for other in self.map.neighbours[region]):
            worth -= EXPOSED * self.ground(region)
        if holder is not None:
            worth += self.hostility[holder] * self._cutting(region)
        return worth

    def _joining(self, region: RegionId) -> float:
        owner = self.board.owner
        parts = dict(
            self._empire(other) for other in self.map.neighbours[region] if owner[other] == self.seat
        )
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
        return HORIZON * ROUNDING * (armies - self._share[self.map.terrain[region]])

    def _empire(self, region: RegionId) -> tuple[RegionId, Counter[Terrain]]:
        """One region to name the empire by, and its count of each terrain."""
        if region not in self._empires:
            members = empire_of(self.board.content, self.board.owner, region)
            terrains = Counter(map(self.map.terrain.__getitem__, members))
            self._empires.update(dict.fromkeys(members, (region, terrains)))
        return self._empires[region]

    def _income(self, terrains: Counter[Terrain]) -> int:
        return sum(terrains[terrain] // needed for terrain, needed in self.board.content.box.income.items())
