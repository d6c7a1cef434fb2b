"""Fire, rubble and shock waves. Each is drawn at a share of its life, from 0 to 1."""

import math
import random

from pygame import Surface

from game.ui import paint
from game.ui.cache import cached_art
from game.ui.canvas import Canvas
from game.ui.layout import Point
from game.ui.motion import ease_out
from game.ui.theme import Colour

GROWTH_STEPS = 10  # A growing picture changes size this many times, and each size is scaled once.
SHARDS = 14
SHORTEST_FLIGHT = 0.35  # Of the longest.
SHARD_SIZES = (0.07, 0.1, 0.16)  # Shares of how far they fly.
RING: paint.Profile = ((55, 0), (88, 0.4), (95, 1), (100, 0))
RING_DETAIL = 200
BLAST_DETAIL = 320
CALM_BLAST = 0.6  # With reduced motion it glows up to this opacity and dies away, at its full size.


def blast(canvas: Canvas, centre: Point, side: float, share: float) -> None:
    if 0 < share < 1:
        art = paint.artwork("apophis/blast", canvas.px_size(BLAST_DETAIL, BLAST_DETAIL))
        opacity = math.sin(math.pi * share) * CALM_BLAST if canvas.calm else min(1, 2 * (1 - share))
        canvas.image(_grown(canvas, art, side, canvas.travelled(share)), centre, opacity)


def shock_wave(canvas: Canvas, centre: Point, side: float, colour: Colour, share: float) -> None:
    if 0 < share < 1:
        ring = _ring(canvas.px(RING_DETAIL), colour)
        canvas.flash(canvas.zoomed(ring, side / RING_DETAIL * ease_out(share)), centre, 1 - share)


def rubble(canvas: Canvas, centre: Point, reach: float, share: float, opacity: float) -> None:
    scatter = random.Random(SHARDS)
    for index in range(SHARDS):
        angle = math.tau * (index + scatter.random()) / SHARDS
        distance = reach * scatter.uniform(SHORTEST_FLIGHT, 1) * canvas.travelled(ease_out(share))
        side = canvas.px(reach * scatter.choice(SHARD_SIZES))
        place = (centre[0] + distance * math.cos(angle), centre[1] + distance * math.sin(angle))
        canvas.image(paint.artwork("apophis/shard", (side, side)), place, opacity)


def _grown(canvas: Canvas, art: Surface, side: float, share: float) -> Surface:
    step = math.ceil(ease_out(share) * GROWTH_STEPS) / GROWTH_STEPS
    return canvas.zoomed(art, side / BLAST_DETAIL * step)


@cached_art
def _ring(side: int, colour: Colour) -> Surface:
    body = paint.fading_gradient("ring", colour, RING) + '<circle cx="50" cy="50" r="50" fill="url(#ring)"/>'
    return paint.svg((side, side), body, (100, 100))
