"""How hints and lessons name a move, and point to it or to a part of the table."""

import math
from collections.abc import Hashable

from pygame import FRect

from game.engine.moves import Move
from game.engine.wording import listed
from game.titles.devastation import moves
from game.titles.devastation.board import stacks_of
from game.titles.devastation.map import RegionId
from game.titles.devastation.table.chart.camera import Camera
from game.titles.devastation.table.orders import LAUNCH, Face, Orders, Spot
from game.titles.devastation.table.panels import dossier
from game.titles.devastation.table.panels.switches import MAIN
from game.titles.devastation.table.panels.tray import LOOK_AWAY
from game.titles.devastation.table.places import Places
from game.titles.devastation.view import WarView
from game.titles.devastation.words import armies
from game.ui.canvas import Canvas
from game.ui.coach import rects_of
from game.ui.layout import box

COUNT_VERBS = {"armies_to_place": "Place", "armies_to_recall": "Recall"}
AROUND_A_TOKEN = 56
AROUND_THE_ARMIES = 500_000  # Square units, shared among all the stacks.
FOREMOST_WEIGHT = 10  # Hiding a panel or a stack counts so many times over.


def phrase(view: WarView, move: Move) -> str:
    names = view.content.map.names
    match move:
        case moves.Fire():
            return f"Fire from {names[move.site]} at {names[move.target]}"
        case moves.Place():
            return f"Place armies on {names[move.region]}"
        case moves.Recall():
            return f"Recall armies from {names[move.region]}"
        case moves.March():
            return f"March from {names[move.source]} to {names[move.target]}"
        case moves.Attack():
            return f"Attack {names[move.target]} from {names[move.source]}"
        case moves.Armies():
            return f"{COUNT_VERBS.get(view.question or '', 'Send')} {armies(move.count)}"
        case moves.Stake():
            return f"Stake {move.armies}"
        case moves.Guess():
            return f"Guess {listed([str(number) for number in move.numbers])}"
        case moves.Build():
            return f"Build on {names[move.region]}"
    return {"hold": "Hold fire", "forfeit": "Forfeit the rest", "end": "End your turn"}[move.verb]


def route(orders: Orders, move: Move) -> list[Hashable]:
    match move:
        case moves.Fire():
            return _to_a_shot(orders, move)
        case moves.Attack() if move == orders.last_attack:
            return ["Again"]
        case moves.March() | moves.Attack():
            picked = orders.selected == move.source
            return [Spot(move.target)] if picked else [Spot(move.source), Spot(move.target)]
        case moves.Place() | moves.Recall() | moves.Build():
            return [Spot(move.region)]
        case moves.Armies():
            return ["Confirm"] if (orders.amount or orders.most) == move.count else [("amount", 1)]
        case moves.Stake():
            return [LOOK_AWAY] if orders.watched and not orders.looking_away else [Face(move.armies)]
        case moves.Guess() if orders.first_guess not in (None, *move.numbers):
            return [Face(orders.first_guess or 0)]  # It takes that number back.
        case moves.Guess():
            return [Face(number) for number in move.numbers if number != orders.first_guess]
    return ["Forfeit"] if isinstance(move, moves.Forfeit) else [MAIN]


def _to_a_shot(orders: Orders, shot: moves.Fire) -> list[Hashable]:
    if orders.selected != shot.site:
        return ["Cancel"] if orders.selected else [Spot(shot.site), Spot(shot.target)]
    return [LAUNCH] if orders.aim == shot.target else [Spot(shot.target)]


def bring_into_view(orders: Orders, camera: Camera, move: Move) -> None:
    """Close up, both ends of an order may not fit on the screen, so the first is picked already."""
    match move:
        case moves.Armies():
            orders.set_amount(move.count)
        case moves.Fire(source, target) | moves.March(source, target) | moves.Attack(source, target):
            if camera.level:
                orders.select(source)
                camera.reveal(target)
        case moves.Place(region) | moves.Recall(region) | moves.Build(region):
            camera.reveal(region)


def landmark(canvas: Canvas, places: Places, name: str) -> list[FRect]:
    """Besides these, any region is a landmark, by its id, and any button by its label."""
    panels = {"powers": places.powers, "prompt": places.prompt, "cup": places.tray}
    return [panels[name]] if name in panels else _around(canvas, [name], AROUND_A_TOKEN)


def heart(canvas: Canvas, places: Places, view: WarView) -> list[FRect]:
    """The panels and the stacks, or lone regions about to become stacks; then any army and its ground."""
    held = [region for region, seat in view.owner.items() if seat is not None]
    ground = _around(canvas, held, math.sqrt(AROUND_THE_ARMIES / max(1, len(held))))
    filling = [claim.regions[0] for claim in view.claims if len(claim.regions) == 1]
    stacks = _around(canvas, [*stacks_of(view, view.turn), *filling], AROUND_A_TOKEN)
    foremost = [places.sidebar, dossier.usual_place(canvas, places), *stacks]
    return [*foremost * FOREMOST_WEIGHT, *ground]


def _around(canvas: Canvas, regions: list[RegionId], side: float) -> list[FRect]:
    return [box(rect.center, side, side) for rect in rects_of(canvas, map(Spot, regions))]
