"""The strip above the chart: this turn's card, and the Apocalypse track with every score on it."""

from collections.abc import Sequence
from itertools import pairwise

from pygame import FRect

from game.titles.darien.content.terms import Horseman, WorldId
from game.titles.darien.table import palette, places
from game.titles.darien.table.director import ADVANCE
from game.titles.darien.table.painters import pieces
from game.titles.darien.table.scenery import Scenery
from game.titles.darien.words import card_text
from game.ui import theme
from game.ui.focus import Target
from game.ui.layout import GAP, Point, box, cut_left, cut_right, cut_top, inset
from game.ui.motion import Pose

EMBLEM_SIDE = 38
VISIT_WIDTH = 136
VISIT_HEIGHT = 46
TOKENS_WIDTH = 88
TOKEN_SIDE = 30
TALLY_WIDTH = 208
RAIL_PLACE = FRect(places.TRACK.left + 244, places.TRACK.top + 25, places.TRACK.width - 270, 10)
NUMERAL_DROP = 18
NUMERAL_SIZE = (44, 18)
NUMERAL_EVERY = 10
MOST_NUMERALS = 11
OMEN_SIDE = 24
MARKER_SIDE = 26
PIN_SIDE = 24
PIN_PITCH = 20
PIN_RISE = 23
RAIL = theme.Finish("#d8c28e", "#c4a96e", palette.INK, radius=3, edge_width=1, halo=None)
RIDDEN = RAIL._replace(top="#a8281c", bottom="#5c1410")
THREATENED = RAIL._replace(top="#f0a060", bottom="#dc7c3c")


def draw(scenery: Scenery) -> None:
    board, advancing = scenery.board, scenery.shown.advancing
    totals = [score.total for score in board.scores]
    parts = (
        (_draw_card, (board.card, bool(board.agenda))),
        (_draw_scale, ()),
        (_draw_tally, (board.horsemen, board.advance, board.turn, advancing)),
        (_draw_markers, (board.horsemen, board.advance, advancing, board.omen_spaces, totals)),
    )
    for paint, inputs in parts:
        scenery.layer(paint, inputs=inputs, patient=True)


def _draw_card(scenery: Scenery) -> None:
    canvas, board = scenery.canvas, scenery.board
    canvas.slab(places.CARD, palette.PANEL)
    room = inset(places.CARD, GAP, 0)
    if board.card is None:
        canvas.text(
            f"The Horsemen {'are gathering' if board.agenda else 'have ridden'}", palette.NOTE, room, "centre"
        )
        return
    card = scenery.content.card_of[board.card]
    opacity = scenery.motion.progress(("card", card.id), ADVANCE / 3)
    tokens = cut_right(room, TOKENS_WIDTH)
    canvas.artwork(pieces.stock_picture("token"), cut_left(tokens, TOKEN_SIDE).center, TOKEN_SIDE, opacity)
    canvas.text(f"{card.high} / {card.low}", palette.COUNT, tokens, "right", opacity)
    width = max(VISIT_WIDTH, room.width / max(2, len(card.horsemen)))
    for horseman, world in card.horsemen.items():
        _draw_visit(scenery, horseman, world, cut_left(room, width), opacity)
    deal = f"The 1st player gets {card.high} tokens, and the others {card.low}."
    if board.players == 1:
        deal = f"You get {card.high} tokens on an odd turn, and {card.low} on an even one."
    tip = f"This turn's card: {card_text(scenery.content, card.id)}. {deal}"
    canvas.target(Target("card", places.CARD, tip=tip))


def _draw_visit(scenery: Scenery, horseman: Horseman, world: WorldId, cell: FRect, opacity: float) -> None:
    canvas = scenery.canvas
    emblem = pieces.shadow(horseman, canvas.px(EMBLEM_SIDE))
    canvas.image(emblem, cut_left(cell, EMBLEM_SIDE, GAP / 2).center, opacity)
    lines = box(cell.center, cell.width, VISIT_HEIGHT)
    style = palette.CHART_NOTE.inked(palette.HORSEMEN[horseman])
    canvas.text(horseman.capitalize(), style, cut_top(lines, VISIT_HEIGHT / 2), opacity=opacity)
    canvas.text(scenery.content.world_names[world], palette.TEXT, lines, opacity=opacity)


