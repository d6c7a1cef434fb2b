"""Apocalypse as the engine sees it."""

from game.engine.events import Log
from game.engine.moves import Move
from game.engine.rules import Outcome, Result, Rules
from game.engine.steps import run_on
from game.engine.wording import counted
from game.titles.apocalypse.content import Content, count_components
from game.titles.apocalypse.events import AnyEvent
from game.titles.apocalypse.flow import FlipToken, ResolveTrick, Step
from game.titles.apocalypse.log import describe
from game.titles.apocalypse.moves import MOVE_TYPES, Lead
from game.titles.apocalypse.position import TablePosition
from game.titles.apocalypse.setup import set_up
from game.titles.apocalypse.state import State
from game.titles.apocalypse.validate import validate
from game.titles.apocalypse.view import sample, view


def apply(state: State, move: Move) -> Outcome:
    """Two moves can be taken back: naming yourself to lead, and a Chaos whose token is still to choose."""
    events: Log = []
    step = state.steps.pop()  # `steps.decide`, spelt out for speed: only a trick's end has more to run.
    state.decision += 1
    step.resolve(state, move, events)
    if type(move) is Lead:
        return Outcome(events, move.seat != step.seat)
    coming = type(state.steps[-1])
    if coming is ResolveTrick:
        run_on(state, events)
    return Outcome(events, coming is not FlipToken)


def result(state: State) -> Result | None:
    if state.steps:
        return None
    fewest = min(state.totals)
    winners = tuple(seat for seat, total in enumerate(state.totals) if total == fewest)
    tie = ", and a tie is shared" if len(winners) > 1 else ""
    return Result(winners, state.totals, f"The fewest points after {counted(state.round, 'round')} win{tie}.")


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
)
