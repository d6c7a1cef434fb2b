"""Each player's strength and, while a shot is aimed, what it would cost them."""

from collections import Counter
from typing import NamedTuple

from pygame import FRect

from game.engine.players import Seat
from game.titles.devastation.blast import Toll, tolls
from game.titles.devastation.board import incomes
from game.titles.devastation.table import palette, pieces
from game.titles.devastation.table.director import MINUS
from game.titles.devastation.table.places import GUTTER, POWER_ROW, POWERS_HEADER
from game.titles.devastation.table.scenery import Scenery
from game.ui import theme, widgets
from game.ui.focus import Target
from game.ui.layout import GAP, columns, cut_bottom, cut_left, cut_right, cut_top, inset

FIGURES_WIDTHS = (186, 280)  # At the usual text size, and at the largest.
LINE = 21
ICON = 22
NAME = theme.LABEL.sized(21)
FIGURE = theme.LABEL.sized(22)
INCOME = theme.HEADING.sized(27)
SMALL = palette.NOTE.sized(theme.SMALLEST_TEXT)


class Column(NamedTuple):
    icon: str
    tip: str


COLUMNS = (
    Column("flag_variant", "Regions held"),
    Column("tank", "Armies on the board"),
    Column("rocket", "Missiles owned"),
    Column("factory", "Income: the armies that each player's empires claim a turn"),
)


def draw(scenery: Scenery) -> None:
    canvas = scenery.canvas
    canvas.slab(scenery.places.powers, palette.PANEL)
    room = inset(scenery.places.powers, GUTTER / 2)
    header = inset(cut_top(room, POWERS_HEADER), GAP / 2, 0)
    for column, cell in zip(
        COLUMNS, columns(cut_right(header, canvas.between(*FIGURES_WIDTHS)), len(COLUMNS), 0), strict=True
    ):
        lit = canvas.target(Target(column, cell, tip=column.tip, minor=True))
        canvas.icon(column.icon, cell.center, ICON, theme.BRIGHT_GOLD if lit else palette.MUTED)
    costs = tolls(scenery.view, scenery.chain) if scenery.chain else None
    heading = ("The shot would cost", theme.EMBER) if costs else ("Powers", theme.GOLD)
    canvas.text(heading[0], theme.HEADING.sized(22).inked(heading[1]), header)
    for seat, figures in enumerate(_figures(scenery)):
        _draw_row(scenery, cut_top(room, POWER_ROW), seat, figures, costs[seat] if costs else None)


def _figures(scenery: Scenery) -> list[tuple[int, ...]]:
    shown, players = scenery.shown, scenery.view.players
    regions, missiles = Counter(shown.owner.values()), Counter(shown.owner[site] for site in shown.missiles)
    armies: Counter[Seat | None] = Counter()
    for region, count in shown.armies.items():
        armies[shown.owner[region]] += count
    earned = incomes(shown.content, shown.owner, players)
    return [(regions[seat], armies[seat], missiles[seat], earned[seat]) for seat in range(players)]


def _draw_row(scenery: Scenery, row: FRect, seat: Seat, figures: tuple[int, ...], toll: Toll | None) -> None:
    canvas, player = scenery.canvas, scenery.host.players[seat]
    armies = figures[1]
    if seat == scenery.shown.turn:
        canvas.slab(row, palette.CARD.edged(scenery.colours[seat]))
    tip = f"{player.name}: {widgets.kind_name(player).lower()}. Dead armies go back to the supply."
    canvas.target(Target(("power", seat), row, tip=tip, minor=True))
    room = inset(row, GAP / 2, (POWER_ROW - 2 * LINE) / 2)
    canvas.image(
        scenery.token(seat, 0), cut_left(room, pieces.TOKEN + GAP / 2, GAP / 2).center, 1 if armies else 0.3
    )
    losses = (toll.regions, toll.armies, toll.missiles, toll.income) if toll else (0,) * len(COLUMNS)
    cells = columns(cut_right(room, canvas.between(*FIGURES_WIDTHS)).inflate(0, GAP / 2), len(COLUMNS), 0)
    for cell, figure, loss in zip(cells, figures, losses, strict=True):
        style = INCOME if cell is cells[-1] else FIGURE
        if loss:
            canvas.text(f"{MINUS}{loss}", FIGURE.inked(theme.EMBER), cell, "centre")
        else:
            canvas.text("0" if toll else str(figure), SMALL if toll or not armies else style, cell, "centre")
    supply = f"{scenery.shown.content.box.armies - armies} in supply"
    out = scenery.view.supply[seat] == scenery.shown.content.box.armies and not armies
    if out or (toll and toll.eliminated):
        canvas.text("Wiped out", SMALL.inked(theme.EMBER), cut_bottom(room, LINE))
    else:
        caption = cut_bottom(room, LINE)
        kind = "account" if player.is_person else "robot"
        canvas.icon(kind, cut_left(caption, SMALL.size, GAP / 3).center, SMALL.size, palette.MUTED)
        canvas.text(supply, SMALL, caption)
    canvas.text(player.name, NAME, room)
