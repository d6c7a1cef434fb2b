"""What a map is drawn from: its piece of the globe, and the named points that its regions grow from."""

import math
import unicodedata
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TypeAlias

import msgspec
import shapely
import yaml
from shapely import Geometry

Point: TypeAlias = tuple[float, float]

SHEETS = Path(__file__).with_name("sheets")
EARTH_KM = 6371
STRETCH = 1.33  # East to west, since the window is wide and every region must hold a token.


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


class Sheet(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """A file of sheets/. Every place is [longitude, latitude]."""

    name: str
    output: str  # From the project's root.
    size: tuple[int, int]  # In pixels. The table enlarges a smaller one, and its pieces with it.
    middle: Point
    km_per_pixel: float
    countries: frozenset[str]  # Those in play, as the atlas names them.
    # By terrain, then name. A region takes the ground that is nearest to any of its places, so a second or
    # third stretches it over the land that it is named for. A city is a disc.
    regions: dict[str, dict[str, list[Point]]]
    straits: tuple[Point, ...] = ()  # They are widened, so that they can be seen.

    @property
    def frame(self) -> Geometry:
        return shapely.box(0, 0, *self.size)

    def seeds(self) -> list[Seed]:
        return [
            Seed(name, terrain, tuple(self.project(*place) for place in places))
            for terrain, regions in self.regions.items()
            for name, places in regions.items()
        ]

    def project(self, longitude: float, latitude: float) -> Point:
        """Lambert's azimuthal equal-area projection."""
        east = math.radians(longitude - self.middle[0])
        north, middle = math.radians(latitude), math.radians(self.middle[1])
        nearness = math.sin(middle) * math.sin(north) + math.cos(middle) * math.cos(north) * math.cos(east)
        scale = EARTH_KM / self.km_per_pixel * math.sqrt(2 / (1 + nearness))
        x = math.cos(north) * math.sin(east)
        y = math.cos(middle) * math.sin(north) - math.sin(middle) * math.cos(north) * math.cos(east)
        return self.size[0] // 2 + STRETCH * scale * x, self.size[1] // 2 - scale * y


def sheet_names() -> list[str]:
    return sorted(path.stem for path in SHEETS.glob("*.yaml") if "." not in path.stem)


def read_sheet(name: str) -> Sheet:
    return msgspec.convert(yaml.safe_load((SHEETS / f"{name}.yaml").read_bytes()), Sheet)
