"""Nuclear Devastation as the engine sees it."""

from game.engine import steps
from game.engine.moves import Move
from game.engine.rules import Outcome, Result, Rules
from game.engine.wording import counted
from game.titles.devastation.board import Standing, standings, survivors
from game.titles.devastation.content import Content, count_components
from game.titles.devastation.events import AnyEvent
from game.titles.devastation.flow import Step
from game.titles.devastation.log import describe
from game.titles.devastation.moves import MOVE_TYPES, Build, Fire, Guess, Stake
from game.titles.devastation.phases.attacks import CountSentToSea
from game.titles.devastation.position import TablePosition
from game.titles.devastation.setup import set_up
from game.titles.devastation.state import State
from game.titles.devastation.validate import validate
from game.titles.devastation.view import sample, view

FINAL_MOVES = frozenset({Fire, Stake, Guess, Build})


def apply(state: State, move: Move) -> Outcome:
    """Undo goes back as far as the last attack or shot, and never into an earlier turn."""
    fought = type(move) in FINAL_MOVES or type(state.steps[-1]) is CountSentToSea
    turn, this_round = state.turn, state.round
    events = steps.decide(state, move)
    turn_over = not state.steps or state.turn != turn or state.round != this_round
    return Outcome(events, fought or turn_over)


def result(state: State) -> Result | None:
    if state.steps:
        return None
    ranks, left = standings(state), survivors(state)
    scores = tuple(rank.income for rank in ranks)
    if not left:
        return Result((), scores, "The last blast left no armies on the board, so nobody wins.")
    if len(left) == 1:
        return Result(tuple(left), scores, "The last player with armies on the board wins.")
    best, second = sorted(ranks, reverse=True)[:2]
    winners = tuple(seat for seat in left if ranks[seat] == best)
    timed_out = state.round == state.rounds
    ending = f"The war stops after {counted(state.round, 'round')}" if timed_out else "Nobody can fight on"
    return Result(winners, scores, f"{ending}, and {_decider(best, second)}.")


def _decider(best: Standing, second: Standing) -> str:
    if best.income > second.income:
        return "the highest income wins"
    if best.regions > second.regions:
        return "with incomes level, the most regions win"
    if best.armies > second.armies:
        return "with incomes and regions level, the most armies win"
    return "a tie in income, regions and armies is shared"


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
