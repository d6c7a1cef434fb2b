"""Pray: how much silver to offer and where, and what to exchange to raise it."""

from collections import Counter
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import product
from operator import mul
from typing import NamedTuple, TypeAlias

from game.engine.dice import FACES
from game.engine.moves import Move
from game.titles.darien.actions import pray
from game.titles.darien.bots.appraisal import prosperity
from game.titles.darien.bots.outlook import Outlook
from game.titles.darien.content.atlas import REMEMBERED
from game.titles.darien.forecast import prayer_bonuses, removal_chances
from game.titles.darien.moves import Done, Exchange, Offer, Roll
from game.titles.darien.state import Company, State, World

Offering: TypeAlias = tuple[int, ...]  # Silver for each world that has a Shadow.
Sky: TypeAlias = tuple[int, int]  # A world's bonus, and how many of its Shadows the dice could remove.

MOST_WEIGHED = 5  # Shadows. The least harmful of any more are not worth a die's thought.


class Sacrifice(NamedTuple):
    loss: float
    move: Exchange


def shadow_worth(outlook: Outlook) -> float:
    """What removing any Shadow brings, with its share."""
    return outlook.shadow + outlook.rates.share + outlook.shares.use / 2


def cheapest_exchange(company: Company, outlook: Outlook) -> Sacrifice | None:
    """What in Storage would be least missed."""
    stores = (
        (company.scots, outlook.recruits.last(company.scots) + outlook.ready_to_embark / 2, "scot"),
        (company.goods, outlook.stored_goods, "goods"),
        (company.shares, outlook.shares.last(company.shares), "share"),
    )
    held = [Sacrifice(loss, Exchange(item)) for count, loss, item in stores if count]
    return min(held, key=lambda each: each.loss, default=None)


class Prayer:
    """The Shadows within reach of the prayer in hand, each priced by what it holds up for the player."""

    def __init__(self, state: State, outlook: Outlook) -> None:
        self.worlds = [world for world in state.active_worlds() if world.shadows]
        bonuses = prayer_bonuses(state, state.doing.seat)
        self.dice = len(bonuses)
        self.skies = tuple(
            (min(bonuses[world.id], pray.FULL_COMPASS), min(len(world.shadows), self.dice))
            for world in self.worlds
        )
        now = prosperity(state, state.doing.seat, outlook)
        priced = [
            (relief, index)
            for index, world in enumerate(self.worlds)
            for relief in _reliefs(state, world, outlook, now)
        ]
        dearest = sorted(priced, reverse=True)[:MOST_WEIGHED]
        self._reliefs = [relief for relief, _ in dearest]
        self._homes = [index for _, index in dearest]

    def worth(self, offering: Offering | None = None) -> float:
        """What the roll brings on average."""
        added = offering or (0,) * len(self.worlds)
        needs = tuple([pray.SUCCESS - self.skies[home][0] - added[home] for home in self._homes])
        expected: float = sum(map(mul, self._reliefs, lifting_chances(self.dice, needs)))
        return expected


def _reliefs(state: State, world: World, outlook: Outlook, now: float) -> Iterator[float]:
    """What removing each of a world's Shadows would bring."""
    task, shadows = state.doing, world.shadows
    for shadow in shadows:
        world.shadows = tuple([other for other in shadows if other != shadow])
        relief = max(0, prosperity(state, task.seat, outlook) - now)
        world.shadows = shadows
        if guard := pray.repeller(state, task, world, shadow):
            relief += guard.side.repels * outlook.stage.dread + outlook.rates.share
        yield shadow_worth(outlook) + relief


@cache
def _rolls(dice: int) -> Counter[tuple[int, ...]]:
    return Counter(tuple(sorted(roll)) for roll in product(FACES, repeat=dice))


@lru_cache(2 * REMEMBERED)
def lifting_chances(dice: int, needs: tuple[int, ...]) -> tuple[float, ...]:
    """The chance of removing each Shadow, if each in turn takes the lowest die that works."""
    lifted = [0] * len(needs)
    for roll, count in _rolls(dice).items():
        left = list(roll)
        for index, need in enumerate(needs):
            if left and left[-1] >= need:
                left.remove(next(die for die in left if die >= need))
                lifted[index] += count
    return tuple(count / len(FACES) ** dice for count in lifted)


@cache
def offerings(dice: int, skies: tuple[Sky, ...]) -> tuple[Offering, ...]:
    """Cheapest first: each sum on one compass alone, and shared so as to remove the most Shadows."""

    def removed(offering: Offering) -> float:
        added = zip(skies, offering, strict=True)
        needs = [pray.SUCCESS - bonus - more for (bonus, shadows), more in added for _ in range(shadows)]
        return sum(
            count * chance for count, chance in enumerate(removal_chances(dice, tuple(sorted(needs)[:dice])))
        )

    every = list(product(*(range(pray.FULL_COMPASS - bonus + 1) for bonus, _ in skies)))
    shared = {sum(offering): offering for offering in sorted(every, key=removed)}
    aimed = [offering for offering in every if sum(offering) == max(offering)]
    return tuple(sorted(dict.fromkeys([*shared.values(), *aimed]), key=sum))


def preparations(state: State, outlook: Outlook) -> list[Move]:
    """The next moves of a prayer: an exchange, a fee, or else every offering and then the roll."""
    task, prayer = state.doing, Prayer(state, outlook)
    if not prayer.worlds:
        return [Done()]
    company = state.companies[task.seat]
    exchange = cheapest_exchange(company, outlook)

    def gain(offering: Offering) -> float:
        spent = sum(offering)
        cost = outlook.silver[company.silver] - outlook.silver[max(0, company.silver - spent)]
        if exchange and spent > company.silver:
            cost += exchange.loss
        return prayer.worth(offering) - cost

    means = company.silver + bool(exchange)
    best = max([each for each in offerings(prayer.dice, prayer.skies) if sum(each) <= means], key=gain)
    if exchange and sum(best) > company.silver:
        return [exchange.move]
    offered = [(world, silver) for world, silver in zip(prayer.worlds, best, strict=True) if silver]
    for world, silver in offered:
        for chapel in pray.paid_chapels(state, task, world):
            if chapel.fee < chapel.side.prayer and chapel.fee <= silver:
                return [chapel.move]
    return [*(Offer(world.id, silver) for world, silver in offered), Roll()]


def next_move(state: State, outlook: Outlook) -> Move:
    return preparations(state, outlook)[0]
