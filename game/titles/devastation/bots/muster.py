"""Phase 2 from normal up: where new armies can do the most, and which idle ones to recall."""

from collections.abc import Sequence
from typing import NamedTuple

from game.titles.devastation.board import stacks_of
from game.titles.devastation.bots.campaign import NOTHING_TAKEN, Planner, Staff, Taken
from game.titles.devastation.bots.orders import largest_first
from game.titles.devastation.facts import Claim
from game.titles.devastation.map import RegionId
from game.titles.devastation.moves import Armies, Forfeit, Place, Recall
from game.titles.devastation.phases.income import claim_for, owed
from game.titles.devastation.view import WarView

BATCHES = (1, 2, 3, 5, 8, 12)  # The numbers that it thinks of adding to a region.
BULK = 1.5  # Added to a batch's size when it is rated, so that a few large ones beat many small.
TRIAL_STACK = 5  # Regions are shortlisted by the first steps open to a stack of this size.
SHORTLIST = 8  # Regions that it thinks of placing on.
ROUGH_SHORTLIST = 3  # The same, where only an estimate is wanted.
WORTH_RECALLING = 0.5  # Armies come back if they gain less than this share of what they would elsewhere.


class Posting(NamedTuple):
    region: RegionId
    armies: int
    gain: float

    @property
    def rate(self) -> float:
        return self.gain / (self.armies + BULK)


class Muster:
    """One claim, spent batch by batch wherever an army gains the most, on one course."""

    def __init__(self, planner: Planner, claim: Claim, places: Sequence[RegionId], shortlist: int) -> None:
        board = planner.survey.board
        self._planner = planner
        self._armies = {region: board.armies[region] for region in largest_first(board, claim.regions)}
        self._left = claim.armies
        promise = {region: self._promise(region) for region in places}
        promising = [region for region in places if promise[region]]
        self._fronts = sorted(promising, key=lambda region: -promise[region])[:shortlist]
        self._plan_afresh()

    def _promise(self, region: RegionId) -> float:
        """A small stack may have no step worth taking where the whole claim has."""
        armies = self._armies[region]
        steps = self._planner.steps(region, max(armies + 1, TRIAL_STACK))
        steps = steps or self._planner.steps(region, armies + self._left)
        return sum(step.gain / rank for rank, step in enumerate(steps, 1))

    def best(self) -> Posting | None:
        batches = batches_of(self._left)
        postings = [
            Posting(region, batch, self.gain(region, batch)) for region in self._fronts for batch in batches
        ]
        best = max(postings, key=lambda posting: posting.rate, default=None)
        return best if best and best.gain > 0 else None

    def gain(self, region: RegionId, armies: int) -> float:
        """What so many more armies would add to a stack's plan, leaving other stacks their own."""
        worth, own = self._plans.get(region, (0, NOTHING_TAKEN))
        return self._planner.plan(region, self._armies[region] + armies, self._spoken_for - own).worth - worth

    def _plan_afresh(self) -> None:
        """What each stack would gain as things stand, and the regions that it would take."""
        self._plans: dict[RegionId, tuple[float, Taken]] = {}
        self._spoken_for = NOTHING_TAKEN
        for region, armies in self._armies.items():
            if armies > 1:
                plan = self._planner.plan(region, armies, self._spoken_for)
                self._plans[region] = plan.worth, plan.taken - self._spoken_for
                self._spoken_for = plan.taken

    @property
    def _hopes(self) -> float:
        return sum(worth for worth, _ in self._plans.values())

    def spend(self) -> float:
        """Post the whole claim, and return all that the empire then hopes to gain this turn."""
        while self._left and (posting := self.best()):
            self._armies[posting.region] += posting.armies
            self._left -= posting.armies
            self._plan_afresh()
        return self._hopes

    def going_rate(self) -> float:
        """Post the whole claim, and return what that gains for each army."""
        armies, before = self._left, self._hopes
        return max(0, self.spend() - before) / armies


def batches_of(armies: int) -> list[int]:
    return [*(batch for batch in BATCHES if batch < armies), armies]


def muster(view: WarView, staff: Staff, shortlist: int = SHORTLIST) -> Place | Recall | Forfeit | Armies:
    """The answer to any question of Phase 2. The largest claim comes first, in case the supply runs out."""
    if view.question == "armies_to_recall":
        return Armies(len(view.moves))
    if view.target is not None:
        return Armies(min(_batch_for(view, staff, view.target), len(view.moves)))
    claim = max(view.claims, key=lambda claim: claim.armies)
    if view.question == "place" and len(claim.regions) == 1:
        return Place(claim.regions[0])
    posting = _next_posting(staff, claim, claim.regions, shortlist)
    return Place(posting.region) if view.question == "place" else _recall(view, staff, posting)


def _batch_for(view: WarView, staff: Staff, region: RegionId) -> int:
    claim = claim_for(view.claims, region)
    assert claim is not None
    return claim.armies if len(claim.regions) == 1 else _next_posting(staff, claim, [region], 1).armies


def _next_posting(staff: Staff, claim: Claim, places: Sequence[RegionId], shortlist: int) -> Posting:
    """With nothing to gain this turn, armies wait nearest to a rival."""
    planners = staff.planners(claim.regions[0])
    courses = planners if _borders_fallout(staff, claim) else planners[:1]
    if posting := _first_batch([Muster(planner, claim, places, shortlist) for planner in courses]):
        return posting
    depth, armies = staff.survey.depth, staff.board.armies
    return Posting(min(places, key=lambda each: (depth.get(each, 0), -armies[each])), claim.armies, 0)


def _borders_fallout(staff: Staff, claim: Claim) -> bool:
    neighbours, members = staff.survey.map.neighbours, set(claim.regions)
    return any(not members.isdisjoint(neighbours[region]) for region in staff.board.radioactive)


def _first_batch(courses: list[Muster]) -> Posting | None:
    """Fighting and reconstructing are both planned in full only if the latter makes the better start."""
    if len(courses) == 1:
        return courses[0].best()
    fighting, rebuilding = courses
    to_fight, to_rebuild = fighting.best(), rebuilding.best()
    if to_fight is None or to_rebuild is None:
        return to_fight or to_rebuild
    if to_rebuild.rate > to_fight.rate and rebuilding.spend() > fighting.spend():
        return to_rebuild
    return to_fight


def recallable(view: WarView, stack: RegionId) -> int:
    return min(owed(view.claims), view.armies[stack] - 1)


def recall_loss(staff: Staff, region: RegionId, recalled: int) -> float:
    def hopes(armies: int) -> float:
        return max(planner.plan(region, armies).worth for planner in staff.planners(region))

    return hopes(staff.board.armies[region]) - hopes(staff.board.armies[region] - recalled)


def _recall(view: WarView, staff: Staff, posting: Posting) -> Recall | Forfeit:
    """From the stack that would miss its armies least."""

    def loss_an_army(region: RegionId) -> float:
        recalled = recallable(view, region)
        return recall_loss(staff, region, recalled) / recalled

    stacks = [stack for stack in largest_first(view, stacks_of(view, view.turn)) if stack != posting.region]
    idlest = min(stacks, key=loss_an_army, default=None)
    if idlest is None or loss_an_army(idlest) > WORTH_RECALLING * posting.gain / posting.armies:
        return Forfeit()
    return Recall(idlest)