def _on_rail(scenery: Scenery, score: int) -> Point:
    end = scenery.content.track.end
    return RAIL_PLACE.left + RAIL_PLACE.width * min(end, max(0, score)) / end, RAIL_PLACE.centery


def _draw_scale(scenery: Scenery) -> None:
    canvas, end = scenery.canvas, scenery.content.track.end
    canvas.slab(places.TRACK, palette.PANEL)
    canvas.slab(RAIL_PLACE, RAIL)
    step = NUMERAL_EVERY * (1 + end // (NUMERAL_EVERY * MOST_NUMERALS))
    for space in range(0, end + 1, step):
        numeral = box(_on_rail(scenery, space), *NUMERAL_SIZE).move(0, NUMERAL_DROP)
        canvas.text(str(space), palette.FINE_PRINT, numeral, "centre")


def _draw_markers(scenery: Scenery) -> None:
    canvas, board = scenery.canvas, scenery.board
    marker = scenery.motion.follow("horsemen", Pose(*_on_rail(scenery, board.horsemen)), seconds=ADVANCE)
    threatened = board.advance.score if scenery.shown.advancing else 0
    for space, finish in ((threatened, THREATENED), (board.horsemen, RIDDEN)):
        reach = _on_rail(scenery, space)[0] - RAIL_PLACE.left
        if reach > RAIL_PLACE.height / 2:
            canvas.slab(FRect(RAIL_PLACE.topleft, (reach, RAIL_PLACE.height)), finish)
    for space in board.omen_spaces:
        rect = box(_on_rail(scenery, space), OMEN_SIDE, OMEN_SIDE)
        canvas.image(pieces.calamity(None, canvas.px(OMEN_SIDE)), rect.center)
        tip = f"An unknown Calamity strikes when the Horsemen reach {space}."
        canvas.target(Target(("omen", space), rect, tip=tip, minor=True))
    canvas.image(pieces.horsemen_marker(canvas.px(MARKER_SIDE)), marker.centre)
    _draw_pins(scenery)


def _draw_pins(scenery: Scenery) -> None:
    """The players' scores have a lane of their own above the rail, so that nothing is covered."""
    canvas, totals = scenery.canvas, [score.total for score in scenery.board.scores]
    wanted = [_on_rail(scenery, total)[0] for total in totals]
    for seat, x in enumerate(side_by_side(wanted, PIN_PITCH)):
        pin = scenery.motion.follow(("pin", seat), Pose(x, RAIL_PLACE.centery - PIN_RISE))
        canvas.image(pieces.pin(scenery.colour(seat), canvas.px(PIN_SIDE)), pin.centre)
        tip = f"{scenery.name(seat)} would score {totals[seat]} if the game ended now."
        canvas.target(Target(("pin", seat), box(pin.centre, PIN_SIDE, PIN_SIDE), tip=tip, minor=True))


def side_by_side(wanted: Sequence[float], pitch: float) -> list[float]:
    """Places along a line, in the order of those wanted. The lower of two that are too close gives way."""
    placed = list(wanted)
    falling = sorted(range(len(wanted)), key=lambda index: -wanted[index])
    for higher, lower in pairwise(falling):
        placed[lower] = min(placed[lower], placed[higher] - pitch)
    return placed


def _draw_tally(scenery: Scenery) -> None:
    cell = cut_left(inset(places.TRACK, GAP, 0), TALLY_WIDTH)
    canvas, board, track = scenery.canvas, scenery.board, scenery.content.track
    gain = board.advance.shadows + board.advance.calamities
    advancing = scenery.shown.advancing
    final = min(track.end, board.horsemen + gain * (track.turns - board.turn + advancing))
    tip = (
        f"The Horsemen have {board.horsemen}, and gain {gain} as a turn ends: 1 for each Shadow and "
        f"Calamity. At that rate they finish on {final}. The game ends if they reach {track.end}."
    )
    canvas.target(Target("horsemen", cell.copy(), tip=tip))
    cut_left(cell, canvas.text("Horsemen", palette.COUNT, cell), GAP / 2)
    cut_left(
        cell, canvas.text(str(board.horsemen), theme.HEADING.sized(34).inked(theme.EMBER), cell), GAP / 2
    )
    if gain and advancing:
        canvas.text(f"+{gain}", palette.COUNT.inked(THREATENED.top), cell)
