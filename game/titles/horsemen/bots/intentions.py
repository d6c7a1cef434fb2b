"""A plan takes several moves, and a bot is asked for each. It thinks once, and then follows its plan."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.engine.moves import Move
from game.titles.horsemen.advice.plans import Plan
from game.titles.horsemen.moves import DONE, Place
from game.titles.horsemen.state import State


class Intention(NamedTuple):
    before: State
    terms: object
    plan: Plan


class Intentions:
    """Each move comes from the plan for the table as it was before the first relic was placed.

    So remembering that plan only saves time: a bot that had forgotten it would think of it again.
    """

    def __init__(self) -> None:
        self._last: Intention | None = None

    def next_move(
        self, state: State, moves: Sequence[Move], think: Callable[[State], Plan], terms: object = None
    ) -> Move | None:
        """None if someone else began another plan. `terms` is all that `think` reads besides the state."""
        before, last = before_placing(state), self._last
        if last is None or (last.before, last.terms) != (before, terms):
            last = self._last = Intention(before, terms, think(before))
        hero = state.heroes[state.steps[-1].seat]
        placed: Counter[Move] = Counter(Place(each.card, each.slot) for each in hero.placed)
        planned: Counter[Move] = Counter(last.plan.moves)
        if placed - planned:
            return None
        planned.subtract(placed)
        move = next(planned.elements(), DONE)
        return move if move in moves else None


def before_placing(state: State) -> State:
    before = state.clone()
    hero = before.heroes[state.steps[-1].seat]
    hero.hand, hero.placed = tuple(sorted(hero.hand + tuple(each.card for each in hero.placed))), ()
    before.decision = 0
    return before
