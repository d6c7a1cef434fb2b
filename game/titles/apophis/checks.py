"""The dice that a rocket must pass. A launch rolls these checks, and the odds are worked out from them."""

from typing import Literal, NamedTuple, TypeAlias

from game.engine.dice import FACES
from game.titles.apophis.content import Content
from game.titles.apophis.rocket import Points

CheckName: TypeAlias = Literal["explosion", "accuracy", "damage", "deflection"]


class Check(NamedTuple):
    name: CheckName
    bonus: int  # Added to the die.
    target: int

    def passes(self, die: int) -> bool:
        """Reaching the target is good, except in the check for an explosion."""
        reached = die + self.bonus >= self.target
        return not reached if self.name == "explosion" else reached

    @property
    def faces(self) -> tuple[int, ...]:
        """Those that pass."""
        return tuple(filter(self.passes, FACES))

    @property
    def chance(self) -> float:
        """Of one roll."""
        return len(self.faces) / len(FACES)

    @property
    def vital(self) -> bool:
        """Failing it ends the launch."""
        return self.name in ("explosion", "accuracy")


def checks_for(content: Content, points: Points, asteroid: int, *, advanced: bool) -> list[Check]:
    """In the order rolled, once the fuel has passed. A warhead that is not aboard has no check."""
    targets = content.launch
    checks = [Check("explosion", points.fuel, targets.explosion)] if advanced else []
    checks.append(Check("accuracy", asteroid + points.guidance, targets.accuracy))
    if points.nuclear:
        checks.append(Check("damage", points.nuclear, targets.damage))
    if points.deflector and not advanced:
        checks.append(Check("deflection", points.deflector, targets.deflection))
    return checks


def rerolls_for(content: Content, points: Points, *, advanced: bool) -> int:
    return points.deflector // content.launch.points_per_reroll if advanced else 0
