"""Company Business: whether to sell, and how to share the silver between Scots and shares."""

from collections.abc import Iterator
from typing import NamedTuple

from game.engine.moves import Move
from game.titles.darien.actions.business import largest_lot
from game.titles.darien.bots.outlook import Outlook
from game.titles.darien.moves import Buy, Done, Enlist, Sell
from game.titles.darien.state import State, Task


class Purchase(NamedTuple):
    worth: float  # Of Storage afterwards.
    scots: int
    shares: int


def next_move(state: State, outlook: Outlook) -> Move:
    task = state.doing
    company = state.companies[task.seat]
    if company.goods and Sell.verb not in task.finished:
        silver = company.silver + state.content.company.price(company.goods)
        if outlook.silver[silver] - outlook.silver[company.silver] >= outlook.stored_goods * company.goods:
            return Sell()
    best = max(_purchases(state, task, outlook))
    if best.scots:
        return Enlist(best.scots)
    return Buy(best.shares) if best.shares else Done()


def _purchases(state: State, task: Task, outlook: Outlook) -> Iterator[Purchase]:
    """Each lot of Scots, with as many shares as are then worth their price."""
    company, charter = state.companies[task.seat], state.content.company
    spare = 0 if Enlist.verb in task.finished else state.spare_scots(task.seat)
    for scots in range(min(spare, largest_lot(charter, company.silver)) + 1):
        left = company.silver - charter.price(scots)
        most = 0 if Buy.verb in task.finished else largest_lot(charter, left)
        shares, worth = 0, outlook.shares[company.shares] + outlook.silver[left]
        for lot in range(1, most + 1):
            larger = outlook.shares[company.shares + lot] + outlook.silver[left - charter.price(lot)]
            if larger <= worth:
                break
            shares, worth = lot, larger
        yield Purchase(outlook.recruits[company.scots + scots] + worth, scots, shares)
