"""Pray: how much silver to offer and where, and what to exchange to raise it."""

from functools import cache
from itertools import product
from typing import NamedTuple

from game.engine.moves import Move
from game.titles.darien.actions import pray
from game.titles.darien.bots.outlook import Outlook
from game.titles.darien.forecast import prayer_bonuses, removal_chances
from game.titles.darien.moves import Done, Exchange, Offer, Roll
from game.titles.darien.state import Company, State


class Offering(NamedTuple):
    removed: float  # Shadows, on average.
    hopeless: float  # The chance of removing none, which leaves the silver on the compass.
    silver: tuple[int, ...]  # For each world.


class Sacrifice(NamedTuple):
    loss: float
    move: Exchange


def shadow_worth(outlook: Outlook) -> float:
    """What removing one brings, with its share."""
    return outlook.shadow + outlook.hindrance + outlook.rates.share + outlook.shares.use / 2


def cheapest_exchange(company: Company, outlook: Outlook) -> Sacrifice | None:
    """What in Storage would be least missed."""
    stores = (
        (company.scots, outlook.recruits.last(company.scots) + outlook.ready_to_embark / 2, "scot"),
        (company.goods, outlook.stored_goods, "goods"),
        (company.shares, outlook.shares.last(company.shares), "share"),
    )
    held = [Sacrifice(loss, Exchange(item)) for count, loss, item in stores if count]
    return min(held, key=lambda each: each.loss, default=None)


@cache
def best_offerings(dice: int, worlds: tuple[tuple[int, int], ...]) -> tuple[Offering, ...]:
    """The best way to spend nothing, one silver, two and so on, given each world's bonus and Shadows."""
    best: dict[int, Offering] = {}
    for silver in product(*(range(pray.FULL_COMPASS - bonus + 1) for bonus, _ in worlds)):
        added = zip(worlds, silver, strict=True)
        needs = [pray.SUCCESS - bonus - more for (bonus, shadows), more in added for _ in range(shadows)]
        chances = removal_chances(dice, tuple(sorted(needs)[:dice]))
        offering = Offering(sum(count * chance for count, chance in enumerate(chances)), chances[0], silver)
        if sum(silver) not in best or offering.removed > best[sum(silver)].removed:
            best[sum(silver)] = offering
    return tuple(best[spent] for spent in sorted(best))


def next_move(state: State, outlook: Outlook) -> Move:
    task = state.doing
    worlds = [world for world in state.active_worlds() if world.shadows]
    if not worlds:
        return Done()
    company, bonuses = state.companies[task.seat], prayer_bonuses(state, task.seat)
    dice = len(bonuses)
    skies = [(min(bonuses[world.id], pray.FULL_COMPASS), min(len(world.shadows), dice)) for world in worlds]
    offerings = best_offerings(dice, tuple(skies))
    exchange = cheapest_exchange(company, outlook)

    def gain(spent: int) -> float:
        cost = outlook.silver[company.silver] - outlook.silver[max(0, company.silver - spent)]
        if exchange and spent > company.silver:
            cost += exchange.loss
        offering = offerings[spent]
        return offering.removed * shadow_worth(outlook) + offering.hopeless * spent * outlook.offering - cost

    spent = max(range(min(len(offerings), company.silver + bool(exchange) + 1)), key=gain)
    if exchange and spent > company.silver:
        return exchange.move
    for world, silver in zip(worlds, offerings[spent].silver, strict=True):
        if silver:
            chapels = pray.paid_chapels(state, task, world)
            bargains = [each.move for each in chapels if each.fee < each.side.prayer and each.fee <= silver]
            return bargains[0] if bargains else Offer(world.id, silver)
    return Roll()
