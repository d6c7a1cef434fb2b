"""Four Horsemen as the engine sees it."""

from game.engine.moves import Move
from game.engine.rules import Outcome, Result, Rules
from game.titles.horsemen.content import Content, count_components
from game.titles.horsemen.events import AnyEvent, Disclosure
from game.titles.horsemen.flow import Step
from game.titles.horsemen.log import describe, hero_names
from game.titles.horsemen.moves import MOVE_TYPES
from game.titles.horsemen.play import turns
from game.titles.horsemen.position import TablePosition
from game.titles.horsemen.setup import set_up
from game.titles.horsemen.state import State
from game.titles.horsemen.validate import validate
from game.titles.horsemen.view import sample, view
from game.titles.horsemen.words import why_it_ended


def apply(state: State, move: Move) -> Outcome:
    """A move can be taken back until it rolls, draws or reveals something."""
    events = turns.play(state, move)
    return Outcome(events, not state.steps or any(isinstance(event, Disclosure) for event in events))


def result(state: State) -> Result | None:
    """All win or lose together. The score is the number of hours survived."""
    if state.ending is None:
        return None
    seats = range(len(state.heroes))
    won = state.ending == "victory"
    survived = state.hour if won else state.hour - 1
    return Result(tuple(seats) if won else (), (survived,) * len(seats), why_it_ended(state))


RULES = Rules(
    content_type=Content,
    position_type=TablePosition,
    state_type=State,
    step_type=Step,
    event_type=AnyEvent,
    move_types=MOVE_TYPES,
    set_up=set_up,
    apply=apply,
    view=view,
    sample=sample,
    result=result,
    validate=validate,
    describe=describe,
    count_components=count_components,
    legal_moves=turns.legal_moves,
    refusal=turns.refusal,
    reseat=turns.reseat,
    characters=hero_names,
)
