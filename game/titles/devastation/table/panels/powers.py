"""Each player's strength and, while a shot is aimed, what it would cost them."""

from collections import Counter
from typing import NamedTuple

from pygame import FRect

from game.engine.players import Seat
from game.titles.devastation.blast import Toll, tolls
from game.titles.devastation.board import armies_of, incomes
from game.titles.devastation.table import palette, pieces
from game.titles.devastation.table.places import GUTTER, POWER_ROW, POWERS_HEADER
from game.titles.devastation.table.scenery import Scenery
from game.ui import theme, widgets
from game.ui.canvas import Canvas
from game.ui.easel import Work
from game.ui.focus import Target
from game.ui.layout import GAP, columns, cut_bottom, cut_left, cut_right, cut_top, inset
from game.ui.typeset import MINUS

FIGURES_WIDTHS = (186, 280)  # At the usual text size, and at the largest.
LINE = 21
ICON = 22
FADED = 0.3
NAME = theme.LABEL.sized(21)
FIGURE = theme.LABEL.sized(22)
LOSS = FIGURE.inked(theme.EMBER)
INCOME = theme.HEADING.sized(27)


class Column(NamedTuple):
    icon: str
    tip: str


class Strength(NamedTuple):
    """A figure for each column."""

    regions: int
    armies: int
    missiles: int
    income: int


class Power(NamedTuple):
    """All that a player's row shows."""

    seat: Seat
    strength: Strength
    toll: Toll | None
    has_turn: bool
    out: bool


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
    for seat, strength in enumerate(_strengths(scenery)):
        out = not (strength.armies or armies_of(scenery.view, seat))
        power = Power(seat, strength, costs[seat] if costs else None, seat == scenery.shown.turn, out)
        scenery.layer(_draw_row, cut_top(room, POWER_ROW), power, inputs=power, key=seat)


def warm_up(scenery: Scenery) -> Work:
    """The figures that a row may come to show."""
    canvas, row = scenery.canvas, scenery.places.powers
    for count in range(scenery.shown.content.box.armies + 1):
        yield canvas.text(str(count), FIGURE, row)
        yield canvas.text(_in_supply(count), palette.FINE_PRINT, row)


def _in_supply(armies: int) -> str:
    return f"{armies} in supply"


def _strengths(scenery: Scenery) -> list[Strength]:
    shown, players = scenery.shown, scenery.view.players
    regions, missiles = Counter(shown.owner.values()), Counter(shown.owner[site] for site in shown.missiles)
    armies: Counter[Seat | None] = Counter()
    for region, count in shown.armies.items():
        armies[shown.owner[region]] += count
    earned = incomes(shown.content, shown.owner, players)
    return [Strength(regions[seat], armies[seat], missiles[seat], earned[seat]) for seat in range(players)]


def _draw_row(scenery: Scenery, row: FRect, power: Power) -> None:
    canvas, player = scenery.canvas, scenery.host.players[power.seat]
    if power.has_turn:
        canvas.slab(row, palette.CARD.edged(scenery.colours[power.seat]))
    tip = f"{player.name}: {widgets.kind_name(player).lower()}. Dead armies go back to the supply."
    canvas.target(Target(("power", power.seat), row, tip=tip, minor=True))
    room = inset(row, GAP / 2, (POWER_ROW - 2 * LINE) / 2)
    spot = cut_left(room, pieces.TOKEN + GAP / 2, GAP / 2).center
    canvas.image(scenery.token(power.seat, 0), spot, 1 if power.strength.armies else FADED)
    _draw_figures(canvas, cut_right(room, canvas.between(*FIGURES_WIDTHS)).inflate(0, GAP / 2), power)
    _draw_supply(scenery, cut_bottom(room, LINE), power)
    canvas.text(player.name, NAME, room)


def _draw_figures(canvas: Canvas, room: FRect, power: Power) -> None:
    cells = columns(room, len(COLUMNS), 0)
    if toll := power.toll:
        losses = Strength(toll.regions, toll.armies, toll.missiles, toll.income)
        for cell, loss in zip(cells, losses, strict=True):
            canvas.text(
                f"{MINUS}{loss}" if loss else "0", LOSS if loss else palette.FINE_PRINT, cell, "centre"
            )
        return
    for cell, figure in zip(cells, power.strength, strict=True):
        style = INCOME if cell is cells[-1] else FIGURE
        canvas.text(str(figure), style if power.strength.armies else palette.FINE_PRINT, cell, "centre")


def _draw_supply(scenery: Scenery, line: FRect, power: Power) -> None:
    canvas = scenery.canvas
    if power.out or (power.toll and power.toll.eliminated):
        canvas.text("Wiped out", palette.FINE_PRINT.inked(theme.EMBER), line)
        return
    kind = "account" if scenery.host.players[power.seat].is_person else "robot"
    style, spare = palette.FINE_PRINT, scenery.shown.content.box.armies - power.strength.armies
    canvas.icon(kind, cut_left(line, style.size, GAP / 3).center, style.size, palette.MUTED)
    canvas.text(_in_supply(spare), style, line)
