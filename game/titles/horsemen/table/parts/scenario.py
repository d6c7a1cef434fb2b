"""The scenario's panel: the hours, the victory condition and the Binding Ritual."""

from functools import partial

from pygame import FRect

from game.titles.horsemen.moves import Finale, Prepare
from game.titles.horsemen.table import folios, goal, palette, places
from game.titles.horsemen.table.painters import glass
from game.titles.horsemen.table.scenery import Piece, Scenery
from game.ui import paint, theme
from game.ui.layout import Point, box, cut_bottom, cut_left, cut_right, cut_top, inset, on_circle

CLOCK = 108
EMBLEM = 78
NAME_HEIGHT = 30
LINE = 26
CANDLE = 14
INDENT = CLOCK + 2 * places.GUTTER
RITUAL = FRect(
    places.SCENARIO.left + INDENT,
    places.SCENARIO.bottom - 4 - LINE,
    places.SCENARIO.width - INDENT - places.GUTTER,
    LINE,
)
GOAL = theme.FINE_PRINT.inked(theme.PARCHMENT)
TALLY = theme.LABEL.sized(theme.SMALLEST_TEXT)
RITUAL_WORDS = {
    "unprepared": "Ritual: not prepared",
    "prepared": "Ritual: prepared",
    "complete": "Ritual: complete",
}


def draw(scenery: Scenery) -> None:
    canvas, view, rect = scenery.canvas, scenery.view, places.SCENARIO
    scenario = scenery.content.scenario[view.scenario]
    glow = scenery.offer(Piece("scenario", rect, folio=partial(folios.scenario_in_play, view)))
    canvas.slab(rect, palette.PANEL.glowing(glow))
    room = inset(rect, places.GUTTER, 4)
    centre = cut_left(room, CLOCK, places.GUTTER).center
    canvas.image(glass.drawing("scenarios", scenario.emblem, canvas.px_size(EMBLEM, EMBLEM)), centre)
    _draw_hours(scenery, centre, scenario.hours)
    line = cut_top(room, NAME_HEIGHT)
    _draw_tally(scenery, line)
    canvas.text(scenario.name, theme.HEADING.sized(26), line)
    cut_bottom(room, LINE)
    _draw_ritual(scenery, RITUAL.copy())
    _draw_victory(scenery, room)


def _draw_hours(scenery: Scenery, centre: Point, hours: int) -> None:
    """A light for each hour around the emblem, which goes out as it passes."""
    canvas, now, orbit = scenery.canvas, scenery.view.hour, (CLOCK - CANDLE) / 2
    for hour in range(1, hours + 1):
        if hour < now:
            light = paint.coin(canvas.px(CANDLE), palette.LEAD, theme.FAINT)
        elif hour == now:
            light = paint.coin(canvas.px(CANDLE + places.GUTTER), theme.EMBER, theme.BRIGHT_GOLD)
        else:
            light = paint.coin(canvas.px(CANDLE), palette.DIVINITY, theme.BRIGHT_GOLD)
        canvas.image(light, on_circle(centre, orbit, (hour - 1) / hours))


def _draw_tally(scenery: Scenery, line: FRect) -> None:
    """Cut from the right of the line, if there is one."""
    canvas, tally = scenery.canvas, goal.tally(scenery.view)
    if tally:
        ink = palette.HELP if scenery.view.victory_met else palette.HARM
        tag = inset(cut_right(line, canvas.measure(tally, TALLY)[0] + 2 * places.GUTTER, 4), 0, 2)
        canvas.slab(tag, palette.TAG.edged(ink))
        canvas.text(tally, TALLY.inked(ink), tag, "centre")


def _draw_victory(scenery: Scenery, room: FRect) -> None:
    canvas, view = scenery.canvas, scenery.view
    icon = "check_bold" if view.victory_met else "close_thick"
    _draw_mark(scenery, room, icon if view.scenario_card.victory else "timer_sand")
    for words in goal.wordings(view):
        with canvas.held_to(1):
            height = canvas.measure(words, GOAL, room.width)[1]
        if height <= room.height:
            canvas.paragraph(words, GOAL, box(room.center, room.width, height))
            return


def _draw_ritual(scenery: Scenery, line: FRect) -> None:
    view = scenery.view
    if view.ritual is None:
        _draw_goal(scenery, line, "No ritual needed", "minus")
        return
    folio = partial(folios.ritual_in_play, view, scenery.content.ritual[view.ritual])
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
