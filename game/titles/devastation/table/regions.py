"""The regions as things to press, drag and zoom."""

from collections.abc import Callable, Hashable
from functools import partial

from pygame import FRect

from game.titles.devastation.map import RegionId
from game.titles.devastation.table.chart.shapes import Shape
from game.titles.devastation.table.offers import why_not
from game.titles.devastation.table.orders import Spot
from game.titles.devastation.table.scenery import Scenery
from game.ui.focus import Target
from game.ui.layout import Point, box

FOCUS_BOX = 18  # Small, so that an arrow key finds a region that is only a little to one side.


def offer(scenery: Scenery) -> None:
    """A region off the screen is offered if it can be chosen, and the camera follows the focus there."""
    canvas, lens, camera, host = scenery.canvas, scenery.lens, scenery.camera, scenery.host
    if (focus := canvas.focus) is None:
        return
    viewport = scenery.places.map

    def zoom(steps: int) -> None:
        key = focus.key
        camera.zoom(steps, focus.pointer or (lens.spot(key.region) if isinstance(key, Spot) else None))

    def holds(shape: Shape, point: Point) -> bool:
        spot = lens.to_map(point)
        return shape.bounds.collidepoint(spot) and shape.contains(spot)

    def ground(key: Hashable, rect: FRect, contains: Callable[[Point], bool] | None = None) -> Target:
        """While the table is busy, a click on the map hurries it."""
        press = None if host.asking else host.skip
        return Target(
            key,
            rect,
            press,
            minor=True,
            reach=viewport,
            contains=contains,
            scroll=zoom,
            drag=camera.drag,
            drop=camera.drop,
        )

    canvas.target(ground("map", box(viewport.bottomleft, 0, 0)))
    shapes = lens.chart.shapes.values() if camera.held else lens.seen  # The one in hand must not vanish.
    for region in dict.fromkeys([*scenery.offers, *(shape.id for shape in shapes)]):
        shape = lens.chart.shapes[region]
        target = ground(
            Spot(region), box(lens.to_units(shape.anchor), FOCUS_BOX, FOCUS_BOX), partial(holds, shape)
        )
        if offered := scenery.offers.get(region):
            target.press, target.choice = offered.press, not offered.quiet
        elif _is_near_miss(scenery, region):
            target.refusal = why_not(scenery.orders, region)
        canvas.target(target)


def _is_near_miss(scenery: Scenery, region: RegionId) -> bool:
    """It looks as if it could be entered. For any other region, the reason is given quietly, in the panel."""
    source, view = scenery.orders.selected, scenery.view
    if not (scenery.host.asking and view.question == "move" and source):
        return False
    return region in view.content.map.neighbours[source] and view.owner[region] != view.turn
