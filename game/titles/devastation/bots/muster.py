"""Phase 2 from normal up: where new armies can do the most, and which idle ones to recall."""

from typing import NamedTuple

from game.titles.devastation.board import stacks_of
from game.titles.devastation.bots.campaign import NOTHING_TAKEN, Planner, Staff, Taken
from game.titles.devastation.bots.orders import largest_first, together
from game.titles.devastation.facts import Claim
from game.titles.devastation.map import RegionId
from game.titles.devastation.moves import Armies, Forfeit, Place, Recall
from game.titles.devastation.phases.income import claim_for, owed
from game.titles.devastation.view import WarView

BATCHES = (1, 2, 3, 5, 8, 12)  # The numbers that it thinks of adding to a region.
TRIAL_STACK = 5  # Regions are shortlisted by the best first step of a stack of this size.
SHORTLIST = 8
BULK = 0.5  # Counted on top of each batch's size, so that it places a few large ones rather than many small.


class Posting(NamedTuple):
    region: RegionId
    armies: int
    gain: float

    @property
    def rate(self) -> float:
        return self.gain / (self.armies + BULK)


class Muster:
    """A whole claim, spent batch by batch wherever an army gains the most, on one course."""

    def __init__(self, staff: Staff, planner: Planner, claim: Claim, shortlist: int) -> None:
        self._planner = planner
        self._armies = {region: staff.board.armies[region] for region in largest_first(staff, claim.regions)}
        self._left = claim.armies
        promise = {region: self._promise(region) for region in claim.regions}
        fronts = sorted(filter(promise.__getitem__, claim.regions), key=lambda region: -promise[region])
        self._fronts = fronts[:shortlist]

    def _promise(self, region: RegionId) -> float:
        steps = self._planner.steps(region, max(self._armies[region] + 1, TRIAL_STACK))
        steps = steps or self._planner.steps(region, self._armies[region] + self._left)
        return sum(gain / rank for rank, (gain, _, _) in enumerate(steps, 1))

    def best(self) -> Posting | None:
        plans = self._plans()
        spoken_for = NOTHING_TAKEN.union(*(taken for _, taken in plans.values()))
        postings = []
        for region in self._fronts:
            worth, own = plans.get(region, (0, NOTHING_TAKEN))
            others = spoken_for - own
            for batch in self._batches():
                plan = self._planner.plan(region, self._armies[region] + batch, others)
                postings.append(Posting(region, batch, plan.worth - worth))
        best = max(postings, key=lambda posting: posting.rate, default=None)
        return best if best and best.gain > 0 else None

    def _plans(self) -> dict[RegionId, tuple[float, Taken]]:
        """What each stack would gain as things stand, and the regions that it would take."""
        plans, taken = {}, NOTHING_TAKEN
        for region, armies in self._armies.items():
            if armies > 1:
                plan = self._planner.plan(region, armies, taken)
                plans[region], taken = (plan.worth, plan.taken - taken), plan.taken
        return plans

    def _batches(self) -> list[int]:
        return [*(batch for batch in BATCHES if batch < self._left), self._left]

    def spend(self) -> float:
        """Post the whole claim, and return all that the empire then hopes to gain this turn."""
        while self._left and (posting := self.best()):
            self._armies[posting.region] += posting.armies
            self._left -= posting.armies
        return together(self._planner, self._armies).worth


def next_posting(staff: Staff, claim: Claim, shortlist: int = SHORTLIST) -> Posting:
    """With nothing to gain this turn, armies wait nearest to a rival."""
    if posting := _first_batch(staff, claim, shortlist):
        return posting
    depth, armies = staff.survey.depth, staff.board.armies
    return Posting(min(claim.regions, key=lambda each: (depth.get(each, 0), -armies[each])), claim.armies, 0)


def _first_batch(staff: Staff, claim: Claim, shortlist: int) -> Posting | None:
    """Of the better course. Both are planned in full only if reconstructing makes the better start."""
    usual, *others = (
        Muster(staff, planner, claim, shortlist) for planner in staff.planners(claim.regions[0])
    )
    posting = usual.best()
    if not others or not _borders_fallout(staff, claim):
        return posting
    rebuilding = others[0].best()
    if posting is None or rebuilding is None:
        return posting or rebuilding
    if rebuilding.rate > posting.rate and others[0].spend() > usual.spend():
        return rebuilding
    return posting


def _borders_fallout(staff: Staff, claim: Claim) -> bool:
    neighbours, members = staff.survey.map.neighbours, set(claim.regions)
    return any(not members.isdisjoint(neighbours[region]) for region in staff.board.radioactive)


def muster(view: WarView, staff: Staff, shortlist: int = SHORTLIST) -> Place | Recall | Forfeit | Armies:
    """The answer to any question of Phase 2. The largest claim comes first, in case the supply runs out."""
    if view.question == "armies_to_recall":
        return Armies(len(view.moves))
    claim = claim_for(view.claims, view.target or "") or max(view.claims, key=lambda claim: claim.armies)
    if len(claim.regions) == 1 and view.supply[view.turn]:
        posting = Posting(claim.regions[0], claim.armies, 0)
    else:
        posting = next_posting(staff, claim, shortlist)
    if view.question == "place":
        return Place(posting.region)
    if view.question == "armies_to_place":
        return Armies(min(posting.armies, len(view.moves)))
    return _recall(view, staff, posting)


def _recall(view: WarView, staff: Staff, posting: Posting) -> Recall | Forfeit:
    """From the stack that gains least by the armies taken, provided that they would do better elsewhere."""

    def loss_an_army(region: RegionId) -> float:
        armies = view.armies[region]
        recalled = min(owed(view.claims), armies - 1)
        planners = staff.planners(region)
        before, after = (
            max(planner.plan(region, count).worth for planner in planners)
            for count in (armies, armies - recalled)
        )
        return (before - after) / recalled

    stacks = [
        region for region in largest_first(staff, stacks_of(view, view.turn)) if region != posting.region
    ]
    idlest = min(stacks, key=loss_an_army, default=None)
    if idlest is None or loss_an_army(idlest) > posting.gain / posting.armies / 2:
        return Forfeit()
    return Recall(idlest)
