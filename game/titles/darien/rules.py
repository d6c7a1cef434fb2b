"""Darien Apocalypse as the engine sees it."""

from game.engine import steps
from game.engine.events import Event
from game.engine.moves import Move
from game.engine.rules import Outcome, Rules
from game.titles.darien import events
from game.titles.darien.content import Content, count_components
from game.titles.darien.flow import Step
from game.titles.darien.log import describe
from game.titles.darien.moves import MOVE_TYPES
from game.titles.darien.position import TablePosition
from game.titles.darien.scoring import result
from game.titles.darien.setup import set_up
from game.titles.darien.state import State
from game.titles.darien.validate import validate
from game.titles.darien.view import sample, view

FINAL_EVENTS = frozenset({events.CardDrawn, events.DiceRolled, events.CalamityRevealed, events.GameEnded})


def apply(state: State, move: Move) -> Outcome:
    """Undo reaches back to the last tile, die, card or Calamity revealed, or to a rival's decision."""
    seat = steps.to_act(state)
    happened = steps.decide(state, move)
    handed_on = steps.to_act(state) != seat and state.competitive
    return Outcome(happened, handed_on or any(map(_is_final, happened)))


def _is_final(event: Event) -> bool:
    return type(event) in FINAL_EVENTS or (type(event) is events.TileRevealed and not event.known)


RULES = Rules(
    content_type=Content,
    position_type=TablePosition,
    state_type=State,
    step_type=Step,
    event_type=events.AnyEvent,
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
