"""The named points that regions grow from."""

import unicodedata
from dataclasses import dataclass, replace
from pathlib import Path

import yaml

from build_scripts.europe.atlas import Point, project

SEEDS = Path(__file__).with_name("seeds.yaml")


@dataclass(frozen=True)
class Seed:
    name: str
    terrain: str
    points: tuple[Point, ...]

    @property
    def id(self) -> str:
        unaccented = unicodedata.normalize("NFKD", self.name).encode("ascii", "ignore").decode()
        return unaccented.lower().replace(" ", "_")

    def moved(self, by: Point) -> "Seed":
        return replace(self, points=tuple((x + by[0], y + by[1]) for x, y in self.points))


def read_seeds() -> list[Seed]:
    terrains = yaml.safe_load(SEEDS.read_text(encoding="utf-8"))
    return [
        Seed(name, terrain, tuple(project(*place) for place in places))
        for terrain, regions in terrains.items()
        for name, places in regions.items()
    ]
