"""The briefing, which holds the clock until somebody says Go."""

from pygame import FRect

from game.engine.wording import counted
from game.titles.apophis.content import MS_PER_MINUTE
from game.titles.apophis.table import fittings, keys, palette, places
from game.titles.apophis.table.scenery import Scenery
from game.titles.apophis.table.tableau import Tableau
from game.ui import theme, widgets
from game.ui.canvas import Canvas
from game.ui.focus import Target
from game.ui.layout import GAP, SPACE, box, cut_bottom, cut_left, cut_top, inset

GO_WIDTH = 280
HEADING_HEIGHT = 48
ORDER_HEIGHT = 36


def draw(scenery: Scenery) -> None:
    canvas, shown = scenery.canvas, scenery.shown
    panel = FRect(*map(canvas.between, places.BRIEFING, places.LARGE_BRIEFING))
    canvas.slab(panel, palette.PANEL.lit(palette.SIGNAL))
    room = inset(panel, SPACE)
    heading = f"{counted(shown.timer_ms // MS_PER_MINUTE, 'minute')} to save the Earth"
    canvas.text(heading, theme.DIALOG_TITLE.inked(palette.ICE), cut_top(room, HEADING_HEIGHT, GAP), "centre")
    button = box(cut_bottom(room, theme.BUTTON_HEIGHT, GAP).center, GO_WIDTH, theme.BUTTON_HEIGHT)
    go = Target("Go", button, lambda: _go(scenery), choice=True, keys=keys.both(keys.LAUNCH))
    widgets.button(canvas, go, "Go", "play", theme.PRIMARY)
    look_first = "Look over your hand" if len(shown.people) == 1 else "Take turns to peek"
    last_line = cut_bottom(room, canvas.between(fittings.LEGEND_HEIGHT, ORDER_HEIGHT), GAP / 2)
    canvas.text(f"{look_first}: the clock starts on Go.", palette.NOTE, last_line, "centre")
    for icon, words in _orders(shown):
        _draw_order(canvas, icon, words, room)


def _draw_order(canvas: Canvas, icon: str, words: str, room: FRect) -> None:
    """It is cut from the top of the room. Only large text wraps."""
    needed = canvas.measure(words, palette.TEXT, room.width - widgets.ICON_SIZE - GAP)[1] + GAP / 2
    line = cut_top(room, needed if canvas.enlarged else ORDER_HEIGHT)
    canvas.icon(icon, cut_left(line, widgets.ICON_SIZE, GAP).center, widgets.ICON_SIZE, palette.SIGNAL)
    if canvas.enlarged:
        widgets.level_paragraph(canvas, words, palette.TEXT, line)
    else:
        canvas.text(words, palette.TEXT, line)


def _orders(shown: Tableau) -> list[tuple[str, str]]:
    """The least that a new player must know, each line with its icon."""
    launch = shown.content.launch
    damage = f"Damage Apophis {counted(launch.asteroid_size, 'time')}"
    counters = counted(launch.counters_to_win, "counter")
    return [
        ("pyramid", "Build a rocket, large sections first."),
        ("fire", f"At least {launch.fuel_percent}% of it must be fuel."),
        ("rocket_launch", "Launch it with one card of each colour."),
        ("flag_checkered", f"{damage} to win." if shown.advanced else f"{damage}, or earn {counters}."),
    ]


def _go(scenery: Scenery) -> None:
    scenery.shown.started = True
    scenery.host.sound("apophis/go")
