"""Each player's Company: leader, Storage, and the score that it would have if the game ended now."""

from functools import partial

from pygame import FRect

from game.engine.players import Seat
from game.titles.darien.grid_words import leader_text
from game.titles.darien.table import palette, pieces, places, tips
from game.titles.darien.table.scenery import Scenery, draw_picture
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
SCORE_LINE = 32
NAME = theme.LABEL.sized(22)
SCORE = theme.NUMERAL.sized(34)
SMALL_NOTE = palette.NOTE.sized(theme.SMALLEST_TEXT)


def draw(scenery: Scenery, seat: Seat) -> None:
    board, rect = scenery.board, places.company(seat)
    company, acting = board.companies[seat], seat == scenery.shown.actor
    scenery.canvas.slab(rect, palette.PANEL.lit(theme.GOLD) if acting else palette.PANEL)
    room = inset(rect, PADDING)
    parts = (
        (_draw_leader, cut_left(room, PORTRAIT, PADDING), board.first == seat),
        (_draw_stock, cut_bottom(room, STOCK_LINE), (company, scenery.shown.state.spare_scots(seat))),
        (_draw_score, cut_right(room, SCORE_WIDTH), (board.scores[seat], board.horsemen)),
        (_draw_names, room, company.day_of_prayer),
    )
    for paint, cell, inputs in parts:
        scenery.layers.draw(scenery.canvas, (paint, seat), partial(paint, scenery, seat, cell), inputs)


def _draw_leader(scenery: Scenery, seat: Seat, cell: FRect) -> None:
    canvas, board, colour = scenery.canvas, scenery.board, scenery.colour(seat)
    leader = scenery.content.leader_of[board.companies[seat].leader]
    art = pieces.portrait(pieces.leader_picture(leader), theme.seat_colour(colour), canvas.px(PORTRAIT))
    x, y = cell.center
    canvas.image(art, (x, y))
    canvas.image(pieces.seal(colour, canvas.px(BADGE)), (x + BADGE_REACH, y + BADGE_REACH))
    tip = f"{widgets.kind_name(scenery.host.players[seat])}, with {leader.name}: {leader_text(leader)}"
    if seat == board.first and board.players > 1:
        crown = pieces.badge("crown", canvas.px(BADGE), paper=theme.BRIGHT_GOLD)
        canvas.image(crown, (x - BADGE_REACH, y - BADGE_REACH))
        tip += "\nThe 1st player, who leads every action this turn."
    canvas.target(Target(("leader", seat), cell, tip=tip))


def _draw_names(scenery: Scenery, seat: Seat, room: FRect) -> None:
    canvas, company = scenery.canvas, scenery.board.companies[seat]
    canvas.text(scenery.name(seat), NAME, cut_top(room, NAME_LINE))
    prayer = cut_right(room, BADGE)
    canvas.text(scenery.content.leader_of[company.leader].name, SMALL_NOTE, room)
    if company.day_of_prayer:
        canvas.icon("candle", prayer.center, BADGE - 4, theme.BRIGHT_GOLD)
        points = scenery.content.company.scoring.day_of_prayer
        tip = f"The Day of Prayer can turn one card away from the governed world. Unused, it scores {points}."
        canvas.target(Target(("day of prayer", seat), prayer, tip=tip, minor=True))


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
        draw_picture(canvas, pieces.stock_picture(item), icon.center, STOCK_ICON, 1 if count else 0.4)
        style = palette.COUNT if count else palette.COUNT.inked(palette.FADED_INK)
        canvas.text(str(count), style, cell.move(STOCK_GAP, 0))


def _draw_score(scenery: Scenery, seat: Seat, cell: FRect) -> None:
    canvas, board = scenery.canvas, scenery.board
    score = board.scores[seat]
    canvas.target(
        Target(("score", seat), cell.copy(), tip=tips.score(scenery.content, score, board.horsemen))
    )
    canvas.text(str(score.total), SCORE, cut_top(cell, SCORE_LINE), "centre")
    margin = score.total - board.horsemen
    ink = theme.CALM if margin > 0 else theme.EMBER
    canvas.icon("skull", cut_left(cell, SMALL_NOTE.size).center, SMALL_NOTE.size, ink)
    canvas.text(f"{margin:+}", SMALL_NOTE.inked(ink), cell, "centre")
