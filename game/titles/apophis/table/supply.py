"""The rack of sections. Press one to build it."""

from pygame import FRect

from game.engine.wording import counted
from game.titles.apophis.content import LARGEST, Card, Section
from game.titles.apophis.moves import Build
from game.titles.apophis.table import forecast, keys, look, pad, pieces, places
from game.titles.apophis.table.scenery import Scenery
from game.titles.apophis.words import section_name
from game.ui.layout import GAP, box, columns, cut_bottom, cut_left, cut_right, cut_top, inset

ROW = 103
CAPTION = 26
CELL = 73
EMBLEM = 20
RACK_ZOOM = 0.345
SIDE_WIDTH = 48
PIP = (12, 17)
PIP_PITCH = 15
OUT_OF_REACH = 0.3  # The opacity of a section that cannot go on this rocket.


def draw(scenery: Scenery) -> None:
    shown = scenery.shown
    scenery.layer(_draw_rack, inputs=())
    for index, card in enumerate(shown.content.colours):
        inputs = (
            scenery.question,
            shown.hand.count(card),
            shown.rocket,
            bool(shown.sequence),
            not shown.flight,
        )
        scenery.layer(_draw_shelf, index, card, inputs=inputs)


def _row(index: int) -> FRect:
    room = look.room_in(places.SUPPLY)
    return FRect(room.x, room.y + index * ROW, room.width, ROW)


def _draw_rack(scenery: Scenery) -> None:
    look.instrument(scenery.canvas, places.SUPPLY, "Supply", "Press a section to build it")
    for index, card in enumerate(scenery.shown.content.colours):
        _draw_caption(scenery, card, cut_top(_row(index), CAPTION))


def _draw_shelf(scenery: Scenery, index: int, card: Card) -> None:
    row = _row(index).move(0, CAPTION)
    cells = columns(cut_top(row, CELL), LARGEST, GAP / 2)
    for section in scenery.shown.content.sections.values():
        if section.colour == card:
            _draw_cell(scenery, section, cells[section.size - 1], keys.BUILD[index][section.size - 1])


def _draw_caption(scenery: Scenery, card: Card, line: FRect) -> None:
    canvas, design = scenery.canvas, scenery.design(card)
    canvas.image(pieces.emblem(design, canvas.px(EMBLEM)), cut_left(line, EMBLEM, GAP / 2).center)
    canvas.text(design.name, look.LEGEND.inked(design.ink), line)


def _draw_cell(scenery: Scenery, section: Section, cell: FRect, key: str) -> None:
    canvas, shown = scenery.canvas, scenery.shown
    target = scenery.offer(Build(section.id), cell, _tip(scenery, section), key)
    finish = look.READY if target.ready else look.WELL
    if canvas.target(target):
        finish = finish.lit() if target.ready else finish.edged(look.STEEL)
    canvas.slab(cell, finish)
    if section.id in (shown.flight.rocket if shown.flight else shown.rocket):
        canvas.text("Aboard", look.NOTE.inked(look.SHADOW), cell, "centre")
        return
    room = inset(cell, GAP / 3)
    side = cut_right(room, SIDE_WIDTH)
    fits = shown.fits(section.id)
    if fits:
        _draw_cost(scenery, section, cut_bottom(side, PIP[1] + GAP))
        look.key_cap(canvas, key, side.center)
    pad.place(scenery, section.id, room.midbottom, RACK_ZOOM, 1 if fits else OUT_OF_REACH)


def _draw_cost(scenery: Scenery, section: Section, room: FRect) -> None:
    """A small card for each that it costs, filled in if the hand on show holds it."""
    held, design = scenery.shown.hand.count(section.colour), scenery.design(section.colour)
    pitch = min(PIP_PITCH, room.width / section.cost)
    for index in range(section.cost):
        pip = box((room.centerx + (index - (section.cost - 1) / 2) * pitch, room.centery), *PIP)
        finish = look.lamp(design.paint if index < held else look.DEEP)
        scenery.canvas.slab(pip, finish._replace(edge=design.ink if index < held else look.SHADOW))


def _tip(scenery: Scenery, section: Section) -> str:
    content, advanced = scenery.shown.content, scenery.shown.advanced
    name = section_name(content, section.id, advanced=advanced).capitalize()
    cost = counted(section.cost, f"{content.colours[section.colour].name} card")
    use = forecast.use_of(content, section.colour, advanced=advanced)
    return f"{name}: {counted(section.size, 'point')}, for {cost}. {use}"
