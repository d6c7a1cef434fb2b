"""The countdown, and the team's progress toward each way of winning."""

import string
from itertools import product

from pygame import FRect, Surface

from game.titles.apophis.content import MS_PER_SECOND
from game.titles.apophis.table import fittings, palette, places
from game.titles.apophis.table.painters import digits, pyramids
from game.titles.apophis.table.scenery import Scenery
from game.titles.apophis.words import clock_time
from game.ui import paint, theme
from game.ui.cache import cached_art
from game.ui.canvas import Canvas
from game.ui.easel import Work
from game.ui.focus import Target
from game.ui.layout import GAP, Point, cut_left
from game.ui.motion import Pose

DISPLAY = FRect(
    places.CLOCK.x + fittings.PADDING, places.CLOCK.y + 44, places.CLOCK.width - 2 * fittings.PADDING, 78
)
ROW = 34
ROW_LABEL = 112
MARK_PITCH = 44
COUNTER = 31
COUNTER_FACE = "#2fa868"
BLACK_PYRAMID = "#736e88"  # Lighter than the real ones, to show on a dark panel.
PYRAMID_WIDTHS = {1: 14, 2: 18, 3: 22}
PULSE_SECONDS = 0.45
PULSE_SIZE, PULSE_OPACITY = (420, 130), 0.6
BEACON_SIZE, BEACON_OPACITY = (230, 230), 0.8


def draw(scenery: Scenery) -> None:
    shown = scenery.shown
    scenery.layer(_draw_panel, inputs=(shown.last_minute, _state(scenery), shown.asteroid, shown.deflections))
    scenery.layer(_draw_time, inputs=(shown.seconds_left, scenery.hurrying))


def warm_up(scenery: Scenery) -> Work:
    canvas = scenery.canvas
    for ink, digit in product((palette.SIGNAL, palette.CAUTION, palette.DANGER), string.digits):
        yield digits.picture(digit, ink, canvas.scale)
    yield paint.artwork("apophis/blast", canvas.px_size(MARK_PITCH, MARK_PITCH))
    draw_counter(canvas, DISPLAY.center, COUNTER)
    canvas.slab(places.CLOCK, palette.ALERT)


def _draw_panel(scenery: Scenery) -> None:
    canvas, shown = scenery.canvas, scenery.shown
    finish = palette.ALERT if shown.last_minute else palette.PANEL
    fittings.instrument(canvas, places.CLOCK, "Time to impact", _state(scenery), finish)
    canvas.slab(DISPLAY, palette.WELL)
    tip = "Everyone loses at zero. The clock stops during a launch, and when you pause."
    canvas.target(Target("clock", DISPLAY, tip=tip, minor=True))
    row = FRect(DISPLAY.x, DISPLAY.bottom + GAP / 3, DISPLAY.width, ROW)
    _draw_damage(scenery, row.copy())
    if shown.advanced:
        canvas.text("Advanced: only destruction wins", palette.NOTE, row.move(0, ROW))
    else:
        _draw_counters(scenery, row.move(0, ROW))


def _draw_time(scenery: Scenery) -> None:
    canvas, shown = scenery.canvas, scenery.shown
    ink = palette.CAUTION if scenery.hurrying else palette.SIGNAL
    if shown.last_minute:
        ink = palette.DANGER
        fading = 1 - scenery.motion.progress(("pulse", shown.seconds_left), PULSE_SECONDS)
        canvas.flash(paint.light(canvas.px_size(*PULSE_SIZE), ink), DISPLAY.center, fading * PULSE_OPACITY)
        canvas.flash(paint.light(canvas.px_size(*BEACON_SIZE), ink), places.BEACON, fading * BEACON_OPACITY)
    digits.draw(canvas, clock_time(shown.seconds_left * MS_PER_SECOND), DISPLAY, ink)


def _state(scenery: Scenery) -> str:
    if not scenery.shown.started or scenery.shown.flight:
        return "Holding"
    return "Running fast" if scenery.hurrying else ""


def _draw_damage(scenery: Scenery, row: FRect) -> None:
    """The nest of black pyramids, from which each damage takes the largest."""
    canvas, shown = scenery.canvas, scenery.shown
    whole = shown.content.launch.asteroid_size
    tip = f"Damage Apophis {whole} times to destroy it. So far: {whole - shown.asteroid}."
    canvas.target(Target("damage", row.copy(), tip=tip, minor=True))
    canvas.text("Damage", palette.NOTE, cut_left(row, ROW_LABEL))
    for size in range(whole, 0, -1):
        centre, width = cut_left(row, MARK_PITCH).center, PYRAMID_WIDTHS[size]
        if size > shown.asteroid:
            canvas.artwork("apophis/blast", centre, MARK_PITCH)
        else:
            canvas.image(_black_pyramid(canvas.px_size(width, width * pyramids.TALL)), centre)


@cached_art
def _black_pyramid(size: tuple[int, int]) -> Surface:
    return paint.svg(size, pyramids.glass(BLACK_PYRAMID, 0), pyramids.VIEW)


def _draw_counters(scenery: Scenery, row: FRect) -> None:
    canvas, shown = scenery.canvas, scenery.shown
    needed = shown.content.launch.counters_to_win
    tip = f"With {needed} deflection counters Apophis misses the Earth. So far: {shown.deflections}."
    canvas.target(Target("counters", row.copy(), tip=tip, minor=True))
    canvas.text("Deflection", palette.NOTE, cut_left(row, ROW_LABEL))
    pitch = min(MARK_PITCH, row.width / needed)
    for index in range(needed):
        socket = cut_left(row, pitch)
        side = min(COUNTER, pitch)
        canvas.icon("circle_outline", socket.center, side, palette.SHADOW)
        if index < shown.deflections:
            pose = scenery.motion.follow(
                ("counter", index), Pose(*socket.center), Pose(*places.TELEMETRY.center)
            )
            draw_counter(canvas, pose.centre, side)


def draw_counter(canvas: Canvas, centre: Point, side: float) -> None:
    canvas.image(paint.coin(canvas.px(side), COUNTER_FACE, palette.GOOD), centre)
    canvas.image(paint.emblem("apophis/emblems/deflector", canvas.px(side / 2), theme.WHITE), centre)
