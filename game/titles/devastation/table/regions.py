"""The regions as things to press, drag and zoom."""

from collections.abc import Callable, Hashable
from dataclasses import replace
from functools import partial

from pygame import FRect

from game.titles.devastation.map import RegionId
from game.titles.devastation.table.chart.camera import Lens
from game.titles.devastation.table.chart.shapes import Shape
from game.titles.devastation.table.offers import why_not
from game.titles.devastation.table.orders import Spot
from game.titles.devastation.table.scenery import Scenery
from game.ui.focus import Target
from game.ui.layout import Point, box

FOCUS_BOX = 18  # Small, so that an arrow key finds a region that is only a little to one side.


class Regions:
    """Their targets last until the camera moves, so that a new question changes only those that answer it."""

    def __init__(self) -> None:
        self._seen_through: object = None
        self._plain: dict[tuple[RegionId, bool], Target] = {}

    def offer(self, scenery: Scenery) -> None:
        """A region off the screen is offered if it can be chosen, and the camera follows the focus there."""
        canvas, lens, offers = scenery.canvas, scenery.lens, scenery.offers
        if canvas.focus is None:
            return
        if (lens, canvas.focus) != self._seen_through:
            self._seen_through, self._plain = (lens, canvas.focus), {}
        shapes = (
            lens.chart.shapes.values() if scenery.camera.held else lens.seen
        )  # The one in hand must stay.
        regions = dict.fromkeys([*offers, *[shape.id for shape in shapes]])
        asking = scenery.host.asking
        targets = {
            region: self._plain.get((region, asking)) or self._add(scenery, region) for region in regions
        }
        for region, offered in offers.items():
            targets[region] = replace(targets[region], press=offered.press, choice=not offered.quiet)
        for region in _near_misses(scenery):
            if region in targets and region not in offers:
                targets[region] = replace(targets[region], refusal=why_not(scenery.orders, region))
        canvas.targets += (_ground(scenery, "map", box(lens.viewport.bottomleft, 0, 0)), *targets.values())

    def _add(self, scenery: Scenery, region: RegionId) -> Target:
        lens = scenery.lens
        rect = box(lens.spot(region), FOCUS_BOX, FOCUS_BOX)
        target = _ground(scenery, Spot(region), rect, partial(_holds, lens, lens.chart.shapes[region]))
        self._plain[region, scenery.host.asking] = target
        return target


def _ground(
    scenery: Scenery, key: Hashable, rect: FRect, contains: Callable[[Point], bool] | None = None
) -> Target:
    """While the table is busy, a click on the map hurries it."""
    camera, host = scenery.camera, scenery.host
    return Target(
        key,
        rect,
        None if host.asking else host.skip,
        minor=True,
        reach=scenery.lens.viewport,
        contains=contains,
        scroll=partial(_zoom, scenery),
        drag=camera.drag,
        drop=camera.drop,
    )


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
