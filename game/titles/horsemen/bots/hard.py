"""The hard bot: it plays out its best few plans, purchases and preventions, with the whole team's replies."""

import math
import random
from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.ai.bot import Thought
from game.ai.search import best_by_sampling
from game.engine.moves import Move
from game.titles.horsemen.advice import prevention
from game.titles.horsemen.advice.answers import answer_worths, answers_among
from game.titles.horsemen.advice.appraisal import Appraiser
from game.titles.horsemen.advice.courtesy import trouble
from game.titles.horsemen.advice.market import Market
from game.titles.horsemen.advice.plans import Plan, Planner
from game.titles.horsemen.advice.suggest import answer
from game.titles.horsemen.bots import normal
from game.titles.horsemen.bots.intentions import Intentions, before_placing
from game.titles.horsemen.bots.rollouts import roll_out
from game.titles.horsemen.moves import Prevent, Reveal
from game.titles.horsemen.state import State
from game.titles.horsemen.view import TableView, sample, visible_state

FEWEST_CANDIDATES, MOST_CANDIDATES = 2, 12  # At no effort, and at effort 1.
REACH = {"plan": 5.0, "hunt": 2.0, "events": 10.0}  # How far a candidate's estimate may be behind the best.
LAST_HOUR_REACH = 4.0  # Times that, when only winning counts.
ESTIMATE = 0.3  # The weight of a candidate's estimate. The rest is what it gave when played through the hour.
FINALISTS = 3
BUDGET = 1_000  # Moves, for the finalists.
MOVES_A_HERO = 14  # In an hour.
FEWEST_SAMPLES = 3  # With fewer, the dice would decide.
# What is already known of a finalist counts for so many samples. A prevention has only been estimated.
TRUST = {"plan": 12.0, "hunt": 12.0, "events": 3.0}
PLACES = 6  # Two plans whose worths agree to so many decimals do the same thing, as in two empty zones.

INTENTIONS = Intentions()


class Candidate(NamedTuple):
    worth: float
    moves: tuple[Move, ...]


def choose(view: TableView, thought: Thought) -> Move:
    state = visible_state(view)
    move = normal.beforehand(view, state, thought)
    if move is None and view.topic == "plan":
        terms = (thought.effort, view.events_left, view.escalation_in)
        move = INTENTIONS.next_move(state, view.moves, lambda before: _plan(view, before, thought), terms)
    elif move is None and view.topic in REACH:
        move = _answer(view, state, thought)
    return move or answer(state, view.moves)


def _plan(view: TableView, state: State, thought: Thought) -> Plan:
    """Its samples are seeded by the hour, so that each move of a plan would come of the same search."""
    seat = state.steps[-1].seat
    distinct: dict[float, Plan] = {}
    for plan in Planner(state, seat).plans():
        distinct.setdefault(round(plan.worth, PLACES), plan)
    plans = {plan.moves: plan for plan in list(distinct.values())[: _width(thought)]}
    rng = random.Random(f"{state.hour}/{seat}")
    found = [Candidate(plan.worth, moves) for moves, plan in plans.items()]
    return plans[_search(view, found, thought, lambda: before_placing(sample(view, rng))).moves]


def _answer(view: TableView, state: State, thought: Thought) -> Move:
    answers = [move for move in answers_among(view.moves) if not _is_rash(state, move)]
    worths = answer_worths(state, answers)
    if Reveal() in answers and _revealing(state) > max(worths):
        return Reveal()
    found = [Candidate(worth, (move,)) for worth, move in zip(worths, answers, strict=True)]
    found.sort(key=lambda candidate: -candidate.worth)
    return _search(view, found[: _width(thought)], thought, lambda: sample(view, thought.rng)).moves[0]


def _is_rash(state: State, move: Move) -> bool:
    """The search would flatter it just as the estimate does."""
    return isinstance(move, Prevent) and prevention.is_rash(state, move.spot)


def _revealing(state: State) -> float:
    hunt = state.steps[-1]
    worth = Market(Appraiser(state), hunt.seat).revealing(must_buy=not hunt.bought)
    return worth - trouble(state, Reveal())


def _width(thought: Thought) -> int:
    return round(FEWEST_CANDIDATES + (MOST_CANDIDATES - FEWEST_CANDIDATES) * _softened_effort(thought))


def _softened_effort(thought: Thought) -> float:
    """For what a low effort should cut less than in proportion, and a high one not raise."""
    return math.pow(min(1.0, thought.effort), 0.5)


def _search(
    view: TableView, found: list[Candidate], thought: Thought, invent: Callable[[], State]
) -> Candidate:
    """An hour has few dice after its events, so one play of it ranks the candidates. The best are sampled."""
    reach = REACH[view.topic] * (LAST_HOUR_REACH if view.hours_left == 1 else 1)
    found = _within(reach, found)
    if len(found) > 1 and view.topic != "events":
        found = _within(reach, _through_the_hour(invent(), found))
    budget = _budget(view, thought)
    finalists = found[: min(FINALISTS, _affordable(view, budget * thought.effort))]
    if len(finalists) < 2:
        return found[0]
    last_hour = view.hour if view.topic == "events" else view.hour + 1

    def play_out(state: State, candidate: Candidate) -> tuple[float, int]:
        begun = state.decision
        return roll_out(state, candidate.moves, last_hour), state.decision - begun

    head_starts = [TRUST[view.topic] * each.worth for each in finalists]
    return best_by_sampling(finalists, invent, play_out, budget, thought, head_starts)


def _budget(view: TableView, thought: Thought) -> int:
    """Prevention comes once an hour for the whole team, so a low effort cuts it less."""
    return round(BUDGET / _softened_effort(thought)) if view.topic == "events" else BUDGET


def _affordable(view: TableView, moves: float) -> int:
    """How many finalists so many moves could tell apart."""
    hours = 2 if view.topic == "plan" and view.hours_left > 1 else 1
    return int(moves / (FEWEST_SAMPLES * MOVES_A_HERO * len(view.heroes) * hours))


def _through_the_hour(start: State, found: Sequence[Candidate]) -> list[Candidate]:
    played = [(roll_out(start.clone(), each.moves, start.hour), each) for each in found]
    weighed = [Candidate(worth + ESTIMATE * (each.worth - worth), each.moves) for worth, each in played]
    return sorted(weighed, key=lambda candidate: -candidate.worth)


def _within(reach: float, found: Sequence[Candidate]) -> list[Candidate]:
    return [each for each in found if each.worth >= found[0].worth - reach]
