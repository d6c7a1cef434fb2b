"""Short plans: how much a stack can hope to gain this turn, and by which first step."""

from typing import NamedTuple, TypeAlias

import msgspec

from game.titles.devastation.board import may_attack, may_rebuild
from game.titles.devastation.bots.assault import assault
from game.titles.devastation.bots.survey import Survey
from game.titles.devastation.duel import Terms
from game.titles.devastation.map import RegionId

Taken: TypeAlias = frozenset[RegionId]

NOTHING_TAKEN: Taken = frozenset()
LONGEST_PLAN = 14  # Steps.
HASTE = 0.97  # A later step is less sure, so the nearer of two like prizes comes first.


class Step(msgspec.Struct, frozen=True, gc=False, order=True):
    """Taking one neighbour, as it goes on average."""

    gain: float
    target: RegionId
    chance: float
    entering: int
    staying: int | None  # None where there is no duel: then all stay that are not wanted further on.


class Plan(msgspec.Struct, frozen=True, gc=False):
    worth: float
    first: RegionId | None
    taken: Taken  # With the regions that other plans had already spoken for.
    idle: int  # Armies for which it has no use, besides the one that holds its start.


class Search(NamedTuple):
    """A plan tries so many of the best steps for its first few, and after that just the best."""

    breadth: int = 1
    depth: int = 0


GREEDY = Search()


class Planner:
    """Plans for an empire that will fight this turn, or reconstruct, or do neither."""

    def __init__(self, survey: Survey, search: Search, *, fights: bool, rebuilds: bool) -> None:
        self.survey = survey
        self._search = search
        self._fights = fights
        self._barred = frozenset(() if rebuilds else survey.board.radioactive)
        self._steps: dict[tuple[RegionId, int], list[Step]] = {}

    def plan(self, source: RegionId, armies: int, taken: Taken = NOTHING_TAKEN, made: int = 0) -> Plan:
        if armies < 2 or made == LONGEST_PLAN:
            return Plan(0, None, taken, 0)
        best = None
        tries = self._search.breadth if made < self._search.depth else 1
        for step in self.steps(source, armies):
            if step.target not in taken:
                plan = self._follow(source, step, taken, made + 1)
                best = plan if best is None or plan.worth > best.worth else best
                tries -= 1
                if not tries:
                    break
        return best or Plan(0, None, taken, armies - 1)

    def _follow(self, source: RegionId, step: Step, taken: Taken, made: int) -> Plan:
        """One step, then what the armies that go in can do, then what those that stay can do."""
        onward = self.plan(step.target, step.entering, taken | {step.target}, made)
        staying = 1 + onward.idle if step.staying is None else step.staying
        rest = self.plan(source, staying, onward.taken, made)
        worth = step.gain + HASTE * (step.chance * onward.worth + rest.worth)
        return Plan(worth, step.target, rest.taken, rest.idle)

    def openings(self, source: RegionId, armies: int) -> dict[RegionId, float]:
        """What a stack can hope for after each first step, good or bad."""
        steps = self._every_step(source, armies)
        return {step.target: self._follow(source, step, NOTHING_TAKEN, 1).worth for step in steps}

    def steps(self, source: RegionId, armies: int) -> list[Step]:
        """Each neighbour worth entering, best first."""
        steps = self._steps.get((source, armies))
        if steps is None:
            gainful = [step for step in self._every_step(source, armies) if step.gain > 0]
            steps = self._steps[source, armies] = sorted(gainful, reverse=True)
        return steps

    def _every_step(self, source: RegionId, armies: int) -> list[Step]:
        survey, owner = self.survey, self.survey.board.owner
        steps = []
        for target in survey.map.neighbours[source]:
            if owner[target] is None:
                if target not in self._barred:
                    steps.append(Step(survey.prize(target), target, 1, armies - 1, None))
            elif owner[target] != survey.seat and self._fights:
                steps.append(self._attack(source, armies, target))
        return steps

    def _attack(self, source: RegionId, armies: int, target: RegionId) -> Step:
        survey, board, worths = self.survey, self.survey.board, self.survey.worths
        kill = survey.kill(target)
        if survey.map.terrain[target] == "sea":
            return Step(survey.prize(target) + kill * board.armies[target], target, 1, armies - 1, None)
        terms = Terms.of(board.content, source, target)
        if terms.hopeless(armies):
            lost = terms.faces.start
            cost = lost * worths.army + (survey.rout(source) if lost == armies else 0)
            return Step(-cost, target, 0, 0, armies - lost)
        fight = assault(terms, armies, board.armies[target])
        gain = fight.captured * survey.prize(target) + fight.wins * (kill + worths.unit)
        cost = fight.losses * worths.army + fight.routed * survey.rout(source)
        staying = round(armies - fight.losses - fight.entering)
        return Step(gain - cost, target, fight.captured, min(fight.vanguard, armies - 1), staying)


class Staff:
    """One seat's planners for one decision."""

    def __init__(self, survey: Survey, search: Search = GREEDY) -> None:
        self.survey = survey
        self.board = survey.board
        self._fighting = Planner(survey, search, fights=True, rebuilds=False)
        self._rebuilding = Planner(survey, search, fights=False, rebuilds=True)
        self._marching = Planner(survey, search, fights=False, rebuilds=False)

    def planners(self, region: RegionId) -> list[Planner]:
        """The courses open to a region's empire, fighting first."""
        courses = [self._fighting] if may_attack(self.board, region) else []
        if self.board.radioactive and may_rebuild(self.board, region):
            courses.append(self._rebuilding)
        return courses or [self._marching]
