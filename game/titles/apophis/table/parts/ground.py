"""The night sky and the launch site beneath it. Both redden for the last minute."""

import random
from typing import NamedTuple

from pygame import Rect, Surface, transform

from game.titles.apophis.table import places
from game.titles.apophis.table.scenery import Scenery
from game.ui import paint, theme
from game.ui.cache import cached_art
from game.ui.canvas import Canvas
from game.ui.paint import Size
from game.ui.theme import Colour

SKY_DETAIL = (320, 180)  # The sky's soft washes are painted small, and scaled up.
CLOUDS = ((70, 34, 74), (150, 22, 56), (215, 62, 80), (285, 24, 60))  # x, y and radius, on that small sky.
STARS = 1100
STAR_SEED = 2029
STAR_SIZES = (3,) * 9 + (4,) * 5 + (6, 6, 9)
STAR_COLOURS = ("#ffffff", "#ffffff", "#bcd6ff", "#ffe2b8")
FAINTEST_STAR = 70
LAND = "#070a18"  # As at the foot of the site's picture.


class Mood(NamedTuple):
    zenith: Colour
    horizon: Colour
    nebulae: tuple[Colour, Colour]
    floodlight: Colour


CALM = Mood("#03050f", "#24407e", ("#5a3aa8", "#1f6aa8"), theme.WHITE)
ALARMED = Mood("#12030a", "#b02c1a", ("#a82a3a", "#c0501e"), "#ff8f78")
SPACE = Mood("#02030a", "#080e28", CALM.nebulae, theme.WHITE)


def draw(scenery: Scenery) -> None:
    scenery.canvas.ground(launch_site(scenery.canvas, ALARMED if scenery.shown.last_minute else CALM))


def launch_site(canvas: Canvas, mood: Mood) -> Surface:
    site = Rect(canvas.to_pixels(places.SITE.topleft), canvas.px_size(*places.SITE.size))
    return _site(canvas.size, tuple(site), canvas.scale, mood)


def deep_space(canvas: Canvas) -> Surface:
    return _deep_space(canvas.size, canvas.scale)


@cached_art
def _deep_space(size: Size, scale: float) -> Surface:
    return _starfield(size, scale, SPACE)


@cached_art
def _site(size: Size, place: tuple[int, ...], scale: float, mood: Mood) -> Surface:
    ground, site = _starfield(size, scale, mood), Rect(place)
    horizon = site.top + round((places.HORIZON - places.SITE.top) * scale)
    land = paint.blank((size[0], size[1] - site.top))
    land.fill(LAND, (0, horizon - site.top, *size))
    land.blit(paint.artwork("apophis/site", site.size), (site.left, 0))
    ground.blit(paint.multiplied(land, mood.floodlight), (0, site.top))
    return ground


def _starfield(size: Size, scale: float, mood: Mood) -> Surface:
    sky = transform.smoothscale(paint.svg(SKY_DETAIL, _washes(mood)).convert(), size)
    scatter = random.Random(STAR_SEED)
    for _ in range(STARS):
        side = max(2, round(scatter.choice(STAR_SIZES) * scale))
        star = paint.light((side, side), scatter.choice(STAR_COLOURS)).copy()
        star.set_alpha(scatter.randint(FAINTEST_STAR, 255))
        sky.blit(star, (scatter.random() * size[0], scatter.random() * size[1]))
    paint.add_grain(sky)
    return sky


def _washes(mood: Mood) -> str:
    width, height = SKY_DETAIL
    horizon = height * places.HORIZON / theme.STAGE[1]
    body = f"""{paint.vertical_gradient("sky", mood.zenith, mood.horizon)}
        <rect width="{width}" height="{height}" fill="{mood.horizon}"/>
        <rect width="{width}" height="{round(horizon)}" fill="url(#sky)"/>"""
    for index, (x, y, radius) in enumerate(CLOUDS):
        colour = mood.nebulae[index % len(mood.nebulae)]
        body += paint.radial_gradient(f"cloud{index}", colour, colour, 0)
        body += f'<circle cx="{x}" cy="{y}" r="{radius}" fill="url(#cloud{index})" opacity="0.3"/>'
    return body
