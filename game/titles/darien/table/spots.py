"""The things on the chart that can be touched. Each is the key of its target."""

from dataclasses import dataclass

from game.titles.darien.content.terms import HexId, Horseman, WorldId


@dataclass(frozen=True, slots=True)
class Spot:
    """A tile, or with SHIP for its hex, the ship."""

    world: WorldId
    hex: HexId


@dataclass(frozen=True, slots=True)
class Compass:
    world: WorldId


@dataclass(frozen=True, slots=True)
class Shadow:
    world: WorldId
    horseman: Horseman


@dataclass(frozen=True, slots=True)
class WholeWorld:
    world: WorldId
