"""Everything that a part of the table needs to draw one frame."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass

from pygame import FRect

from game.engine.players import Seat
from game.titles.darien.content import Content
from game.titles.darien.content.terms import WorldId
from game.titles.darien.table.places import Inset
from game.titles.darien.table.prompts.model import Preview, Prompt
from game.titles.darien.table.spots import Spot
from game.titles.darien.table.tableau import Tableau
from game.titles.darien.view import TableView, WorldView
from game.ui.focus import Target
from game.ui.scenery import BaseScenery


@dataclass(frozen=True)
class Scenery(BaseScenery):
    shown: Tableau
    insets: dict[WorldId, Inset]
    prompt: Prompt | None  # What a person is being asked.
    inspect: Callable[[Spot], None]

    @property
    def board(self) -> TableView:
        return self.shown.board

    @property
    def content(self) -> Content:
        return self.shown.board.content

    @property
    def preview(self) -> Preview | None:
        """What the prompt has to say about the target in focus."""
        return self.prompt.previews.get(self.focused) if self.prompt else None

    def colour(self, seat: Seat) -> int:
        return self.host.players[seat].colour

    def under_storm(self, world: WorldView) -> bool:
        """Chaos darkens a world, but not while a tile must be picked there."""
        return world.horseman is not None and not (self.prompt and self.prompt.picks_tile_in(world.id))

    def target(self, key: Hashable, rect: FRect, tip: str = "", *, minor: bool = True) -> Target:
        """A thing on the table, which does whatever the prompt lets it."""
        touch = self.prompt.touches.get(key) if self.prompt else None
        if touch is None:
            return Target(key, rect, tip=tip, minor=minor)
        target = touch.target(key, rect)
        target.tip, target.minor = f"{touch.tip}\n{tip}".strip(), minor
        return target
