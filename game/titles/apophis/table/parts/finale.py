"""The end, seen from space: Apophis strikes, bursts apart, or sails by."""

from game.titles.apophis.table import keys, palette
from game.titles.apophis.table.painters import effects
from game.titles.apophis.table.parts import ground, sky
from game.titles.apophis.table.scenery import Scenery
from game.titles.apophis.table.tableau import Fate
from game.titles.apophis.words import clock_time
from game.ui import paint, theme
from game.ui.easel import Work
from game.ui.focus import Target
from game.ui.layout import Point, along, box

APPROACH_SECONDS = 1.5
AFTERMATH_SECONDS = 3.6

EARTH, RADIUS = (1240, 560), 270
GROUND_ZERO = (EARTH[0] - RADIUS * 0.48, EARTH[1] - RADIUS * 0.08)  # Where the burning Earth has its crater.
START = (60, GROUND_ZERO[1])
BREAK_UP = (560, GROUND_ZERO[1])
FLY_BY = ((60, 260), (2300, 100))
NEAREST = 0.7  # How far along that it stands, with reduced motion.
ZOOM = 1.6
BLAST_SIDE, WAVE_SIDE, RUBBLE_REACH = 560, 640, 380
BLAST_PACE, BURN_PACE, CAPTION_PACE = 3, 3.5, 4  # Each is done in this fraction of the aftermath.
SUN = (EARTH[0] + RADIUS * 0.8, EARTH[1] - RADIUS * 0.62)
SUN_LIGHTS = (((520, 520), "#ffb860"), ((900, 44), "#ffe8c0"), ((170, 170), theme.WHITE))
HEADLINE = box((960, 920), 1500, 100)
EPITAPH = box((960, 1000), 1500, 40)
HEADLINES: dict[Fate, str] = {
    "destroyed": "Apophis is destroyed",
    "deflected": "Apophis sails by",
    "impact": "Impact",
}


def warm_up(scenery: Scenery) -> Work:
    """The large pictures of every ending."""
    canvas = scenery.canvas
    yield ground.deep_space(canvas)
    for art in ("earth", "earth-burning"):
        yield sky.earth_art(canvas, RADIUS, art)
    for size, colour in SUN_LIGHTS:
        yield paint.light(canvas.px_size(*size), colour)
    _draw_asteroid(scenery, START)


def draw(scenery: Scenery, fate: Fate) -> None:
    canvas, whole = scenery.canvas, APPROACH_SECONDS + AFTERMATH_SECONDS
    seconds = scenery.motion.progress("finale", whole) * whole
    approach = canvas.travelled(min(1, seconds / APPROACH_SECONDS))
    aftermath = max(0, seconds - APPROACH_SECONDS) / AFTERMATH_SECONDS
    canvas.ground(ground.deep_space(canvas))
    if fate == "impact":
        _draw_impact(scenery, approach, aftermath)
    else:
        sky.draw_earth(canvas, EARTH, RADIUS)
        for size, colour in SUN_LIGHTS:
            canvas.image(paint.light(canvas.px_size(*size), colour), SUN, min(1, aftermath * BURN_PACE))
    if fate == "destroyed":
        _draw_break_up(scenery, approach, aftermath)
    elif fate == "deflected":
        _draw_asteroid(scenery, along(*FLY_BY, NEAREST if canvas.calm else seconds / whole))
    _draw_caption(scenery, fate, min(1, aftermath * CAPTION_PACE))


def _draw_impact(scenery: Scenery, approach: float, aftermath: float) -> None:
    canvas, burnt = scenery.canvas, min(1, aftermath * BURN_PACE)
    if burnt < 1:
        sky.draw_earth(canvas, EARTH, RADIUS)
    sky.draw_earth(canvas, EARTH, RADIUS, "earth-burning", burnt)
    if not aftermath:
        _draw_asteroid(scenery, along(START, GROUND_ZERO, approach**2))
        # The team is racing to the last second, and a key pressed just too late should not skip this.
        canvas.target(Target("too late", box(START, 0, 0), keys=keys.ACTIONS, minor=True))
    effects.blast(canvas, GROUND_ZERO, BLAST_SIDE, aftermath * BLAST_PACE)
    effects.shock_wave(canvas, GROUND_ZERO, WAVE_SIDE, palette.CAUTION, aftermath * BLAST_PACE - 1)


def _draw_break_up(scenery: Scenery, approach: float, aftermath: float) -> None:
    if not aftermath:
        _draw_asteroid(scenery, along(START, BREAK_UP, approach))
        return
    effects.rubble(scenery.canvas, BREAK_UP, RUBBLE_REACH, aftermath, 1)
    effects.blast(scenery.canvas, BREAK_UP, BLAST_SIDE, aftermath * BLAST_PACE)


def _draw_asteroid(scenery: Scenery, centre: Point) -> None:
    shown = scenery.shown
    sky.draw_asteroid(scenery.canvas, shown.asteroid or 1, shown.content.launch.asteroid_size, centre, ZOOM)


def _draw_caption(scenery: Scenery, fate: Fate, opacity: float) -> None:
    lost = fate == "impact"
    spare = f"The Earth is saved, with {clock_time(scenery.shown.time_left_ms)} to spare."
    words = "Time has run out. Whoever evolves next may have better luck." if lost else spare
    style = theme.DISPLAY.inked(palette.DANGER if lost else theme.BRIGHT_GOLD)
    scenery.canvas.text(HEADLINES[fate], style, HEADLINE, "centre", opacity)
    scenery.canvas.text(words, theme.BODY.sized(28).inked(palette.ICE), EPITAPH, "centre", opacity)
