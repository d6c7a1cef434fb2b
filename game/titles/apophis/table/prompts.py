"""What to do next: the briefing that waits for Go, and the line above the hand."""

import math

from pygame import FRect

from game.engine.wording import counted, listed
from game.titles.apophis.bots.sense import is_hopeless
from game.titles.apophis.content import MS_PER_MINUTE
from game.titles.apophis.moves import Build, Launch
from game.titles.apophis.rocket import missing_colours
from game.titles.apophis.table import keys, look, places
from game.titles.apophis.table.scenery import Scenery
from game.titles.apophis.table.tableau import Tableau
from game.titles.apophis.words import colour_names
from game.ui import theme, widgets
from game.ui.canvas import Align, Canvas
from game.ui.focus import Target
from game.ui.layout import GAP, SPACE, box, cut_bottom, cut_left, cut_top, inset

GO_WIDTH = 280
HEADING_HEIGHT = 48
ORDER_HEIGHT = 36
MARK = 22
PILL = look.PANEL._replace(radius=22)
LOW_PILL, TALL_PILL = 54, 82  # For one line of the largest text, and for two.
PILL_STEP = 60  # Its width goes in steps, so that a few pictures serve for every prompt.


def draw(scenery: Scenery) -> None:
    scenery.layer(_draw_prompts, patient=True)


def _draw_prompts(scenery: Scenery) -> None:
    shown = scenery.shown
    if not shown.started and not shown.dealing and shown.people:
        _draw_briefing(scenery)
    seat = shown.to_act if shown.peeking is None else shown.peeking
    if seat is not None:
        canvas, words = scenery.canvas, _prompt(scenery, scenery.name(seat))
        needed = canvas.measure(words, look.LABEL)[0] + MARK + GAP + 2 * SPACE
        width = min(places.PROMPT.width, math.ceil(needed / PILL_STEP) * PILL_STEP)
        pill = box(places.PROMPT.center, width, canvas.between(places.PROMPT.height, LOW_PILL))
        wraps = canvas.enlarged and needed > width
        if wraps:
            pill = box((pill.centerx, pill.centery + GAP / 3), width, canvas.between(LOW_PILL, TALL_PILL))
        colour = scenery.seat_colour(seat)
        canvas.slab(pill, PILL.lit(colour) if scenery.asking else PILL.edged(colour))
        room = inset(pill, SPACE - GAP / 2, 0)
        widgets.seat_mark(canvas, scenery.host.players[seat], cut_left(room, MARK, GAP).center, MARK)
        with canvas.vital():
            if wraps:
                _draw_wrapped(canvas, words, look.LABEL, room, "centre")
            else:
                canvas.text(words, look.LABEL, room, "centre")


def _draw_wrapped(canvas: Canvas, words: str, style: theme.Style, room: FRect, align: Align) -> None:
    height = min(room.height, canvas.measure(words, style, room.width)[1])
    canvas.paragraph(words, style, box(room.center, room.width, height), align)


def _prompt(scenery: Scenery, name: str) -> str:
    shown = scenery.shown
    if shown.peeking is not None and not (shown.started and shown.peeking == shown.to_act):
        return f"{name} is peeking"
    if not shown.started:
        return f"{name} goes first"
    if shown.flight:
        return f"The clock is stopped. Any {'button' if scenery.canvas.device.is_pad else 'key'} skips"
    if shown.shuffling:
        return f"{name} waits for the shuffle: time to talk"
    if not scenery.asking:
        return f"{name} is at work" if shown.bot_acts else name
    return f"{'Your turn' if len(shown.people) == 1 else name}: {_task(scenery)}"


def _task(scenery: Scenery) -> str:
    view = scenery.view
    if view.phase == "discard":
        return f"discard {counted(len(view.hand) - view.content.cards.hand_limit, 'card')}"
    if view.rocket and is_hopeless(view):
        return "this rocket can never work, so scrap it"
    can_launch = any(isinstance(move, Launch) for move in view.moves)
    if view.sequence:
        needs = colour_names(view.content, missing_colours(view.content, view.sequence))
        return f"the launch needs {needs}" if can_launch else f"draw for {needs}"
    options = ["draw"]
    options += ["build"] if any(isinstance(move, Build) for move in view.moves) else []
    options += ["start the launch"] if can_launch and not view.odds().must_fail else []
    return listed(options, "or")


def _draw_briefing(scenery: Scenery) -> None:
    canvas, shown = scenery.canvas, scenery.shown
    panel = FRect(*map(canvas.between, places.BRIEFING, places.LARGE_BRIEFING))
    canvas.slab(panel, look.PANEL.lit(look.SIGNAL))
    room = inset(panel, SPACE)
    heading = f"{counted(shown.timer_ms // MS_PER_MINUTE, 'minute')} to save the Earth"
    canvas.text(heading, theme.DIALOG_TITLE.inked(look.ICE), cut_top(room, HEADING_HEIGHT, GAP), "centre")
    button = box(cut_bottom(room, theme.BUTTON_HEIGHT, GAP).center, GO_WIDTH, theme.BUTTON_HEIGHT)
    go = Target("Go", button, lambda: _go(scenery), choice=True, keys=keys.both(keys.LAUNCH))
    widgets.button(canvas, go, "Go", "play", theme.PRIMARY)
    look_first = "Look over your hand" if len(shown.people) == 1 else "Take turns to peek"
    last_line = cut_bottom(room, canvas.between(look.LEGEND_HEIGHT, ORDER_HEIGHT), GAP / 2)
    canvas.text(f"{look_first}: the clock starts on Go.", look.NOTE, last_line, "centre")
    for icon, words in _orders(shown):
        needed = canvas.measure(words, look.TEXT, room.width - widgets.ICON_SIZE - GAP)[1] + GAP / 2
        line = cut_top(room, needed if canvas.enlarged else ORDER_HEIGHT)
        canvas.icon(icon, cut_left(line, widgets.ICON_SIZE, GAP).center, widgets.ICON_SIZE, look.SIGNAL)
        (_draw_wrapped if canvas.enlarged else Canvas.text)(canvas, words, look.TEXT, line, "left")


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
