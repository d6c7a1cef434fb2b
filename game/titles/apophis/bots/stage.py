"""One stage of a rocket, solved for every hand: the turns still to pay if its holder plays well.

The holder may take a way on that the hand affords, or draw. Team-mates' hands are unknown, so on each of
their turns they are taken to hold a fresh full hand, and to take the best way on that beats waiting.
"""

import math
from array import array
from collections.abc import Sequence
from operator import mul, sub
from typing import NamedTuple

from game.titles.apophis.bots.hands import Cards, Hands

IDLE_TURN = 0.2  # A team-mate's draw costs a turn, less the good of the cards.
FIRST_GUESS = 4  # Turns spent drawing, beyond the cost of the luckiest hand.

# Drawing on a full hand leads to another full hand, so those costs are found by repetition.
MOST_PASSES = 10
SETTLED = 0.03  # Turns.


class Stage(NamedTuple):
    costs: Sequence[Sequence[float]]  # By how many team-mates move before the holder; then by hand.
    typical: float  # After a turn of the holder's, over the full hands.

    @classmethod
    def of(cls, hands: Hands, costs: Sequence[Sequence[float]]) -> "Stage":
        typical = sum(chance * costs[-1][hand] for hand, chance in hands.typical.items())
        return cls([array("d", row) for row in costs], typical)

    @property
    def after_my_turn(self) -> Sequence[float]:
        return self.costs[-1]


class Way(NamedTuple):
    """A build, or cards for the launch sequence."""

    cards: Cards
    stage: Stage  # Where it leads.
    toll: float  # Its turn, and the risk of any launch that it begins.
    price: float  # Of its cards, to a team-mate.

    @property
    def cost_to_team_mate(self) -> float:
        return self.toll + self.price + self.stage.typical


def solve(hands: Hands, ways: Sequence[Way], players: int) -> Stage:
    """Costs are linear in the holder's own: those of team-mates moving on, plus a chance of staying put."""
    taken = _taken_by_team_mate(hands, ways) if players > 1 else []
    staying = 1 - sum(chance for _, chance in taken)
    moving_on = [[0.0] * len(hands.within_limit)]
    for later in range(players - 1):
        row = [staying * (IDLE_TURN + cost) for cost in moving_on[-1]]
        for way, chance in taken:
            paid, beyond = way.toll + way.price, way.stage.costs[later]
            row = [cost + chance * (paid + more) for cost, more in zip(row, beyond, strict=True)]
        moving_on.append(row)
    own = _on_my_turn(hands, _without_drawing(hands, ways), moving_on[-1], staying ** (players - 1))
    costs = [
        [moved + staying**before * mine for moved, mine in zip(row, own, strict=True)]
        for before, row in enumerate(moving_on)
    ]
    return Stage.of(hands, costs)


def _taken_by_team_mate(hands: Hands, ways: Sequence[Way]) -> list[tuple[Way, float]]:
    """Each way worth taking, with the chance that it is the best that a hand affords."""
    undecided = dict(hands.typical)
    taken = []
    moving = cost = 0.0
    for way in sorted(ways, key=lambda way: way.cost_to_team_mate):
        if moving and way.cost_to_team_mate >= (cost + IDLE_TURN) / moving:
            break
        if chance := sum(undecided.pop(hand, 0.0) for hand in hands.after_spending(way.cards)):
            taken.append((way, chance))
            moving += chance
            cost += chance * way.cost_to_team_mate
    return taken


def _without_drawing(hands: Hands, ways: Sequence[Way]) -> list[float]:
    best = [math.inf] * len(hands.within_limit)
    for way in ways:
        beyond = way.stage.after_my_turn
        for hand, rest in hands.after_spending(way.cards).items():
            best[hand] = min(best[hand], way.toll + beyond[rest])
    return best


def _on_my_turn(hands: Hands, acting: list[float], moving_on: list[float], staying: float) -> list[float]:
    """The better of acting and drawing. Full hands come first, since every draw leads towards them."""
    guess = min(acting) + FIRST_GUESS
    own = [min(cost, guess) for cost in acting]
    kept = [0.0] * len(hands)  # The cost of ending a turn with each hand, after any discards.
    look_up = kept.__getitem__

    def keep(group: Sequence[int]) -> None:
        for hand in group:
            kept[hand] = moving_on[hand] + staying * own[hand]

    def draw(group: Sequence[int]) -> None:
        for hand in group:
            drawing = 1 + sum(map(mul, hands.draw_chances, map(look_up, hands.after_drawing[hand])))
            own[hand] = min(acting[hand], drawing)

    *smaller, full = hands.by_size
    for _ in range(MOST_PASSES):
        keep(full)
        for hand, choices in hands.after_discarding.items():
            kept[hand] = min(map(look_up, choices))
        before = own.copy()
        draw(full)
        if max(map(abs, map(sub, own, before))) < SETTLED:
            break
    for group in reversed(smaller):
        draw(group)
        keep(group)
    return own
