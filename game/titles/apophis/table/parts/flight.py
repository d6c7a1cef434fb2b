"""A launch as a picture: ignition, the climb, the run at Apophis, and what comes of it."""

import math

from pygame import Surface, Vector2

from game.titles.apophis.table import palette, places
from game.titles.apophis.table.painters import effects, pyramids
from game.titles.apophis.table.painters.pyramids import Stacked
from game.titles.apophis.table.parts import sky
from game.titles.apophis.table.scenery import Scenery
from game.titles.apophis.table.tableau import Burst, Flight
from game.ui import paint
from game.ui.cache import cached_art
from game.ui.canvas import Canvas
from game.ui.easel import Work
from game.ui.layout import Point, along
from game.ui.motion import Pose, ease_out

CLIMB_SECONDS = 1.3
CRUISE_SECONDS = 2.0
STRIKE_SECONDS = 0.5
DIVE_SECONDS = 0.75  # Longer than the strike, so that the rocket hits at speed.
MISS_SECONDS = 1.1
BURST_SECONDS = 0.85
BURN_SECONDS = 60  # Longer than any launch: it only times the flame's flicker.
FLICKERS_A_SECOND = 18
FLICKER = (1, 0.82, 0.94, 0.76)

APOGEE = (places.PAD[0], 400)
FAR_ZOOM = 0.3
LAST_ZOOM = 0.5  # Of the far-off rocket, as it reaches the asteroid.
FLAME = (110, 264)
FLAME_TUCK = 8  # How far its top lies behind the rocket.
FAR_FLAME_TUCK = 1.4 * paint.HALO
PAD_FLAME = 0.3  # Of its full length, before the rocket rises.
STALL_HOP = 70
SPUTTER = 0.9  # A stalling engine fires only at flickers above this,
FLAME_OUT = 0.7  # and dies at this share of the hop.
CRUISE_SHARE = 0.35  # Of the way to the asteroid, while the dice decide.
MISS_BY = (150, -130)
SMOKE_SECONDS = 2.2
SMOKE_SIZE = (240, 130)
SMOKE_REACHES = (-220, -140, -60, 60, 140, 220)
SMOKE_OPACITY = 0.8
SMOKE_ONSET = 6  # It thickens this many times faster than it clears.
SMOKE_SLOPE = 5  # It spreads this many times farther than it rises.
SMOKE = "#ffe0c0"
BLAST_SIDES: dict[Burst, float] = {"crash": 380, "explosion": 340, "hit": 130, "damage": 320}
RUBBLE_REACH = 170
WAVE_SIDE = 340
MID_LIFE = 0.5  # Every picture of an effect is on show at this share of its life.


def draw(scenery: Scenery) -> None:
    shown, launch = scenery.shown, scenery.shown.flight
    if launch is None:
        return
    rocket = pyramids.stack(shown.content, launch.rocket, advanced=shown.advanced)
    burn = scenery.motion.progress("burn", BURN_SECONDS) * BURN_SECONDS
    flicker = FLICKER[0 if scenery.canvas.calm else int(burn * FLICKERS_A_SECOND) % len(FLICKER)]
    if launch.stage in ("ignition", "stall", "climb"):
        _draw_ascent(scenery, launch, rocket, flicker)
    elif launch.stage != "gone":
        _draw_far_off(scenery, launch, rocket, flicker)
    _draw_smoke(scenery.canvas, burn / SMOKE_SECONDS)


def draw_bursts(scenery: Scenery) -> None:
    launch = scenery.shown.flight
    for index, burst in enumerate(launch.bursts if launch else ()):
        _draw_burst(scenery, burst, scenery.motion.progress(("burst", index), BURST_SECONDS))


def warm_up(scenery: Scenery) -> Work:
    """What a launch of the rocket on the pad would show."""
    canvas, shown = scenery.canvas, scenery.shown
    if not shown.rocket:
        return
    rocket = pyramids.stack(shown.content, shown.rocket, advanced=shown.advanced)
    yield pyramids.rocket_picture(rocket, canvas.scale)
    yield _flame(canvas.scale)
    for flicker in FLICKER:
        yield _far_rocket(rocket, canvas.scale * FAR_ZOOM, flicker)
    _draw_smoke(canvas, MID_LIFE)
    for burst in ("damage", "veer"):
        yield
        _draw_burst(scenery, burst, MID_LIFE)
    for size in range(1, shown.asteroid):
        yield
        sky.draw_asteroid(canvas, size, shown.content.launch.asteroid_size, APOGEE)


