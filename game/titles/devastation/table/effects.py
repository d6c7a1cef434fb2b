"""What passes over the map: a missile's flight, each blast, gains and losses, and banners."""

import math

import pygame
from pygame import Surface

from game.titles.devastation.table import palette, pieces
from game.titles.devastation.table.chart import marks, washes
from game.titles.devastation.table.chart.camera import LARGEST_PIECES
from game.titles.devastation.table.scenery import Scenery
from game.titles.devastation.table.tableau import Banner, Blast, Flight, Popup
from game.ui import paint, theme
from game.ui.cache import cached_art
from game.ui.canvas import Canvas
from game.ui.easel import Work
from game.ui.layout import GAP, SPACE, Point, box, cut_left, inset
from game.ui.motion import ease_out

FLIGHT_SECONDS = 1.3
SECONDS = {Flight: FLIGHT_SECONDS, Blast: 1.9, Popup: 1.1, Banner: 1.6}

ROCKET = 58
EXHAUST = 46
TRAIL = 26
TRAIL_SHARE = 0.018  # Of the flight, between two puffs.
FIREBALL = 260
CLOUD = 190
CLOUD_SIZES = 16
WAVE = 130
WAVE_WIDTH = 4
WAVE_SIZES = 16
WAVE_SHARE = 0.4  # Of the blast's time, as are the next two.
GROWTH_SHARE = 0.45
GLARE_SHARE = 0.6
BANG = 90
POPUP = 26
POPUP_RISE = (20, 52)
BANNER_HEIGHT = 64
BANNER_DROP = 64
BANNER_WORDS = theme.HEADING.sized(34).inked(theme.PARCHMENT)
FADE = 0.25  # The last share of an effect's time.


def draw(scenery: Scenery) -> None:
    _whole_cloud(scenery.canvas)  # It is too slow to risk painting in the middle of a strike.
    for effect in scenery.shown.effects:
        share = scenery.motion.progress(effect, SECONDS[type(effect)])
        if share == 1:
            continue
        match effect:
            case Flight():
                _draw_flight(scenery, effect, share)
            case Blast():
                _draw_blast(scenery, effect, share)
            case Popup():
                _draw_popup(scenery, effect, share)
            case Banner() if effect is _latest_banner(scenery):
                _draw_banner(scenery, effect, share)


def draw_glare(scenery: Scenery) -> None:
    """Unlike the rest, it lies on the map."""
    lens, blasts = scenery.lens, (effect for effect in scenery.shown.effects if isinstance(effect, Blast))
    for blast in blasts:
        glare = 1 - scenery.motion.progress(blast, SECONDS[Blast]) / GLARE_SHARE
        if glare > 0 and not scenery.canvas.calm:
            for region in (blast.region, *lens.chart.map.neighbours[blast.region]):
                washes.lay(lens, scenery.stint, region, washes.FLASH, opacity=glare)


def warm_up(scenery: Scenery) -> Work:
    canvas, size = scenery.canvas, scenery.lens.size
    for step in range(1, CLOUD_SIZES + 1):
        yield _cloud(canvas, size, step)
    for step in range(1, WAVE_SIZES + 1):
        yield _wave(canvas, size, step)
    yield _fireball(canvas, size)


def _fading(share: float) -> float:
    return min(1, (1 - share) / FADE)


def _draw_flight(scenery: Scenery, flight: Flight, share: float) -> None:
    canvas, lens = scenery.canvas, scenery.lens
    flown = canvas.travelled(share * (1 + share) / 2)  # It gathers speed.

    def spot(behind: float) -> Point:
        return marks.along_flight(lens, flight.site, flight.target, flown - behind * TRAIL_SHARE)

    for puff in range(min(TRAIL, int(flown / TRAIL_SHARE)), 1, -1):
        side = canvas.px(EXHAUST * lens.size * (1 - puff / TRAIL / 2))
        colour = palette.FIRE if puff < TRAIL / 4 else palette.CHALK
        canvas.image(paint.light((side, side), colour), spot(puff), 1 - puff / TRAIL)
    (x, y), (from_x, from_y) = spot(0), spot(1)
    side = canvas.px(ROCKET * lens.size)
    heading = math.degrees(math.atan2(x - from_x, from_y - y))
    canvas.image(canvas.turned(flight, paint.artwork("devastation/missile", (side, side)), heading), (x, y))


