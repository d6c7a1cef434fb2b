"""How hints and lessons name a move, and point to it or to a part of the table."""

from collections.abc import Hashable, Sequence

from pygame import FRect

from game.engine.moves import Move
from game.engine.players import Player
from game.titles.apocalypse.moves import Flip, Lead, Play
from game.titles.apocalypse.table.places import CARD_HEIGHT, CARD_WIDTH, Places
from game.titles.apocalypse.view import TableView
from game.titles.apocalypse.words import card_name
from game.ui.canvas import Canvas
from game.ui.cards import Held
from game.ui.coach import rects_of
from game.ui.layout import GAP, around, box

TRICK_SLOT = (CARD_WIDTH + GAP, CARD_HEIGHT + 7 * GAP)  # With the price above it, and the name beneath.
HEART = ("trick", "tokens", "hand", "prompt", "forecast", "last trick", "scores")  # Landmarks.


def phrase(view: TableView, players: Sequence[Player], move: Move) -> str:
    match move:
        case Play():
            return f"Play {card_name(view.content, move.card)}"
        case Flip():
            return f"Turn the {view.content.suits[move.suit].name} token"
        case Lead() if move.seat == view.seat:
            return "Lead the trick yourself"
        case Lead():
            return f"Name {players[move.seat].name} to lead"
    return "Skip"


def route(move: Move) -> list[Hashable]:
    return [Held(move.card) if isinstance(move, Play) else move]


def landmark(canvas: Canvas, view: TableView, places: Places, name: str) -> list[FRect]:
    """Besides these, any card in hand is a landmark, by its notation."""
    seats = range(view.players)
    if name == "scores":
        return [places.station(seat).plate for seat in seats]
    parts = {
        "hand": [target.rect for target in canvas.targets if isinstance(target.key, Held)],
        "trick": [box(places.trick_slot(turn), *TRICK_SLOT) for turn in seats],
        "tokens": rects_of(canvas, map(Flip, view.deal.suits)),
        "prompt": [places.prompt],
        "forecast": [places.forecast],
        "last trick": [places.last_trick],
    }
    rects = parts.get(name) or rects_of(canvas, [Held(name)])
    return [around(rects)] if rects else []
