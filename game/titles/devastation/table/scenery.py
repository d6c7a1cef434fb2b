"""Everything that a part of the table needs in order to draw itself."""

from collections.abc import Hashable
from dataclasses import dataclass, field
from functools import cached_property

from pygame import Surface

from game.engine.players import Seat
from game.titles.devastation.blast import blast
from game.titles.devastation.events import Exploded
from game.titles.devastation.map import RegionId
from game.titles.devastation.moves import Fire
from game.titles.devastation.table import palette, pieces
from game.titles.devastation.table.chart.camera import Camera, Lens
from game.titles.devastation.table.chart.stint import Stint
from game.titles.devastation.table.offers import Offers
from game.titles.devastation.table.orders import Orders, Spot
from game.titles.devastation.table.places import Places
from game.titles.devastation.table.tableau import Tableau
from game.titles.devastation.view import WarView
from game.ui.scenery import BaseScenery
from game.ui.theme import Colour

LIGHTING_SECONDS = 0.0004  # Of a frame, for painting highlights that have not been seen before.


@dataclass(frozen=True)
class Scenery(BaseScenery):
    """It lasts for one frame."""

    view: WarView
    shown: Tableau
    orders: Orders
    places: Places
    camera: Camera
    lens: Lens
    offers: Offers
    stint: Stint = field(default_factory=lambda: Stint(LIGHTING_SECONDS))

    @cached_property
    def colours(self) -> list[Colour]:
        return [palette.colour_of(player) for player in self.host.players]

    @property
    def attention(self) -> Hashable:
        """The key of what the mouse points at or, when keys or a pad are in use, of what has the focus."""
        focus = self.canvas.focus
        if focus is None:
            return None
        return focus.key if focus.pointer is None else focus.inspected

    @cached_property
    def region(self) -> RegionId | None:
        """The one that has the player's attention."""
        focus = self.canvas.focus
        if self.camera.held:
            return None
        if (
            focus
            and focus.pointer
            and focus.inspected is None
            and self.places.map.collidepoint(focus.pointer)
        ):
            return self.lens.chart.region_at(self.lens.to_map(focus.pointer))
        return self.attention.region if isinstance(self.attention, Spot) else None

    @cached_property
    def pointed(self) -> object:
        """All that a layer can know of the focus."""
        by_keys = self.canvas.focus is not None and self.canvas.focus.pointer is None
        return self.region, self.attention, self.inspected, by_keys

    @cached_property
    def site(self) -> RegionId | None:
        """Of the missile that is being aimed."""
        return self.orders.selected if self.host.asking and self.view.question == "fire" else None

    @cached_property
    def shot(self) -> Fire | None:
        """The one to preview. The pointer rests on a missile that has just been picked, and is not aiming."""
        pointed = self.region if self.region in self.offers and self.region != self.site else None
        target = self.orders.aim or pointed
        return Fire(self.site, target) if self.site and target else None

    @cached_property
    def chain(self) -> list[Exploded]:
        return blast(self.view, self.shot.site, self.shot.target) if self.shot else []

    def place(self, region: RegionId) -> str:
        return self.view.content.map.names[region]

    def token(self, seat: Seat, armies: int, size: float = 1) -> Surface:
        shape = self.host.players[seat].colour
        return pieces.token(shape, self.colours[seat], armies, size * self.canvas.scale)
