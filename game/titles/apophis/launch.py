"""A launch, from lift-off to its last die. It takes no decision, so it resolves within one move."""

from game.engine import dice
from game.engine.events import Log
from game.titles.apophis import events as happened
from game.titles.apophis.checks import Check, checks_for, rerolls_for
from game.titles.apophis.events import Ending
from game.titles.apophis.rocket import Points, fuel_needed, points_of
from game.titles.apophis.state import State


def launch(state: State, events: Log) -> None:
    points = points_of(state.content, state.rocket)
    rerolls = rerolls_for(state.content, points, advanced=state.advanced)
    events.append(happened.LiftedOff(state.rocket, state.sequence, rerolls))
    clear_pad(state)
    state.launches += 1
    state.rolls = ()
    fuelled = _check_fuel(state, points, events)
    ending = _roll_checks(state, points, rerolls, events) if fuelled else "no_fuel"
    events.append(happened.LaunchEnded(ending))


def clear_pad(state: State) -> None:
    """The sections go back to the supply, and the launch sequence to the discards."""
    state.discard += state.sequence
    state.rocket = ()
    state.sequence = ()


def _check_fuel(state: State, points: Points, events: Log) -> bool:
    needed = fuel_needed(state.content, points)
    passed = points.fuel >= needed
    events.append(happened.FuelChecked(points.fuel, needed, points.total, passed))
    return passed


def _roll_checks(state: State, points: Points, rerolls: int, events: Log) -> Ending:
    """Declining a reroll never helps, so every failed roll is made again while fail-safes last."""
    before = state.threat
    for check in checks_for(state.content, points, state.asteroid, advanced=state.advanced):
        while not (passed := _roll(state, check, events)) and rerolls:
            rerolls -= 1
            events.append(happened.FailSafeUsed(rerolls))
        if passed:
            _take_effect(state, check, events)
        elif check.vital:
            return "exploded" if check.name == "explosion" else "missed"
        if state.saved:
            break
    return "no_effect" if state.threat == before else "struck"


def _roll(state: State, check: Check, events: Log) -> bool:
    die = dice.roll_unless_fixed(state)
    state.rolls += ((check.name, die),)
    events.append(happened.DieRolled(check.name, die, check.bonus, check.target, check.passes(die)))
    return check.passes(die)


def _take_effect(state: State, check: Check, events: Log) -> None:
    after = state.threat.after(check.name)
    if after.asteroid != state.asteroid:
        state.asteroid = after.asteroid
        events.append(happened.AsteroidDamaged(state.asteroid))
    if after.deflections != state.deflections:
        state.deflections = after.deflections
        events.append(happened.CounterAdded(state.deflections))
