"""The two dice, and shuffles."""

from typing import Literal

from game.engine import dice
from game.engine.events import Log
from game.titles.horsemen.content import HORSEMAN_DIE, ZoneId
from game.titles.horsemen.events import DieRolled
from game.titles.horsemen.state import State


def roll(state: State, decides: Literal["zone", "horseman", "amount", "effect"], events: Log) -> int:
    sides = HORSEMAN_DIE if decides == "horseman" else dice.SIDES
    if state.dice:
        face, state.dice = min(state.dice[0], sides), state.dice[1:]
    else:
        face = dice.roll(state, sides)
    events.append(DieRolled(sides, face, decides))
    return face


def random_zone(state: State, events: Log, besides: ZoneId | None = None) -> ZoneId:
    while True:
        zone = state.content.board.zones[roll(state, "zone", events) - 1].id
        if zone != besides:
            return zone


def shuffled(state: State, cards: tuple[str, ...] | list[str]) -> tuple[str, ...]:
    return tuple(dice.shuffled(state, cards))
