"""The relics for sale."""

from functools import partial

from pygame import FRect

from game.titles.horsemen.moves import SPLIT, Buy
from game.titles.horsemen.table import folios, palette, places
from game.titles.horsemen.table.painters import cards
from game.titles.horsemen.table.scenery import Scenery
from game.titles.horsemen.view import TableView
from game.titles.horsemen.words import NUMERALS
from game.ui import paint, theme
from game.ui.layout import box, cut_left, inset
from game.ui.motion import Pose

HEADING_HEIGHT = 30
DEAL_SECONDS = 0.4
MOST_PLACES = 12  # A relic from beyond these fades in like a new one.


def draw(scenery: Scenery) -> None:
    display = scenery.view.reliquary
    _draw_heading(scenery, FRect(places.RELIQUARY.topleft, (places.RELIQUARY.width, HEADING_HEIGHT)))
    for place in range(places.RELIQUARY_SIZE):
        leaving = place < places.RELIQUARY_ROW and not scenery.view.variants.random_relics
        rect = places.for_sale(place, len(display)).inflate(places.GUTTER - 2, places.GUTTER - 2)
        scenery.canvas.slab(rect, palette.HOLLOW.edged(palette.BLOOD) if leaving else palette.HOLLOW)
    for place, card in enumerate(display):
        if card:
            _draw_relic(scenery, card, place)


def _draw_heading(scenery: Scenery, line: FRect) -> None:
    canvas, view = scenery.canvas, scenery.view
    room = inset(line, 4, 0)
    name = f"Reliquary, Stage {NUMERALS[view.stage - 1]}"
    cut_left(room, canvas.text(name, theme.HEADING.sized(24), room), places.GUTTER)
    canvas.text(remark(view), theme.NOTE.inked(palette.HARM), room, "right")


def remark(view: TableView) -> str:
    if view.hours_left == 1:
        return "The final hour"
    for each in view.lasting:
        if each.effect.rule == "random_purchase":
            return "Random, or pay to pick" if each.effect.unless else "Bought at random"
    return "Dealt to each hero in turn" if view.variants.random_relics else "Top row leaves this hour"


def _draw_relic(scenery: Scenery, card: str, place: int) -> None:
    canvas, content, display = scenery.canvas, scenery.content, scenery.view.reliquary
    home, relic = places.for_sale(place, len(display)), content.relic[card]
    moves = (Buy(place, SPLIT), Buy(place)) if scenery.desk.haggling else (Buy(place),)
    piece = scenery.piece(("for sale", place), home, partial(folios.relic, content, relic), *moves)
    if scenery.topic == "hunt" and not piece.press:
        piece.refusal = scenery.host.refusal(Buy(place))
    arrival = _arrival(scenery, card, home)
    pose = scenery.motion.follow(("for sale", card, place), Pose(*home.center), arrival, DEAL_SECONDS)
    rect = box(pose.centre, *home.size)
    scenery.aura(rect, scenery.offer(piece))
    art = cards.relic(cards.relic_face(content, relic, priced=True), canvas.scale)
    canvas.image(paint.dimmed(art) if piece.refusal else art, rect.center, pose.opacity)


def _arrival(scenery: Scenery, card: str, home: FRect) -> Pose:
    """It slides from a place that it has just left, or else fades in."""
    display = scenery.view.reliquary
    left = (place for place in range(MOST_PLACES) if display[place : place + 1] != (card,))
    poses = (scenery.motion.last_pose(("for sale", card, place)) for place in left)
    return next(filter(None, poses), Pose(*home.midbottom, opacity=0))
