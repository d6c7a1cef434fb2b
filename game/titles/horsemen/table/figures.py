"""The pictures beside the rules, made from the game's own pieces so that they suit any pack."""

import math
from collections.abc import Sequence

from pygame import FRect, Surface

from game.titles.horsemen.content import Content
from game.titles.horsemen.table import folios, places
from game.titles.horsemen.table.painters import cards, folio, glass, pieces
from game.titles.horsemen.table.parts import legend, tracks, world
from game.titles.horsemen.table.writing import draw_page
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.figures import Figures
from game.ui.layout import GAP, SPACE, box, cut_bottom, grid

CAPTION_HEIGHT = 66
LABEL_HEIGHT = 34
ICON = 40
LARGE_CIRCLE = 440
EXAMPLE_DEMONS = 4
EXAMPLE_SOUL = (4, 13)  # Corruption and divinity.
BAR_HEIGHT = 40


def _captioned(canvas: Canvas, pictures: Sequence[tuple[Surface, str]], cells: Sequence[FRect]) -> None:
    for (picture, name), cell in zip(pictures, cells, strict=True):
        canvas.text(name, theme.HEADING.sized(26), cut_bottom(cell, LABEL_HEIGHT, GAP), "centre")
        canvas.image(picture, cell.center)


def _square_grid(room: FRect, count: int) -> list[FRect]:
    return grid(room, count, math.ceil(math.sqrt(count)), places.GUTTER)


def _page(canvas: Canvas, page: folio.Folio, room: FRect) -> None:
    with canvas.held_to(1):
        draw_page(canvas, page, room, place=0.5)


def _riders(canvas: Canvas, content: Content, room: FRect) -> str:
    width = canvas.px(room.width / 2 - SPACE)
    riders = [
        (glass.rider(track.id, width, tracks.RIDER_LIGHT, leftward=bool(index % 2)), track.name)
        for index, track in enumerate(content.board.horsemen)
    ]
    _captioned(canvas, riders, grid(room, len(riders), 2, places.GUTTER))
    return "Each is seven steps from the centre, and the end of the world."


def _icons(canvas: Canvas, content: Content, room: FRect) -> str:
    legend.draw_icons(canvas, room, across=2)
    return "Each icon has a shape of its own, as well as a colour."


def _heroes(canvas: Canvas, content: Content, room: FRect) -> str:
    bar = cut_bottom(room, BAR_HEIGHT, SPACE)
    canvas.image(pieces.soul_bar(*EXAMPLE_SOUL, canvas.px_size(*bar.size)), bar.center)
    cells = _square_grid(room, len(content.heroes))
    side = canvas.px(max(ICON, min(cells[0].width, cells[0].height - LABEL_HEIGHT - SPACE)))
    _captioned(
        canvas,
        [(glass.medallion(hero.portrait, side, theme.GOLD), hero.name) for hero in content.heroes],
        cells,
    )
    corruption, divinity = EXAMPLE_SOUL
    return f"{corruption} corruption and {divinity} divinity leave a gap of {divinity - corruption}, in gold."


def _event(canvas: Canvas, content: Content, room: FRect) -> str:
    card = next((event for event in content.events if event.suits(2)), content.events[0])
    _page(canvas, folios.event(content, card, 2 if card.suits(2) else 1), room)
    return "The gold row is the one that strikes this hour."


def _relic(canvas: Canvas, content: Content, room: FRect) -> str:
    _page(canvas, folios.relic(content, content.relics[0]), room)
    return "Three rows, of which the slot picks one. Keep it, or burn it?"


def _lasting_relic(canvas: Canvas, content: Content, room: FRect) -> str:
    lasting = (relic for relic in content.relics if any(each.upkeep for each in relic.sacrifice))
    _page(canvas, folios.relic(content, next(lasting, content.relics[0]), "sacrifice"), room)
    return "Point at any card in play to read its icons as sentences."


def _circle(canvas: Canvas, content: Content, room: FRect) -> str:
    zone = content.board.zones[0]
    world.draw_circle(
        canvas,
        zone,
        ("demon",) * EXAMPLE_DEMONS,
        EXAMPLE_DEMONS,
        box(room.center, LARGE_CIRCLE, LARGE_CIRCLE),
    )
    return f"{zone.name}, with {EXAMPLE_DEMONS} demons. They go clockwise, and the tenth spot is at the top."


def _reliquary(canvas: Canvas, content: Content, room: FRect) -> str:
    relics = [relic for relic in content.relics if relic.stage][: places.RELIQUARY_SIZE]
    two_rows = box(room.center, room.width, 2 * (cards.RELIC_SIZE[1] + SPACE))
    cells = grid(two_rows, places.RELIQUARY_SIZE, places.RELIQUARY_ROW, places.GUTTER)
    for relic, cell in zip(relics, cells, strict=False):
        canvas.image(cards.relic(cards.relic_face(content, relic, priced=True), canvas.scale), cell.center)
    return "A relic's price is in its top corner."


def _ritual(canvas: Canvas, content: Content, room: FRect) -> str:
    if not content.rituals:
        return _riders(canvas, content, room)
    _page(canvas, folios.ritual(content, content.rituals[0]), room)
    return "One ritual is drawn at the start, so you can save up for it."


def _emblems(canvas: Canvas, content: Content, room: FRect) -> str:
    emblems = list(dict.fromkeys(scenario.emblem for scenario in content.scenarios))
    cells = _square_grid(room, len(emblems))
    for emblem, cell in zip(emblems, cells, strict=True):
        side = min(cell.size) - GAP
        canvas.image(glass.drawing("scenarios", emblem, canvas.px_size(side, side)), cell.center)
    return "The card gallery shows every scenario, event and ritual."


def _pieces(canvas: Canvas, content: Content, room: FRect) -> str:
    shown = list(content.piece.values())
    if not shown:
        return _circle(canvas, content, room)
    cells = _square_grid(room, len(shown))
    side = max(ICON, min(cells[0].width, cells[0].height - LABEL_HEIGHT) - SPACE)
    size = canvas.px_size(side, side)
    _captioned(
        canvas, [(glass.drawing("motifs", each.art, size), each.name.capitalize()) for each in shown], cells
    )
    return "Point at a piece on the map to read what it does."


def _lone_hero(canvas: Canvas, content: Content, room: FRect) -> str:
    portrait = glass.portrait(content.heroes[-1].portrait, canvas.px(room.width), canvas.scale)
    canvas.image(portrait, room.center)
    return "Each variant is a switch on the setup screen, and they can be mixed."


FIGURES = Figures[Content](
    {
        "riders": _riders,
        "icons": _icons,
        "keywords": _lasting_relic,
        "heroes": _heroes,
        "event": _event,
        "relic": _relic,
        "circle": _circle,
        "reliquary": _reliquary,
        "scenarios": _ritual,
        "emblems": _emblems,
        "pieces": _pieces,
        "solo": _lone_hero,
    },
    caption_height=CAPTION_HEIGHT,
)
