"""Phase 3 from normal up: which order to give next, and how many armies to send."""

from collections.abc import Iterable

from game.titles.devastation.board import Board, empire_of, stacks_of
from game.titles.devastation.bots.campaign import NOTHING_TAKEN, Planner, Staff, Taken
from game.titles.devastation.map import RegionId
from game.titles.devastation.moves import Armies, Attack, End, March

KEEPING = (1, 2, 3, 4, 6, 8)  # The numbers that it thinks of leaving behind, besides all but one.


def next_order(staff: Staff) -> March | Attack | End:
    """The first step of the largest stack that has anything to gain."""
    board = staff.board
    for source in largest_first(board, stacks_of(board, staff.survey.seat)):
        armies = board.armies[source]
        if any(planner.steps(source, armies) for planner in staff.planners(source)):
            target = course(staff, source).plan(source, armies).first
            if target is not None:
                return March(source, target) if board.owner[target] is None else Attack(source, target)
    return End()


def largest_first(board: Board, regions: Iterable[RegionId]) -> list[RegionId]:
    return sorted(regions, key=board.armies.__getitem__, reverse=True)


def course(staff: Staff, region: RegionId) -> Planner:
    """Fight or reconstruct, whichever gains more for all the stacks of this region's empire."""
    planners, board = staff.planners(region), staff.board
    if len(planners) == 1:
        return planners[0]
    empire = board.content.map.sort(empire_of(board.content, board.owner, region))
    stacks = {member: board.armies[member] for member in largest_first(board, empire)}
    return max(planners, key=lambda planner: together(planner, stacks))


def planner_for(staff: Staff, source: RegionId, target: RegionId) -> Planner:
    """The course that an empire is on, once it has given this order."""
    return staff.planners(source)[-1] if target in staff.board.radioactive else course(staff, source)


def together(planner: Planner, stacks: dict[RegionId, int], taken: Taken = NOTHING_TAKEN) -> float:
    """What several stacks hope to gain, with no region counted twice."""
    worth = 0.0
    for source, armies in stacks.items():
        if armies > 1:
            plan = planner.plan(source, armies, taken)
            worth, taken = worth + plan.worth, plan.taken
    return worth


def divided(planner: Planner, source: RegionId, target: RegionId, *, sent: int, kept: int) -> float:
    """What the two parts of a stack hope to gain, once one has entered the target."""
    return together(planner, {target: sent, source: kept}, frozenset({target}))


def armies_to_send(staff: Staff, source: RegionId, target: RegionId) -> Armies:
    """Divide a stack between what lies beyond the target and what is left by the source."""
    armies = staff.board.armies[source]
    planner = planner_for(staff, source, target)
    counts = sorted({1, *(armies - kept for kept in KEEPING if kept < armies)}, reverse=True)
    return Armies(
        max(counts, key=lambda sent: divided(planner, source, target, sent=sent, kept=armies - sent))
    )
