"""Why an action is worth a token: what it opens up for the player, in a sentence."""

from collections.abc import Callable

from game.engine.moves import Move
from game.engine.players import Seat
from game.engine.wording import counted, listed
from game.titles.darien import forecast, moves
from game.titles.darien.actions import NAMES, PROCEDURES, could_act, trade
from game.titles.darien.bots.imagined import Imagined
from game.titles.darien.bots.levels import HARD
from game.titles.darien.bots.rehearsal import rehearse
from game.titles.darien.content import Content
from game.titles.darien.content.terms import SHIP, Action
from game.titles.darien.state import Building, Task, World
from game.titles.darien.survey import survey
from game.titles.darien.turn import box_open
from game.titles.darien.view import TableView
from game.titles.darien.words import amounts

MOST_SHIPS_NAMED = 2


def opportunity(view: TableView, action: Action) -> str:
    seat, state = view.seat, HARD.imagine(view)
    assert seat is not None
    if idle := forecast.why_idle(state, seat, action):
        if view.mode.coop and action != "sail" and _others_could_follow(state, seat, action):
            return f"{NAMES[action]} does nothing for you, but lets an ally follow."
        return f"{NAMES[action]} would only spend the token. {idle}"
    open_now = list(PROCEDURES[action].moves(state, Task(seat, action), state.companies[seat].silver))
    if not open_now:
        return f"{NAMES[action]} is possible once an exchange has raised some silver."
    return GISTS[action](state, seat, open_now)


def harvest_text(crop: trade.Harvest) -> str:
    return amounts(scots=crop.scots, goods=crop.goods, silver=crop.silver, shares=crop.shares)


def _others_could_follow(state: Imagined, seat: Seat, action: Action) -> bool:
    others = [other for other in state.turn_order() if other != seat and state.companies[other].tokens]
    return any(box_open(state, other, action) and could_act(state, other, action) for other in others)


def _worlds(state: Imagined, open_now: list[Move]) -> list[World]:
    return [state.worlds[id] for id in dict.fromkeys(getattr(move, "world", "") for move in open_now)]


def _names(state: Imagined, worlds: list[World]) -> str:
    return listed([state.content.world_names[world.id] for world in worlds])


def _embark(state: Imagined, seat: Seat, open_now: list[Move]) -> str:
    waiting, where = counted(state.companies[seat].scots, "Scot"), _names(state, _worlds(state, open_now))
    return f"You have {waiting} idle in Storage, and can put some aboard for {where}."


def _sail(state: Imagined, seat: Seat, open_now: list[Move]) -> str:
    ships = _worlds(state, open_now)
    errands = [
        f"{state.content.world_names[world.id]}'s ship can {errand}"
        for world in sorted(ships, key=lambda world: -world.aboard[seat] - world.cargo[seat])
        if (errand := _errand(state, seat, world))
    ]
    if not errands:
        return f"You choose where the ships of {_names(state, ships)} lie, for everyone."
    return f"{', and '.join(errands[:MOST_SHIPS_NAMED])}."


def _errand(state: Imagined, seat: Seat, world: World) -> str:
    if not world.in_caribbean:
        if world.aboard[seat]:
            return f"carry your {counted(world.aboard[seat], 'Scot')} out to land"
        return "go out for a Trade" * bool(survey(state.content.atlas, world.land).owned.get(seat))
    if world.cargo[seat]:
        return f"bring home your {amounts(goods=world.cargo[seat])} to sell"
    return "come home for more Scots" * bool(state.companies[seat].scots and not world.aboard[seat])


def _move(state: Imagined, seat: Seat, open_now: list[Move]) -> str:
    rates, atlas = state.content.company.scoring, state.content.atlas
    walks = [move for move in open_now if isinstance(move, moves.MoveScot)]
    if landing := _worlds(state, [move for move in walks if move.source == SHIP]):
        where = _names(state, landing)
        return f"Your Scots can land in {where}. Ashore, each scores {rates.scot} and can build."
    home = state.worlds[state.governed_by(seat)]
    if any(move.world == home.id and not home.land.face_up & atlas.bit[move.target] for move in walks):
        where = _names(state, [home])
        return f"Your Scots can explore {where}, where each face-down tile costs you {rates.face_down}."
    return f"Your Scots in {_names(state, _worlds(state, open_now))} can move to other sites and materials."


def _build(state: Imagined, seat: Seat, open_now: list[Move]) -> str:
    """The works named are the routine's choice."""
    content, standing = state.content, set(state.buildings())
    works = [each for each in rehearse(state, seat, "build").state.buildings() if each not in standing]
    if not works:
        return f"You could build or enhance in {_names(state, _worlds(state, open_now))}."
    deeds = [_deed(content, each) for each in works]
    points = sum(content.kinds[each.kind].points for each in works)
    return f"You can {listed(deeds)}, to add {points} to your buildings' points."


def _deed(content: Content, building: Building) -> str:
    verb = "enhance" if building.enhanced else "build"
    return f"{verb} the {content.kinds[building.kind].name} in {content.world_names[building.world]}"


def _trade(state: Imagined, seat: Seat, open_now: list[Move]) -> str:
    worlds = _worlds(state, open_now)
    crops = [forecast.trade_in(state, seat, world.id) for world in worlds]
    richest = max(crops, key=lambda crop: crop.goods + crop.silver + crop.shares + crop.scots)
    where = state.content.world_names[worlds[crops.index(richest)].id]
    others = [world for world, crop in zip(worlds, crops, strict=True) if crop is not richest]
    more = f", and you can trade in {_names(state, others)} too" if others else ""
    return f"Trade brings {harvest_text(richest)} in {where}{more}."


def _pray(state: Imagined, seat: Seat, open_now: list[Move]) -> str:
    shadows = counted(sum(len(world.shadows) for world in state.active_worlds()), "Shadow")
    return (
        f"Prayer can reach {shadows}. Each one lifted earns a share, frees an action and slows the Horsemen."
    )


def _business(state: Imagined, seat: Seat, open_now: list[Move]) -> str:
    company = state.companies[seat]
    sale = f", with {state.content.company.price(company.goods)} more for your goods" * bool(company.goods)
    return f"You have {company.silver} silver to put into Scots and shares{sale}."


GISTS: dict[Action, Callable[[Imagined, Seat, list[Move]], str]] = {
    "embark": _embark,
    "sail": _sail,
    "move": _move,
    "build": _build,
    "trade": _trade,
    "pray": _pray,
    "business": _business,
}
