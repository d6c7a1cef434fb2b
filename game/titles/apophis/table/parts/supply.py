"""The rack of sections. Press one to build it."""

from functools import lru_cache
from typing import NamedTuple

from pygame import FRect

from game.engine.wording import counted
from game.titles.apophis.content import LARGEST, Card, Content, Section
from game.titles.apophis.moves import Build
from game.titles.apophis.table import fittings, forecast, keys, palette, places
from game.titles.apophis.table.painters import pieces
from game.titles.apophis.table.parts import pad
from game.titles.apophis.table.scenery import Scenery
from game.titles.apophis.words import section_name
from game.ui.layout import GAP, box, columns, cut_bottom, cut_left, cut_right, cut_top, inset, spread

ROW = 103
CAPTION = 26
CELL = 73
EMBLEM = 20
RACK_ZOOM = 0.345
SIDE_WIDTH = 48
PIP = (12, 17)
PIP_PITCH = 15
OUT_OF_REACH = 0.3  # The opacity of a section that cannot go on this rocket.


class Cell(NamedTuple):
    section: Section
    rect: FRect
    key: str


def draw(scenery: Scenery) -> None:
    shown = scenery.shown
    scenery.layer(_draw_rack, inputs=())
    scenery.layer(_draw_cells, inputs=(scenery.question,), patient=True)
    for index, card in enumerate(shown.content.colours):
        inputs = (shown.hand.count(card), shown.rocket, bool(shown.sequence), not shown.flight)
        scenery.layer(_draw_shelf, index, inputs=inputs, patient=True)


def _row(index: int) -> FRect:
    room = fittings.room_in(places.SUPPLY)
    return FRect(room.x, room.y + index * ROW, room.width, ROW)


@lru_cache
def _shelf(content: Content, index: int) -> list[Cell]:
    card, row = list(content.colours)[index], _row(index).move(0, CAPTION)
    rects = columns(cut_top(row, CELL), LARGEST, GAP / 2)
    sections = [section for section in content.sections.values() if section.colour == card]
    return [Cell(each, rects[each.size - 1], keys.BUILD[index][each.size - 1]) for each in sections]


def _draw_rack(scenery: Scenery) -> None:
    fittings.instrument(scenery.canvas, places.SUPPLY, "Supply", "Press a section to build it")
    for index, card in enumerate(scenery.shown.content.colours):
        _draw_caption(scenery, card, cut_top(_row(index), CAPTION))


def _draw_cells(scenery: Scenery) -> None:
    canvas, shown = scenery.canvas, scenery.shown
    for index in range(len(shown.content.colours)):
        for section, rect, key in _shelf(shown.content, index):
            tip = _tip(shown.content, section, advanced=shown.advanced)
            target = scenery.offer(Build(section.id), rect, tip, key)
            finish = palette.READY if target.ready else palette.WELL
            if canvas.target(target):
                finish = finish.in_focus(ready=target.ready, dull=palette.STEEL)
            canvas.slab(rect, finish)


def _draw_shelf(scenery: Scenery, index: int) -> None:
    shown = scenery.shown
    for section, rect, key in _shelf(shown.content, index):
        held = min(section.cost, shown.hand.count(section.colour))
        inputs = (_aboard(scenery, section), shown.fits(section.id), held)
        scenery.layer(_draw_section, section, rect, key, inputs=inputs, key=section.id)


def _aboard(scenery: Scenery, section: Section) -> bool:
    shown = scenery.shown
    return section.id in (shown.flight.rocket if shown.flight else shown.rocket)


def _draw_caption(scenery: Scenery, card: Card, line: FRect) -> None:
    canvas, design = scenery.canvas, scenery.design(card)
    canvas.image(pieces.emblem(design, canvas.px(EMBLEM)), cut_left(line, EMBLEM, GAP / 2).center)
    colour = scenery.shown.content.colours[card].name  # Prompts and talk name it, so it is spelt out.
    cut_right(line, canvas.text(colour.capitalize(), palette.NOTE.inked(design.ink), line, "right"), GAP)
    canvas.text(design.name, palette.LEGEND.inked(design.ink), line)


def _draw_section(scenery: Scenery, section: Section, cell: FRect, key: str) -> None:
    canvas, shown = scenery.canvas, scenery.shown
    if _aboard(scenery, section):
        canvas.text("Aboard", palette.NOTE.inked(palette.SHADOW), cell, "centre")
        return
    room = inset(cell, GAP / 3)
    side = cut_right(room, SIDE_WIDTH)
    fits = shown.fits(section.id)
    if fits:
        _draw_cost(scenery, section, cut_bottom(side, PIP[1] + GAP))
        fittings.key_cap(canvas, key, side.center)
    pad.place(scenery, section.id, room.midbottom, RACK_ZOOM, 1 if fits else OUT_OF_REACH)


def _draw_cost(scenery: Scenery, section: Section, room: FRect) -> None:
    """A small card for each that it costs, filled in if the hand on show holds it."""
    held, design = scenery.shown.hand.count(section.colour), scenery.design(section.colour)
    pitch = min(PIP_PITCH, room.width / section.cost)
    for index, x in enumerate(spread(room.centerx, section.cost, pitch)):
        pip = box((x, room.centery), *PIP)
        finish = palette.lamp(design.paint if index < held else palette.DEEP)
        scenery.canvas.slab(pip, finish._replace(edge=design.ink if index < held else palette.SHADOW))


@lru_cache
def _tip(content: Content, section: Section, *, advanced: bool) -> str:
    name = section_name(content, section.id, advanced=advanced).capitalize()
    cost = counted(section.cost, f"{content.colours[section.colour].name} card")
    use = forecast.use_of(content, section.colour, advanced=advanced)
    return f"{name}: {counted(section.size, 'point')}, for {cost}. {use}"
