"""The move suggested at each decision: a cheap rule of thumb, which never looks at a deck's order."""

from collections.abc import Sequence

from game.engine.moves import Move
from game.titles.horsemen.advice import rites
from game.titles.horsemen.advice.answers import answer_worths, answers_among
from game.titles.horsemen.advice.appraisal import Appraiser
from game.titles.horsemen.advice.ground import comes_after_the_plan
from game.titles.horsemen.advice.plans import Planner
from game.titles.horsemen.moves import DONE, Finale, Prepare, Upkeep
from game.titles.horsemen.state import State

FIRST_IS_BEST = ("sheet", "relics", "floor", "request")


def suggest(state: State, moves: Sequence[Move]) -> Move:
    """One of `moves`, which are the legal ones. It is never a Divine Power."""
    return pressing(state, moves) or answer(state, moves)


def pressing(state: State, moves: Sequence[Move]) -> Move | None:
    """What comes before the question itself: the ritual, or an Upkeep."""
    if isinstance(moves[-1], Prepare | Finale) and rites.is_due(state):
        return moves[-1]
    return next((move for move in moves if type(move) is Upkeep and _is_due(state, move, moves)), None)


def answer(state: State, moves: Sequence[Move]) -> Move:
    topic = state.steps[-1].topic
    if topic in FIRST_IS_BEST:
        return moves[0]
    answers = answers_among(moves)
    if len(answers) == 1:
        return answers[0]
    if topic == "plan":
        return _next_of_plan(state, answers)
    worths = answer_worths(state, answers)
    return answers[worths.index(max(worths))]


def _next_of_plan(state: State, answers: list[Move]) -> Move:
    """A person's refusal may have struck the best plan's first move from the list."""
    planner = Planner(state, state.steps[-1].seat)
    if (first := planner.best().first_move) in answers:
        return first
    return next((plan.first_move for plan in planner.plans() if plan.first_move in answers), answers[0])


def _is_due(state: State, move: Upkeep, moves: Sequence[Move]) -> bool:
    """The team's gifts are left for the end of Planning, when they come by themselves."""
    upkeep = state.lasting[move.lasting]
    if not comes_after_the_plan(upkeep):
        return True
    is_own = upkeep.source.kind == "relic"
    return is_own and DONE in moves and Appraiser(state).column(upkeep.effect.body, upkeep.source) > 0
