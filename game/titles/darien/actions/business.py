"""Company Business: one lot each of goods sold, Scots enlisted and shares bought."""

from collections.abc import Iterator

from game.engine.events import Log
from game.engine.moves import Move
from game.engine.wording import counted
from game.titles.darien.content.board import Charter
from game.titles.darien.events import GoodsSold, ScotsEnlisted, SharesBought
from game.titles.darien.moves import Buy, Enlist, Sell
from game.titles.darien.state import State, Task


def largest_lot(charter: Charter, silver: int) -> int:
    if silver >= charter.prices[-1]:
        return len(charter.prices) + (silver - charter.prices[-1]) // charter.further_price
    return sum(price <= silver for price in charter.prices)


def moves(state: State, task: Task, purse: int) -> Iterator[Sell | Enlist | Buy]:
    if Sell.verb not in task.finished and state.companies[task.seat].goods:
        yield Sell()
    most = largest_lot(state.content.company, purse)
    if Enlist.verb not in task.finished:
        yield from map(Enlist, range(1, min(most, state.spare_scots(task.seat)) + 1))
    if Buy.verb not in task.finished:
        yield from map(Buy, range(1, most + 1))


def refusal(state: State, task: Task, move: Move) -> str:
    if not isinstance(move, Sell | Enlist | Buy):
        return ""
    if move.verb in task.finished:
        return f"You may {move.verb} only one lot in an action."
    if isinstance(move, Sell):
        return "You have no goods in Company Storage."
    items = move.scots if isinstance(move, Enlist) else move.shares
    if items < 1:
        return "A lot holds at least one item."
    spare = state.spare_scots(task.seat)
    if isinstance(move, Enlist) and items > spare:
        return f"Your supply holds only {counted(spare, 'Scot')}."
    return f"That lot costs {state.content.company.price(items)} silver, which is more than you have."


def resolve(state: State, task: Task, move: Sell | Enlist | Buy, events: Log) -> None:
    company, price = state.companies[task.seat], state.content.company.price
    task.finished += (move.verb,)
    if isinstance(move, Sell):
        events.append(GoodsSold(task.seat, company.goods, price(company.goods)))
        company.silver += price(company.goods)
        company.goods = 0
    elif isinstance(move, Enlist):
        events.append(ScotsEnlisted(task.seat, move.scots, price(move.scots)))
        company.silver -= price(move.scots)
        company.scots += move.scots
    else:
        events.append(SharesBought(task.seat, move.shares, price(move.shares)))
        company.silver -= price(move.shares)
        company.shares += move.shares
