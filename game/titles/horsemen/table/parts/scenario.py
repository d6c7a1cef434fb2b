"""The scenario's panel: the hours, the victory condition and the Binding Ritual."""

from functools import partial

from pygame import FRect

from game.titles.horsemen.moves import Finale, Prepare
from game.titles.horsemen.table import folios, places
from game.titles.horsemen.table.painters import glass, palette
from game.titles.horsemen.table.scenery import Piece, Scenery
from game.ui import paint, theme
from game.ui.layout import cut_bottom, cut_left, cut_right, cut_top, inset

EMBLEM = 104
LINE = 26
CANDLE = 17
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
    emblem = glass.drawing("scenarios", scenario.emblem, canvas.px_size(EMBLEM, EMBLEM))
    canvas.image(emblem, cut_left(room, EMBLEM, places.GUTTER).center)
    _draw_ritual(scenery, cut_bottom(room, LINE))
    _draw_victory(scenery, cut_bottom(room, LINE))
    _draw_hours(scenery, cut_bottom(room, LINE), scenario.hours)
    line = cut_top(room, room.height)
    if view.wounds:
        canvas.text(f"{view.wounds} wounds", GOAL, cut_right(line, EMBLEM), "right")
    canvas.text(scenario.name, theme.HEADING.sized(26), line)


def _draw_hours(scenery: Scenery, line: FRect, hours: int) -> None:
    """A light for each hour, which goes out as it passes."""
    canvas, now = scenery.canvas, scenery.view.hour
    pitch = min(LINE, line.width / hours)
    for hour in range(1, hours + 1):
        fill = palette.LEAD if hour < now else theme.EMBER if hour == now else palette.DIVINITY
        side = CANDLE + 6 if hour == now else CANDLE
        light = paint.coin(canvas.px(side), fill, theme.FAINT if hour < now else theme.BRIGHT_GOLD)
        canvas.image(light, cut_left(line, pitch).center)


def _draw_victory(scenery: Scenery, line: FRect) -> None:
    view = scenery.view
    if scenery.content.scenario[view.scenario].victory is None:
        _draw_goal(scenery, line, "Victory: survive", "timer_sand")
    elif view.victory_met:
        _draw_goal(scenery, line, "Victory condition holds", "check_bold")
    else:
        _draw_goal(scenery, line, "Victory condition fails", "close_thick")


def _draw_ritual(scenery: Scenery, line: FRect) -> None:
    view = scenery.view
    if view.ritual is None:
        _draw_goal(scenery, line, "No ritual needed", "minus")
        return
    folio = partial(folios.ritual, scenery.content, scenery.content.ritual[view.ritual], view.ritual_stage)
    piece = scenery.piece("ritual", line, folio, Finale(), Prepare())
    piece.choice = piece.minor = False
    glow = scenery.offer(piece)
    words = RITUAL_WORDS[view.ritual_stage]
    if piece.ready or glow:
        scenery.canvas.slab(line, palette.TAG.lit(glow) if glow else palette.TAG.edged(theme.GOLD))
    if piece.ready:
        words = "Complete the ritual" if piece.key == Finale() else "Prepare the ritual"
    _draw_goal(scenery, line, words, "close_thick" if view.ritual_stage == "unprepared" else "check_bold")


def _draw_goal(scenery: Scenery, line: FRect, words: str, icon: str) -> None:
    ink = {"check_bold": palette.HELP, "close_thick": palette.HARM}.get(icon, theme.MUTED)
    room = line.copy()
    scenery.canvas.icon(icon, cut_left(room, LINE, 4).center, LINE - 4, ink)
    scenery.canvas.text(words, GOAL, room)
