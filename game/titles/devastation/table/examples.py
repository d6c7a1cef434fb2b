"""Little positions for the rules pages, set out in the middle of whichever map is in use."""

import math
from collections.abc import Callable
from functools import partial
from itertools import cycle

from pygame import FRect, Surface

from game.engine.players import HUMAN, Player
from game.titles.devastation.content import Content
from game.titles.devastation.map import Map, RegionId
from game.titles.devastation.table import forces, palette
from game.titles.devastation.table.chart import marks, names, washes
from game.titles.devastation.table.chart.camera import SNUG, Lens, Scale
from game.titles.devastation.table.chart.ground import Ground
from game.titles.devastation.table.chart.shapes import Chart, chart_of
from game.titles.devastation.table.chart.stint import Stint
from game.titles.devastation.table.tableau import Tableau
from game.ui import paint
from game.ui.cache import ART_CACHE
from game.ui.canvas import Canvas
from game.ui.frame import Compositor
from game.ui.motion import Motion

ZOOM = 1.45
PIECES = 1.19  # Just too small for any name but a city's.
CORNER = 12
PLAYERS = tuple(Player(HUMAN, "Example", colour) for colour in range(3))
OURS, THEIRS, THIRD = range(3)
STACKS = (1, 1, 3, 1, 2, 1, 5)
IN_SIGHT = 4  # Borders from the middle.


class Example:
    """It is drawn on a canvas of its own, so that it can be cropped."""

    def __init__(self, content: Content, canvas: Canvas, size: tuple[int, int]) -> None:
        chart = chart_of(content.map)
        self.map: Map = content.map
        self.hub = min(chart.shapes, key=lambda region: _unfitness(chart, region))
        self.around = self.map.neighbours[self.hub]
        self.shown = Tableau(content, dict.fromkeys(chart.shapes), dict.fromkeys(chart.shapes, 0), {}, set())
        scale = Scale(ZOOM * SNUG / chart.spacing * canvas.scale, PIECES * canvas.scale, unit=canvas.scale)
        x, y = chart.shapes[self.hub].anchor
        origin = round(size[0] / 2 - x * scale.map), round(size[1] / 2 - y * scale.map)
        viewport = FRect(canvas.bounds.topleft, (size[0] / canvas.scale, size[1] / canvas.scale))
        self.lens = Lens(Canvas(canvas.size), chart, viewport, scale, origin)

    def occupy(self, seat: int, regions: list[RegionId]) -> None:
        for region, armies in zip(regions, cycle(STACKS)):
            if self.shown.owner[region] is None:
                self.shown.add(seat, region, armies)

    def near(self, region: RegionId, borders: int) -> list[RegionId]:
        return list(self.map.distances([region], borders))

    def across(self, direction: int) -> RegionId:
        """The region two borders from the hub that lies farthest west (-1) or east (1)."""
        return max(self.near(self.hub, 2), key=lambda region: direction * self.lens.spot(region)[0])

    def draw_land(self) -> None:
        Ground(self.lens.chart).draw(self.lens, partial(forces.coats, self.shown, PLAYERS), {})

    def draw_pieces(self) -> None:
        forces.draw_pieces(self.lens, self.shown, PLAYERS, Motion())


def _unfitness(chart: Chart, region: RegionId) -> tuple[bool, float]:
    shape = chart.shapes[region]
    return shape.terrain in ("city", "sea"), math.dist(shape.anchor, chart.frame.center)


def _empires(example: Example) -> None:
    example.occupy(OURS, example.near(example.across(-1), 1))
    example.occupy(THEIRS, example.near(example.across(1), 1))
    cities = [region for region in example.near(example.hub, IN_SIGHT) if region in example.map.cities]
    example.occupy(THIRD, cities[::2])
    example.occupy(OURS, cities)
    example.draw_land()
    example.draw_pieces()


def _chain(example: Example) -> None:
    site, hub, lens = example.across(-1), example.hub, example.lens
    second = max(example.near(hub, 1), key=lambda region: lens.spot(region)[0])
    example.occupy(OURS, [site])
    example.occupy(THEIRS, example.near(second, 2))
    example.shown.missiles = {second: 1, site: 2}
    example.draw_land()
    doomed = dict.fromkeys(example.near(hub, 1) + example.near(second, 1))
    for region in doomed:
        wash = washes.GROUND_ZERO if region in (hub, second) else washes.DOOMED
        washes.lay(lens, Stint(), region, wash, doomed)
    example.draw_pieces()
    marks.trajectory(lens, site, hub)
    marks.arrow(lens, hub, second, palette.DANGER)
    marks.ring(lens, hub, marks.ENEMY)


def _march(example: Example) -> None:
    example.shown.add(OURS, example.hub, max(STACKS))
    example.occupy(OURS, list(example.around[:2]))
    example.occupy(THEIRS, list(example.around[2:3]))
    example.draw_land()
    example.draw_pieces()
    for region in example.around[2:]:
        empty = example.shown.owner[region] is None
        marks.arrow(example.lens, example.hub, region, palette.CHALK if empty else palette.DANGER)


def _fallout(example: Example) -> None:
    example.shown.radioactive = set(example.around[:2])
    example.shown.add(OURS, example.hub, max(STACKS))
    example.occupy(OURS, list(example.around[2:]))
    example.draw_land()
    example.draw_pieces()
    for region in example.around[:1]:
        marks.arrow(example.lens, example.hub, region, palette.CHALK)


EXAMPLES: dict[str, tuple[Callable[[Example], None], str]] = {
    "empires": (_empires, "Each player has a colour and a shape. A bright frontier runs round each empire."),
    "chain": (
        _chain,
        "One blast sets off another. The whole red zone is emptied, and the hatched part turns radioactive.",
    ),
    "march": (
        _march,
        "The stack may march into any empty neighbour, or attack. It cannot join its own armies.",
    ),
    "fallout": (
        _fallout,
        "Marching in clears the marker, but that empire gives up its attacks for the turn.",
    ),
}


def draw(name: str, canvas: Canvas, content: Content, room: FRect) -> str:
    """Returns its caption."""
    set_out, caption = EXAMPLES[name]
    size = canvas.px_size(*room.size)
    key = (set_out, chart_of(content.map), size)
    picture = ART_CACHE.get(key)
    if picture is None:
        example, crop = Example(content, canvas, size), Surface(size).convert()
        with example.lens.pane():
            set_out(example)
            names.draw(example.lens, whole_only=True)
        Compositor().paint(crop, example.lens.canvas.items)
        framed = paint.rounded(crop.convert_alpha(), CORNER * canvas.scale, palette.CARD.edge, canvas.px(2))
        picture = ART_CACHE.put(key, framed)
    canvas.image(picture, room.center)
    return caption
