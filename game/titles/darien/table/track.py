"""The strip above the chart: this turn's card, and the Apocalypse track with every score on it."""

from pygame import FRect

from game.titles.darien.table import palette, pieces, places
from game.titles.darien.table.director import ADVANCE
from game.titles.darien.table.scenery import Scenery, draw_picture
from game.titles.darien.words import card_text
from game.ui import theme
from game.ui.focus import Target
from game.ui.layout import GAP, box, cut_left, cut_right, inset
from game.ui.motion import Pose

EMBLEM_SIDE = 38
VISIT_WIDTH = 118
TOKENS_WIDTH = 96
TOKEN_SIDE = 30
TALLY_WIDTH = 208
RAIL_HEIGHT = 12
RAIL_RISE = 6
NUMERAL_DROP = 18
NUMERAL_SIZE = (44, 18)
NUMERAL_EVERY = 10
MOST_NUMERALS = 11
OMEN_SIDE = 28
MARKER_SIDE = 34
PIN_SIDE = 22
PIN_LANE = 5
RAIL = theme.Finish("#d8c28e", "#c4a96e", palette.INK, radius=3, edge_width=1, halo=None)
RIDDEN = RAIL._replace(top="#a8281c", bottom="#5c1410")
THREATENED = RAIL._replace(top="#f0a060", bottom="#dc7c3c")


def inputs(scenery: Scenery) -> object:
    board = scenery.board
    totals = [score.total for score in board.scores]
    return (
        board.card,
        board.turn,
        bool(board.agenda),
        board.horsemen,
        board.advance,
        board.omen_spaces,
        totals,
    )


def draw(scenery: Scenery) -> None:
    _draw_card(scenery)
    _draw_track(scenery)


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
    draw_picture(
        canvas, pieces.stock_picture("token"), cut_left(tokens, TOKEN_SIDE).center, TOKEN_SIDE, opacity
    )
    canvas.text(f"{card.high} / {card.low}", palette.COUNT, tokens, "right", opacity)
    width = max(VISIT_WIDTH, room.width / max(2, len(card.horsemen)))
    for horseman, world in card.horsemen.items():
        cell = cut_left(room, width)
        emblem = pieces.shadow(horseman, canvas.px(EMBLEM_SIDE))
        canvas.image(emblem, cut_left(cell, EMBLEM_SIDE, GAP / 2).center, opacity)
        style = palette.COUNT.inked(palette.HORSEMEN[horseman])
        canvas.text(scenery.content.world_names[world], style, cell, opacity=opacity)
    deal = f"The 1st player gets {card.high} tokens, and the others {card.low}."
    if board.players == 1:
        deal = f"You get {card.high} tokens on an odd turn, and {card.low} on an even one."
    canvas.target(
        Target("card", places.CARD, tip=f"This turn's card: {card_text(scenery.content, card.id)}. {deal}")
    )


def _draw_track(scenery: Scenery) -> None:
    canvas, board, end = scenery.canvas, scenery.board, scenery.content.track.end
    canvas.slab(places.TRACK, palette.PANEL)
    room = inset(places.TRACK, GAP, 0)
    _draw_tally(scenery, cut_left(room, TALLY_WIDTH, GAP))
    rail = box(room.move(0, -RAIL_RISE).center, room.width - 2 * GAP, RAIL_HEIGHT)

    def x_of(score: float) -> float:
        return rail.left + rail.width * min(end, max(0, score)) / end

    marker = scenery.motion.follow("horsemen", Pose(x_of(board.horsemen), rail.centery), seconds=ADVANCE)
    canvas.slab(rail, RAIL)
    for reach, finish in ((x_of(board.advance.score), THREATENED), (x_of(board.horsemen), RIDDEN)):
        if reach > rail.left + RAIL_HEIGHT / 2:
            canvas.slab(FRect(rail.topleft, (reach - rail.left, rail.height)), finish)
    step = NUMERAL_EVERY * (1 + end // (NUMERAL_EVERY * MOST_NUMERALS))
    for space in range(0, end + 1, step):
        numeral = box((x_of(space), rail.centery + RAIL_RISE + NUMERAL_DROP), *NUMERAL_SIZE)
        canvas.text(str(space), palette.NOTE.sized(theme.SMALLEST_TEXT), numeral, "centre")
    for space in board.omen_spaces:
        rect = box((x_of(space), rail.centery), OMEN_SIDE, OMEN_SIDE)
        canvas.image(pieces.calamity(None, canvas.px(OMEN_SIDE)), rect.center)
        tip = f"An unknown Calamity strikes when the Horsemen reach {space}."
        canvas.target(Target(("omen", space), rect, tip=tip, minor=True))
    canvas.image(pieces.badge("skull", canvas.px(MARKER_SIDE), theme.WHITE, palette.RED_INK), marker.centre)
    for seat, score in enumerate(board.scores):
        lane = (seat - (board.players - 1) / 2) * PIN_LANE
        pin = scenery.motion.follow(("pin", seat), Pose(x_of(score.total), rail.centery + lane))
        canvas.image(pieces.seal(scenery.colour(seat), canvas.px(PIN_SIDE)), pin.centre)


def _draw_tally(scenery: Scenery, cell: FRect) -> None:
    canvas, board, track = scenery.canvas, scenery.board, scenery.content.track
    gain = board.advance.shadows + board.advance.calamities
    final = min(track.end, board.horsemen + gain * (track.turns - board.turn + 1))
    tip = (
        f"The Horsemen have {board.horsemen}, and gain {gain} when this turn ends: 1 for each Shadow and "
        f"Calamity. At that rate they finish on {final}. The game ends if they reach {track.end}."
    )
    canvas.target(Target("horsemen", cell.copy(), tip=tip))
    cut_left(cell, canvas.text("Horsemen", palette.COUNT, cell), GAP / 2)
    cut_left(
        cell, canvas.text(str(board.horsemen), theme.HEADING.sized(34).inked(theme.EMBER), cell), GAP / 2
    )
    if gain and board.card:
        canvas.text(f"+{gain}", palette.COUNT.inked(THREATENED.top), cell)