def _draw_blast(scenery: Scenery, blast: Blast, share: float) -> None:
    canvas, lens = scenery.canvas, scenery.lens
    x, y = lens.spot(blast.region)
    if (spread := share / WAVE_SHARE) < 1 and not canvas.calm:
        canvas.image(_fireball(canvas, lens.size), (x, y), 1 - spread)
        canvas.image(
            _wave(canvas, lens.size, math.ceil(ease_out(spread) * WAVE_SIZES)), (x, y), 1 - spread**2
        )
    grown = canvas.travelled(ease_out(min(1, share / GROWTH_SHARE)))
    cloud = _cloud(canvas, lens.size, math.ceil(grown * CLOUD_SIZES))
    canvas.image(cloud, (x, y + GAP - cloud.height / canvas.scale / 2), _fading(share))


def _fireball(canvas: Canvas, size: float) -> Surface:
    return paint.light(canvas.px_size(FIREBALL * size, FIREBALL * size), palette.FLASH)


def _wave(canvas: Canvas, size: float, step: int) -> Surface:
    return _circle(canvas.px(WAVE * size * step / WAVE_SIZES), canvas.px(WAVE_WIDTH))


@cached_art
def _circle(radius: int, width: int) -> Surface:
    art = paint.blank((2 * radius + 4, 2 * radius + 4))
    pygame.draw.aacircle(art, palette.FLASH, art.get_rect().center, radius, width)
    return art


def _cloud(canvas: Canvas, size: float, step: int) -> Surface:
    return _shrunk(_whole_cloud(canvas), step / CLOUD_SIZES * size / LARGEST_PIECES)


def _whole_cloud(canvas: Canvas) -> Surface:
    side = canvas.px(CLOUD * LARGEST_PIECES)
    return paint.artwork("devastation/cloud", (side, side))


@cached_art
def _shrunk(whole: Surface, grown: float) -> Surface:
    return pygame.transform.smoothscale(whole, (1 + whole.width * grown, 1 + whole.height * grown))


def _draw_popup(scenery: Scenery, popup: Popup, share: float) -> None:
    canvas, lens = scenery.canvas, scenery.lens
    x, y = lens.spot(popup.region)
    if popup.bang:
        side = canvas.px(BANG * lens.size)
        canvas.flash(paint.light((side, side), palette.FIRE), (x, y), 1 - 2 * share)
    start, end = POPUP_RISE
    words = pieces.outlined(popup.words, theme.SANS_BOLD, canvas.px(POPUP), popup.colour)
    rise = start + (end - start) * canvas.travelled(ease_out(share))
    canvas.image(words, (x, y - rise * lens.size), _fading(share))


def _latest_banner(scenery: Scenery) -> Banner | None:
    return next((effect for effect in reversed(scenery.shown.effects) if isinstance(effect, Banner)), None)


def _draw_banner(scenery: Scenery, banner: Banner, share: float) -> None:
    canvas, viewport, opacity = scenery.canvas, scenery.places.map, _fading(share)
    width = canvas.measure(banner.words, BANNER_WORDS)[0] + pieces.TOKEN + GAP + 3 * SPACE
    rect = box((viewport.centerx, viewport.top + BANNER_DROP), width, BANNER_HEIGHT)
    canvas.slab(rect, palette.CARD.lit(scenery.colours[banner.seat]), opacity)
    room = inset(rect, SPACE, 0)
    canvas.image(scenery.token(banner.seat, 0), cut_left(room, pieces.TOKEN, GAP).center, opacity)
    canvas.text(banner.words, BANNER_WORDS, room, "centre", opacity)
