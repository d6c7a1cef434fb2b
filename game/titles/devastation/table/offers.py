"""What a click on each region would do just now, or why it would do nothing."""

from collections.abc import Callable
from functools import partial
from typing import Literal, NamedTuple, TypeAlias

from game.engine.moves import Move
from game.titles.devastation.blast import in_range
from game.titles.devastation.board import stacks_of
from game.titles.devastation.map import RegionId
from game.titles.devastation.moves import Attack, Build, Fire, March, Place, Recall
from game.titles.devastation.phases.movement import orders_from
from game.titles.devastation.table.orders import Orders
from game.titles.devastation.view import WarView

Kind: TypeAlias = Literal["source", "selected", "muster", "build", "march", "far", "attack", "aim"]


class Offer(NamedTuple):
    kind: Kind
    press: Callable[[], None]
    path: tuple[RegionId, ...] = ()  # Of a march or an attack, from its source.
    quiet: bool = False  # A shortcut: it shows only when pointed at, and the keys pass it by.


Offers: TypeAlias = dict[RegionId, Offer]


def offers_of(orders: Orders) -> Offers:
    """The focus starts on the first."""
    view = orders.view
    match view.question:
        case "fire" if orders.selected:
            targets = reversed(in_range(view, orders.selected))
            return {region: Offer("aim", partial(orders.take_aim, region)) for region in targets}
        case "fire" | "move":
            sources = {region: Offer("source", partial(orders.select, region)) for region in orders.sources}
            offers = _from_stack(orders, orders.selected, sources) if orders.selected else sources
            shortcuts = _at_once(orders) if view.question == "move" else {}
            return offers | {region: offer for region, offer in shortcuts.items() if region not in offers}
        case "place" | "recall":
            regions = (move.region for move in view.moves if isinstance(move, Place | Recall))
            return {region: Offer("muster", partial(orders.muster, region)) for region in regions}
        case "build":
            regions = (move.region for move in view.moves if isinstance(move, Build))
            return {region: Offer("build", partial(orders.build, region)) for region in regions}
    return {}


def _offer_of(orders: Orders, order: March | Attack, *, quiet: bool = False) -> Offer:
    path = (order.source, order.target)
    if isinstance(order, Attack):
        return Offer("attack", partial(orders.attack, order), path, quiet)
    return Offer("march", partial(orders.march, path), path, quiet)


def _at_once(orders: Orders) -> Offers:
    """The tallest stack next door goes unasked. Not against a sea, which could not be undone."""
    view, offers = orders.view, {}
    for source in sorted(orders.sources, key=view.armies.__getitem__):
        for order in orders_from(view, source):
            if isinstance(order, March) or view.content.map.terrain[order.target] != "sea":
                offers[order.target] = _offer_of(orders, order, quiet=True)
    return offers


def _from_stack(orders: Orders, source: RegionId, sources: Offers) -> Offers:
    offers = {order.target: _offer_of(orders, order) for order in orders_from(orders.view, source)}
    for region, route in _routes(orders, source).items():
        offers.setdefault(region, Offer("far", partial(orders.march, route), route, quiet=True))
    return offers | sources | {source: Offer("selected", partial(orders.select, None))}


def _routes(orders: Orders, source: RegionId) -> dict[RegionId, tuple[RegionId, ...]]:
    """The shortest way to each empty region that the stack can reach, over the richest land."""
    view, reach = orders.view, orders.sent_from(source)
    rates, terrain = view.content.box.income, view.content.map.terrain

    def worth(route: tuple[RegionId, ...]) -> float:
        return sum(1 / rates[terrain[region]] for region in route if terrain[region] in rates)

    routes: dict[RegionId, tuple[RegionId, ...]] = {}
    front: list[tuple[RegionId, ...]] = [(source,)]
    while front and len(front[0]) <= reach:
        front, behind = [], sorted(front, key=worth, reverse=True)
        for route in behind:
            for region in view.content.map.neighbours[route[-1]]:
                if view.owner[region] is None and region not in view.radioactive and region not in routes:
                    routes[region] = (*route, region)
                    front.append(routes[region])
    return routes


def why_not(orders: Orders, region: RegionId) -> str:
    """For a region with no offer."""
    view = orders.view
    if view.question == "move" and view.owner[region] == view.turn:
        if view.armies[region] == 1:
            return "A lone army can neither move nor attack. Nor can others join it, except as new armies."
        return "This stack has no neighbour that it may enter or attack."
    if view.question == "move" and not orders.selected:
        return _why_not_at_once(orders, region)
    move = _attempt(orders.view, orders.selected or region, region)
    return orders.host.refusal(move) if move else ""


def _why_not_at_once(orders: Orders, region: RegionId) -> str:
    """With no stack picked, it is what stops the stacks next door."""
    view = orders.view
    beside = [stack for stack in stacks_of(view, view.turn) if stack in view.content.map.neighbours[region]]
    if not beside:
        return "Orders start from one of your own stacks of two or more."
    attempts = [_order(view, source, region) for source in beside]
    if any(attempt in view.moves for attempt in attempts):
        return "An attack into a sea cannot be undone, so pick its stack first."
    return orders.host.refusal(attempts[0])


def _order(view: WarView, source: RegionId, target: RegionId) -> March | Attack:
    return March(source, target) if view.owner[target] is None else Attack(source, target)


def _attempt(view: WarView, source: RegionId, region: RegionId) -> Move | None:
    attempts: dict[str | None, Move] = {
        "fire": Fire(source, region),
        "place": Place(region),
        "recall": Recall(region),
        "move": _order(view, source, region),
        "build": Build(region),
    }
    return attempts.get(view.question)
