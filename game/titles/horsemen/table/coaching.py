"""How hints and lessons name a move, and point to it or to a part of the table."""

from collections.abc import Hashable

from pygame import FRect

from game.engine.moves import Move
from game.titles.horsemen import moves
from game.titles.horsemen.table import places
from game.titles.horsemen.table.desk import Desk
from game.titles.horsemen.table.draft import Draft, arranged
from game.titles.horsemen.table.parts import buttons, legend, scenario, team, tracks, world
from game.titles.horsemen.table.places import SLOT_KINDS
from game.titles.horsemen.table.scenery import PRIMARY
from game.titles.horsemen.view import TableView
from game.titles.horsemen.words import NUMERALS, move_label
from game.ui.cards import Held
from game.ui.layout import around

GOING_ON = {
    "events": "Let the events strike",
    "plan": "Finish the plan as it is",
    "offer": "Decline the offer",
    "shift": "Move no demons",
    "retrain": "Change no more followers",
    "recall": "Take back no more relics",
    "station": "Station no more followers",
    "zone": "Choose no more zones",
}
ORDERS: dict[Move, str] = {
    moves.ACCEPT: "Accept the sheet as it stands",
    moves.ResolveAll(): "Resolve all the relics",
    moves.Allow(): "Allow the request",
    moves.Refuse(): "Refuse the request",
}
ON_THE_MAP = (moves.Travel, moves.PickZone, moves.Push, moves.Pull, moves.Levy)
PLACES = {
    "scenario": places.SCENARIO,
    "ritual": scenario.RITUAL,
    "events": places.EVENT_BOARD,
    **{f"event {numeral}": spot for numeral, spot in zip(NUMERALS, places.EVENT_SPOTS, strict=True)},
    "lasting": places.LASTING,
    "map": places.MAP,
    "icons": legend.BUTTON,
    "horsemen": places.TRACKS,
    "reliquary": places.RELIQUARY,
    "board": places.BOARD,
    "hand": places.HAND,
    "slots": around(places.SLOTS),
    "powers": places.POWERS,
    "prompt": places.PROMPT,
}


def phrase(view: TableView, move: Move) -> str:
    label = move_label(view, move)
    match move:
        case moves.Done():
            return GOING_ON.get(view.topic) or buttons.DONE_LABELS.get(view.topic, label)
        case moves.PickOption():
            return "Take the offer" if view.topic == "offer" else f"Choose number {move.index + 1}"
    return ORDERS.get(move) or buttons.as_an_order(view, move, label)


def bring_into_view(view: TableView, desk: Desk, move: Move) -> None:
    desk.drop_all()
    desk.lead_to(view, move)
    if isinstance(move, moves.Buy | moves.Prevent):
        desk.haggling = move.how == moves.SPLIT
    elif isinstance(move, moves.Assign | moves.Levy):
        desk.line = move.line
    elif isinstance(move, moves.Call):
        desk.visiting = move.seat


def route(view: TableView, desk: Desk, move: Move) -> list[Hashable]:
    draft = desk.draft if view.topic == "plan" else None
    if isinstance(move, moves.Call):
        return [move if desk.visiting == move.seat else ("hero", move.seat)]
    if detour := _detour(view, desk, draft, move):
        return [detour]
    if draft and isinstance(move, moves.Place):
        return [_to_a_slot(view, desk, draft, move)]
    if draft and isinstance(move, moves.Travel):
        return [("zone", move.zone)]
    if move in buttons.PLAIN_ANSWERS and not isinstance(move, moves.Prepare | moves.Finale):
        return [PRIMARY if draft or move == buttons.foremost(view) else move]
    return [_piece(view, desk, move)]


def _detour(view: TableView, desk: Desk, draft: Draft | None, move: Move) -> Hashable:
    """What must be put back first: another's board, the key to the icons, or a drafted move."""
    if desk.visiting is not None:
        return ("hero", view.seat)
    steps_back = draft and draft.journey(view) and not isinstance(move, moves.Place | moves.Travel)
    if desk.legend and (steps_back or isinstance(move, ON_THE_MAP)):
        return legend.KEY
    return ("zone", view.heroes[draft.seat].zone) if draft and steps_back else None


def _to_a_slot(view: TableView, desk: Desk, draft: Draft, move: moves.Place) -> Hashable:
    """A relic that has been drafted to another slot must first come back to the hand."""
    hero = view.heroes[draft.seat]
    slot = draft.slot_for(hero, move)
    if desk.held:
        return ("slot", slot) if desk.held.card == move.card else desk.held
    if draft.slots[slot] == move.card:
        return ("slot", slot)
    if move.card in draft.hand(hero):
        return Held(move.card)
    return ("slot", next(index for index, card in draft.loose(hero).items() if card == move.card))


def _piece(view: TableView, desk: Desk, move: Move) -> Hashable:
    match move:
        case moves.Buy() | moves.Prevent() if desk.haggling != (move.how == moves.SPLIT):
            return buttons.PAY
        case moves.Assign():
            return ("share", move.seat, move.stock)
        case moves.Levy() if desk.line != move.line:
            return ("line", move.line)
        case moves.UsePower():
            return ("hero", move.other) if desk.aiming == move.power else ("power", move.power)
        case moves.Push() | moves.Pull() if desk.shifting != move.zone:
            return ("zone", move.zone)
        case moves.Resolve():
            board = list(zip(arranged(view.heroes[move.seat].placed), SLOT_KINDS, strict=True))
            index = board.index((move.card, move.slot))
            return ("slot", index) if move.seat == view.seat else ("placed", move.seat, index)
    return move


def landmark(view: TableView, name: str) -> list[FRect]:
    board = view.content.board
    parts = PLACES | {zone.id: world.extent(zone) for zone in board.zones}
    parts |= {track.id: tracks.lane_of(index) for index, track in enumerate(board.horsemen)}
    for seat, hero in enumerate(view.heroes):
        parts[hero.id] = strip = places.strip(seat, len(view.heroes))
        if seat == view.seat:
            _, parts["divinity"], parts["followers"] = team.lines(strip)
    return [parts[name]] if name in parts else []


def heart(view: TableView) -> list[FRect]:
    """The Reliquary matters only in the Hunt, so at other times the card can lie there."""
    events = [spot for spot, card in zip(places.EVENT_SPOTS, view.event_row, strict=True) if card]
    strips = [places.strip(seat, len(view.heroes)) for seat in range(len(view.heroes))]
    at_stake = [places.RELIQUARY] if view.phase == "hunt" else [*events, places.MAP, places.TRACKS]
    return [*at_stake, *strips, places.SCENARIO, places.BOARD, places.PROMPT]
