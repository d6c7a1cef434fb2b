"""What the heroes' followers are worth, and the gap between their corruption and their divinity."""

from collections.abc import Mapping, Sequence
from math import exp

from game.engine.players import Seat
from game.titles.horsemen.advice.dues import GAP, Dues
from game.titles.horsemen.language.terms import FOLLOWERS, GENERAL
from game.titles.horsemen.state import State

# A further follower is worth the sum of three parts. The last two fall off, over so many followers a hero.
ANY_FOLLOWER = 0.92
SCARCE_IN_THE_TEAM, TEAM_SCARCITY = 0.8, 5.0  # Bills are shared, so the team's stock of a kind counts,
SCARCE_IN_HAND, OWN_SCARCITY = 0.45, 3.5  # and prices are not, so a hero's own does too.
NEEDED_FOLLOWER = 1.95  # One that a coming bill is known to ask for.
SPIRITUAL = 1.1
INCOME = 2.0  # Of each kind, for each hero, between one Event phase and the next.

# A point of a hero's gap is worth the sum of two parts. The second falls off, over so many points.
ANY_GAP = 1.25
FEAR_OF_FALLING, FEAR_FADES = 3.8, 3.5
STAIN = 0.85  # What corruption costs beyond its gap: it is harder to be rid of, and divinity has a ceiling.
STAIN_FADES = 3.0  # Over the last hours.
FALLEN_POINT = 13.0  # It moves a Horseman, whose penalty may move another.
LAST_TO_FALL = 100.0
LAST_HOURS_FEAR = 0.5


def spread(change: int, held: Sequence[int]) -> list[int]:
    """What each hero then holds, if each unit goes to whoever has least, or comes from whoever has most."""
    after, step = list(held), 1 if change > 0 else -1
    for _ in range(abs(change)):
        after[after.index(min(after) if change > 0 else max(after))] += step
    return after


