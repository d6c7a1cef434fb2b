"""What a launch would do, exactly. The table shows these odds, and the bots plan with them."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from game.titles.apophis.checks import Check, CheckName, checks_for, rerolls_for
from game.titles.apophis.content import Content
from game.titles.apophis.rocket import WHOLE, Points, fuel_needed


class Threat(NamedTuple):
    """How things stand with the asteroid."""

    asteroid: int
    deflections: int
    advanced: bool

    def averted(self, content: Content) -> bool:
        return self.asteroid == 0 or self.deflections >= content.launch.counters_to_win

    def after(self, passed: CheckName) -> "Threat":
        """Damage shrinks it, and in the basic game either warhead adds a counter."""
        if passed == "damage":
            return Threat(self.asteroid - 1, self.deflections + (not self.advanced), self.advanced)
        if passed == "deflection":
            return Threat(self.asteroid, self.deflections + 1, self.advanced)
        return self


class Odds(NamedTuple):
    points: Points
    fuel_needed: int
    room: int | None  # Further points that this fuel can lift; below 0 if overweight, None if unlimited.
    checks: tuple[Check, ...]
    rerolls: int
    outcomes: tuple[tuple[Threat, float], ...]  # Each way that the launch can end, with its chance.
    success: float  # The chance that it does any good at all.
    victory: float  # The chance that it wins the game.

    @property
    def fuelled(self) -> bool:
        return self.points.fuel >= self.fuel_needed

    @property
    def must_fail(self) -> bool:
        return self.success == 0


@lru_cache(maxsize=2048)  # Enough for every rocket worth a look against one threat.
def odds_of(content: Content, points: Points, threat: Threat) -> Odds:
    checks = checks_for(content, points, threat.asteroid, advanced=threat.advanced)
    rerolls = rerolls_for(content, points, advanced=threat.advanced)
    needed = fuel_needed(content, points)
    outcomes: dict[Threat, float] = defaultdict(float)
    for outcome, chance in _endings(content, checks if points.fuel >= needed else [], threat, rerolls):
        outcomes[outcome] += chance
    percent = content.launch.fuel_percent
    return Odds(
        points=points,
        fuel_needed=needed,
        room=points.fuel * WHOLE // percent - points.total if percent else None,
        checks=tuple(checks),
        rerolls=rerolls,
        outcomes=tuple(outcomes.items()),
        success=sum(chance for outcome, chance in outcomes.items() if outcome != threat),
        victory=sum(chance for outcome, chance in outcomes.items() if outcome.averted(content)),
    )


def _endings(
    content: Content, checks: Sequence[Check], threat: Threat, rerolls: int, chance: float = 1.0
) -> Iterator[tuple[Threat, float]]:
    """Follow both branches of the next roll."""
    if not chance:
        return
    if not checks or threat.averted(content):
        yield threat, chance
        return
    check, *later = checks
    passing, failing = chance * check.chance, chance * (1 - check.chance)
    yield from _endings(content, later, threat.after(check.name), rerolls, passing)
    if rerolls:
        yield from _endings(content, checks, threat, rerolls - 1, failing)
    else:
        yield from _endings(content, [] if check.vital else later, threat, 0, failing)
