"""What a shot does: the rules, the table's preview and the bots all work from this one chain."""

from collections.abc import Iterable
from typing import NamedTuple

from game.titles.devastation.board import Board, incomes
from game.titles.devastation.events import Exploded
from game.titles.devastation.facts import Loss
from game.titles.devastation.map import RegionId


class Toll(NamedTuple):
    """What a shot costs one player."""

    armies: int
    regions: int
    missiles: int  # Set off where they stand. The one that is fired is not counted.
    income: int
    eliminated: bool


def in_range(board: Board, site: RegionId) -> dict[RegionId, int]:
    """Each target with its distance, nearest first. A missile crosses one border a unit, over anything."""
    return board.content.map.distances([site], board.missiles[site])


def chain(board: Board, site: RegionId, target: RegionId) -> dict[RegionId, RegionId | None]:
    """Each region that explodes, in order, with its cause. The missile has left its site by then."""
    neighbours, missiles = board.content.map.neighbours, board.missiles
    causes: dict[RegionId, RegionId | None] = {target: None}
    queue = [target]
    for region in queue:
        for other in neighbours[region]:
            if other in missiles and other != site and other not in causes:
                causes[other] = region
                queue.append(other)
    return causes


def devastated(board: Board, exploding: Iterable[RegionId]) -> list[RegionId]:
    """The regions that lose all their armies: each that explodes, and its neighbours."""
    neighbours = board.content.map.neighbours
    return list(dict.fromkeys(near for region in exploding for near in (region, *neighbours[region])))


def blast(board: Board, site: RegionId, target: RegionId) -> list[Exploded]:
    """The whole chain reaction, link by link, without changing the board."""
    links = []
    reached: set[RegionId] = set()
    for region, cause in chain(board, site, target).items():
        losses = []
        for near in devastated(board, [region]):
            seat = board.owner[near]
            if seat is not None and near not in reached:
                reached.add(near)
                losses.append(Loss(near, seat, board.armies[near]))
        units = 0 if region == site else board.missiles.get(region, 0)
        links.append(Exploded(region, cause, units, tuple(losses)))
    return links


def tolls(board: Board, links: list[Exploded]) -> list[Toll]:
    """What a blast costs each seat."""
    content, players = board.content, len(board.supply)
    losses = [loss for link in links for loss in link.losses]
    left = {**board.owner, **dict.fromkeys(loss.region for loss in losses)}
    before, after = incomes(content, board.owner, players), incomes(content, left, players)
    set_off = [board.owner[link.region] for link in links if link.units]
    costs = []
    for seat in range(players):
        lost = [loss.armies for loss in losses if loss.seat == seat]
        eliminated = bool(lost) and seat not in left.values()
        costs.append(Toll(sum(lost), len(lost), set_off.count(seat), before[seat] - after[seat], eliminated))
    return costs