def _draw_ascent(scenery: Scenery, launch: Flight, rocket: tuple[Stacked, ...], flicker: float) -> None:
    canvas, height = scenery.canvas, max(piece.top for piece in rocket)
    share = 0 if launch.stage == "ignition" else scenery.motion.progress("ascent", CLIMB_SECONDS)
    share = canvas.travelled(share)
    x, y = places.PAD[0], places.PAD[1] - height / 2
    zoom, thrust = 1.0, PAD_FLAME
    if launch.stage == "stall":
        y -= STALL_HOP * math.sin(math.pi * share)
        thrust = PAD_FLAME if flicker > SPUTTER and share < FLAME_OUT else 0
    elif launch.stage == "climb":
        eased = share * share * (3 - 2 * share)  # Slow at both ends.
        zoom += (FAR_ZOOM - 1) * eased**2
        y += (APOGEE[1] - y) * eased
        thrust = min(1, PAD_FLAME + 2 * eased)
    if thrust:
        length = thrust * flicker * zoom
        flame = canvas.zoomed(_flame(canvas.scale), zoom, length)
        canvas.image(flame, (x, y + (height * zoom + FLAME[1] * length) / 2 - FLAME_TUCK * zoom))
    canvas.image(canvas.zoomed(pyramids.rocket_picture(rocket, canvas.scale), zoom), (x, y))


def _draw_far_off(scenery: Scenery, launch: Flight, rocket: tuple[Stacked, ...], flicker: float) -> None:
    canvas, motion = scenery.canvas, scenery.motion
    asteroid = sky.asteroid_place(scenery.shown)
    goal, seconds = Pose(*along(APOGEE, asteroid, CRUISE_SHARE)), CRUISE_SECONDS
    if launch.stage == "strike":
        goal, seconds = Pose(*asteroid, zoom=LAST_ZOOM), DIVE_SECONDS
    elif launch.stage == "miss":
        side = 1 if asteroid[0] < APOGEE[0] else -1
        x, y = asteroid[0] + side * MISS_BY[0], asteroid[1] + MISS_BY[1]
        goal, seconds = Pose(x, y, LAST_ZOOM, opacity=0), MISS_SECONDS
    pose = motion.follow("rocket", goal, Pose(*APOGEE), seconds)
    bearing = Vector2(0, -1).angle_to(Vector2(goal.centre) - APOGEE)
    heading = motion.ease("heading", bearing, STRIKE_SECONDS, start=0)
    art = canvas.turned("rocket", _far_rocket(rocket, canvas.scale * FAR_ZOOM, flicker), heading)
    canvas.posed(art, pose)


def _flame(scale: float) -> Surface:
    return paint.artwork("apophis/exhaust", paint.scaled(FLAME, scale))


@cached_art
def _far_rocket(rocket: tuple[Stacked, ...], scale: float, flicker: float) -> Surface:
    """With its flame, and as much room above as below, so that it turns about the rocket's middle."""
    body, flame = pyramids.rocket_picture(rocket, scale), _flame(scale * flicker)
    whole = paint.blank((body.width, body.height + 2 * flame.height))
    tail = flame.height + body.height - round(FAR_FLAME_TUCK * scale)
    whole.blit(flame, flame.get_rect(midtop=(whole.width / 2, tail)))
    whole.blit(body, (0, flame.height))
    return whole


def _draw_smoke(canvas: Canvas, share: float) -> None:
    if share < 1 and not canvas.calm:
        puff = paint.light(canvas.px_size(*SMOKE_SIZE), SMOKE)
        for reach in SMOKE_REACHES:
            x, y = places.PAD
            place = (x + reach * ease_out(share), y - abs(reach) * share / SMOKE_SLOPE)
            canvas.image(puff, place, min(SMOKE_ONSET * share, 1 - share) * SMOKE_OPACITY)


def _draw_burst(scenery: Scenery, burst: Burst, share: float) -> None:
    canvas, centre = scenery.canvas, _burst_place(scenery, burst)
    if burst == "veer":
        effects.shock_wave(canvas, centre, WAVE_SIDE, palette.GOOD, share)
        return
    if burst == "damage" and share < 1:
        effects.rubble(canvas, centre, RUBBLE_REACH, share, min(1, 3 * (1 - share)))
    effects.blast(canvas, centre, BLAST_SIDES[burst], share)


def _burst_place(scenery: Scenery, burst: Burst) -> Point:
    asteroid = sky.asteroid_place(scenery.shown)
    if burst == "crash":
        return places.PAD[0], places.PAD[1] - STALL_HOP
    return along(APOGEE, asteroid, CRUISE_SHARE) if burst == "explosion" else asteroid
