"""Each player's Company: leader, Storage, and the score that it would have if the game ended now."""

from pygame import FRect

from game.engine.players import Seat
from game.titles.darien.table import palette, places, tips
from game.titles.darien.table.painters import pieces
from game.titles.darien.table.scenery import Scenery
from game.titles.darien.words import leader_text
from game.ui import theme, widgets
from game.ui.focus import Target
from game.ui.layout import columns, cut_bottom, cut_left, cut_right, cut_top, inset

PADDING = 7
PORTRAIT = 82
BADGE = 28
BADGE_REACH = 29
NAME_LINE = 28
STOCK_LINE = 32
STOCK_ICON = 25
STOCK_GAP = 3
SCORE_WIDTH = 62
SCORE_LINE = 30
MARGIN_WIDTH = 130
MARKER = 22  # The Horsemen's, as on the track.
NAME = theme.LABEL.sized(22)
SCORE = theme.NUMERAL.sized(34)


def draw(scenery: Scenery, seat: Seat) -> None:
    board, rect = scenery.board, places.company(seat)
    company, acting = board.companies[seat], seat == scenery.shown.actor
    scenery.canvas.slab(rect, palette.PANEL.lit(theme.GOLD) if acting else palette.PANEL)
    room = inset(rect, PADDING)
    parts = (
        (_draw_leader, cut_left(room, PORTRAIT, PADDING), (board.first, company.day_of_prayer)),
        (_draw_stock, cut_bottom(room, STOCK_LINE), (company, scenery.shown.state.spare_scots(seat))),
        (_draw_score, cut_right(room, SCORE_WIDTH), (board.scores[seat], board.horsemen)),
        (_draw_names, room, ()),
    )
    for paint, cell, inputs in parts:
        scenery.layer(paint, seat, cell, inputs=inputs, key=seat, patient=True)


def _draw_leader(scenery: Scenery, seat: Seat, cell: FRect) -> None:
    canvas, board, colour = scenery.canvas, scenery.board, scenery.colour(seat)
    leader = scenery.content.leader_of[board.companies[seat].leader]
    art = pieces.portrait(pieces.leader_picture(leader), theme.seat_colour(colour), canvas.px(PORTRAIT))
    x, y = cell.center
    canvas.image(art, (x, y))
    canvas.image(pieces.seal(colour, canvas.px(BADGE)), (x + BADGE_REACH, y + BADGE_REACH))
    player = scenery.host.players[seat]
    tip = f"{player.name} ({widgets.kind_name(player)})\nLed by {leader.name}: {leader_text(leader)}"
    if seat == board.first and board.players > 1:
        crown = pieces.badge("crown", canvas.px(BADGE), paper=theme.BRIGHT_GOLD)
        canvas.image(crown, (x - BADGE_REACH, y - BADGE_REACH))
        tip += "\nThe 1st player, who leads every action this turn."
    if board.companies[seat].day_of_prayer:
        canvas.image(pieces.badge("hands_pray", canvas.px(BADGE)), (x - BADGE_REACH, y + BADGE_REACH))
        tip += f"\nThe Day of Prayer is unused, and scores {board.scores[seat].day_of_prayer} if it stays so."
    canvas.target(Target(("leader", seat), cell, tip=tip))


def _draw_names(scenery: Scenery, seat: Seat, room: FRect) -> None:
    canvas, company = scenery.canvas, scenery.board.companies[seat]
    canvas.text(scenery.name(seat), NAME, cut_top(room, NAME_LINE))
    cut_right(room, MARGIN_WIDTH - SCORE_WIDTH)
    canvas.text(scenery.content.leader_of[company.leader].name, palette.FINE_PRINT, room)


def _draw_stock(scenery: Scenery, seat: Seat, row: FRect) -> None:
    canvas, state = scenery.canvas, scenery.shown.state
    company = state.companies[seat]
    stock = (
        ("token", company.tokens, "Action tokens left this turn."),
        ("silver", company.silver, "Silver: it pays for Scots, shares, scouts, fees and offerings."),
        ("share", company.shares, "Shares: they pay for enhancing, and score at the end."),
        ("scot", company.scots, f"Scots in Storage. {state.spare_scots(seat)} more can be enlisted."),
        ("goods", company.goods, "Goods in Storage, which Company Business can sell."),
    )
    for (item, count, tip), cell in zip(stock, columns(row, len(stock), 0), strict=True):
        canvas.target(Target((item, seat), cell.copy(), tip=tip, minor=True))
        icon = cut_left(cell, STOCK_ICON)
        canvas.artwork(pieces.stock_picture(item), icon.center, STOCK_ICON, 1 if count else palette.FADED)
        style = palette.COUNT if count else palette.COUNT.inked(palette.FADED_INK)
        canvas.text(str(count), style, cell.move(STOCK_GAP, 0))


def _draw_score(scenery: Scenery, seat: Seat, cell: FRect) -> None:
    canvas, board = scenery.canvas, scenery.board
    score = board.scores[seat]
    canvas.target(
        Target(("score", seat), cell.copy(), tip=tips.score(scenery.content, score, board.horsemen))
    )
    canvas.text(str(score.total), SCORE, cut_top(cell, SCORE_LINE), "right")
    margin = score.total - board.horsemen
    ink = theme.CALM if margin > 0 else theme.EMBER
    line = FRect(cell.right - MARGIN_WIDTH, cell.top, MARGIN_WIDTH, cell.height)
    standing = f"{abs(margin)} {'ahead' if margin > 0 else 'behind'}" if margin else "level"
    cut_right(line, canvas.text(standing, palette.FINE_PRINT.inked(ink), line, "right"), STOCK_GAP)
    marker = pieces.horsemen_marker(canvas.px(MARKER))
    canvas.image(marker, cut_right(line, MARKER).center)
