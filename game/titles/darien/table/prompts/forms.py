"""The lines of an order: one form each for Embark, Sail, Trade, Pray and Company Business."""

from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass, replace
from functools import partial

from game.engine.moves import Move
from game.titles.darien import forecast
from game.titles.darien.actions import pray
from game.titles.darien.benefits import Benefit, one_of_each
from game.titles.darien.content.terms import SHIP, Action, WorldId
from game.titles.darien.moves import Buy, Embark, Enlist, Forgo, Offer, Sail, Sell, Trade
from game.titles.darien.state import State
from game.titles.darien.table.painters import pieces
from game.titles.darien.table.prompts.model import Asking
from game.titles.darien.table.spots import Compass, Spot
from game.titles.darien.words import amounts, effect_text

# Moves are played in this order. Scots who sail home raise a question, so their ships go last.
FIRST, USUAL, LAST = range(3)
CHEAPEST_LOT = 1
EVEN_ODDS = 2  # The bonus with which half of a die's faces succeed.


@dataclass(frozen=True)
class Line:
    key: Hashable  # A spot, if touching it on the chart works this line.
    picture: str
    title: str
    move: Callable[[int], Move | None]  # For an amount.
    caption: Callable[[int, State], str]  # For an amount, and the state once the whole order is carried out.
    suggested: int = 0
    ticked: bool = False  # Its amount is only 0 or 1.
    world: WorldId | None = None  # A line is shut with its world.
    rank: int = USUAL
    tip: str = ""


def _if_any(make: Callable[[int], Move]) -> Callable[[int], Move | None]:
    return lambda amount: make(amount) if amount else None


def _if_ticked(move: Move) -> Callable[[int], Move | None]:
    return lambda amount: move if amount else None


def _saying(words: str) -> Callable[[int, State], str]:
    return lambda amount, after: words


def _ship_line(asking: Asking, world: WorldId, move: Callable[[int], Move | None], caption: str) -> Line:
    picture = pieces.ship_picture(asking.view.worlds[world].large_ship)
    return Line(Spot(world, SHIP), picture, asking.place(world), move, _saying(caption), world=world)


def embark(asking: Asking, state: State) -> Iterator[Line]:
    likely = forecast.prefilled(state, asking.seat, "embark")
    scots = {move.world: move.scots for move in likely if isinstance(move, Embark)}
    for world in state.worlds.values():
        aboard = f"{world.aboard[asking.seat]} of yours aboard"
        caption = "The ship is in the Caribbean" if world.in_caribbean else aboard
        line = _ship_line(asking, world.id, _if_any(partial(Embark, world.id)), caption)
        yield replace(line, suggested=scots.get(world.id, 0))


def sail(asking: Asking, state: State) -> Iterator[Line]:
    likely = forecast.prefilled(state, asking.seat, "sail")
    for world in state.worlds.values():
        load = amounts(scots=sum(world.aboard), goods=sum(world.cargo))
        line = _ship_line(asking, world.id, _if_ticked(Sail(world.id)), f"With {load}")
        yield replace(
            line,
            title=f"{line.title}, to {'Scotland' if world.in_caribbean else 'the Caribbean'}",
            suggested=Sail(world.id) in likely,
            ticked=True,
            rank=LAST if world.in_caribbean and any(world.aboard) else USUAL,
        )


def trade(asking: Asking, state: State) -> Iterator[Line]:
    for world in state.worlds.values():
        crop = forecast.trade_in(state, asking.seat, world.id)
        caption = "Nothing to load" if world.in_caribbean else "The ship is in Scotland"
        line = _ship_line(asking, world.id, _if_ticked(Trade(world.id)), caption)
        if not (world.in_caribbean and crop) or forecast.why_shut(state, asking.seat, "trade", world.id):
            yield replace(line, ticked=True)
            continue
        yield replace(
            line,
            caption=partial(_goods_loaded, state, world.id),
            suggested=1,
            ticked=True,
        )
        for benefit in crop.used:
            if benefit.fee:
                yield _paid_benefit(asking, state, benefit)


