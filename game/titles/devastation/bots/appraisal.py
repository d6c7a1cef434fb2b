"""What things are worth, in armies, and what a whole position is worth to one seat."""

from game.engine.players import Seat
from game.titles.devastation.board import Board, armies_of, incomes, survivors
from game.titles.devastation.content import Content
from game.titles.devastation.map import TERRAINS, Terrain

ARMY = 0.7  # One on the board may never reach a front again, so it counts for less than one to place.
UNIT = 2.5  # Of a missile.
FOOTHOLD = 0.8  # Any region, even one that earns nothing.
HORIZON = 3.0  # The turns for which a region is expected to pay.
ROUNDING = 0.5  # How far income counts as it is rounded today, rather than as its fractions add up.
VICTORY = 10_000.0


def shares(content: Content) -> dict[Terrain, float]:
    """The fraction of an army that one region of each terrain earns."""
    needed = content.box.income
    return {terrain: 1 / needed[terrain] if terrain in needed else 0 for terrain in TERRAINS}


def strengths(board: Board) -> list[float]:
    content = board.content
    share, terrain = shares(content), content.map.terrain
    earned = incomes(content, board.owner, len(board.supply))
    totals = [HORIZON * ROUNDING * each + ARMY * armies_of(board, seat) for seat, each in enumerate(earned)]
    for region, seat in board.owner.items():
        if seat is not None:
            totals[seat] += FOOTHOLD + HORIZON * (1 - ROUNDING) * share[terrain[region]]
            totals[seat] += UNIT * board.missiles.get(region, 0)
    return totals


def hostilities(board: Board, seat: Seat, *, pressing: bool) -> list[float]:
    """What each seat's loss is worth to this one. Among several rivals, others gain from it too.

    One that is pressing the leader minds each rival in proportion to its strength.
    """
    rivals = [other for other in survivors(board) if other != seat]
    weights = [0.0] * len(board.supply)
    might = strengths(board) if pressing and len(rivals) > 1 else [1.0] * len(weights)
    total = sum(might[rival] for rival in rivals)
    for rival in rivals:
        weights[rival] = min(1, might[rival] / total * len(rivals) ** 0.5)
    weights[seat] = -1
    return weights


def lead(board: Board, seat: Seat, hostility: list[float] | None = None) -> float:
    """The position's worth to a seat: its strength, less its rivals'."""
    left = survivors(board)
    if seat not in left:
        return -VICTORY
    if len(left) == 1:
        return VICTORY
    weights = hostility or hostilities(board, seat, pressing=True)
    return -sum(weight * strength for weight, strength in zip(weights, strengths(board), strict=True))
