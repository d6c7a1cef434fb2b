"""The clock as a picture: Apophis closes on the Earth, shrinks when damaged, and veers with each counter."""

import math

from pygame import Surface

from game.titles.apophis.content import LARGEST, MS_PER_MINUTE, MS_PER_SECOND
from game.titles.apophis.table import palette, places
from game.titles.apophis.table.scenery import Scenery
from game.titles.apophis.table.tableau import Tableau
from game.titles.apophis.words import SIZE_NAMES
from game.ui import paint
from game.ui.canvas import Canvas
from game.ui.focus import Target
from game.ui.layout import Point, along, box

SIDES = {3: 128, 2: 98, 1: 68}  # Of the asteroid's picture, by its size.
AIR = 1.2  # The Earth's picture reaches this many radii, with its atmosphere.
TAIL_SIZE = (2.35, 0.94)  # In the asteroid's sides.
TAIL_LAG = 0.66
TRACK_END = places.EARTH[0] - places.EARTH_RADIUS - 26
VEER_RISE = 58  # How far the asteroid has climbed by the last counter.
VEER_SECONDS = 0.8
CLEARANCE = 10  # And how far above the Earth it is then aimed.
DOT_PITCH, DOT_SIDE = 26, 9
MOST_MARKS = 15
MARK_SIZE = (60, 22)
MARK_DROP = 16.5
TICK = 6


def draw(scenery: Scenery) -> None:
    shown = scenery.shown
    scenery.layer(_draw_backdrop, inputs=(shown.last_minute,))
    if shown.asteroid:
        scenery.layer(_draw_approach, inputs=(shown.seconds_left, shown.asteroid, shown.deflections))


def asteroid_art(size: int, whole: int, side: int) -> Surface:
    """It has more cracks for each size that it has lost."""
    return paint.artwork(f"apophis/asteroid-{min(whole - size, LARGEST - 1)}", (side, side))


def earth_art(canvas: Canvas, radius: float, art: str) -> Surface:
    side = canvas.px(2 * radius * AIR)
    return paint.artwork(f"apophis/{art}", (side, side))


def draw_earth(canvas: Canvas, centre: Point, radius: float, art: str = "earth", opacity: float = 1) -> None:
    canvas.image(earth_art(canvas, radius, art), centre, opacity)


def draw_asteroid(canvas: Canvas, size: int, whole: int, centre: Point, zoom: float = 1) -> None:
    side = SIDES[size] * zoom
    tail = paint.artwork("apophis/tail", canvas.px_size(side * TAIL_SIZE[0], side * TAIL_SIZE[1]))
    canvas.image(tail, (centre[0] - side * TAIL_LAG, centre[1]))
    canvas.image(asteroid_art(size, whole, canvas.px(side)), centre)


def asteroid_place(shown: Tableau) -> Point:
    """It moves once a second, as the clock does."""
    return _track_x(shown, shown.seconds_left * MS_PER_SECOND), places.TRACK_Y - VEER_RISE * _veer(shown)


def _draw_backdrop(scenery: Scenery) -> None:
    """The Earth, and a ruler of the minutes that are left."""
    canvas, shown = scenery.canvas, scenery.shown
    draw_earth(canvas, places.EARTH, places.EARTH_RADIUS)
    canvas.rule(places.TRACK_START, TRACK_END, places.RULER_Y, palette.SHADOW)
    minutes = shown.timer_ms // MS_PER_MINUTE
    for minute in range(0, minutes + 1, max(1, math.ceil(minutes / MOST_MARKS))):
        x = _track_x(shown, minute * MS_PER_MINUTE)
        ink = palette.DANGER if minute <= 1 else palette.STEEL
        if shown.last_minute:
            ink = palette.ICE  # Red would be lost against the red sky.
        canvas.slab(box((x, places.RULER_Y), TICK / 2, TICK), palette.lamp(ink))
        mark = box((x, places.RULER_Y + MARK_DROP), *MARK_SIZE)
        canvas.text(str(minute), palette.NOTE.inked(ink), mark, "centre")


def _draw_approach(scenery: Scenery) -> None:
    canvas, shown = scenery.canvas, scenery.shown
    x = asteroid_place(shown)[0]
    veer = scenery.motion.ease("veer", _veer(shown), VEER_SECONDS)
    centre = (x, places.TRACK_Y - VEER_RISE * veer)
    _draw_course(canvas, centre, veer)
    draw_asteroid(canvas, shown.asteroid, shown.content.launch.asteroid_size, centre)
    tip = f"Apophis is {SIZE_NAMES[shown.asteroid]}, which adds {shown.asteroid} to every accuracy roll."
    side = SIDES[shown.asteroid]
    canvas.target(Target("asteroid", box(centre, side, side), tip=tip, minor=True))


def _draw_course(canvas: Canvas, start: Point, veer: float) -> None:
    """Dots lead to the point of impact, which creeps toward the Earth's rim."""
    aim = (places.EARTH[0], places.EARTH[1] - (places.EARTH_RADIUS + CLEARANCE) * veer)
    ink = paint.mix(palette.DANGER, palette.GOOD, round(veer, 1))
    dot = paint.light(canvas.px_size(DOT_SIDE, DOT_SIDE), ink)
    for x in range(aim[0] - DOT_PITCH, round(start[0]), -DOT_PITCH):
        canvas.image(dot, along(start, aim, (x - start[0]) / (aim[0] - start[0])))
    canvas.icon("crosshairs", aim, 4 * DOT_SIDE, ink)


def _veer(shown: Tableau) -> float:
    return shown.deflections / shown.content.launch.counters_to_win


def _track_x(shown: Tableau, ms_left: int) -> float:
    return TRACK_END - (TRACK_END - places.TRACK_START) * ms_left / shown.timer_ms
