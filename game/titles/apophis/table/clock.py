"""The countdown, and the team's progress toward each way of winning."""

import string
from itertools import product

from pygame import FRect, Surface

from game.titles.apophis.content import MS_PER_SECOND
from game.titles.apophis.table import look, places, pyramids
from game.titles.apophis.table.scenery import Scenery
from game.titles.apophis.words import clock_time
from game.ui import paint, theme
from game.ui.cache import cached_art
from game.ui.canvas import Canvas
from game.ui.easel import Work
from game.ui.focus import Target
from game.ui.layout import GAP, box, cut_left
from game.ui.motion import Pose
from game.ui.theme import Colour

DIGITS = FRect(places.CLOCK.x + look.PADDING, places.CLOCK.y + 44, places.CLOCK.width - 2 * look.PADDING, 78)
ROW = 34
ROW_LABEL = 112
MARK_PITCH = 44
COUNTER = 31
BLACK_PYRAMID = "#736e88"  # Lighter than the real ones, to show on a dark panel.
PYRAMID_WIDTHS = {1: 14, 2: 18, 3: 22}
PULSE_SECONDS = 0.45
PULSE_SIZE = (420, 130)
BEACON_SIZE = (230, 230)

DIGIT_VIEW = (44, 66)
DIGIT_PITCH, COLON_PITCH = 54, 26
# Each segment's two ends, and the digits that light it.
SEGMENTS = (
    ("M14 5H33", "02356789"),
    ("M39 11L37.6 27", "01234789"),
    ("M36.4 39L35 55", "013456789"),
    ("M10 61H29", "0235689"),
    ("M5.4 39L4 55", "0268"),
    ("M8 11L6.6 27", "045689"),
    ("M12 33H31", "2345689"),
)


def draw(scenery: Scenery) -> None:
    shown = scenery.shown
    scenery.layer(_draw_panel, inputs=(shown.last_minute, _state(scenery), shown.asteroid, shown.deflections))
    scenery.layer(_draw_time, inputs=(shown.seconds_left, scenery.hurrying))


def warm_up(scenery: Scenery) -> Work:
    canvas = scenery.canvas
    for ink, digit in product((look.SIGNAL, look.CAUTION, look.DANGER), string.digits):
        yield _digit(digit, ink, canvas.scale)
    yield paint.artwork("apophis/blast", canvas.px_size(MARK_PITCH, MARK_PITCH))
    draw_counter(canvas, DIGITS.center, COUNTER)
    canvas.slab(places.CLOCK, look.ALERT)


def _draw_panel(scenery: Scenery) -> None:
    canvas, shown = scenery.canvas, scenery.shown
    finish = look.ALERT if shown.last_minute else look.PANEL
    look.instrument(canvas, places.CLOCK, "Time to impact", _state(scenery), finish)
    canvas.slab(DIGITS, look.WELL)
    tip = "Everyone loses at zero. The clock stops during a launch, and when you pause."
    canvas.target(Target("clock", DIGITS, tip=tip, minor=True))
    row = FRect(DIGITS.x, DIGITS.bottom + GAP / 3, DIGITS.width, ROW)
    _draw_damage(scenery, row.copy())
    if shown.advanced:
        canvas.text("Advanced: only destruction wins", look.NOTE, row.move(0, ROW))
    else:
        _draw_counters(scenery, row.move(0, ROW))


def _draw_time(scenery: Scenery) -> None:
    canvas, shown = scenery.canvas, scenery.shown
    ink = look.DANGER if shown.last_minute else look.CAUTION if scenery.hurrying else look.SIGNAL
    if shown.last_minute:
        fading = 1 - scenery.motion.progress(("pulse", shown.seconds_left), PULSE_SECONDS)
        canvas.flash(paint.light(canvas.px_size(*PULSE_SIZE), look.DANGER), DIGITS.center, fading * 0.6)
        canvas.flash(paint.light(canvas.px_size(*BEACON_SIZE), look.DANGER), places.BEACON, fading * 0.8)
    draw_digits(canvas, clock_time(shown.seconds_left * MS_PER_SECOND), DIGITS, ink)


def draw_digits(canvas: Canvas, digits: str, rect: FRect, ink: Colour) -> None:
    pitches = [COLON_PITCH if digit == ":" else DIGIT_PITCH for digit in digits]
    row = box(rect.center, sum(pitches), rect.height)
    for digit, pitch in zip(digits, pitches, strict=True):
        canvas.image(_digit(digit, ink, canvas.scale), cut_left(row, pitch).center)


@cached_art
def _digit(digit: str, ink: Colour, scale: float) -> Surface:
    strokes = [(line, digit in lit) for line, lit in SEGMENTS]
    if digit == ":":
        strokes = [("M23 21V22M21 44V45", True)]
    body = "".join(
        f'<path d="{line}" stroke="{ink}" stroke-opacity="{1 if lit else 0.08}" stroke-width="7.5" '
        'stroke-linecap="round" fill="none"/>'
        for line, lit in strokes
    )
    size = (round(DIGIT_VIEW[0] * scale), round(DIGIT_VIEW[1] * scale))
    return paint.with_halo(paint.svg(size, body, DIGIT_VIEW), ink, scale * 0.7)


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
    canvas.text("Damage", look.NOTE, cut_left(row, ROW_LABEL))
    for size in range(whole, 0, -1):
        centre, width = cut_left(row, MARK_PITCH).center, PYRAMID_WIDTHS[size]
        if size > shown.asteroid:
            canvas.image(paint.artwork("apophis/blast", canvas.px_size(MARK_PITCH, MARK_PITCH)), centre)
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
    canvas.text("Deflection", look.NOTE, cut_left(row, ROW_LABEL))
    pitch = min(MARK_PITCH, row.width / needed)
    for index in range(needed):
        socket = cut_left(row, pitch)
        side = min(COUNTER, pitch)
        canvas.icon("circle_outline", socket.center, side, look.SHADOW)
        if index < shown.deflections:
            pose = scenery.motion.follow(
                ("counter", index), Pose(*socket.center), Pose(*places.TELEMETRY.center)
            )
            draw_counter(canvas, pose.centre, side)


def draw_counter(canvas: Canvas, centre: tuple[float, float], side: float) -> None:
    canvas.image(paint.coin(canvas.px(side), "#2fa868", look.GOOD), centre)
    canvas.image(paint.emblem("apophis/emblems/deflector", canvas.px(side / 2), theme.WHITE), centre)
