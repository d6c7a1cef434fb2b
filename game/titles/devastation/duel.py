"""The terms of a duel: what may be staked, and how many guesses the defender has."""

from typing import NamedTuple, Self

from game.engine.dice import FACES
from game.titles.devastation.content import Content
from game.titles.devastation.map import RegionId, Terrain

FACES_AGAINST: dict[Terrain, range] = {"city": range(2, 7), "mountain": range(1, 4)}
GUESSES_AGAINST_THE_SEA = 2


class Terms(NamedTuple):
    """Special Rules of Attack, which add up. Only the target's terrain limits the stake."""

    faces: range = FACES
    guesses: int = 1

    @classmethod
    def of(cls, content: Content, source: RegionId, target: RegionId) -> Self:
        terrain = content.map.terrain
        guesses = GUESSES_AGAINST_THE_SEA if terrain[source] == "sea" else 1
        return cls(FACES_AGAINST.get(terrain[target], FACES), guesses)

    def stakes(self, armies: int) -> range:
        """The whole stack may be staked."""
        return range(self.faces.start, min(self.faces.stop, armies + 1))

    def hopeless(self, armies: int) -> bool:
        """The defender can name every possible stake. Such an attack is still legal."""
        return len(self.stakes(armies)) <= self.guesses
