"""Apophis as the engine sees it."""

from game.engine import steps
from game.engine.moves import Move
from game.engine.rules import Outcome, Result, Rules
from game.engine.wording import counted
from game.titles.apophis.content import MS_PER_SECOND, Content, count_components
from game.titles.apophis.events import AnyEvent
from game.titles.apophis.flow import Step, tick
from game.titles.apophis.log import describe
from game.titles.apophis.moves import MOVE_TYPES
from game.titles.apophis.position import TablePosition
from game.titles.apophis.setup import set_up
from game.titles.apophis.state import State
from game.titles.apophis.validate import validate
from game.titles.apophis.view import sample, view
from game.titles.apophis.words import clock_time


def apply(state: State, move: Move) -> Outcome:
    """With the clock running, nothing can be taken back."""
    return Outcome(steps.decide(state, move), final=True)


def result(state: State) -> Result | None:
    """Everyone scores the whole seconds left."""
    if state.steps:
        return None
    seats = tuple(range(len(state.hands)))
    scores = (state.time_left_ms // MS_PER_SECOND,) * len(seats)
    if not state.saved:
        return Result((), scores, f"Time ran out, and Apophis struck the Earth. {_shortfall(state)}")
    fate = "deflected" if state.asteroid else "destroyed"
    return Result(seats, scores, f"Apophis was {fate} with {clock_time(state.time_left_ms)} to spare.")


def _shortfall(state: State) -> str:
    ways = [f"{state.asteroid} more damage"]
    if not state.advanced:
        ways.append(counted(state.content.launch.counters_to_win - state.deflections, "more counter"))
    return f"You needed {' or '.join(ways)}."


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
    tick=tick,
)
