"""The pictures that play will call for, to be painted in still frames."""

from itertools import product

from game.titles.darien.content.terms import HORSEMEN
from game.titles.darien.table import palette, places
from game.titles.darien.table.painters import pieces, tiles
from game.titles.darien.table.parts import effects, lands, panel, worlds
from game.titles.darien.table.scenery import Scenery
from game.ui import dice, paint, theme
from game.ui.easel import Work

ANYWHERE = places.CHART.center
FLOWN = ("scot", "goods", "silver", "share", "wood", "stone")


def to_come(scenery: Scenery, lines: list[str]) -> Work:
    """The soonest needed come first, which are the log's next lines."""
    for line in lines:
        yield from panel.warm_up(scenery, line)
    yield from _effects(scenery)
    yield from _horsemen(scenery)
    yield from _land(scenery)


def _effects(scenery: Scenery) -> Work:
    canvas = scenery.canvas
    canvas.slab(places.company(0), palette.PANEL.lit(theme.GOLD))
    for item in FLOWN:
        yield
        canvas.artwork(pieces.stock_picture(item), ANYWHERE, effects.FLIGHT_SIDE)
    for face in range(1, dice.CUBE + 1):
        yield dice.picture(dice.Die(), face, canvas.px(panel.DIE_SIDE))
    for colour in (theme.BRIGHT_GOLD, theme.EMBER, theme.WHITE):
        yield paint.light(canvas.px_size(effects.BURST_SIDE, effects.BURST_SIDE), colour)
    canvas.artwork("darien/lightning", ANYWHERE, places.INSET_SIZE[1])


def _horsemen(scenery: Scenery) -> Work:
    for horseman in HORSEMEN:
        yield pieces.shadow(horseman, scenery.canvas.px(worlds.SHADOW_SIDE))
        yield pieces.calamity(horseman, scenery.canvas.px(worlds.CALAMITY_SIDE))


def _land(scenery: Scenery) -> Work:
    canvas, content = scenery.canvas, scenery.content
    radius = next(iter(scenery.insets.values())).hexes.radius
    height = canvas.px(2 * radius)
    for terrain in content.terrains.values():
        yield tiles.face_up(pieces.terrain_picture(terrain), height)
        lands.draw_yield(canvas, terrain, ANYWHERE, radius)
    for seat, enhanced in product(range(scenery.board.players), (False, True)):
        lands.draw_scot(canvas, scenery.colour(seat), ANYWHERE, radius)
        yield tiles.plot(scenery.seat_colour(seat), enhanced, height)
    for strong in (False, True):
        yield tiles.light(palette.LIT, strong, height)
    yield tiles.shade(height)
    yield tiles.hatching(height)
    for kind in content.kinds.values():
        canvas.artwork(pieces.building_picture(kind), ANYWHERE, lands.BUILDING_SIDE * radius)
        yield
