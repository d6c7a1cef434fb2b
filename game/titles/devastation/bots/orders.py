"""Phase 3 from normal up: which order to give next, and how many armies to send."""

from collections.abc import Iterable

from game.titles.devastation.board import empire_of, stacks_of
from game.titles.devastation.bots.campaign import NOTHING_TAKEN, Plan, Planner, Staff, Taken
from game.titles.devastation.map import RegionId
from game.titles.devastation.moves import Armies, Attack, End, March

KEPT_BACK = (1, 2, 3, 4, 6, 8)  # Besides sending all but one or just one, it tries keeping so many.


def next_order(staff: Staff) -> March | Attack | End:
    """The first step of the largest stack that has anything to gain."""
    board = staff.board
    stacks = largest_first(staff, stacks_of(board, staff.survey.seat))
    for source in stacks:
        if any(planner.steps(source, board.armies[source]) for planner in staff.planners(source)):
            target = course(staff, source).plan(source, board.armies[source]).first
            if target is not None:
                return March(source, target) if board.owner[target] is None else Attack(source, target)
    return End()


def largest_first(staff: Staff, stacks: Iterable[RegionId]) -> list[RegionId]:
    return sorted(stacks, key=lambda region: -staff.board.armies[region])


def course(staff: Staff, region: RegionId) -> Planner:
    """Fight or reconstruct, whichever gains more for all the stacks of this region's empire."""
    planners = staff.planners(region)
    if len(planners) == 1:
        return planners[0]
    board = staff.board
    empire = board.content.map.sort(empire_of(board.content, board.owner, region))
    stacks = {member: board.armies[member] for member in largest_first(staff, empire)}
    return max(planners, key=lambda planner: together(planner, stacks).worth)


def together(planner: Planner, stacks: dict[RegionId, int], taken: Taken = NOTHING_TAKEN) -> Plan:
    """Several stacks' plans as one, with no region counted twice."""
    worth = 0.0
    for source, armies in stacks.items():
        if armies > 1:
            plan = planner.plan(source, armies, taken)
            worth, taken = worth + plan.worth, plan.taken
    return Plan(worth, None, taken, 0)


def armies_to_send(staff: Staff, source: RegionId, target: RegionId) -> Armies:
    """Divide a stack between what lies beyond the target and what is left by the source."""
    armies = staff.board.armies[source]
    planner = staff.planners(source)[-1] if target in staff.board.radioactive else course(staff, source)
    counts = sorted({1, *(armies - kept for kept in KEPT_BACK if kept < armies)}, reverse=True)

    def worth(count: int) -> float:
        return together(planner, {target: count, source: armies - count}, frozenset({target})).worth

    return Armies(max(counts, key=worth))