def _goods_loaded(before: State, world_id: WorldId, amount: int, after: State) -> str:
    """What goes on board, and what keeps the rest ashore."""
    if not amount:
        return "Loads nothing"
    world, seat = after.worlds[world_id], before.doing.seat
    loaded = sum(world.cargo) - sum(before.worlds[world_id].cargo)
    crop = forecast.trade_in(before, seat, world_id)
    made = crop.goods + crop.surplus
    if loaded < made and sum(world.cargo) == after.ship(world).capacity:
        return f"Loads {loaded} of {made}: the hold is full"
    if loaded < made and not after.spare_goods(seat):
        return f"Loads {loaded} of {made}: no cubes left"
    return f"Loads {amounts(goods=loaded)}"


def _paid_benefit(asking: Asking, state: State, benefit: Benefit) -> Line:
    kind = asking.content.kinds[benefit.building.kind]
    forgo = Forgo(benefit.world, kind.id)

    def move(amount: int) -> Move | None:
        return None if amount else forgo

    picture = pieces.building_picture(kind)
    caption = _saying(f"{_added_by(state, benefit)} for a fee of {benefit.fee} silver")
    tip = effect_text(asking.content, benefit.side)
    return Line(forgo, picture, kind.name, move, caption, suggested=1, ticked=True, rank=FIRST, tip=tip)


def _added_by(state: State, benefit: Benefit) -> str:
    """What a Trade would lose without a building."""
    seat, without = state.doing.seat, state.clone()
    without.doing.forgone += ((benefit.world, benefit.building.kind),)
    full, less = (forecast.trade_in(each, seat, benefit.world) for each in (state, without))
    gains = {
        holding: max(0, getattr(full, holding) - getattr(less, holding))
        for holding in ("scots", "goods", "silver", "shares")
    }
    return amounts(**gains)


def _likely_offerings(asking: Asking, state: State) -> dict[WorldId, int]:
    """Enough for even odds on each die, in the world with the most Shadows."""
    bonuses = forecast.prayer_bonuses(state, asking.seat)
    world = max(state.active_worlds(), key=lambda world: (len(world.shadows), bonuses[world.id]))
    for_a_fee = sum(
        chapel.side.prayer for chapel in one_of_each(pray.paid_chapels(state, state.doing, world))
    )
    return {world.id: max(0, EVEN_ODDS - bonuses[world.id] - for_a_fee)}


def prayer(asking: Asking, state: State) -> Iterator[Line]:
    likely = _likely_offerings(asking, state)
    for world in state.active_worlds():
        if not world.shadows:
            continue
        odds, offer = partial(_odds, asking, world.id), _if_any(partial(Offer, world.id))
        title = f"Silver on {asking.place(world.id)}"
        yield Line(Compass(world.id), "darien/compass", title, offer, odds, likely.get(world.id, 0))
        for chapel in one_of_each(pray.paid_chapels(state, state.doing, world)):
            kind = asking.content.kinds[chapel.building.kind]
            caption = _saying(f"+{chapel.side.prayer} for a fee of {chapel.fee} silver")
            use = _if_ticked(chapel.move)
            title = f"{kind.name}, for {asking.place(world.id)}"
            yield Line(chapel.move, pieces.building_picture(kind), title, use, caption, 1, ticked=True)


def _odds(asking: Asking, world: WorldId, amount: int, after: State) -> str:
    odds = forecast.prayer_odds(after, asking.seat).worlds[world]
    return f"Needs {odds.needed}+: {odds.chance:.0%}"


def business(asking: Asking, state: State) -> Iterator[Line]:
    price, goods = asking.content.company.price, state.companies[asking.seat].goods

    def cost(items: int, after: State) -> str:
        return f"For {price(items)} silver" if items else f"From {price(1)} silver"

    sale = _saying(f"For {price(goods)} silver" if goods else "None in Storage")
    title = f"Sell {amounts(goods=goods)}" if goods else "Sell goods"
    yield Line(Sell.verb, pieces.stock_picture("goods"), title, _if_ticked(Sell()), sale, 1, ticked=True)
    yield Line(Enlist.verb, pieces.stock_picture("scot"), "Enlist Scots", _if_any(Enlist), cost, CHEAPEST_LOT)
    yield Line(Buy.verb, pieces.stock_picture("share"), "Buy shares", _if_any(Buy), cost, CHEAPEST_LOT)


FORMS: dict[Action, Callable[[Asking, State], Iterator[Line]]] = {
    "embark": embark,
    "sail": sail,
    "trade": trade,
    "pray": prayer,
    "business": business,
}
