"""The team's bill, or a gift to share: already split, with each hero's stocks before and after."""

import math
from collections import Counter
from collections.abc import Iterable
from functools import partial

from pygame import FRect

from game.engine.players import Seat
from game.titles.horsemen import words
from game.titles.horsemen.language.terms import FOLLOWERS
from game.titles.horsemen.moves import Assign, Levy
from game.titles.horsemen.play.lines import Line, Share, units_left
from game.titles.horsemen.play.sheets import Sheet
from game.titles.horsemen.table import palette, places
from game.titles.horsemen.table.painters import glyphs
from game.titles.horsemen.table.painters.inscription import Glyph, Row
from game.titles.horsemen.table.scenery import Piece, Scenery
from game.titles.horsemen.table.writing import inscribe
from game.ui import theme
from game.ui.layout import GAP, box, columns, cut_bottom, cut_left, cut_right, cut_top, grid, inset

BILL_WIDTH = 330
HEADING = 34
HINT_HEIGHT = 50
LINE_HEIGHT = 42
LINE_TEXT = 22
FADED = 0.4
LONGEST_COLUMN = 3  # With more lines than this, the bill has two columns.
HEADER = 28
NAME_WIDTH = 188
MOST_ROW_HEIGHT = 72
CELL_GAP = 5
CELL_ICON = 28
ARROW = "\N{RIGHTWARDS ARROW}"


def draw(scenery: Scenery) -> None:
    sheet: Sheet = scenery.view.question
    scenery.canvas.slab(places.BOARD, palette.SHEET)
    room = inset(places.BOARD, GAP + 4, places.GUTTER)
    _draw_bill(scenery, sheet, cut_left(room, BILL_WIDTH, GAP))
    stocks = [*FOLLOWERS, "corruption", "divinity"]
    if any(line.icon == "draw" for line in sheet.lines):
        stocks.append("draw")
    count = len(scenery.view.heroes)
    height = min(MOST_ROW_HEIGHT, (room.height - HEADER) / count)
    room = box(room.center, room.width, HEADER + count * height)
    header = cut_top(room, HEADER)
    cut_left(header, NAME_WIDTH)
    for stock, cell in zip(stocks, columns(header, len(stocks), CELL_GAP), strict=True):
        scenery.canvas.text(stock.capitalize(), theme.FINE_PRINT, cell, "centre")
    for seat in range(count):
        _draw_hero(scenery, sheet, seat, stocks, cut_top(room, height - CELL_GAP, CELL_GAP))


def _draw_bill(scenery: Scenery, sheet: Sheet, room: FRect) -> None:
    canvas = scenery.canvas
    canvas.text(
        words.source_name(scenery.content, sheet.source), theme.HEADING.sized(26), cut_top(room, HEADING, 4)
    )
    hint = f"Press a number to {'give' if sheet.gain else 'put'} one more there. Undo takes it back."
    if scenery.moves(Levy):
        hint = "Press a number to put one more there, or a lit follower on the map."
    canvas.paragraph(hint, theme.FINE_PRINT, cut_bottom(room, HINT_HEIGHT, 4))
    across = 1 if len(sheet.lines) <= LONGEST_COLUMN else 2
    room.height = min(room.height, math.ceil(len(sheet.lines) / across) * (LINE_HEIGHT + CELL_GAP))
    cells = grid(room, len(sheet.lines), across, CELL_GAP)
    for index, (line, cell) in enumerate(zip(sheet.lines, cells, strict=False)):
        glow = scenery.offer(Piece(("line", index), cell, partial(_choose_line, scenery, index)))
        finish = theme.CHOSEN if index == scenery.desk.line else palette.HOLLOW
        canvas.slab(cell, finish.glowing(glow))
        row = _line_row(scenery, sheet, line, wordy=across == 1)
        size = LINE_TEXT if across == 1 else theme.SMALLEST_TEXT
        inscribe(canvas, row, box(cell.center, cell.width - GAP, 1), size=size)


def _line_row(scenery: Scenery, sheet: Sheet, line: Line, *, wordy: bool) -> Row:
    amount = Glyph(glyphs.signed(_sign(sheet, line.icon) * line.count), line.icon)
    kind = (Glyph("1 type" if line.one_type else line.icon.capitalize()),) if wordy else ()
    if len(scenery.view.heroes) == 1:
        return (amount, *kind)
    who = "Shared" if line.seat is None else scenery.hero_name(line.seat)
    return (amount, *kind, Glyph(who, keyword=True))


def _choose_line(scenery: Scenery, index: int) -> None:
    scenery.desk.line = index


