"""Whole actions, played out by the rules on a copy of the state."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple, TypeAlias

from game.engine.moves import Move
from game.engine.players import Seat
from game.titles.darien.actions import CarryOut, sail
from game.titles.darien.benefits import toll
from game.titles.darien.bots import routine, worship
from game.titles.darien.bots.imagined import Imagined
from game.titles.darien.bots.outlook import outlook_of
from game.titles.darien.content.terms import Action
from game.titles.darien.forecast import prayer_odds
from game.titles.darien.moves import Done, Roll
from game.titles.darien.scoring import next_advance
from game.titles.darien.turn import take_action

Opening: TypeAlias = tuple[Move, ...]  # An action's first moves. The routine makes the rest.

MIDDLING_DICE = (4, 2, 5, 3)


class Rehearsed(NamedTuple):
    state: Imagined
    luck: float  # What a prayer brings on average, less what it brought with middling dice.
    idle: bool  # The action did nothing.


def apart(state: Imagined) -> Imagined:
    """A copy that holds only the action in hand, so that nobody follows and the turn does not move on."""
    copy = state.clone()
    copy.steps = [CarryOut(state.task.seat)] if state.task else []
    return copy


def begun(state: Imagined, seat: Seat, action: Action) -> Imagined:
    copy = state.clone()
    take_action(copy, seat, action, [])
    copy.steps = [CarryOut(seat)]
    return copy


def finish(state: Imagined, opening: Sequence[Move] = ()) -> Rehearsed:
    """Play the action in hand to its end, in place."""
    task, luck, idle = state.doing, 0.0, True
    outlook, planned = outlook_of(state, task.seat), list(opening)
    while state.task:
        if task.action == "pray" and not planned:
            planned = worship.preparations(state, outlook)
        move = planned.pop(0) if planned else routine.ROUTINES[task.action](state, outlook)
        if isinstance(move, Done):
            break
        idle = False
        if isinstance(move, Roll):
            luck = _roll_middling(state) * (worship.shadow_worth(outlook) + outlook.hindrance)
        else:
            routine.carry_out(state, move)
    state.task = None
    return Rehearsed(state, luck, idle)


def _roll_middling(state: Imagined) -> float:
    """Returns how many more Shadows an average roll would have removed."""
    expected = prayer_odds(state, state.doing.seat).expected
    before = next_advance(state).shadows
    state.fixed_dice = MIDDLING_DICE
    routine.carry_out(state, Roll())
    return expected - (before - next_advance(state).shadows)


def rehearse(state: Imagined, seat: Seat, action: Action) -> Rehearsed:
    return finish(begun(state, seat, action))


def voyages(state: Imagined) -> Iterator[Opening]:
    """Every set of ships that the Sail in hand could send."""
    silver = state.companies[state.doing.seat].silver
    ships = list(sail.moves(state, state.doing, silver))
    fees = {ship: toll(state, state.doing, state.worlds[ship.world]) or 0 for ship in ships}
    for count in range(1, len(ships) + 1):
        for fleet in combinations(ships, count):
            if sum([fees[ship] for ship in fleet]) <= silver:
                yield (*fleet, Done())
