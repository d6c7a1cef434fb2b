"""Search for games with hidden facts: try every candidate on the same invented states, and keep the best."""

import math
from collections.abc import Callable, Sequence
from typing import TypeVar

from game.ai.bot import Thought
from game.engine.steps import S

C = TypeVar("C")

SAMPLES_TO_TELL_APART = 30  # Candidates that fare alike in so many states are taken to be the same.


def best_by_sampling(
    candidates: Sequence[C],
    sample: Callable[[], S],
    play_out: Callable[[S, C], tuple[float, int]],
    budget: int,
    thought: Thought,
    head_starts: Sequence[float] | None = None,
) -> C:
    """Sequential halving: each stage spends an equal share of the budget, then drops the worse half.

    `play_out` gets a clone to ruin, and returns the candidate's worth there (more is better) and the moves
    that it applied. `budget` counts such moves at effort 1. A head start is added to the sum of a candidate's
    worths, so it steadies a short search and fades in a long one. Ties go to the earlier candidate.
    """
    alive = list(range(len(candidates)))
    worths: list[list[float]] = [[] for _ in candidates]
    head_starts = head_starts or [0.0] * len(candidates)
    stages = max(1, math.ceil(math.log2(len(alive))))
    share = budget * thought.effort / stages
    spent = 0
    for stage in range(1, stages + 1):
        while spent < share * stage and not _settled([worths[index] for index in alive]):
            state = sample()
            for index in alive:
                worth, work = play_out(state.clone(), candidates[index])
                worths[index].append(worth)
                spent += max(1, work)
            if thought.overdue:
                break
        alive.sort(key=lambda index: (-sum(worths[index]) - head_starts[index], index))
        del alive[math.ceil(len(alive) / 2) :]
    return candidates[alive[0]]


def _settled(worths: Sequence[list[float]]) -> bool:
    first, *others = worths
    return not others or (len(first) >= SAMPLES_TO_TELL_APART and all(other == first for other in others))
