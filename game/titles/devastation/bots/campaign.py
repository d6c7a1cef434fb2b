"""Short plans: how much a stack can hope to gain this turn, and by which first step."""

from typing import NamedTuple, TypeAlias

from game.titles.devastation.board import may_attack, may_rebuild
from game.titles.devastation.bots.appraisal import ARMY, UNIT
from game.titles.devastation.bots.assault import Assault, assault
from game.titles.devastation.bots.survey import Survey
from game.titles.devastation.duel import Terms
from game.titles.devastation.map import RegionId

Taken: TypeAlias = frozenset[RegionId]

NOTHING_TAKEN: Taken = frozenset()
LONGEST_MARCH = 14
HASTE = 0.97  # A later step is less sure, so the nearer of two like prizes comes first.


class Plan(NamedTuple):
    worth: float
    first: RegionId | None
    taken: Taken  # With the regions that other plans had already spoken for.
    idle: int  # Armies for which it has no use, besides the one that holds its start.


class Planner:
    """Plans for an empire that will fight this turn, or for one that will reconstruct.

    A plan follows the best next step, except that for its first `foresight` steps it tries `breadth` of them.
    """

    def __init__(self, survey: Survey, *, fights: bool, rebuilds: bool, breadth: int, foresight: int) -> None:
        self.survey = survey
        self._board = survey.board
        self._fights = fights
        self._barred = frozenset(() if rebuilds else survey.board.radioactive)
        self._breadth = breadth
        self._foresight = foresight
        self._steps: dict[tuple[RegionId, int], list[tuple[float, RegionId, Assault | None]]] = {}

    def plan(self, source: RegionId, armies: int, taken: Taken = NOTHING_TAKEN) -> Plan:
        return self._plan(source, armies, taken, 0)

    def _plan(self, source: RegionId, armies: int, taken: Taken, made: int) -> Plan:
        best = Plan(0, None, taken, max(0, armies - 1))
        if armies < 2 or made == LONGEST_MARCH:
            return best
        tries = self._breadth if made < self._foresight else 1
        for gain, target, fight in self.steps(source, armies):
            if target not in taken:
                plan = self._follow(source, armies, taken, made, gain, target, fight)
                if plan.worth > best.worth:
                    best = plan
                tries -= 1
                if not tries:
                    break
        return best

    def _follow(
        self,
        source: RegionId,
        armies: int,
        taken: Taken,
        made: int,
        gain: float,
        target: RegionId,
        fight: Assault | None,
    ) -> Plan:
        """One step, then what the armies that go in can do, then what those that stay can do."""
        if fight is None:
            onward = self._plan(target, armies - 1, taken | {target}, made + 1)
            chance, staying = 1.0, 1 + onward.idle
        else:
            vanguard = min(fight.vanguard, armies - 1)
            onward = self._plan(target, vanguard, taken | {target}, made + 1)
            chance, staying = fight.captured, round(armies - fight.losses - fight.entering)
        rest = self._plan(source, staying, onward.taken, made + 1)
        return Plan(gain + HASTE * (chance * onward.worth + rest.worth), target, rest.taken, rest.idle)

    def steps(self, source: RegionId, armies: int) -> list[tuple[float, RegionId, Assault | None]]:
        """Each neighbour worth entering, best first: the gain, the region, and the fight if there is one."""
        key = source, armies
        if key not in self._steps:
            owner, seat = self._board.owner, self.survey.seat
            steps = []
            for target in self.survey.map.neighbours[source]:
                if owner[target] is None:
                    if target not in self._barred:
                        steps.append((self.survey.prize(target), target, None))
                elif owner[target] != seat and self._fights:
                    steps.append(self._attack(source, armies, target))
            self._steps[key] = sorted((step for step in steps if step[0] > 0), reverse=True)
        return self._steps[key]

    def _attack(
        self, source: RegionId, armies: int, target: RegionId
    ) -> tuple[float, RegionId, Assault | None]:
        survey, defenders = self.survey, self._board.armies[target]
        kill = ARMY * survey.hostility[self._board.owner[target] or 0]
        if survey.map.terrain[target] == "sea":
            return survey.prize(target) + kill * defenders, target, None
        fight = assault(Terms.of(self._board.content, source, target), armies, defenders)
        gain = fight.captured * survey.prize(target) + fight.wins * (kill + UNIT)
        return gain - fight.losses * ARMY - fight.routed * survey.ground(source), target, fight


class Staff:
    """One seat's planners for one decision."""

    def __init__(self, survey: Survey, breadth: int = 1, foresight: int = 0) -> None:
        self.survey = survey
        self.board = survey.board
        self._planners = {
            (fights, rebuilds): Planner(
                survey, fights=fights, rebuilds=rebuilds, breadth=breadth, foresight=foresight
            )
            for fights, rebuilds in ((True, False), (False, True), (False, False))
        }

    def planners(self, region: RegionId) -> list[Planner]:
        """The courses open to a region's empire, fighting first. It may not both fight and reconstruct."""
        fights, rebuilds = may_attack(self.board, region), may_rebuild(self.board, region)
        if fights and rebuilds:
            both = [self._planners[True, False], self._planners[False, True]]
            return both if self.board.radioactive else both[:1]
        return [self._planners[fights, rebuilds]]
