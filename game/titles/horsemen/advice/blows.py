"""A relic's column taken apart: what is sure, and what depends on where its hero stands."""

from collections.abc import Iterator
from typing import NamedTuple

from game.engine.players import Seat
from game.titles.horsemen.advice.goals import subjects_of
from game.titles.horsemen.content import Content, RelicId, ZoneId
from game.titles.horsemen.language.effects import LASTING, Column, Effect, every_effect, every_term
from game.titles.horsemen.language.points import TYPICAL_X, remembered
from game.titles.horsemen.language.terms import DEVOTION, FOLLOWERS, Count, Slot
from game.titles.horsemen.play import reading
from game.titles.horsemen.state import State

IN_THE_ZONE = ("demon", "token", "station", "move_demons", "move_hero")
IN_THE_FIGHT = ("no_attack", "removal_bonus")
READ_IN_THE_ZONE = frozenset(("demons", "place", "tokens"))


class Parts(NamedTuple):
    followers: tuple[int, ...]  # Its hero's sure gain or loss of each kind.
    anywhere: Column
    local: Column
    traits: tuple[str, ...]  # That it counts on its hero's board.


@remembered
def parts_of(content: Content, card: RelicId, slot: Slot, pantheon: str) -> Parts:
    column = content.relic[card].columns[slot]
    followers = dict.fromkeys(FOLLOWERS, 0)
    anywhere: list[Effect] = []
    local: list[Effect] = []
    for effect in column:
        kind = "spiritual" if DEVOTION.get(effect.verb) == pantheon else effect.verb
        if effect.is_plain and kind in FOLLOWERS:
            followers[kind] += getattr(effect, effect.verb)
        else:
            (local if _is_local(effect) else anywhere).append(effect)
    traits = (term.trait for term, _ in every_term(column) if isinstance(term, Count) and term.trait)
    return Parts(tuple(followers.values()), tuple(anywhere), tuple(local), tuple(dict.fromkeys(traits)))


def _is_local(effect: Effect) -> bool:
    if not is_own(effect) or effect.verb in LASTING:
        return is_own(effect) and effect.rule in IN_THE_FIGHT
    inside = (each for each in every_effect((effect,)) if is_own(each))
    acts_here = any(each.verb in IN_THE_ZONE or each.rule in IN_THE_FIGHT for each in inside)
    return acts_here or not READ_IN_THE_ZONE.isdisjoint(subjects_of(effect))


def is_own(effect: Effect) -> bool:
    """It falls on the hero who plays it, if on others too, and where they stand."""
    return effect.who in (None, "self", "all") and effect.where in (None, "here")


def is_strike(effect: Effect) -> bool:
    return effect.verb == "demon" and not effect.adds and is_own(effect)


def as_it_falls(state: State, column: Column, seat: Seat, zone: ZoneId) -> Iterator[tuple[Effect, bool]]:
    """The effects whose conditions hold there, unwrapped, and for each whether every hero gets it."""
    for effect in column:
        if not is_own(effect) or (effect.verb in LASTING and not effect.rule):
            yield effect, False
            continue
        holds = effect.if_ is None or reading.holds(state, effect.if_, seat, zone)
        if effect.verb in ("and", "if"):
            inside = (effect.and_ or effect.then) if holds else effect.else_
            for inner, shared in as_it_falls(state, inside or (), seat, zone):
                yield inner, shared or effect.who == "all"
        elif holds:
            yield effect, effect.who == "all"


def size(state: State, effect: Effect, seat: Seat, zone: ZoneId) -> int:
    return abs(round(reading.likely_size(state, effect, seat, zone, TYPICAL_X)))


def kills(state: State, column: Column, seat: Seat, zone: ZoneId) -> int:
    falling = as_it_falls(state, column, seat, zone)
    return sum([size(state, effect, seat, zone) for effect, _ in falling if is_strike(effect)])


def removal_bonus(state: State, seat: Seat) -> int:
    return sum([rule.effect.by or 0 for rule in reading.rules(state, "removal_bonus", seat)])
