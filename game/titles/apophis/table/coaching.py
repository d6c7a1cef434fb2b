"""How hints and lessons name a move, and point to it or to a part of the table."""

from collections.abc import Hashable

from pygame import FRect

from game.engine.moves import Move
from game.engine.wording import counted
from game.titles.apophis.moves import Build, Discard, Draw, Launch, Scrap
from game.titles.apophis.table import places
from game.titles.apophis.table.parts import sequence
from game.titles.apophis.table.tableau import Tableau
from game.titles.apophis.view import TableView
from game.titles.apophis.words import colour_names, section_name
from game.ui.canvas import Canvas
from game.ui.cards import Held
from game.ui.coach import rects_of
from game.ui.layout import around, box

PAD_HEIGHT = 400  # Up to where a card in the sky would reach.
LAUNCH_PAD = FRect(places.PROMPT.left, places.PROMPT.top - PAD_HEIGHT, places.PROMPT.width, PAD_HEIGHT)
HAND = box(places.HAND, places.HAND_WIDTH, places.HAND_CARD)
PLACES = {
    "clock": places.CLOCK,
    "radio": places.RADIO,
    "supply": places.SUPPLY,
    "computer": places.COMPUTER,
    "sequence": places.SEQUENCE,
    "piles": places.PILES,
    "earth": box(places.EARTH, 2 * places.EARTH_RADIUS, 2 * places.EARTH_RADIUS),
}


def phrase(view: TableView, move: Move) -> str:
    content = view.content
    match move:
        case Draw():
            return f"Draw {counted(content.cards.draw, 'card')}"
        case Build():
            return f"Build the {section_name(content, move.section, advanced=view.advanced)}"
        case Launch():
            return f"Play {colour_names(content, move.colours)} to the launch sequence"
        case Scrap():
            return "Scrap the rocket"
        case Discard():
            return f"Discard a {colour_names(content, move.colour)} card"
    return "Wait for the shuffle"


def route(shown: Tableau, move: Move) -> list[Hashable]:
    """A launch of some colours but not all is picked in the hand, card by card."""
    if isinstance(move, Discard):
        return [Held(move.colour)]
    if not isinstance(move, Launch):
        return [move]
    if sequence.chosen_move(shown) == move:
        return [sequence.BUTTON]
    if len(move.colours) == 1:
        return [move]
    return [Held(card) for card in sorted(shown.picked.symmetric_difference(move.colours))]


def landmark(canvas: Canvas, shown: Tableau, name: str) -> list[FRect]:
    if name in PLACES:
        return [PLACES[name]]
    parts: dict[str, list[Hashable]] = {
        "hand": [target.key for target in canvas.targets if isinstance(target.key, Held)],
        "rocket": [("aboard", section) for section in shown.rocket],
        "crew": [("seat", seat) for seat in range(len(shown.hand_sizes))],
    }
    reading = rects_of(canvas, [("reading", name), ("reading", name.capitalize())])
    rects = reading or rects_of(canvas, parts.get(name, [name]))
    return [around(rects)] if rects else []


def heart(canvas: Canvas, shown: Tableau) -> list[FRect]:
    """All but the empty sky."""
    moving = [rect for name in ("rocket", "crew", "asteroid") for rect in landmark(canvas, shown, name)]
    return [*moving, *PLACES.values(), LAUNCH_PAD, places.PROMPT, HAND]
