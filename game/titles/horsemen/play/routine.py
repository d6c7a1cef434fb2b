"""Which bills are paid as suggested, with no sheet."""

from collections import Counter

from game.engine.players import Seat
from game.titles.horsemen.language.effects import FOLLOWER_ICONS, Effect
from game.titles.horsemen.language.terms import GENERAL
from game.titles.horsemen.play import costs, floor, reading
from game.titles.horsemen.play.lines import Line, is_followers
from game.titles.horsemen.state import Hero, Source, State

LONE_HERO = 0


def is_routine(state: State, lines: tuple[Line, ...], source: Source) -> bool:
    if state.variants.full_control:
        return False
    if _was_chosen(state, lines, source):
        return True
    if len(state.heroes) == 1:
        return not _gives_a_lone_hero_a_choice(state, lines)
    plain = all(line.seat is not None and line.icon != "general" for line in lines)
    return plain and not lacking(state, lines)


def _was_chosen(state: State, lines: tuple[Line, ...], source: Source) -> bool:
    """A prevention that followers cover, or a hero's own price or power that does not fell them."""
    if source.kind == "prevention":
        return all(map(is_followers, lines)) and not lacking(state, lines)
    if source.kind in ("price", "power") and all(line.seat == source.seat for line in lines):
        return lacking(state, lines) < max(1, state.heroes[source.seat or 0].gap)
    return False


def _gives_a_lone_hero_a_choice(state: State, lines: tuple[Line, ...]) -> bool:
    """Which general followers to lose, whether to levy a garrison, or whether to use a power first."""
    hero = state.heroes[LONE_HERO]
    if could_levy(state, lines):
        return True
    short = lacking(state, lines)
    if short and (short >= hero.gap or floor.can_afford(state, LONE_HERO, _recruits)):
        return True
    return _can_pick_general(hero, lines)


def could_levy(state: State, lines: tuple[Line, ...]) -> bool:
    """Whether followers who are stationed in a zone might pay part of a bill."""
    return any(line.from_zones for line in lines) and reading.measure(state, "stationed", None, None) > 0


def _recruits(effect: Effect) -> bool:
    return effect.verb in (*FOLLOWER_ICONS, "reeducate") and not effect.harmful


def _can_pick_general(hero: Hero, lines: tuple[Line, ...]) -> bool:
    due = _totals(lines)
    spare = [left for kind in GENERAL if (left := getattr(hero, kind) - due[kind]) > 0]
    if not due["general"] or len(spare) <= 1:
        return False
    return sum(spare) > due["general"] or any(line.one_type for line in lines)


def lacking(state: State, lines: tuple[Line, ...]) -> int:
    """The followers that a bill asks for and its payers do not have."""
    seats = {line.seat for line in lines}
    alone = sum(_lacking_alone(state, lines, seat) for seat in seats if seat is not None)
    return max(alone, costs.shortfall(state.heroes, _totals(lines))) if None in seats else alone


def _lacking_alone(state: State, lines: tuple[Line, ...], seat: Seat) -> int:
    own = tuple(line for line in lines if line.seat == seat)
    return costs.shortfall([state.heroes[seat]], _totals(own))


def _totals(lines: tuple[Line, ...]) -> Counter[str]:
    due: Counter[str] = Counter()
    for line in lines:
        due[line.icon] += line.count
    return due
