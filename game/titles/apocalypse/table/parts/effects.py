"""The Apocalypse as a spectacle: heralded when the last token turns, and felt when it is taken.

Each effect keeps to the felt, so that its frames repaint only that part of the window.
"""

import random
from contextlib import AbstractContextManager
from itertools import cycle

from pygame import Surface, Vector2

from game.titles.apocalypse.table.director import HERALD
from game.titles.apocalypse.table.places import FELT
from game.titles.apocalypse.table.scenery import Scenery
from game.ui import paint, theme, typeset
from game.ui.cache import cached_art
from game.ui.motion import ease_out

BANNER_SIZE = (980, 500)
BANNER_CENTRE = FELT.move(0, -30).center
BANNER_RISE = 40
BANNER_TEXT = 112
BAND_COATS = 5  # Layers of shade behind the word, so that it reads against the corona.
FADE_SHARE = 0.14  # Of an effect's length.
FLASH = "#ffd9a0"
FLASH_SIZE = (940, 420)
IMPACT_SECONDS = 1.5
SHAKE = 22
SHAKE_SHARE = 0.35
EMBER_COUNT = 44
EMBER_LOOKS = ((14, "#ffe9b0"), (22, "#ffd27a"), (34, "#ffa040"))  # Side and colour.
EMBER_REACH = (110, 380)
EMBER_SQUASH = 0.62
EMBER_FALL = 130


def _scatter() -> list[Vector2]:
    rng = random.Random(0)
    return [Vector2(rng.uniform(*EMBER_REACH), 0).rotate(rng.uniform(0, 360)) for _ in range(EMBER_COUNT)]


EMBER_FLIGHTS = _scatter()


def quake(scenery: Scenery) -> AbstractContextManager[None]:
    """What is drawn inside shakes as an Apocalypse lands."""
    age = min(1, _impact(scenery) / SHAKE_SHARE)
    return scenery.canvas.quaking(SHAKE * (1 - age) ** 2, age)


def draw(scenery: Scenery) -> None:
    canvas = scenery.canvas
    # Both are asked for every frame, so that they are ready when needed.
    banner = _banner(canvas.px_size(*BANNER_SIZE), canvas.px(BANNER_TEXT))
    flash = paint.light(canvas.px_size(*FLASH_SIZE), FLASH)
    if scenery.shown.heralding:
        age = scenery.motion.progress("herald", HERALD)
        canvas.flash(flash, BANNER_CENTRE, _flare(age))
        y = BANNER_CENTRE[1] + BANNER_RISE * (1 - ease_out(min(1, age / FADE_SHARE)))
        canvas.image(banner, (BANNER_CENTRE[0], y), min(age - FADE_SHARE, 1 - age) / FADE_SHARE)
    if (age := _impact(scenery)) < 1:
        canvas.flash(flash, BANNER_CENTRE, _flare(age))
        _draw_embers(scenery, age)


def _impact(scenery: Scenery) -> float:
    """How far the landing has gone, from 0 to 1. With none under way, 1."""
    taken = scenery.shown.taken
    return scenery.motion.progress("impact", IMPACT_SECONDS) if taken and taken.apocalypse else 1


def _flare(age: float) -> float:
    return max(0, 1 - age / FADE_SHARE)


def _draw_embers(scenery: Scenery, age: float) -> None:
    canvas, trick, taken = scenery.canvas, scenery.shown.trick, scenery.shown.taken
    assert trick is not None and taken is not None
    turn = ((taken.winner or 0) - trick.leader) % scenery.shown.deal.players
    x, y = scenery.places.trick_slot(turn)
    flown, fallen = canvas.travelled(ease_out(age)), EMBER_FALL * canvas.travelled(age**2)
    looks = [paint.light(canvas.px_size(side, side), colour) for side, colour in EMBER_LOOKS]
    for flight, art in zip(EMBER_FLIGHTS, cycle(looks)):
        canvas.image(art, (x + flight.x * flown, y + flight.y * flown * EMBER_SQUASH + fallen), 2 * (1 - age))


@cached_art
def _banner(size: tuple[int, int], text_pixels: int) -> Surface:
    banner = paint.light(size, theme.BLACK).copy()
    eclipse = paint.artwork("apocalypse/eclipse", size)
    paint.stamp(banner, eclipse)
    word = typeset.lettering("APOCALYPSE", theme.CAPITALS, text_pixels, theme.WHITE)
    band = paint.light((size[0], round(1.5 * word.height)), theme.BLACK)
    for layer in (*[band] * BAND_COATS, word):
        paint.stamp(banner, layer)
    return banner
