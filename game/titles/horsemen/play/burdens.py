"""Which person would pay for a bot's move. The bot must then ask their leave."""

import math

from msgspec.structs import replace

from game.engine.players import Seat
from game.titles.horsemen.content import SPOTS, ZoneId
from game.titles.horsemen.language.effects import Column, Effect
from game.titles.horsemen.language.terms import Heroes
from game.titles.horsemen.play import circles, costs, reading, targets
from game.titles.horsemen.state import Source, State

ON_THE_BOARD = ("horseman", "token", "destroy")


def person_burdened(state: State, column: Column, source: Source) -> Seat | None:
    """The person who would pay for a bot's playing this column, if any."""
    if costs.horseman_steps(state, column, source.hero):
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
        seats = targets.everyone(state, effect, source)
        people = [_once_aimed(state, effect, source, seat) for seat in seats]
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
    choices = effect.or_
    if effect.may_pay:
        choices = (effect.may_pay + (effect.then or ()), effect.else_ or ())
    if choices:
        people = [_first_burdened(state, choice, source) for choice in choices]
        return None if None in people else people[0]
    return _first_burdened(state, sum(effect.branches, ()), source)


def person_beset(state: State, zone: ZoneId, demons: int) -> Seat | None:
    """More demons cost a person who stands there, and the team if they cover a penalty or fill the circle."""
    present = (seat for seat in state.people if state.heroes[seat].zone == zone)
    costly = circles.penalties_ahead(state, zone, demons) or circles.height(state, zone) + demons >= SPOTS
    return next(present, state.chair if costly else None)