def _sign(sheet: Sheet, stock: str) -> int:
    """A bill raises corruption and lowers all else; a gift does the opposite."""
    return 1 if sheet.gain != (stock == "corruption") else -1


def _draw_hero(scenery: Scenery, sheet: Sheet, seat: Seat, stocks: list[str], row: FRect) -> None:
    hero, shares = scenery.view.heroes[seat], Counter[str]()
    for share in scenery.view.split:
        if share.seat == seat:
            shares[share.stock] += share.count
    name = cut_left(row, NAME_WIDTH)
    side = min(name.height, LINE_HEIGHT + 4)
    scenery.medallion(seat, cut_left(name, side, CELL_GAP).center, side)
    harm = 0 if sheet.gain else shares["corruption"] + shares["divinity"]
    if harm and harm >= hero.gap:
        fate = cut_bottom(name, name.height / 2)
        verdict = "Fallen" if hero.fallen else "Falls"
        cut_left(fate, scenery.canvas.text(verdict, theme.FINE_PRINT.inked(palette.HARM), fate), CELL_GAP)
        inscribe(scenery.canvas, glyphs.of_changes({"horseman": harm - hero.gap}), fate)
    scenery.canvas.text(scenery.hero_name(seat), theme.HEADING.sized(22), name)
    for stock, cell in zip(stocks, columns(row, len(stocks), CELL_GAP), strict=True):
        _draw_cell(scenery, sheet, seat, stock, shares[stock], cell)


def _draw_cell(scenery: Scenery, sheet: Sheet, seat: Seat, stock: str, share: int, cell: FRect) -> None:
    canvas, hero = scenery.canvas, scenery.view.heroes[seat]
    before = len(hero.hand) + hero.next_draw if stock == "draw" else getattr(hero, stock)
    after = before + _sign(sheet, stock) * share
    spent = stock in FOLLOWERS and not sheet.gain and after <= 0
    piece = _cell(scenery, sheet, seat, stock, cell, spent=spent)
    glow, ink = scenery.offer(piece), palette.HELP if sheet.gain else palette.HARM
    finish = theme.BUTTON._replace(halo=None) if piece.ready else palette.HOLLOW
    canvas.slab(cell, (finish.edged(ink) if share else finish).glowing(glow))
    room = inset(cell, places.GUTTER, 0)
    opacity = 1 if piece.ready or share else FADED
    scenery.icon(glyphs.stock_icon(hero, stock), cut_left(room, CELL_ICON).center, CELL_ICON, opacity)
    if any((each.seat, each.stock) == (seat, stock) for each in sheet.fixed):
        canvas.icon("pin", cut_right(room, GAP).center, theme.SMALLEST_TEXT, theme.GOLD)
    if share:
        canvas.text(f"{before} {ARROW} {after}", theme.LABEL.inked(ink), room, "centre")
    else:
        ink = theme.PARCHMENT if piece.ready else theme.FAINT
        canvas.text(str(before), theme.LABEL.inked(ink), room, "centre")


def _cell(scenery: Scenery, sheet: Sheet, seat: Seat, stock: str, rect: FRect, *, spent: bool) -> Piece:
    key = ("share", seat, stock)
    if moves := _led_to(scenery, seat, stock) or ([] if spent else _one_more(scenery, sheet, seat, stock)):
        return Piece(key, rect, partial(scenery.host.play_all, moves))
    refusal = "This hero has no more of these." if spent else "No more of this sheet can go here."
    return Piece(key, rect, refusal=refusal, minor=True)


def _led_to(scenery: Scenery, seat: Seat, stock: str) -> list[Assign]:
    """A hint fixes one unit at a time."""
    led = scenery.desk.led
    return [led] if isinstance(led, Assign) and (led.seat, led.stock) == (seat, stock) else []


def _one_more(scenery: Scenery, sheet: Sheet, seat: Seat, stock: str) -> list[Assign]:
    """Fixes what is already suggested for this cell, and one unit more: of the chosen line, if that can."""
    left = units_left(sheet.lines, sheet.fixed)
    for line in sorted(range(len(sheet.lines)), key=lambda index: index != scenery.desk.line):
        suggested = _units(scenery.view.split, line, seat, stock)
        fixed = _units(sheet.fixed, line, seat, stock)
        if scenery.legal(Assign(seat, line, stock)) and suggested - fixed < left[line]:
            return [Assign(seat, line, stock)] * (suggested - fixed + 1)
    return []


def _units(shares: Iterable[Share], line: int, seat: Seat, stock: str) -> int:
    return sum(each.count for each in shares if (each.line, each.seat, each.stock) == (line, seat, stock))
