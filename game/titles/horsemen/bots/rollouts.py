"""Imagined hours, in which every hero plays by habit."""

from collections.abc import Sequence
from typing import get_args

from game.engine import dice
from game.engine.moves import Move
from game.titles.horsemen.advice.plans import Planner
from game.titles.horsemen.advice.playout import play_moves
from game.titles.horsemen.advice.suggest import answer
from game.titles.horsemen.bots.evaluation import evaluate
from game.titles.horsemen.bots.habits import beforehand, by_habit
from game.titles.horsemen.moves import DONE
from game.titles.horsemen.play import hunt, turns
from game.titles.horsemen.state import Phase, State

PHASES = get_args(Phase)


def roll_out(state: State, moves: Sequence[Move], last_hour: int) -> float:
    """Make these moves, and play on until that hour's Hunt is over, but for drawing new hands."""
    state.people = ()  # Nobody is asked for leave, and people are taken to play as bots do.
    seed, wounds, moment = state.rng, state.wounds, (state.hour, state.phase)
    if state.steps[-1].topic == "plan":
        _follow(state, moves)
    elif _ends_the_hunt(state, moves[0], last_hour):
        return evaluate(state, wounds)
    else:
        play_moves(state, moves, by_habit)
    while state.steps and state.hour <= last_hour:
        if moment != (state.hour, state.phase):
            moment = (state.hour, state.phase)
            _reseed(state, seed)
        legal = turns.legal_moves(state)
        move = legal[0] if len(legal) == 1 else beforehand(state, legal)
        if move is None and state.steps[-1].topic == "plan" and DONE not in legal:
            _follow(state, Planner(state, state.steps[-1].seat).best().moves)
            continue
        move = move or answer(state, legal)
        if _ends_the_hunt(state, move, last_hour):
            break
        turns.play(state, move)
    return evaluate(state, wounds)


def _reseed(state: State, seed: int) -> None:
    """In each phase, candidates meet the same dice, however many they have rolled before."""
    state.rng = dice.from_seed(seed + state.hour * len(PHASES) + PHASES.index(state.phase))


def _follow(state: State, plan: Sequence[Move]) -> None:
    """A hero who has chosen to stay does not think again."""
    hero = state.heroes[state.steps[-1].seat]
    play_moves(state, plan, by_habit)
    hero.has_moved = True


def _ends_the_hunt(state: State, move: Move, last_hour: int) -> bool:
    last_to_buy = type(state.steps[-1]) is hunt.Hunt and type(state.steps[-2]) is hunt.EndHunt
    return last_to_buy and move == DONE and state.hour == last_hour and state.hours_left > 1
