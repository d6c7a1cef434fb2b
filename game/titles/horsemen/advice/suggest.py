"""The move suggested at each decision: a cheap rule of thumb, which never looks at a deck's order."""

from collections.abc import Sequence

from game.engine.moves import Move
from game.titles.horsemen.advice.answers import answer_worths
from game.titles.horsemen.advice.plans import Planner
from game.titles.horsemen.advice.worth import Appraiser
from game.titles.horsemen.moves import DONE, Finale, Prepare, Upkeep
from game.titles.horsemen.play import circles, costs, floor, reading, ritual
from game.titles.horsemen.state import State

FIRST_IS_BEST = ("sheet", "relics", "floor", "request")
EARLY_PREPARATION = 4  # With the hour marker this low, the ritual is prepared as soon as it can be paid for.


def suggest(state: State, moves: Sequence[Move]) -> Move:
    """One of `moves`, which are the legal ones. It is never a Divine Power."""
    question = state.steps[-1]
    if isinstance(moves[-1], Prepare | Finale) and ritual_is_due(state):
        return moves[-1]
    if question.topic in FIRST_IS_BEST:
        return moves[0]
    answers = [move for move in moves if type(move) not in floor.FLOOR_MOVES]
    if len(answers) == 1:
        return answers[0]
    if question.topic == "plan":
        return _next_of_plan(state, answers)
    worths = answer_worths(state, answers)
    return answers[worths.index(max(worths))]


def ritual_is_due(state: State) -> bool:
    question = state.steps[-1]
    if question.topic not in ("floor", "plan", "hunt"):
        return False
    last_chance = state.phase == "advance" and getattr(question, "why", "") in ("ritual", "finale")
    due = costs.owed(state, ritual.next_part(state), None)
    lacking = costs.shortfall(state.heroes, due)
    if state.ritual_stage == "unprepared":
        return last_chance or (
            state.hours_left <= EARLY_PREPARATION and state.phase == "hunt" and not lacking
        )
    bearable = lacking + due["corruption"] + due["divinity"] < sum(hero.gap for hero in state.heroes)
    return last_chance or (bearable and reading.victory_met(state) and not circles.overrun(state))


def _next_of_plan(state: State, answers: list[Move]) -> Move:
    """Upkeeps that change the hand or the board come first, so that the plan can allow for them."""
    for move in answers:
        if isinstance(move, Upkeep) and upkeep_comes_first(state, move):
            return move
    for plan in Planner(state, state.steps[-1].seat).plans():
        first = plan.moves[0] if plan.moves else DONE
        if first in answers:
            return first
    return answers[0]


def upkeep_comes_first(state: State, move: Upkeep) -> bool:
    upkeep = state.lasting[move.lasting]
    if upkeep.source.kind != "relic":
        return True
    placed_all = DONE in state.steps[-1].moves(state)
    draws = any(effect.verb in ("draw", "recall") for effect in upkeep.effect.body)
    return draws or (placed_all and Appraiser(state).column(upkeep.effect.body, upkeep.source) > 0)
