"""Powers have no use limit, so each must lower the team's Stock even at its best. Then none can loop.

Stock is general followers + 1.5 x (spiritual + divinity - corruption) + 5 x the Horsemen's steps left.
"""

import math

from game.titles.horsemen.language.effects import Column, Effect
from game.titles.horsemen.language.terms import ZONE_COUNT, Amount, Heroes, Zones

STOCK = {
    "wisdom": 1.0,
    "zeal": 1.0,
    "prestige": 1.0,
    "general": 1.0,
    "spiritual": 1.5,
    "faith": 1.5,
    "virtue": 1.5,
    "divinity": 1.5,
    "corruption": -1.5,
    "horseman": -5.0,
    "reeducate": 0.5,
}
HERO_COUNTS = (1, 2, 3, 4)
LARGEST_X = 99
ROLLED = {"d6": (1, 6), "-d6": (-6, -1), "half_d6": (1, 3), "-half_d6": (-3, -1)}


def best_gain(column: Column) -> float:
    """The most that one use could raise Stock, with any number of heroes and any X."""
    return max(_column(column, heroes, x) for heroes in HERO_COUNTS for x in (0, LARGEST_X))


def _column(column: Column | None, heroes: int, x: int) -> float:
    return sum(_effect(effect, heroes, x) for effect in column or ())


def _effect(effect: Effect, heroes: int, x: int) -> float:
    gain = _once(effect, heroes, x)
    if effect.if_ and effect.verb != "if":
        gain = max(gain, 0)
    fewest, most = _times(effect, heroes)
    return gain * (most if gain > 0 else fewest)


def _times(effect: Effect, heroes: int) -> tuple[int, int]:
    """The fewest and the most times that its keywords make an effect apply."""
    fewest = most = 1
    if effect.who == "all":
        fewest, most = heroes, max(2, heroes)  # A lone hero is their own ally.
    elif isinstance(effect.who, Heroes) and effect.who.having:
        fewest, most = 0, heroes
    if effect.where in ("each", "zone") or isinstance(effect.where, Zones):
        zones = 1 if effect.where == "zone" else ZONE_COUNT
        return 0, most * zones
    return fewest, most


def _once(effect: Effect, heroes: int, x: int) -> float:
    def gain(column: Column | None) -> float:
        return _column(column, heroes, x)

    match effect.verb:
        case "and":
            return gain(effect.and_)
        case "or":
            return max(map(gain, effect.or_ or ()))
        case "if":
            return max(gain(effect.then), gain(effect.else_))
        case "may_pay":
            return max(gain(effect.may_pay) + gain(effect.then), gain(effect.else_))
        case "roll":
            return (effect.roll or 0) * max([0, *map(gain, effect.branches)])
        case "rule" if effect.rule == "discount":
            # It gives nothing back, and there are only so many events to prevent and relics to buy.
            return 0 if effect.until == "next_use" else math.inf
        case "upkeep" | "perm" | "action" | "play_top":
            return math.inf
    weight = STOCK.get(effect.verb, 0)
    return max(weight * amount for amount in _span(effect.amount, x)) if weight else 0


def _span(amount: Amount, x: int) -> tuple[float, ...]:
    """The extremes that an amount can take."""
    if isinstance(amount, int):
        return (amount,)
    if isinstance(amount, str):
        return ROLLED.get(amount) or ((x,) if amount == "X" else (-x,))
    if amount.rows:
        return (amount.at(0), *amount.rows.values())
    return (0, math.copysign(amount.up_to or math.inf, amount.each))
