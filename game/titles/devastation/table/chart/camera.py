"""What part of the map is on show, and how large."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import NamedTuple

from pygame import FRect, Rect, Surface

from game.titles.devastation.map import RegionId
from game.titles.devastation.table.chart.shapes import Chart, Shape
from game.ui.canvas import Canvas
from game.ui.frame import OPAQUE, Pane
from game.ui.layout import Point, inset
from game.ui.motion import Motion, Pose

ZOOM_STEP = 1.6
SNUG = 54  # Units between neighbouring anchors at which full-sized tokens just fit.
LEGIBLE = 0.85  # With less of that room than this, tokens are too small for their numbers.
CLOSEST = 2.2  # With more than this, there is nothing more to see.
LARGEST_PIECES = 1.6
MOST_LEVELS = 8
SLACK = 130  # Units that a zoomed map may be pulled past its edge, out from under the buttons.
MARGIN = 110  # A region this near to the edge of the viewport is brought into view.
GLIDE_SECONDS = 0.4
BLOCK = 1024  # Pixels. Things are laid on the map a block at a time, so that few frames of a pan lay any.


class Scale(NamedTuple):
    """All that a picture of the map depends on, wherever the camera points."""

    map: float  # Pixels to one of the map's units.
    piece: float  # Pixels to one unit of a token.
    legible: bool = True
    unit: float = 1  # Pixels to one unit of the screen.


@dataclass(frozen=True)
class Lens:
    """One frame's view of the map. The map's corner falls on a whole pixel, so its tiles never part."""

    canvas: Canvas
    chart: Chart
    viewport: FRect
    scale: Scale
    origin: tuple[int, int]

    @property
    def size(self) -> float:
        """How much larger than usual the pieces are."""
        return self.scale.piece / self.canvas.scale

    @cached_property
    def window(self) -> Rect:
        """The viewport, in pixels from the map's corner."""
        left, top = self.canvas.to_pixels(self.viewport.topleft)
        size = self.canvas.px_size(*self.viewport.size)
        return Rect((round(left) - self.origin[0], round(top) - self.origin[1]), size)

    @cached_property
    def area(self) -> FRect:
        """The viewport, in the map's units."""
        return FRect(*(length / self.scale.map for length in self.window))

    @property
    def whole(self) -> bool:
        """All of the map is in view."""
        return self.area.inflate(self.chart.spacing / 2, self.chart.spacing / 2).contains(self.chart.frame)

    @cached_property
    def seen(self) -> list[Shape]:
        return self.chart.within(self.area)

    @cached_property
    def blocks(self) -> Rect:
        """Those that the window touches."""
        left, top = (edge // BLOCK * BLOCK for edge in self.window.topleft)
        right, bottom = ((edge // BLOCK + 1) * BLOCK for edge in self.window.bottomright)
        return Rect(left, top, right - left, bottom - top)

    @cached_property
    def near(self) -> list[Shape]:
        return self.chart.within(FRect(*(length / self.scale.map for length in self.blocks)))

    def to_units(self, point: Point) -> Point:
        x, y = self.origin
        return self.canvas.to_units((x + point[0] * self.scale.map, y + point[1] * self.scale.map))

    def to_map(self, point: Point) -> Point:
        x, y = self.canvas.to_pixels(point)
        return (x - self.origin[0]) / self.scale.map, (y - self.origin[1]) / self.scale.map

    def spot(self, region: RegionId) -> Point:
        return self.to_units(self.chart.shapes[region].anchor)

    @contextmanager
    def pane(self) -> Iterator[None]:
        """All that is laid on the map must be inside this. A pan then costs no more than a scroll."""
        items, first, window = self.canvas.items, len(self.canvas.items), self.window
        yield
        pane = Pane(window.size, (-window.left, -window.top), tuple(items[first:]))
        items[first:] = [(pane, *window.move(self.origin).topleft, OPAQUE)]

    def lay(self, art: Surface, corner: tuple[int, int], opacity: float = 1) -> None:
        """With its top left corner so many pixels from the map's."""
        self.canvas.items.append((art, *corner, round(OPAQUE * opacity)))

    def stand(self, art: Surface, point: Point, offset: Point = (0, 0)) -> None:
        """Centred on a point of the map, or so many of a token's units away from it."""
        self.lay(art, _corner(art.size, point, offset, self.scale))


@lru_cache(maxsize=2048)
def _corner(size: tuple[int, int], point: Point, offset: Point, scale: Scale) -> tuple[int, int]:
    x, y = (at * scale.map + by * scale.piece for at, by in zip(point, offset, strict=True))
    return round(x - size[0] / 2), round(y - size[1] / 2)


class Camera:
    def __init__(self, chart: Chart, viewport: FRect) -> None:
        self.chart = chart
        self.viewport = viewport
        self.overhang = 0.0  # Large text widens the panels, over the map's margins.
        self.centre: Point = chart.frame.center
        self.level = next((level for level in range(MOST_LEVELS) if self._room(level) >= LEGIBLE), 0)
        self.held = False  # The mouse is dragging the map.
        self._cuts = 0  # A drag or a zoom moves the camera at once, with no glide.

    @property
    def can_zoom_in(self) -> bool:
        return self._room(self.level) < CLOSEST and self.level < MOST_LEVELS

    def zoom(self, steps: int, about: Point | None = None) -> None:
        """The place under a point of the screen stays there."""
        if not (self.can_zoom_in if steps > 0 else self.level):
            return
        x, y = about or self.viewport.center
        self._shift((x - self.viewport.centerx, y - self.viewport.centery))
        self.level += steps
        self.pan((x - self.viewport.centerx, y - self.viewport.centery))

    def drag(self, pull: Point) -> None:
        self.held = True
        self.pan(pull)

    def drop(self, _over: object) -> None:
        self.held = False

    def pan(self, pull: Point) -> None:
        self._shift((-pull[0], -pull[1]))
        self._keep_in_frame(SLACK if self.level else 0)
        self._cuts += 1

    def reveal(self, region: RegionId) -> None:
        """Glide to a region, unless it is well inside the viewport."""
        anchor, units = self.chart.shapes[region].anchor, self._units(self.level)
        seen = inset(self.viewport, MARGIN)
        across, down = ((at - middle) * units for at, middle in zip(anchor, self.centre, strict=True))
        if not self.held and (abs(across) > seen.width / 2 or abs(down) > seen.height / 2):
            self.centre = anchor
            self._keep_in_frame(0)

    def lens(self, canvas: Canvas, motion: Motion, viewport: FRect) -> Lens:
        if viewport != self.viewport:
            self.viewport = viewport
            self.pan((0, 0))
        x, y = motion.follow(("camera", self._cuts), Pose(*self.centre), seconds=GLIDE_SECONDS).centre
        room = self._room(self.level)
        size = room if room < LEGIBLE else min(LARGEST_PIECES, max(1, math.sqrt(room)))
        scale = Scale(
            self._units(self.level) * canvas.scale, size * canvas.scale, room >= LEGIBLE, canvas.scale
        )
        left, top = canvas.to_pixels(viewport.center)
        origin = round(left - x * scale.map), round(top - y * scale.map)
        return Lens(canvas, self.chart, viewport, scale, origin)

    def _units(self, level: int) -> float:
        """To one of the map's own. At level 0 the whole map fits."""
        frame = self.chart.frame
        return (
            min((self.viewport.width + self.overhang) / frame.width, self.viewport.height / frame.height)
            * ZOOM_STEP**level
        )

    def _room(self, level: int) -> float:
        return self.chart.spacing * self._units(level) / SNUG

    def _shift(self, by: Point) -> None:
        units = self._units(self.level)
        self.centre = self.centre[0] + by[0] / units, self.centre[1] + by[1] / units

    def _keep_in_frame(self, slack: float) -> None:
        units = self._units(self.level)

        def kept(at: float, length: float, seen: float) -> float:
            play = max(0, (length - (seen - 2 * slack) / units) / 2)
            return min(length / 2 + play, max(length / 2 - play, at))

        x, y = map(kept, self.centre, self.chart.frame.size, self.viewport.size)
        self.centre = x, y
