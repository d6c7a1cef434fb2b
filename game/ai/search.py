"""Search for games with hidden facts: try every candidate on the same invented states, and keep the best."""

import math
from collections.abc import Callable, Sequence
from typing import TypeVar

from game.ai.bot import Thought
from game.engine.steps import S

C = TypeVar("C")


def best_by_sampling(
    candidates: Sequence[C],
    sample: Callable[[], S],
    play_out: Callable[[S, C], tuple[float, int]],
    budget: int,
    thought: Thought,
) -> C:
    """Sequential halving: each stage spends an equal share of the budget, then drops the worse half.

    `play_out` gets a clone to ruin, and returns the candidate's worth there (more is better) and the moves
    that it applied. `budget` counts such moves at effort 1. Ties go to the earlier candidate.
    """
    alive = list(range(len(candidates)))
    worth = [0.0] * len(candidates)
    stages = max(1, math.ceil(math.log2(len(alive))))
    share = budget * thought.effort / stages
    while len(alive) > 1:
        spent = 0
        while spent == 0 or (spent < share and not thought.overdue):
            state = sample()
            for index in alive:
                value, work = play_out(state.clone(), candidates[index])
                worth[index] += value
                spent += max(1, work)
        alive.sort(key=lambda index: (-worth[index], index))
        del alive[math.ceil(len(alive) / 2) :]
    return candidates[alive[0]]
