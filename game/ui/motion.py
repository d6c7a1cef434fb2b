"""Animation without bookkeeping: each frame says where a piece belongs, and the piece glides there."""

import math
from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

GLIDE_SECONDS = 0.3
LONGEST_CALM_SLIDE = 60  # Units. With reduced motion, a piece that has farther to go fades instead.


class Pose(NamedTuple):
    x: float
    y: float
    zoom: float = 1
    opacity: float = 1

    @property
    def centre(self) -> tuple[float, float]:
        return self.x, self.y


NOWHERE = Pose(0, 0)


def ease_out(share: float) -> float:
    return 1 - (1 - share) ** 3


@dataclass(slots=True)
class Glide:
    start: Pose
    end: Pose
    seconds: float
    elapsed: float = 0
    fades: bool = False

    @property
    def moving(self) -> bool:
        return self.elapsed < self.seconds

    @property
    def share(self) -> float:
        return min(1, self.elapsed / self.seconds)

    @property
    def pose(self) -> Pose:
        if not self.moving:
            return self.end
        eased = ease_out(self.share)
        if self.fades and self.end.opacity:
            return self.end._replace(opacity=self.end.opacity * eased)
        if self.fades:
            return self.start._replace(opacity=self.start.opacity * (1 - eased))
        return Pose(*(start + (end - start) * eased for start, end in zip(self.start, self.end, strict=True)))


Glides: TypeAlias = dict[Hashable, Glide]


class Motion:
    """A piece is known by a key, and is forgotten once a frame goes by without it."""

    def __init__(self) -> None:
        self.calm = False
        self._glides: Glides = {}
        self._drawn: Glides = {}
        self._snapping = True

    def follow(
        self, key: Hashable, pose: Pose, enter: Pose | None = None, seconds: float = GLIDE_SECONDS
    ) -> Pose:
        """Where the piece is now, on its way to `pose`. A new piece comes in from `enter`."""
        glide = self._glides.get(key)
        if self._snapping or (glide is None and enter is None):
            glide = Glide(pose, pose, seconds, elapsed=seconds)
        elif glide is None:
            glide = self._set_off(enter or pose, pose, seconds)
        elif glide.end != pose:
            glide = self._set_off(glide.pose, pose, seconds)
        self._drawn[key] = glide
        return glide.pose

    def ease(self, key: Hashable, value: float, seconds: float, start: float | None = None) -> float:
        """As `follow`, for a single number, such as a lift or an angle."""
        return self.follow(key, Pose(value, 0), None if start is None else Pose(start, 0), seconds).x

    def _set_off(self, start: Pose, end: Pose, seconds: float) -> Glide:
        fades = self.calm and math.dist(start.centre, end.centre) > LONGEST_CALM_SLIDE
        return Glide(start, end, seconds, fades=fades)

    def progress(self, key: Hashable, seconds: float) -> float:
        """From 0 to 1, steadily, over the seconds after this key first appears."""
        self.follow(key, NOWHERE, NOWHERE, seconds)
        return self._drawn[key].share

    def last_pose(self, key: Hashable) -> Pose | None:
        glide = self._glides.get(key)
        return glide.pose if glide else None

    @contextmanager
    def watching(self) -> Iterator[Glides]:
        """Collects the pieces that are drawn inside."""
        outer, self._drawn = self._drawn, {}
        yield self._drawn
        outer.update(self._drawn)
        self._drawn = outer

    def keep(self, glides: Glides) -> None:
        """Count these pieces as drawn."""
        self._drawn.update(glides)

    def end_frame(self) -> None:
        self._glides, self._drawn = self._drawn, {}
        self._snapping = False

    def advance(self, seconds: float) -> bool:
        """True if anything moved."""
        moving = [glide for glide in self._glides.values() if glide.moving]
        for glide in moving:
            glide.elapsed += seconds
        return bool(moving)

    def snap(self) -> None:
        """In the next frame, everything is already where it belongs."""
        self._snapping = True
