"""What things are worth, and what a whole position is worth to one seat."""

from typing import NamedTuple

from game.engine.players import Seat
from game.titles.devastation.board import Board, armies_of, incomes, survivors
from game.titles.devastation.content import Content
from game.titles.devastation.map import TERRAINS, Terrain

INCOME = 3.0  # One army a turn. Every other worth is on this scale.
ROUNDING = 0.4  # How far income counts as it is rounded today, rather than as its fractions add up.
VICTORY = 10_000.0


class Worths(NamedTuple):
    army: float
    unit: float  # Of a missile.
    foothold: float  # Any region, even one that earns nothing.
    harm: float  # A sole rival's loss, against a like gain of one's own.


PLAIN = Worths(army=0.7, unit=2.5, foothold=0.8, harm=1.0)
SHARP = Worths(army=0.5, unit=5.5, foothold=0.25, harm=1.5)  # Tuned for hard, in games against normal.


def shares(content: Content) -> dict[Terrain, float]:
    """The fraction of an army that one region of each terrain earns."""
    needed = content.box.income
    return {terrain: 1 / needed[terrain] if terrain in needed else 0 for terrain in TERRAINS}


def strengths(board: Board, worths: Worths) -> list[float]:
    content = board.content
    share, terrain = shares(content), content.map.terrain
    earnings = incomes(content, board.owner, len(board.supply))
    totals = [
        INCOME * ROUNDING * earned + worths.army * armies_of(board, seat)
        for seat, earned in enumerate(earnings)
    ]
    for region, seat in board.owner.items():
        if seat is not None:
            totals[seat] += worths.foothold + INCOME * (1 - ROUNDING) * share[terrain[region]]
            totals[seat] += worths.unit * board.missiles.get(region, 0)
    return totals


def hostilities(board: Board, seat: Seat, worths: Worths, *, pressing: bool) -> list[float]:
    """What each seat's loss is worth to this one. Among several rivals it is less, as they all gain by it.

    One that is pressing the leader minds each rival in proportion to its strength.
    """
    rivals = [other for other in survivors(board) if other != seat]
    weights = [0.0] * len(board.supply)
    might = strengths(board, worths) if pressing and len(rivals) > 1 else [1.0] * len(weights)
    total = sum(might[rival] for rival in rivals)
    for rival in rivals:
        weights[rival] = worths.harm * min(1, might[rival] / total * len(rivals) ** 0.5)
    weights[seat] = -1
    return weights


def lead(board: Board, seat: Seat, worths: Worths, hostility: list[float]) -> float:
    """The position's worth to a seat: its strength, less its rivals'."""
    left = survivors(board)
    if seat not in left:
        return -VICTORY
    if len(left) == 1:
        return VICTORY
    return -sum(weight * each for weight, each in zip(hostility, strengths(board, worths), strict=True))
