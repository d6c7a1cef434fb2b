"""The few candidates that a bot searches among, at planning, prevention and purchase."""

from collections.abc import Sequence
from typing import NamedTuple

from game.engine.moves import Move
from game.titles.horsemen.advice.answers import answer_worths
from game.titles.horsemen.advice.plans import Planner
from game.titles.horsemen.moves import DONE, Upkeep
from game.titles.horsemen.play import floor
from game.titles.horsemen.state import State


class Candidate(NamedTuple):
    estimate: float
    moves: tuple[Move, ...]


def candidates(
    state: State, moves: Sequence[Move], suggestion: Move, most: int, reach: float
) -> list[Candidate]:
    """Each begins with a different move, and is within `reach` of the best. Fewer than two need no search."""
    found = _all_candidates(state, moves, suggestion)
    distinct: dict[Move, Candidate] = {}
    for candidate in sorted(found, key=lambda candidate: -candidate.estimate):
        if candidate.moves[0] in moves:
            distinct.setdefault(candidate.moves[0], candidate)
    best = list(distinct.values())[:most]
    return [candidate for candidate in best if candidate.estimate >= best[0].estimate - reach]


def _all_candidates(state: State, moves: Sequence[Move], suggestion: Move) -> list[Candidate]:
    question = state.steps[-1]
    if type(suggestion) in floor.FLOOR_MOVES or isinstance(suggestion, Upkeep):
        return []
    if question.topic == "plan" and not state.heroes[question.seat].placed:
        return [
            Candidate(plan.worth, plan.moves or (DONE,)) for plan in Planner(state, question.seat).plans()
        ]
    if question.topic in ("events", "hunt"):
        answers = [move for move in moves if type(move) not in floor.FLOOR_MOVES]
        return [
            Candidate(worth, (move,))
            for worth, move in zip(answer_worths(state, answers), answers, strict=True)
        ]
    return []
