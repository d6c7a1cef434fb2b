"""What a column would cost, judged before it is played."""

from collections import Counter
from collections.abc import Mapping

from game.engine.players import Seat
from game.titles.horsemen.content import CENTRE
from game.titles.horsemen.language.effects import STOCK_ICONS, Column
from game.titles.horsemen.language.terms import DEVOTION, GENERAL
from game.titles.horsemen.play import reading
from game.titles.horsemen.state import Hero, State

DEVOTEES = {pantheon: icon for icon, pantheon in DEVOTION.items()}
LARGEST_X = 20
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
