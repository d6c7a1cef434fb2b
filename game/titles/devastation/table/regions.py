"""The regions as things to press, drag and zoom."""

from collections.abc import Callable, Hashable
from functools import partial
from typing import TypeAlias

from pygame import FRect

from game.titles.devastation.map import RegionId
from game.titles.devastation.table.chart.camera import Lens
from game.titles.devastation.table.chart.shapes import Shape
from game.titles.devastation.table.offers import why_not
from game.titles.devastation.table.orders import Spot
from game.titles.devastation.table.scenery import Scenery
from game.ui.focus import Target
from game.ui.layout import Point, box

Outline: TypeAlias = Callable[[Point], bool]

FOCUS_BOX = 18  # Small, so that an arrow key finds a region that is only a little to one side.


def offer(scenery: Scenery) -> None:
    """A region off the screen is offered if it can be chosen, and the camera follows the focus there."""
    canvas, lens, offers = scenery.canvas, scenery.lens, scenery.offers
    if canvas.focus is None:
        return
    shapes = lens.chart.shapes
    in_reach = shapes.values() if scenery.camera.held else lens.seen  # The one in hand must stay.
    ground = _ground(scenery)
    targets = {
        region: ground(Spot(region), _middle(lens, region), partial(_holds, lens, shapes[region]))
        for region in dict.fromkeys([*offers, *[shape.id for shape in in_reach]])
    }
    for region, offered in offers.items():
        targets[region].press, targets[region].choice = offered.press, not offered.quiet
    for region in _near_misses(scenery):
        if region in targets and region not in offers:
            targets[region].refusal = why_not(scenery.orders, region)
    canvas.targets += (ground("map", box(lens.viewport.bottomleft, 0, 0), None), *targets.values())


def _ground(scenery: Scenery) -> Callable[[Hashable, FRect, Outline | None], Target]:
    """What makes a target of any part of the map. While the table is busy, a click there hurries it."""
    press = None if scenery.host.asking else scenery.host.skip
    reach, zoom = scenery.lens.viewport, partial(_zoom, scenery)
    drag, drop = scenery.camera.drag, scenery.camera.drop

    def target(key: Hashable, rect: FRect, outline: Outline | None) -> Target:
        return Target(
            key, rect, press, minor=True, reach=reach, contains=outline, scroll=zoom, drag=drag, drop=drop
        )

    return target


def _middle(lens: Lens, region: RegionId) -> FRect:
    return box(lens.spot(region), FOCUS_BOX, FOCUS_BOX)


def _holds(lens: Lens, shape: Shape, point: Point) -> bool:
    spot = lens.to_map(point)
    return shape.bounds.collidepoint(spot) and shape.contains(spot)


def _zoom(scenery: Scenery, steps: int) -> None:
    """About the pointer, or else the region in focus."""
    focus = scenery.canvas.focus
    about = focus.pointer if focus else None
    if focus and not about and isinstance(focus.key, Spot):
        about = scenery.lens.spot(focus.key.region)
    scenery.camera.zoom(steps, about)


def _near_misses(scenery: Scenery) -> list[RegionId]:
    """They look as if they could be entered. For any other, the reason is given quietly, in the panel."""
    source, view = scenery.orders.selected, scenery.view
    if not (scenery.host.asking and view.question == "move" and source):
        return []
    return [region for region in view.content.map.neighbours[source] if view.owner[region] != view.turn]
