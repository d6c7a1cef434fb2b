"""What a column would cost, judged before it is played."""

import math
from collections import Counter
from collections.abc import Mapping

from msgspec.structs import replace

from game.engine.players import Seat
from game.titles.horsemen.content import CENTRE, SPOTS, ZoneId
from game.titles.horsemen.language.effects import STOCK_ICONS, Column, Effect
from game.titles.horsemen.language.terms import DEVOTION, GENERAL, Heroes
from game.titles.horsemen.play import circles, reading, targets
from game.titles.horsemen.state import Hero, Source, State

DEVOTEES = {pantheon: icon for icon, pantheon in DEVOTION.items()}
LARGEST_X = 20
ON_THE_BOARD = ("horseman", "token", "destroy")
OVERRUN = "With a Horseman at the centre, no optional payment may force another step."


def owed(state: State, column: Column, seat: Seat | None, x: int = 0) -> Counter[str]:
    """The harmful icons that are sure to fall on one hero, or with no seat, on the team."""
    due: Counter[str] = Counter()
    for effect in column:
        if not effect.harmful or (seat is not None and effect.who == "other" and len(state.heroes) > 1):
            continue
        times = len(state.heroes) if effect.who == "all" and seat is None else 1
        if effect.verb in (*STOCK_ICONS, "horseman"):
            due[effect.verb] += times * round(abs(reading.likely_size(state, effect, seat, None, x)))
        elif effect.and_:
            due.update({icon: times * count for icon, count in owed(state, effect.and_, seat, x).items()})
    return due


def shortfall(heroes: list[Hero], due: Mapping[str, int]) -> int:
    """The followers that these heroes lack, each of which would be a point of corruption."""
    spare = {kind: -due.get(kind, 0) for kind in (*GENERAL, *DEVOTION)}
    for hero in heroes:
        spare["wisdom"] += hero.wisdom
        spare["zeal"] += hero.zeal
        spare["prestige"] += hero.prestige
        spare[DEVOTEES[hero.pantheon]] += hero.spiritual
    lacking = 0
    for any_of, kinds in (("general", GENERAL), ("spiritual", DEVOTION)):
        left = -due.get(any_of, 0)
        for kind in kinds:
            if spare[kind] < 0:
                lacking -= spare[kind]
            else:
                left += spare[kind]
        lacking += max(0, -left)
    return lacking


def horseman_steps(state: State, column: Column, seat: Seat | None, x: int = 0) -> int:
    """The steps that paying for a column would force, by its icons or by a fall."""
    due = owed(state, column, seat, x)
    heroes = state.heroes if seat is None else [state.heroes[seat]]
    points = shortfall(heroes, due) + due["corruption"] + due["divinity"]
    return due["horseman"] + max(0, points - sum(hero.gap for hero in heroes))


def largest_x(state: State, column: Column, seat: Seat | None) -> int:
    unavoidable = horseman_steps(state, column, seat)
    x = 0
    while x < LARGEST_X and horseman_steps(state, column, seat, x + 1) == unavoidable:
        x += 1
    return x


def at_the_centre(state: State) -> bool:
    """Only the late centre variant lets a game go on like this."""
    return state.variants.late_centre and CENTRE in state.horsemen.values()


def overruns(state: State, column: Column, seat: Seat | None) -> bool:
    """With a Horseman at the centre no optional payment may force a step, or the chain would never end."""
    return at_the_centre(state) and horseman_steps(state, column, seat) > 0


def person_burdened(state: State, column: Column, source: Source) -> Seat | None:
    """The person who would pay for a bot's playing this column, if any."""
    if horseman_steps(state, column, source.hero):
        return state.chair
    return _first_burdened(state, column, source)


def _first_burdened(state: State, column: Column, source: Source) -> Seat | None:
    people = (_falls_on(state, effect, source) for effect in column if effect.harmful)
    return next((person for person in people if person is not None), None)


def _falls_on(state: State, effect: Effect, source: Source) -> Seat | None:
    """Where the bot picks the hero, it troubles a person only if it could pick nobody else."""
    if effect.who in (None, "self", "team"):
        return _once_aimed(state, effect, source, None if effect.who == "team" else source.hero)
    if effect.who == "all" or (isinstance(effect.who, Heroes) and effect.who.having):
        people = [
            _once_aimed(state, effect, source, seat) for seat in targets.everyone(state, effect, source)
        ]
        return next((person for person in people if person is not None), None)
    people = [_once_aimed(state, effect, source, seat) for seat in targets.candidates(state, effect, source)]
    return None if None in people else people[0]


def _once_aimed(state: State, effect: Effect, source: Source, seat: Seat | None) -> Seat | None:
    if seat in state.people:
        return seat
    if effect.branches and not effect.where:
        return _burden_inside(state, effect, replace(source, hero=seat))
    if effect.verb == "demon" and seat is not None and effect.where in (None, "here"):
        demons = math.ceil(reading.likely_size(state, effect, seat, None))
        return person_beset(state, state.heroes[seat].zone, demons)
    return state.chair if seat is None or effect.where or effect.verb in ON_THE_BOARD else None


def _burden_inside(state: State, effect: Effect, source: Source) -> Seat | None:
    """A choice that the bot will have is asked about when it comes, if there is a harmless side to it."""
    if choices := effect.or_ or (
        effect.may_pay and (effect.may_pay + (effect.then or ()), effect.else_ or ())
    ):
        people = [_first_burdened(state, choice, source) for choice in choices]
        return None if None in people else people[0]
    return _first_burdened(state, sum(effect.branches, ()), source)


def person_beset(state: State, zone: ZoneId, demons: int) -> Seat | None:
    """More demons cost a person who stands there, and the team if they cover a penalty or fill the circle."""
    present = (seat for seat in state.people if state.heroes[seat].zone == zone)
    costly = circles.penalties_ahead(state, zone, demons) or circles.height(state, zone) + demons >= SPOTS
    return next(present, state.chair if costly else None)
