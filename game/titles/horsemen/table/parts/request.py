"""A bot's request: who asks, for what, and what it would cost."""

from functools import partial

from pygame import FRect

from game.engine.moves import Move
from game.titles.horsemen import words
from game.titles.horsemen.advice.reasons import reason
from game.titles.horsemen.cards import Relic
from game.titles.horsemen.language.sentences import sentence
from game.titles.horsemen.moves import Allow, Buy, Place
from game.titles.horsemen.play import hunt
from game.titles.horsemen.play.turns import Request
from game.titles.horsemen.state import State
from game.titles.horsemen.table import folios, outcome, palette, places
from game.titles.horsemen.table.painters import cards, glass
from game.titles.horsemen.table.painters.inscription import Glyph
from game.titles.horsemen.table.scenery import Piece, Scenery
from game.titles.horsemen.table.writing import inscribe
from game.titles.horsemen.view import visible_state
from game.ui import theme
from game.ui.layout import GAP, SPACE, box, cut_bottom, cut_left, cut_right, cut_top, inset

HEADING_HEIGHT = 44
LINE = 32
OUTCOME_TEXT = 22


def draw(scenery: Scenery) -> None:
    canvas, room = scenery.canvas, inset(places.BOARD, GAP)
    request: Request = scenery.view.question
    before = visible_state(scenery.view)
    before.steps.pop()
    asker = scenery.content.hero[before.heroes[request.asker].id]
    canvas.slab(places.BOARD, palette.SHEET)
    frame = cut_left(room, room.height, SPACE)
    canvas.image(glass.portrait(asker.portrait, canvas.px(frame.width), canvas.scale), frame.center)
    if relic := _relic(before, request.wanted):
        _draw_relic(scenery, relic, cut_right(room, cards.RELIC_SIZE[0], SPACE))
    heading = f"{asker.name} asks your permission"
    canvas.text(heading, theme.HEADING, cut_top(room, HEADING_HEIGHT, GAP))
    refusing = f"If you refuse, {asker.name} asks nothing more of you this hour."
    canvas.text(refusing, theme.NOTE, cut_bottom(room, LINE))
    _draw_outcome(scenery, cut_bottom(room, LINE))
    canvas.paragraph(_terms(before, request), theme.SMALL, room)


def _relic(before: State, wanted: Move) -> Relic | None:
    if isinstance(wanted, Buy):
        return before.content.relic[before.reliquary[wanted.place] or ""]
    return before.content.relic[wanted.card] if isinstance(wanted, Place) else None


def _terms(before: State, request: Request) -> str:
    """The move as its card would put it to the bot."""
    if isinstance(request.wanted, Buy):
        price = sentence(hunt.price_of(before, request.asker, request.wanted), before.content)
        return f"{words.move_label(before, request.wanted)}. Its price to the buyer: {price}"
    return reason(before, request.wanted)


def _draw_relic(scenery: Scenery, relic: Relic, room: FRect) -> None:
    canvas, content, rect = scenery.canvas, scenery.content, box(room.center, *cards.RELIC_SIZE)
    scenery.offer(Piece("asked for", rect, folio=partial(folios.relic, content, relic), minor=True))
    face = cards.relic_face(content, relic, priced=scenery.view.phase == "hunt")
    canvas.image(cards.relic(face, canvas.scale), rect.center)


def _draw_outcome(scenery: Scenery, line: FRect) -> None:
    after = scenery.outlook((Allow(),))
    settled = len(after.view.pending) < len(scenery.view.pending)  # The bot has no more to choose.
    if settled and after.certain and (changes := outcome.summary(scenery.view, after)):
        inscribe(scenery.canvas, (Glyph("If you allow it:"), *changes), line, size=OUTCOME_TEXT)
