"""The illustrations of the rules pages, drawn with the table's own pieces from the content in use."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from itertools import cycle
from typing import NamedTuple

from pygame import FRect, Surface

from game.titles.darien.actions import NAMES, pray
from game.titles.darien.content import Content
from game.titles.darien.content.terms import ACTIONS, HORSEMEN, PREVENTS
from game.titles.darien.table import palette, tips
from game.titles.darien.table.painters import pieces, tiles
from game.titles.darien.table.parts import lands
from game.titles.darien.table.places import Hexes
from game.titles.darien.words import either_text, leader_text
from game.ui import dice, paint, theme, widgets
from game.ui.canvas import Canvas
from game.ui.figures import Figures
from game.ui.focus import Target
from game.ui.layout import GAP, SPACE, box, columns, cut_bottom, cut_left, cut_top, grid, inset

TALLEST_ENTRY = 180
TITLE_LINE = 36
GRID_COLUMNS = 4
GRID_NAME = 48
SEA_HEIGHT = 190
SHIP_WIDTH = 200
CAPTION_HEIGHT = 150
PRICED_LOTS = 6
MARGINS_WIDTH = 112
EXAMPLE_COLOUR = 1  # Among the seats'.
FAILING_DIE = 0.14  # Its opacity.
SEA = theme.Finish(palette.SEA, palette.DEEP_SEA, palette.INK, radius=6, halo=None)
LAND = theme.Finish(palette.PAPER, palette.LAND, palette.INK, radius=6, halo=None)


class Entry(NamedTuple):
    paint: Callable[[int], Surface]  # Given its side in pixels.
    title: str
    text: str


def _list(canvas: Canvas, room: FRect, entries: Sequence[Entry]) -> None:
    pitch = min(TALLEST_ENTRY, room.height / len(entries))
    room = box(room.center, room.width, pitch * len(entries))
    for entry in entries:
        row = cut_top(room, pitch)
        canvas.image(entry.paint(canvas.px(pitch - GAP)), cut_left(row, pitch, GAP).center)
        height = TITLE_LINE + canvas.measure(entry.text, palette.TEXT, row.width)[1]
        words = box(row.center, row.width, min(pitch, height))
        canvas.text(entry.title, theme.HEADING.sized(28), cut_top(words, TITLE_LINE))
        canvas.paragraph(entry.text, palette.TEXT, words)


def _heading(canvas: Canvas, heading: str, room: FRect) -> None:
    canvas.text(heading, theme.LABEL, cut_top(room, TITLE_LINE, GAP), "centre")


def _aim(canvas: Canvas, content: Content, room: FRect) -> None:
    art = paint.artwork("darien/cover", canvas.px_size(*room.size))
    canvas.image(
        paint.framed("darien/cover", art.size, canvas.px(GAP), theme.GOLD, canvas.px(2)), room.center
    )


def _horsemen(canvas: Canvas, content: Content, room: FRect) -> None:
    entries = [
        Entry(
            partial(pieces.rider, each),
            each.capitalize(),
            f"His Shadow bars {NAMES[PREVENTS[each]]}.",
        )
        for each in HORSEMEN
    ]
    _list(canvas, room, entries)


def _calamities(canvas: Canvas, content: Content, room: FRect) -> None:
    entries = [
        Entry(partial(pieces.calamity, each), each.capitalize(), tips.CALAMITIES[each]) for each in HORSEMEN
    ]
    _list(canvas, room, entries)


def _turn(canvas: Canvas, content: Content, room: FRect) -> None:
    entries = [
        Entry(partial(pieces.badge, pieces.ACTION_ICONS[each]), NAMES[each], tips.ACTIONS[each])
        for each in ACTIONS
    ]
    _list(canvas, room, entries)


def _leaders(canvas: Canvas, content: Content, room: FRect) -> None:
    entries = [
        Entry(
            partial(pieces.portrait, pieces.leader_picture(leader), theme.GOLD),
            leader.name,
            f"Starts with {leader.silver} silver. {leader_text(leader)}",
        )
        for leader in content.leaders.leaders
    ]
    _list(canvas, room, entries)


def _terrain(canvas: Canvas, content: Content, room: FRect) -> None:
    entries = [
        Entry(
            partial(tiles.face_up, pieces.terrain_picture(terrain)),
            terrain.name,
            f"Yields {either_text(terrain.yields)}. There are {terrain.tiles} such tiles.",
        )
        for terrain in content.terrains.values()
    ]
    _list(canvas, room, entries)


def _voyage(canvas: Canvas, content: Content, room: FRect) -> None:
    """A Scot has landed and another has gone inland. The tiles that could be explored next are lit."""
    caption = "Two Scots are ashore. The next can cross their tiles, and explore any tile that is lit."
    canvas.paragraph(caption, theme.BODY, cut_bottom(room, CAPTION_HEIGHT, SPACE), "centre")
    canvas.slab(room, LAND)
    sea = cut_top(room, SEA_HEIGHT, GAP)
    canvas.slab(sea, SEA)
    canvas.artwork(pieces.ship_picture(large=False), sea.center, SHIP_WIDTH)
    atlas, hexes = content.atlas, Hexes(content.map, inset(room, GAP))
    walked = (content.map.landing, *atlas.hexes(atlas.around(atlas.landing))[-1:])
    height = canvas.px(2 * hexes.radius)
    for hex, centre in hexes.centres.items():
        canvas.image(tiles.face_down("", height), centre)
        if atlas.bit[hex] & atlas.around(atlas.area(walked)):
            canvas.image(tiles.light(palette.LIT, False, height), centre)
    for hex, terrain in zip(walked, cycle(content.terrains.values())):
        canvas.image(tiles.face_up(pieces.terrain_picture(terrain), height), hexes.centres[hex])
        lands.draw_scot(canvas, EXAMPLE_COLOUR, hexes.centres[hex], hexes.radius)


def _buildings(canvas: Canvas, content: Content, room: FRect) -> None:
    kinds = list(content.kinds.values())
    rows = math.ceil(len(kinds) / GRID_COLUMNS)
    room.height = min(rows * TALLEST_ENTRY, room.height) - GAP / 2
    for kind, cell in zip(kinds, grid(room, len(kinds), GRID_COLUMNS, GAP / 2), strict=True):
        focused = canvas.target(
            Target(("kind", kind.id), cell.copy(), tip="\n".join(tips.grid_row(content, kind)))
        )
        canvas.slab(cell, palette.CARD.lit() if focused else palette.CARD)
        widgets.level_paragraph(canvas, kind.name, palette.CHART_NOTE, cut_bottom(cell, GRID_NAME), "centre")
        canvas.artwork(pieces.building_picture(kind), cell.move(0, GAP / 2).center, cell.height)


def _business(canvas: Canvas, content: Content, room: FRect) -> None:
    _heading(canvas, "One price list for goods, Scots and shares", room)
    pitch = room.height / PRICED_LOTS
    for items in range(1, PRICED_LOTS + 1):
        row = cut_top(room, pitch - GAP, GAP)
        canvas.slab(row, palette.PANEL)
        *crates, _, price, coin = columns(inset(row, GAP), PRICED_LOTS + 3, 0)
        for crate in crates[:items]:
            canvas.artwork(pieces.stock_picture("goods"), crate.center, crate.width)
        canvas.text(str(content.company.price(items)), theme.NUMERAL, price, "centre")
        canvas.artwork(pieces.stock_picture("silver"), coin.center, coin.width - GAP)


def _prayer(canvas: Canvas, content: Content, room: FRect) -> None:
    _heading(canvas, "The dice that succeed, by the silver offered", room)
    pitch = room.height / pray.SUCCESS
    for silver in range(pray.SUCCESS):
        row = cut_top(room, pitch - GAP, GAP)
        canvas.slab(row, palette.PANEL)
        count, coin, *faces = columns(inset(row, GAP), pray.SUCCESS + 2, 0)
        canvas.text(str(silver), theme.NUMERAL, count, "centre")
        canvas.artwork(pieces.stock_picture("silver"), coin.move(-GAP, 0).center, coin.width - 2 * GAP)
        for face, cell in enumerate(faces, 1):
            opacity = 1 if face + silver >= pray.SUCCESS else FAILING_DIE
            dice.draw(canvas, dice.Die(), face, cell.center, cell.width - GAP, opacity)


def _judgements(canvas: Canvas, content: Content, room: FRect) -> None:
    _heading(canvas, "Judgements, by your margin over the Horsemen", room)
    bands = content.judgements.judgements
    pitch = min(TALLEST_ENTRY / 2, room.height / len(bands))
    for band, above in zip(bands, (None, *(band.least for band in bands)), strict=False):
        row = cut_top(room, pitch - GAP / 2, GAP / 2)
        canvas.slab(row, palette.PANEL._replace(halo=None))
        row = inset(row, GAP / 2, 0)
        won = band.least is not None and band.least > 0
        style = palette.TEXT.inked(theme.CALM if won else theme.EMBER)
        canvas.text(_margins(band.least, above), style, cut_left(row, MARGINS_WIDTH, GAP), "centre")
        widgets.level_paragraph(canvas, band.text, palette.TEXT, row)


def _margins(least: int | None, above: int | None) -> str:
    """A band runs from its own least margin to just under that of the band above."""
    if above is None:
        return "Any" if least is None else f"{least} or more"
    return f"{above - 1} or less" if least is None else f"{least} to {above - 1}"


FIGURES = Figures[Content](
    {
        "aim": _aim,
        "horsemen": _horsemen,
        "turn": _turn,
        "voyage": _voyage,
        "building": _terrain,
        "buildings": _buildings,
        "business": _business,
        "prayer": _prayer,
        "calamities": _calamities,
        "judgements": _judgements,
        "leaders": _leaders,
    },
)
