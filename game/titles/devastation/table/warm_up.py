"""The pictures that play will call for, to be painted in still frames."""

from itertools import product

from game.titles.devastation.table import effects, pieces
from game.titles.devastation.table.panels import powers, prompt, tray
from game.titles.devastation.table.scenery import Scenery
from game.ui.easel import Work

USUAL_STACKS = range(1, 13)
USUAL_RANGES = range(1, 7)


def to_come(scenery: Scenery) -> Work:
    yield from tray.warm_up(scenery)
    yield from effects.warm_up(scenery)
    yield from _forces(scenery)
    yield from powers.warm_up(scenery)
    yield from prompt.warm_up(scenery)


def _forces(scenery: Scenery) -> Work:
    scale, seats = scenery.lens.scale, range(scenery.view.players)
    for armies, seat in product(USUAL_STACKS, seats):
        shape = scenery.host.players[seat].colour
        yield pieces.token(shape, scenery.colours[seat], armies, scale.piece, scale.legible)
        yield scenery.token(seat, armies, tray.SIDE_TOKEN)
    for units in USUAL_RANGES:
        yield pieces.missile(units, scale.piece, scale.legible)
    yield pieces.marker(scale.piece)
