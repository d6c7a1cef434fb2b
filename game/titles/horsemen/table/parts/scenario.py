"""The scenario's panel: the hours, the victory condition and the Binding Ritual."""

import math
from functools import partial

from pygame import FRect

from game.titles.horsemen.language import sentences
from game.titles.horsemen.moves import Finale, Prepare
from game.titles.horsemen.play import reading
from game.titles.horsemen.table import folios, places
from game.titles.horsemen.table.painters import glass, palette
from game.titles.horsemen.table.scenery import Piece, Scenery
from game.titles.horsemen.view import TableView, visible_state
from game.ui import paint, theme
from game.ui.layout import Point, box, cut_bottom, cut_left, cut_top, inset

CLOCK = 108
EMBLEM = 78
NAME_HEIGHT = 30
LINE = 26
CANDLE = 14
GOAL = theme.NOTE.sized(theme.SMALLEST_TEXT).inked(theme.PARCHMENT)
RITUAL_WORDS = {
    "unprepared": "Ritual: not prepared",
    "prepared": "Ritual: prepared",
    "complete": "Ritual: complete",
}


def draw(scenery: Scenery) -> None:
    canvas, view, rect = scenery.canvas, scenery.view, places.SCENARIO
    scenario = scenery.content.scenario[view.scenario]
    glow = scenery.offer(Piece("scenario", rect, folio=partial(folios.scenario_in_play, view)))
    canvas.slab(rect, palette.PANEL.lit(glow) if glow else palette.PANEL)
    room = inset(rect, places.GUTTER, 4)
    centre = cut_left(room, CLOCK, places.GUTTER).center
    canvas.image(glass.drawing("scenarios", scenario.emblem, canvas.px_size(EMBLEM, EMBLEM)), centre)
    _draw_hours(scenery, centre, scenario.hours)
    canvas.text(scenario.name, theme.HEADING.sized(26), cut_top(room, NAME_HEIGHT))
    _draw_ritual(scenery, cut_bottom(room, LINE))
    _draw_victory(scenery, room)


def _draw_hours(scenery: Scenery, centre: Point, hours: int) -> None:
    """A light for each hour around the emblem, which goes out as it passes."""
    canvas, now, orbit = scenery.canvas, scenery.view.hour, (CLOCK - CANDLE) / 2
    for hour in range(1, hours + 1):
        fill = palette.LEAD if hour < now else theme.EMBER if hour == now else palette.DIVINITY
        side = CANDLE + places.GUTTER if hour == now else CANDLE
        light = paint.coin(canvas.px(side), fill, theme.FAINT if hour < now else theme.BRIGHT_GOLD)
        angle = math.tau * (hour - 1) / hours
        canvas.image(light, (centre[0] + orbit * math.sin(angle), centre[1] - orbit * math.cos(angle)))


def goal(view: TableView) -> str:
    """The victory condition, with how far off it is if that is one number."""
    test, content = view.scenario_card.victory, view.content
    if test is None:
        return "To win, survive and finish the ritual" if view.ritual else "To win, survive every hour"
    if test.q is None or (test.min is None) == (test.max is None):
        return f"To win: {sentences.condition(test, content)}"
    state = visible_state(view)
    bound = reading.size(state, (test.max if test.min is None else test.min) or 0, None, None)
    now, need = reading.measure(state, test.q, None, None), "at most" if test.min is None else "need"
    return f"To win, {sentences.quantity(test.q, content)}: {now} now, {need} {bound}"


def _draw_victory(scenery: Scenery, room: FRect) -> None:
    canvas, view = scenery.canvas, scenery.view
    icon = "check_bold" if view.victory_met else "close_thick"
    _draw_mark(scenery, room, icon if view.scenario_card.victory else "timer_sand")
    words = goal(view)
    if canvas.measure(words, GOAL, room.width)[1] > room.height:
        words = "Point here to read the victory condition"
    height = min(room.height, canvas.measure(words, GOAL, room.width)[1])
    canvas.paragraph(words, GOAL, box(room.center, room.width, height))


def _draw_ritual(scenery: Scenery, line: FRect) -> None:
    view = scenery.view
    if view.ritual is None:
        _draw_goal(scenery, line, "No ritual needed", "minus")
        return
    folio = partial(folios.ritual, scenery.content, scenery.content.ritual[view.ritual], view.ritual_stage)
    piece = scenery.piece("ritual", line, folio, Finale(), Prepare())
    piece.choice = piece.minor = False
    if scenery.host.asking and not piece.press:
        piece.refusal = scenery.host.refusal(Prepare() if view.ritual_stage == "unprepared" else Finale())
    glow = scenery.offer(piece)
    words = RITUAL_WORDS[view.ritual_stage]
    if piece.ready or glow:
        scenery.canvas.slab(line, palette.TAG.lit(glow) if glow else palette.TAG.edged(theme.GOLD))
    if piece.ready:
        words = "Complete the ritual" if piece.key == Finale() else "Prepare the ritual"
    _draw_goal(scenery, line, words, "close_thick" if view.ritual_stage == "unprepared" else "check_bold")


def _draw_goal(scenery: Scenery, line: FRect, words: str, icon: str) -> None:
    room = line.copy()
    _draw_mark(scenery, room, icon)
    scenery.canvas.text(words, GOAL, room)


def _draw_mark(scenery: Scenery, room: FRect, icon: str) -> None:
    """It is cut from the left of the room."""
    ink = {"check_bold": palette.HELP, "close_thick": palette.HARM}.get(icon, theme.MUTED)
    scenery.canvas.icon(icon, cut_left(room, LINE, 4).center, LINE - 4, ink)
