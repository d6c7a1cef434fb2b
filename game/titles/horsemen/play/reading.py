"""Reading the table: quantities, conditions, amounts and the rules in force. Nothing here changes it."""

from game.engine.players import Seat
from game.titles.horsemen.content import RelicId, ZoneId
from game.titles.horsemen.language.effects import Effect
from game.titles.horsemen.language.terms import (
    AVERAGE_ROLL,
    FOLLOWERS,
    STOCKS,
    Condition,
    Count,
    Quantity,
    Scale,
)
from game.titles.horsemen.state import Hero, Lasting, State

HELD = frozenset((*STOCKS, "general"))
PER_HERO = HELD | {"relics_owned", "forms_owned"}


def measure(state: State, quantity: Quantity, seat: Seat | None, zone: ZoneId | None) -> int:
    """For one hero and one zone. With no hero it is the team's total, and with no zone either, the map's."""
    if zone is None and seat is not None:
        zone = state.heroes[seat].zone
    if isinstance(quantity, Count):
        return _count(state, quantity, seat, zone)
    if quantity not in PER_HERO:
        return _on_the_map(state, quantity, zone)
    if seat is not None:
        return _holding(state, state.heroes[seat], quantity)
    return sum(_holding(state, hero, quantity) for hero in state.heroes)


def _holding(state: State, hero: Hero, quantity: str) -> int:
    if quantity == "relics_owned":
        return len(hero.relics)
    if quantity == "forms_owned":
        return len({state.content.relic[card].traits[0] for card in hero.relics})
    held: int = getattr(hero, quantity)
    return held


def _on_the_map(state: State, quantity: str, zone: ZoneId | None) -> int:
    match quantity:
        case "heroes":
            return len(state.heroes)
        case "demons":
            return state.demons[zone] if zone else sum(state.demons.values())
        case "zones_with_demons":
            return sum(count > 0 for count in state.demons.values())
        case "heroes_here":
            return sum(hero.zone == zone for hero in state.heroes)
        case "fallen":
            return sum(hero.fallen for hero in state.heroes)
        case "hours_played":  # Event phases completed.
            return state.hour - 1 if state.phase in ("setup", "events") else state.hour
        case "stationed":
            return sum(tokens(state, kind, zone) for kind in FOLLOWERS)
    return state.wounds


def _count(state: State, count: Count, seat: Seat | None, zone: ZoneId | None) -> int:
    named = getattr(count, count.key)
    seats = range(len(state.heroes))
    match count.key:
        case "heroes_not":
            return sum(hero.pantheon != named for hero in state.heroes)
        case "trait":
            return sum(trait_count(state, each, named) for each in (seats if seat is None else [seat]))
        case "acquired" | "sacrificed":
            return int(getattr(state, count.key).count(named))
        case "stop":
            stops = state.horsemen.values()
            return max(0, {**state.horsemen, "most": max(stops), "least": min(stops)}[named])
        case "tokens":
            return tokens(state, named, zone)
        case "count_zones":
            return sum(holds(state, named, seat, each) for each in state.demons)
        case "team":
            return sum(measure(state, named, each, None) for each in seats)
    return tokens(state, named, None)


def tokens(state: State, kind: str, zone: ZoneId | None) -> int:
    placed = state.tokens.get(kind, {})
    return placed.get(zone, 0) if zone else sum(placed.values())


def trait_count(state: State, seat: Seat, trait: str) -> int:
    """Only relics still on that hero's board count, the one being resolved among them."""
    board, relic = state.heroes[seat].placed, state.content.relic
    if _is_added(state, seat, trait):
        return len(board)
    return sum(trait in relic[placed.card].traits for placed in board)


def has_trait(state: State, seat: Seat, card: RelicId, trait: str | None) -> bool:
    return trait in state.content.relic[card].traits or _is_added(state, seat, trait)


def _is_added(state: State, seat: Seat, trait: str | None) -> bool:
    return any(rule.effect.trait == trait for rule in rules(state, "add_trait", seat))


def is_cancelled(state: State, seat: Seat, card: RelicId) -> bool:
    return any(has_trait(state, seat, card, rule.effect.trait) for rule in rules(state, "cancel_trait", seat))


def holds(state: State, condition: Condition | None, seat: Seat | None, zone: ZoneId | None) -> bool:
    if condition is None:
        return True
    if condition.q is not None:
        count = measure(state, condition.q, seat, zone)
        enough = condition.min is None or count >= size(state, condition.min, seat, zone)
        return enough and (condition.max is None or count <= size(state, condition.max, seat, zone))
    if condition.all_of:
        return all(holds(state, part, seat, zone) for part in condition.all_of)
    if condition.any_of:
        return any(holds(state, part, seat, zone) for part in condition.any_of)
    if condition.every_hero:
        return all(holds(state, condition.every_hero, each, None) for each in range(len(state.heroes)))
    if condition.every_zone:
        return all(holds(state, condition.every_zone, seat, each) for each in state.demons)
    if condition.every_nth_hour:
        return state.hour % condition.every_nth_hour == 0
    return not holds(state, condition.not_, seat, zone)


def size(state: State, amount: int | Scale, seat: Seat | None, zone: ZoneId | None) -> int:
    if isinstance(amount, int):
        return amount
    return amount.at(measure(state, amount.per or amount.table or "demons", seat, zone))


def likely_size(state: State, effect: Effect, seat: Seat | None, zone: ZoneId | None, x: int = 0) -> float:
    """An icon's amount as far as it can be known beforehand: a die counts as its average."""
    amount = effect.amount
    if not isinstance(amount, str):
        return size(state, amount, seat, zone)
    magnitude = AVERAGE_ROLL.get(amount.lstrip("-"), x)
    return magnitude if effect.adds else -magnitude


def rules(state: State, switch: str, seat: Seat | None = None) -> list[Lasting]:
    """The rules of one kind that bind a hero; with no seat, those that bind anyone."""
    found = [lasting for lasting in state.lasting if lasting.effect.rule == switch]
    if seat is None or not found:
        return found
    return [rule for rule in found if rule.source.hero in (None, seat)]


def attack_on(state: State, seat: Seat) -> int:
    """The divinity that the demons would now take from a hero."""
    demons = state.demons[state.heroes[seat].zone]
    return 0 if not demons or rules(state, "no_attack", seat) else demons


def victory_met(state: State) -> bool:
    return holds(state, state.scenario_card.victory, None, None)
