"""What is in the box, as data/devastation/ describes it."""

from collections import Counter
from functools import cached_property
from typing import Annotated

from msgspec import Meta

from game.engine.data.schema import Record
from game.engine.errors import require
from game.titles.devastation.map import TERRAINS, Map, RegionId, Terrain
from game.titles.devastation.moves import Attack, March

MOST_ARMIES = 9999


class Box(Record, frozen=True):
    """box.yaml"""

    armies: Annotated[int, Meta(ge=2, le=MOST_ARMIES)]  # Of each colour.
    income: dict[Terrain, Annotated[int, Meta(ge=1, le=99)]]  # So many regions earn one army.


class Content(Record, frozen=True, dict=True):
    map: Map
    box: Box

    def __post_init__(self) -> None:
        share = 0 if self.map.sketch else len(self.map.cities) // 2
        require(share <= self.box.armies, f"two players need {share} armies each to start", "box", "armies")

    @cached_property
    def exits(self) -> dict[RegionId, tuple[tuple[RegionId, March, Attack], ...]]:
        """Each region's neighbours, with the moves made once: a search would otherwise build millions."""
        return {
            region: tuple((other, March(region, other), Attack(region, other)) for other in others)
            for region, others in self.map.neighbours.items()
        }


def count_components(content: Content) -> dict[str, int]:
    terrains = Counter(content.map.terrain.values())
    return {
        "regions": len(content.map.regions),
        **{terrain: terrains[terrain] for terrain in TERRAINS},
        "borders": sum(map(len, content.map.neighbours.values())) // 2,
        "armies": content.box.armies,
    }
