"""What passes over the table: a Horseman's charge, a Calamity, goods in flight and the turn's banners."""

import math
from contextlib import AbstractContextManager, nullcontext

from pygame import Surface

from game.titles.darien.content.terms import HORSEMEN, Horseman, WorldId
from game.titles.darien.table import palette, places
from game.titles.darien.table.director import BEAT, HERALD, NEW_TURN
from game.titles.darien.table.painters import pieces
from game.titles.darien.table.parts import worlds
from game.titles.darien.table.scenery import Scenery
from game.titles.darien.table.tableau import Herald
from game.ui import paint, theme, typeset, widgets
from game.ui.cache import cached_art
from game.ui.canvas import Canvas
from game.ui.layout import along, box
from game.ui.motion import ease_out

RIDER_HEIGHT = 330
CHARGE_FROM, CHARGE_TO = 130, 220  # Across the inset.
GALLOP_HEIGHT = 16
GALLOP_STRIDES = 4
NAME_AT = (500, 215)
NAME_SIZE = (460, 190)
NAME_TEXT = 62
NAME_SHADES = 3
CALAMITY_SIDE = 190
CALAMITY_AT = (210, 215)
CALAMITY_GLOW = 44
FADE_SHARE = 0.15
SHAKE = 12
SHAKE_SHARE = 0.4
BURST_SIDE = 190
FLIGHT_SIDE = 42
FLIGHT_ARC = 46
FLIGHT_STAGGER = 0.35  # Of a beat, between the first of a flock and the last.
MOST_FLIGHTS = 12
BANNER_SIZE = (620, 84)
BANNER = theme.Style(theme.SERIF, 46, theme.BRIGHT_GOLD)


def quake(scenery: Scenery, world: WorldId) -> AbstractContextManager[None]:
    """A world shakes as a Calamity strikes it."""
    herald = scenery.shown.moment.herald
    if not (herald and herald.calamity and herald.world == world):
        return nullcontext()
    age = min(1, scenery.motion.progress(herald, HERALD) / SHAKE_SHARE)
    return scenery.canvas.quaking(SHAKE * (1 - age), age)


def draw(scenery: Scenery) -> None:
    canvas, moment = scenery.canvas, scenery.shown.moment
    if moment.herald:
        _draw_herald(scenery, moment.herald)
    if moment.burst:
        centre, colour = moment.burst
        fading = 1 - scenery.motion.progress(moment.burst, BEAT) ** 2
        canvas.flash(paint.light(canvas.px_size(BURST_SIDE, BURST_SIDE), colour), centre, fading)
    if moment.flights:
        _draw_flights(scenery)
    if moment.banner:
        opacity = scenery.motion.progress(moment.banner, NEW_TURN * FADE_SHARE)
        rect = box(places.CHART.center, *BANNER_SIZE)
        widgets.banner(canvas, rect, moment.banner, BANNER, palette.PANEL.edged(theme.GOLD), opacity)


def _draw_herald(scenery: Scenery, herald: Herald) -> None:
    canvas, place = scenery.canvas, scenery.insets[herald.world]
    age = scenery.motion.progress(herald, HERALD)
    opacity, come = min(1, age / FADE_SHARE), canvas.travelled(ease_out(age))
    x = place.rect.left + CHARGE_FROM + (CHARGE_TO - CHARGE_FROM) * come
    if herald.calamity:
        centre, flicker = place.at(CALAMITY_AT), abs(math.cos(math.tau * age)) * (1 - canvas.travelled(age))
        canvas.artwork("darien/lightning", centre, place.rect.height, flicker)
        canvas.image(_omen(canvas, herald.horseman), centre, opacity)
    else:
        bound = GALLOP_HEIGHT * (1 - canvas.travelled(age)) * abs(math.sin(math.pi * GALLOP_STRIDES * age))
        rider = pieces.rider(herald.horseman, canvas.px(RIDER_HEIGHT))
        canvas.image(rider, (x, place.rect.centery - bound), opacity)
    _draw_name(scenery, herald, min(1, age / FADE_SHARE - 1))


def _draw_name(scenery: Scenery, herald: Herald, opacity: float) -> None:
    canvas, (x, y) = scenery.canvas, scenery.insets[herald.world].at(NAME_AT)
    world = scenery.content.world_names[herald.world]
    deed = "The Calamity strikes" if herald.calamity else f"rides into {world}"
    canvas.image(_name(herald.horseman, canvas.px_size(*NAME_SIZE), canvas.px(NAME_TEXT)), (x, y), opacity)
    words = typeset.lettering(deed, theme.SERIF, canvas.px(NAME_TEXT / 2), theme.PARCHMENT)
    canvas.image(words, (x, y + NAME_TEXT / 2), opacity)


@cached_art
def _name(horseman: Horseman, size: tuple[int, int], pixels: int) -> Surface:
    shade = paint.light(size, theme.BLACK)
    art = shade.copy()
    for _ in range(NAME_SHADES):
        art.blit(shade)
    name = typeset.lettering(horseman.upper(), theme.CAPITALS, pixels, palette.HORSEMEN[horseman])
    paint.stamp(art, name, art.get_rect().move(0, -pixels // 4).center)
    return art


def _omen(canvas: Canvas, horseman: Horseman) -> Surface:
    gloom = paint.mix(palette.HORSEMEN[horseman], theme.BLACK, 0.6)
    return pieces.glowing(pieces.emblem(horseman, canvas.px(CALAMITY_SIDE)), gloom, canvas.px(CALAMITY_GLOW))


def warm_up(scenery: Scenery) -> None:
    """Paint the Horsemen beforehand, so that none has to be painted as he charges."""
    canvas = scenery.canvas
    for horseman in HORSEMEN:
        for height in (RIDER_HEIGHT, worlds.RIDER_HEIGHT):
            pieces.rider(horseman, canvas.px(height))
        _name(horseman, canvas.px_size(*NAME_SIZE), canvas.px(NAME_TEXT))
        _omen(canvas, horseman)


def _draw_flights(scenery: Scenery) -> None:
    flights = scenery.shown.moment.flights[:MOST_FLIGHTS]
    age = scenery.motion.progress(tuple(flights), BEAT)
    for index, (picture, start, end) in enumerate(flights):
        share = (age - FLIGHT_STAGGER * index / len(flights)) / (1 - FLIGHT_STAGGER)
        if 0 <= share < 1:
            share = scenery.canvas.travelled(share)
            x, y = along(start, end, share)
            scenery.canvas.artwork(picture, (x, y - FLIGHT_ARC * math.sin(math.pi * share)), FLIGHT_SIDE)
