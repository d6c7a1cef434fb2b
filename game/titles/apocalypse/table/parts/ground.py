"""The table itself, whose light reddens as the Apocalypse draws near."""

import math
from typing import NamedTuple

from pygame import Surface

from game.titles.apocalypse.table import pieces
from game.titles.apocalypse.table.places import CARD_HEIGHT, FELT
from game.titles.apocalypse.table.scenery import Scenery
from game.ui import paint, theme
from game.ui.cache import cached_art
from game.ui.theme import Colour

RIM = 20
CORNER = 190
RAYS = 72
RAY_START, RAY_END = 150, 255  # On a circle that is then stretched across the felt.
RAY_STRETCH = 2.2


class Mood(NamedTuple):
    air: Colour
    felt: Colour
    felt_edge: Colour
    inlay: Colour


CALM = Mood("#2c2036", "#43304f", "#1f1629", theme.GOLD)
OMINOUS = Mood("#3d1c2a", "#58283f", "#26111f", "#f0a060")
DOOMED = Mood("#6e1a12", "#8f2412", "#2b0708", "#ffb066")


def draw(scenery: Scenery) -> None:
    canvas, shown = scenery.canvas, scenery.shown
    centre = canvas.to_pixels(FELT.center)
    # All three are asked for every frame, so none has to be painted in the middle of an animation.
    grounds = [_ground(canvas.size, centre, canvas.scale, mood) for mood in (DOOMED, OMINOUS, CALM)]
    pieces.warm_up(shown.content, shown.deal.suits, canvas.px(CARD_HEIGHT))
    canvas.ground(grounds[min(len(shown.coloured), len(grounds) - 1)])


@cached_art
def _ground(size: tuple[int, int], centre: tuple[float, float], scale: float, mood: Mood) -> Surface:
    ground = paint.vignette(size, mood.air, theme.NIGHT)
    view = (FELT.width + 4 * RIM, FELT.height + 4 * RIM)
    table = paint.svg(paint.scaled(view, scale), _table(mood, *view), view)
    paint.stamp(ground, table, centre)
    paint.add_grain(ground)
    return ground


def _table(mood: Mood, width: float, height: float) -> str:
    def outline(grow: float, drop: float = 0) -> str:
        corner = f'x="{2 * RIM - grow}" y="{2 * RIM - grow + drop}" rx="{CORNER + grow}"'
        return f'<rect {corner} width="{FELT.width + 2 * grow}" height="{FELT.height + 2 * grow}"'

    inlay = f'fill="none" stroke="{mood.inlay}"'
    return f"""
        {paint.vertical_gradient("rim", "#2e2430", "#120d14")}
        {paint.radial_gradient("felt", mood.felt, mood.felt_edge)}
        {outline(RIM + 4, drop=10)} fill="{theme.BLACK}" fill-opacity="0.3"/>
        {outline(RIM)} fill="url(#rim)" stroke="{theme.BLACK}" stroke-opacity="0.6" stroke-width="2"/>
        {outline(0)} fill="url(#felt)" stroke="{mood.inlay}" stroke-opacity="0.75" stroke-width="2.5"/>
        {outline(-12)} {inlay} stroke-opacity="0.2" stroke-width="1.5"/>
        <path d="{_rays(width / 2, height / 2)}" {inlay} stroke-opacity="0.11" stroke-width="1.6"/>"""


def _rays(x: float, y: float) -> str:
    strokes = []
    for ray in range(RAYS):
        across, down = RAY_STRETCH * math.cos(math.tau * ray / RAYS), math.sin(math.tau * ray / RAYS)
        end = RAY_END if ray % 2 else (RAY_START + RAY_END) / 2
        strokes.append(
            f"M{x + across * RAY_START} {y + down * RAY_START} L{x + across * end} {y + down * end}"
        )
    return " ".join(strokes)