class Purse:
    def __init__(self, state: State, dues: Dues, incoming: Mapping[str, int], future: float) -> None:
        self.heroes = state.heroes
        self.size = len(state.heroes)
        self.future = future
        self.stain = STAIN * min(1.0, (state.hours_left - 1) / STAIN_FADES)
        self.reserve = (dues.now[GAP] + dues.soon[GAP]) / self.size  # Of each hero's gap.
        self.stock: dict[str, int] = {
            kind: sum([getattr(hero, kind) for hero in state.heroes]) for kind in FOLLOWERS
        }
        self.pool: dict[str, float] = {
            kind: held + incoming.get(kind, 0) - dues.now[kind] for kind, held in self.stock.items()
        }
        income = INCOME * self.size if state.phase == "events" else 0
        self.needs: dict[str, float] = {kind: dues.soon[kind] - income for kind in FOLLOWERS}
        self.usual_gap = sum([hero.gap for hero in state.heroes]) / self.size
        for kind, count in self._level(-dues.now["general"], self.pool).items():
            self.pool[kind] += count
        for kind, count in self._level(-dues.soon["general"], self._spare()).items():
            self.needs[kind] -= count

    def _spare(self) -> dict[str, float]:
        return {kind: self.pool[kind] - self.needs[kind] for kind in GENERAL}

    @staticmethod
    def _level(change: float, held: Mapping[str, float]) -> dict[str, int]:
        """General followers are gained where there are fewest, and paid from where there are most."""
        if not change:
            return {}
        shares: dict[str, int] = dict.fromkeys(GENERAL, 0)
        step = 1 if change > 0 else -1
        ranks = {kind: step * held[kind] for kind in GENERAL}
        for _ in range(round(abs(change))):
            kind = min(ranks, key=ranks.__getitem__)
            ranks[kind] += 1
            shares[kind] += step
        return shares

    def as_kinds(self, general: int, seat: Seat | None) -> dict[str, int]:
        if seat is None or general > 0:
            return self._level(general, self._spare() if general > 0 else self.pool)
        return self._level(general, {kind: getattr(self.heroes[seat], kind) for kind in GENERAL})

    def total(self) -> float:
        pooled = sum(self._pooled(kind, count) for kind, count in self.pool.items())
        held = sum(self._held(getattr(hero, kind)) for hero in self.heroes for kind in FOLLOWERS)
        fates = (
            self.gap(seat, hero.gap) - self.stain * hero.corruption for seat, hero in enumerate(self.heroes)
        )
        return pooled + held + sum(fates)

    def change(self, kind: str, seat: Seat | None, amount: int) -> float:
        """Of one kind of follower, for a hero or the team. One who is lacking costs a point of corruption."""
        pool = self.pool[kind]
        if seat is None:
            each = self.stock[kind] / self.size
            held = self.size * (self._held(max(0, each + amount / self.size)) - self._held(each))
            return held + self._pooled(kind, pool + amount) - self._pooled(kind, pool)
        own = getattr(self.heroes[seat], kind)
        taken = max(amount, -own)
        worth = self._pooled(kind, pool + taken) - self._pooled(kind, pool)
        worth += self._held(own + taken) - self._held(own)
        return worth if taken == amount else worth + self.lacking(seat, taken - amount)

    def owing(self, kind: str, count: int) -> float:
        """A bill for a later hour, by when a shortage can be made good."""
        if kind == "general":
            return sum(self.owing(each, -share) for each, share in self.as_kinds(-count, None).items())
        spare = max(0, self.pool[kind]) - self.needs[kind]
        return self._saved(kind, spare - count) - self._saved(kind, spare)

    def _pooled(self, kind: str, count: float) -> float:
        if count >= 0:
            return self._saved(kind, count - self.needs[kind])
        corruption = self._gap(self.usual_gap + count / self.size) - self._gap(self.usual_gap)
        return self._saved(kind, -self.needs[kind]) + self.size * corruption + self.stain * count

    def _saved(self, kind: str, spare: float) -> float:
        if spare < 0:
            return NEEDED_FOLLOWER * spare
        reach = TEAM_SCARCITY * self.size
        worth = ANY_FOLLOWER * spare + SCARCE_IN_THE_TEAM * reach * (1 - exp(-spare / reach))
        return worth * self.future * (SPIRITUAL if kind == "spiritual" else 1)

    def _held(self, count: float) -> float:
        return self.future * SCARCE_IN_HAND * OWN_SCARCITY * (1 - exp(-count / OWN_SCARCITY))

    def lacking(self, seat: Seat | None, followers: int) -> float:
        """The corruption taken in place of so many followers."""
        harm = self.shared_harm(followers) if seat is None else self.hurt(seat, followers)
        return harm - self.stain * followers

    def hurt(self, seat: Seat, points: int) -> float:
        gap = self.heroes[seat].gap
        return self.gap(seat, gap - points) - self.gap(seat, gap)

    def shared_harm(self, points: int) -> float:
        """It falls on whoever is furthest from falling, and help goes to whoever is nearest."""
        gaps = spread(-points, [hero.gap for hero in self.heroes])
        return sum(self.hurt(seat, self.heroes[seat].gap - gap) for seat, gap in enumerate(gaps))

    def gap(self, seat: Seat, gap: int) -> float:
        worth = self._gap(gap - self.reserve)
        if gap > 0 or self.size == 1:
            return worth
        others = (hero for each, hero in enumerate(self.heroes) if each != seat)
        return worth - LAST_TO_FALL * all(hero.fallen for hero in others)

    def _gap(self, gap: float) -> float:
        if gap < 0:
            return FALLEN_POINT * gap
        fear = FEAR_OF_FALLING * max(self.future, LAST_HOURS_FEAR)
        return ANY_GAP * self.future * gap + fear * FEAR_FADES * (1 - exp(-gap / FEAR_FADES))
