"""Playing a state forward by suggestion."""

from collections.abc import Callable, Iterable
from typing import Any, TypeAlias

from game.engine.events import Log
from game.engine.moves import Move
from game.titles.horsemen.advice.answers import answers_among
from game.titles.horsemen.advice.suggest import suggest
from game.titles.horsemen.moves import DONE
from game.titles.horsemen.play import turns
from game.titles.horsemen.play.actions import BeginActions
from game.titles.horsemen.play.bills import Settle
from game.titles.horsemen.play.floor import FLOOR_MOVES, Floor
from game.titles.horsemen.play.hours import BeginPhase
from game.titles.horsemen.state import State

Policy: TypeAlias = Callable[[State, list[Move]], Move]


def play_moves(state: State, moves: Iterable[Move], policy: Policy = suggest) -> Log:
    """One seat's moves at the question that stands. Whatever each sets off is settled before the next."""
    events: Log = []
    for move in moves:
        if not state.steps or move not in turns.legal_moves(state):
            break
        before = state.steps.copy()
        events += turns.play(state, move)
        while move != DONE and _is_inside(state, before):
            events += turns.play(state, policy(state, turns.legal_moves(state)))
    return events


def _is_inside(state: State, before: list[Any]) -> bool:
    """Whether the question that stands was set off by the last move, and is not simply the next one."""
    if len(state.steps) <= len(before):
        return False
    beneath = len(before) - 2
    return type(before[beneath]) is Settle or state.steps[beneath] is before[beneath]


def play_while(state: State, going_on: Callable[[State], bool], policy: Policy = suggest) -> None:
    while state.steps and going_on(state):
        turns.play(state, policy(state, turns.legal_moves(state)))


def play_the_hour(state: State) -> Log:
    """Up to the Hunt, with the relics that are placed: a hero who has yet to plan does nothing."""
    events: Log = []
    if state.steps and state.phase == "planning":
        _finish_the_phase(state, events)
        if state.steps:
            state.phase, state.steps = "actions", [BeginPhase("hunt"), BeginActions()]
    if state.steps and state.phase == "actions":
        _finish_the_phase(state, events)
    return events


def _finish_the_phase(state: State, events: Log) -> None:
    """A question slipped in above the next phase stops play there."""
    held = [state.steps[0], Floor(state.chair, "call")]
    state.steps[:1] = held
    turns.start(state, events)
    _play_down_to(state, len(held), events)


def finish_the_column(state: State, move: Move) -> Log | None:
    """An answer, the rest of its column and its bill, but nothing after. None if it is in no column."""
    bills = [depth for depth, step in enumerate(state.steps) if type(step) is Settle]
    question: Any = state.steps[-1]
    made = question.wanted if question.topic == "request" else move
    if not bills or type(made) in FLOOR_MOVES or question.topic in ("floor", "sheet"):
        return None
    state.steps.insert(bills[-1], Floor(state.chair, "call"))
    events = turns.play(state, move)
    _play_down_to(state, bills[-1] + 1, events)
    return events


def _play_down_to(state: State, depth: int, events: Log) -> None:
    while len(state.steps) > depth:
        moves = answers_among(turns.legal_moves(state))
        events += turns.play(state, DONE if state.steps[-1].topic == "plan" else suggest(state, moves))
