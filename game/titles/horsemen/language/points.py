"""A card's worth in points, where a follower is 1, from its effects alone and for a typical table."""

from collections.abc import Callable
from functools import wraps
from typing import TYPE_CHECKING, Any, TypeVar, cast

from game.engine.dice import SIDES
from game.titles.horsemen.language.effects import Column, Effect, every_effect
from game.titles.horsemen.language.terms import AVERAGE_ROLL, GENERAL, ZONE_COUNT, Count, Scale, Slot, Zones

if TYPE_CHECKING:
    from game.titles.horsemen.content import Content

F = TypeVar("F", bound=Callable[..., Any])

POINTS = {
    **dict.fromkeys((*GENERAL, "general", "draw", "move_hero"), 1.0),
    **dict.fromkeys(("spiritual", "faith", "virtue", "divinity", "recall"), 1.5),
    "corruption": -1.5,
    "demon": -1.5,
    "token": -2.0,
    "destroy": -3.0,
    "move_demons": 0.7,
    "reeducate": 0.5,
    "station": 0.2,
    "peek": 0.3,
    "reveal": 0.5,
    "play_top": 4.0,
}
RULE_POINTS = {"no_attack": 4.5, "removal_bonus": 1.2, "discount": 0.9, "add_trait": 1.5, "lift_bans": 1.0}
HINDRANCE = -2.0  # Any other rule.
RANGED_DEMON = 2.0
HORSEMAN_BACK = 5.0
HORSEMAN_FORWARD = 9.0
LIKELIHOOD = 0.6  # That a condition holds.
TYPICAL_HEROES = 2.5
TYPICAL_COUNT = 4
TYPICAL_COUNTS = {
    "fallen": 0,
    **dict.fromkeys(("sacrificed", "heroes_not", "heroes_here", "tokens"), 1),
    **dict.fromkeys(("trait", "acquired", "stop", "count_zones"), 2),
    **dict.fromkeys(("heroes", "demons", "zones_with_demons"), 3),
    **dict.fromkeys(("forms_owned", "hours_played"), 5),
    "relics_owned": 10,
    "divinity": 12,
}
TYPICAL_X = 2
TYPICAL_USES = 3.0  # Of a lasting effect.
SLOT_SHARES: dict[Slot, float] = {"boon": 0.45, "use": 0.3, "sacrifice": 0.25}


def points(column: Column | None, heroes: float = TYPICAL_HEROES) -> float:
    return sum(effect_points(effect, heroes) for effect in column or ())


def effect_points(effect: Effect, heroes: float = TYPICAL_HEROES) -> float:
    times = heroes if effect.who == "all" else 1.0
    if effect.where == "each":
        times *= ZONE_COUNT if effect.harmful else ZONE_COUNT * LIKELIHOOD
    elif isinstance(effect.where, Zones):
        times *= effect.where.zones or TYPICAL_COUNTS["count_zones"]
    if effect.if_ and effect.verb != "if":
        times *= LIKELIHOOD
    return times * _once(effect, heroes)


def _once(effect: Effect, heroes: float) -> float:
    match effect.verb:
        case "and":
            return points(effect.and_, heroes)
        case "or":
            return max(points(option, heroes) for option in effect.or_ or ())
        case "if":
            return LIKELIHOOD * points(effect.then, heroes) + (1 - LIKELIHOOD) * points(effect.else_, heroes)
        case "may_pay":
            taken = points(effect.may_pay, heroes) + points(effect.then, heroes)
            return max(taken, points(effect.else_, heroes))
        case "roll":
            faces = sum(len(result.faces) * points(result.effects, heroes) for result in effect.results or ())
            return (effect.roll or 0) * faces / SIDES
        case "upkeep" | "perm" | "action":
            return points(effect.body, heroes) * (1 if effect.until == "hour" else TYPICAL_USES)
        case "rule":
            uses = TYPICAL_USES if effect.until == "game" else 1
            return uses * RULE_POINTS.get(effect.rule or "", HINDRANCE) * (effect.by or 1)
    return _icon(effect)


def _icon(effect: Effect) -> float:
    amount = _typical_amount(effect)
    if effect.verb == "horseman":
        return -amount * (HORSEMAN_FORWARD if effect.adds else HORSEMAN_BACK)
    if effect.verb == "demon" and not effect.adds and effect.where not in (None, "here"):
        return -amount * RANGED_DEMON
    return amount * POINTS.get(effect.verb, 0)


def _typical_amount(effect: Effect) -> float:
    amount = effect.amount
    if isinstance(amount, Scale):
        quantity = amount.per or amount.table or "demons"
        name = quantity.key if isinstance(quantity, Count) else quantity
        return amount.at(TYPICAL_COUNTS.get(name, TYPICAL_COUNT))
    if isinstance(amount, str):
        return AVERAGE_ROLL.get(amount.lstrip("-"), TYPICAL_X) * (1 if effect.adds else -1)
    return amount


def remembered(function: F) -> F:
    """For a function of the content and some ids."""

    @wraps(function)
    def recall(content: "Content", *ids: str) -> Any:
        key = (function, *ids)
        if key not in content.memo:
            content.memo[key] = function(content, *ids)
        return content.memo[key]

    return cast(F, recall)


@remembered
def quality(content: "Content", card: str) -> float:
    """What a relic gives in an hour when it is drawn."""
    return sum(share * points(content.relic[card].columns[slot]) for slot, share in SLOT_SHARES.items())


@remembered
def bargain(content: "Content", card: str) -> float:
    return TYPICAL_USES * quality(content, card) + points(content.relic[card].cost)


@remembered
def price_in_followers(content: "Content", card: str) -> dict[str, int]:
    """The part of a relic's price that names a kind of follower."""
    price: dict[str, int] = {}
    for effect in content.relic[card].cost:
        kind = "spiritual" if effect.verb in ("faith", "virtue") else effect.verb
        if kind in (*GENERAL, "spiritual") and isinstance(effect.amount, int):
            price[kind] = price.get(kind, 0) - effect.amount
    return price


@remembered
def urgency(content: "Content", card: str, slot: Slot) -> int:
    """The suggested order of relics: set-ups, then those that count other relics, gains, and costs last."""
    effects = list(every_effect(content.relic[card].columns[slot]))
    scales = [effect.amount for effect in effects if isinstance(effect.amount, Scale)]
    tests = [effect.if_.q for effect in effects if effect.if_]
    steps = (
        any(effect.rule or effect.perm for effect in effects),
        any(isinstance(each, Count) and each.trait for each in (*(scale.per for scale in scales), *tests)),
        not scales and not any(effect.harmful or effect.play_top for effect in effects),
        True,
    )
    return steps.index(True)
