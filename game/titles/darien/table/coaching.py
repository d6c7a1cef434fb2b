"""How hints and lessons name a move, and point to it or to a part of the table."""

from collections.abc import Hashable, Sequence

from pygame import FRect

from game.engine.moves import Move
from game.engine.wording import counted, listed
from game.titles.darien import moves
from game.titles.darien.actions import NAMES
from game.titles.darien.content.terms import HORSEMEN, SHIP, HexId, WorldId
from game.titles.darien.table import places
from game.titles.darien.table.places import Inset
from game.titles.darien.table.prompts.model import CLOSE, EXCHANGE, Draft, Prompt
from game.titles.darien.table.spots import Compass, Shadow, Spot, WholeWorld
from game.titles.darien.turn import ACTION_OF
from game.titles.darien.view import TableView
from game.titles.darien.words import amounts, items_text
from game.ui.canvas import Canvas
from game.ui.coach import rects_of

PLAIN: dict[type[Move], str] = {
    moves.Accept: "Let the Horsemen ride",
    moves.DayOfPrayer: "Hold your Day of Prayer",
    moves.EndTurn: "End the turn",
    moves.Pass: "Pass",
    moves.Done: "Finish this action",
    moves.Roll: "Roll the dice",
    moves.Keep: "Keep the token",
}
PLACES = {"card": places.CARD, "track": places.TRACK, "actions": places.ACTION_BAR}


def phrase(view: TableView, move: Move, names: Sequence[str]) -> str:
    if world := getattr(move, "world", None):
        where = view.content.world_names[world]
        return _at_sea(view, move, where) or _on_land(view, move, where)
    match move:
        case moves.Lead():
            return f"Lead {NAMES[ACTION_OF[move]]}"
        case moves.Follow() if view.action:
            return f"Follow with {NAMES[view.action]}"
        case moves.Decline():
            return "Take a silver for the token" if view.phase == "keep" else "Do not pay the fee"
        case moves.Sell():
            return f"Sell {amounts(goods=view.companies[view.to_act or 0].goods)}"
        case moves.Enlist():
            return f"Enlist {counted(move.scots, 'Scot')}"
        case moves.Buy():
            return f"Buy {counted(move.shares, 'share')}"
        case moves.Exchange():
            return f"Exchange {items_text(move.item, 1)} for a silver"
        case moves.Pay():
            rivals = [names[int(seat)] for seat in dict.fromkeys(move.rivals.split("+"))]
            return f"Buy the materials from {listed(rivals)}"
    return PLAIN[type(move)]


def _at_sea(view: TableView, move: Move, where: str) -> str:
    match move:
        case moves.Embark():
            return f"Put {counted(move.scots, 'Scot')} on {where}'s ship"
        case moves.Sail():
            port = "Scotland" if view.worlds[move.world].in_caribbean else "the Caribbean"
            return f"Sail {where}'s ship to {port}"
        case moves.Unload(scots=0):
            return "Leave your Scots aboard"
        case moves.Unload():
            return f"Take {counted(move.scots, 'Scot')} off the ship"
        case moves.Trade():
            return f"Trade in {where}"
        case moves.Forgo():
            return f"Trade without the {view.content.kinds[move.kind].name} in {where}"
    return ""


def _on_land(view: TableView, move: Move, where: str) -> str:
    match move:
        case moves.Scout():
            return f"Scout with a Scot in {where}, onto {_tile(view, move.world, move.target)}"
        case moves.MoveScot():
            verb = "Land" if move.source == SHIP else "Move"
            return f"{verb} a Scot in {where}, onto {_tile(view, move.world, move.target)}"
        case moves.Build():
            return f"Build the {view.content.kinds[move.kind].name} in {where}"
        case moves.Enhance():
            return f"Enhance {_tile(view, move.world, move.hex)} in {where}"
        case moves.Offer():
            return f"Offer {move.silver} silver in {where}"
        case moves.Use():
            return f"Pay to use the {view.content.kinds[move.kind].name} for {where}"
        case moves.Banish():
            return f"Lift the Shadow of {move.shadow.capitalize()} from {where}"
        case moves.Place():
            return f"Place the Calamity in {where}"
        case moves.Lose():
            return f"Take the loss on {_tile(view, move.world, move.hex)}"
    return f"Exchange a Scot in {where} for a silver"


def _tile(view: TableView, world: WorldId, hex: HexId) -> str:
    if hex == SHIP:
        return "the ship"
    tile = view.worlds[world].tiles[view.content.atlas.index[hex]]
    if tile.building:
        return f"the {view.content.kinds[tile.building.kind].name}"
    return f"the {view.content.terrains[tile.terrain].name}" if tile.terrain else "an unexplored tile"


def route(prompt: Prompt | None, draft: Draft, move: Move) -> list[Hashable]:
    """With no prompt, as in a review, the piece or the box that the move is about."""
    piece = _piece(move)
    if prompt is None:
        return [piece]
    if isinstance(move, moves.Exchange):
        return [piece if draft.exchanging else EXCHANGE]
    works = isinstance(move, moves.Build | moves.Enhance)
    if draft.exchanging or draft.site:
        return [move if works and draft.site == piece else CLOSE]
    if isinstance(move, moves.MoveScot | moves.Scout):
        source = Spot(move.world, move.source)
        return [piece] if prompt.chosen == source else [source, piece]
    return [prompt.to_step if prompt.to_step and not isinstance(move, moves.Pass) else piece]


def _piece(move: Move) -> Hashable:
    match move:
        case moves.MoveScot() | moves.Scout():
            return Spot(move.world, move.target)
        case moves.Build() | moves.Enhance() | moves.Lose():
            return Spot(move.world, move.hex)
        case moves.Exchange(world=str(world), hex=str(hex)):
            return Spot(world, hex)
        case moves.Embark() | moves.Sail() | moves.Trade():
            return Spot(move.world, SHIP)
        case moves.Offer():
            return Compass(move.world)
        case moves.Banish():
            return Shadow(move.world, next(each for each in HORSEMEN if each == move.shadow))
        case moves.Place():
            return WholeWorld(move.world)
    return move


def landmark(canvas: Canvas, view: TableView, insets: dict[WorldId, Inset], name: str) -> list[FRect]:
    seat = view.seat or 0
    world, _, part = name.partition(" ")
    if world in insets:
        return rects_of(canvas, [_part_of(world, part)]) if part else [insets[world].rect]
    fixed = PLACES | {"company": places.company(seat), "panel": places.panel(view.players)}
    if name in fixed:
        return [fixed[name]]
    omens = [("omen", space) for space in view.omen_spaces[:1] if name == "omen"]
    return rects_of(canvas, [name, (name, seat), moves.Lead(name), *omens])


def _part_of(world: WorldId, part: str) -> Hashable:
    named: dict[str, Hashable] = {horseman: Shadow(world, horseman) for horseman in HORSEMEN}
    named |= {"compass": Compass(world), "horseman": ("horseman", world), "name": ("cartouche", world)}
    return named.get(part, Spot(world, part))


def heart(view: TableView, insets: dict[WorldId, Inset]) -> list[FRect]:
    """The controls, and the worlds that the player governs or is at work in."""
    seat = view.seat or 0
    parts = [places.panel(view.players), places.company(seat), places.ACTION_BAR]
    for world in view.worlds.values():
        at_work = world.aboard[seat] or any(tile.scot == seat for tile in world.tiles)
        if world.governor == seat or (at_work and not world.horseman):
            parts.append(insets[world.id].rect)
    return parts
