"""Apocalypse as the engine sees it."""

from game.engine import steps
from game.engine.moves import Move
from game.engine.rules import Outcome, Result, Rules
from game.engine.wording import counted
from game.titles.apocalypse.content import Content, count_components
from game.titles.apocalypse.events import AnyEvent
from game.titles.apocalypse.flow import FlipToken, State
from game.titles.apocalypse.moves import Flip, Lead, Play, Skip
from game.titles.apocalypse.setup import TablePosition, set_up
from game.titles.apocalypse.validate import validate
from game.titles.apocalypse.view import sample, view
from game.titles.apocalypse.words import describe


def apply(state: State, move: Move) -> Outcome:
    """Two moves can be taken back: naming yourself to lead, and a Chaos whose token is still to choose."""
    if type(move) is Lead:
        leads_self = move.seat == steps.to_act(state)
        return Outcome(steps.decide(state, move), not leads_self)
    events = steps.decide(state, move)
    return Outcome(events, not state.steps or type(state.steps[-1]) is not FlipToken)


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
    event_type=AnyEvent,
    move_types=(Play, Skip, Flip, Lead),
    set_up=set_up,
    apply=apply,
    view=view,
    sample=sample,
    result=result,
    validate=validate,
    describe=describe,
    count_components=count_components,
)
