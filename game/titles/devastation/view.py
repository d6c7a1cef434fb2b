"""What a seat may know, which is everything but another's hidden stake, and states to fit that knowledge."""

import random
from functools import cached_property
from typing import Any

from game.engine import dice, steps
from game.engine.players import Seat
from game.engine.rules import View
from game.titles.devastation.board import incomes
from game.titles.devastation.content import Content
from game.titles.devastation.duel import Terms
from game.titles.devastation.facts import Claim, Duel, Mark, Phase, Question
from game.titles.devastation.flow import AFTER, Step
from game.titles.devastation.map import RegionId
from game.titles.devastation.odds import exchange
from game.titles.devastation.phases import attacks, income, missiles, movement
from game.titles.devastation.state import State

DECISIONS: dict[Question, Any] = {
    kind.question: kind
    for kind in (
        missiles.ChooseShot,
        income.ChoosePlace,
        income.CountPlaced,
        income.ChooseRecall,
        income.CountRecalled,
        movement.ChooseOrder,
        movement.CountMoved,
        attacks.CountSentToSea,
        attacks.ChooseStake,
        attacks.GuessStake,
        attacks.BuildMissile,
    )
}


class WarView(View, frozen=True, kw_only=True, dict=True):
    content: Content
    owner: dict[RegionId, Seat | None]
    armies: dict[RegionId, int]
    missiles: dict[RegionId, int]
    radioactive: tuple[RegionId, ...]
    marks: dict[RegionId, Mark]
    supply: tuple[int, ...]
    claims: tuple[Claim, ...]
    last_duel: Duel | None
    turn: Seat  # Not `to_act` while a defender guesses.
    first_player: Seat
    round: int
    rounds: int | None
    phase: Phase
    question: Question | None
    source: RegionId | None  # Of the recall, move or attack in hand.
    target: RegionId | None  # Of the placing, move or attack in hand.
    stake: int | None  # While it is under the cup, only the attacker's view has it.

    @property
    def players(self) -> int:
        return len(self.supply)

    @cached_property
    def incomes(self) -> tuple[int, ...]:
        """What each seat would claim now. As a field it would cost more than all the rest of a view."""
        return incomes(self.content, self.owner, self.players)

    @property
    def border(self) -> tuple[RegionId, RegionId]:
        """The source and target of the move or attack in hand."""
        assert self.source is not None
        assert self.target is not None
        return self.source, self.target

    @property
    def terms(self) -> Terms:
        """Of the attack in hand."""
        return Terms.of(self.content, *self.border)


def view(state: State, seat: Seat | None) -> WarView:
    to_act = steps.to_act(state)
    step: Any = state.steps[-1] if state.steps else None
    hidden = isinstance(step, attacks.GuessStake) and seat != state.turn
    return WarView(
        content=state.content,
        seat=seat,
        decision=state.decision,
        to_act=to_act,
        moves=tuple(steps.legal_moves(state)) if seat == to_act else (),
        owner=state.owner.copy(),
        armies=state.armies.copy(),
        missiles=state.missiles.copy(),
        radioactive=state.radioactive,
        marks=state.marks.copy(),
        supply=tuple(state.supply),
        claims=state.claims,
        last_duel=state.last_duel,
        turn=state.turn,
        first_player=state.first_player,
        round=state.round,
        rounds=state.rounds,
        phase=step.phase if step else "over",
        question=step.question if step else None,
        source=getattr(step, "source", None),
        target=getattr(step, "target", None),
        stake=None if hidden else getattr(step, "stake", None),
    )


def sample(view: WarView, rng: random.Random) -> State:
    """A hidden stake is drawn as a sound attacker would draw it."""
    stake = view.stake
    if view.question == "guess" and stake is None:
        stake = exchange(view.terms, view.armies[view.border[0]]).stake(rng).armies
    return State(
        content=view.content,
        owner=view.owner.copy(),
        armies=view.armies.copy(),
        missiles=view.missiles.copy(),
        radioactive=view.radioactive,
        marks=view.marks.copy(),
        supply=list(view.supply),
        claims=view.claims,
        last_duel=view.last_duel,
        turn=view.turn,
        first_player=view.first_player,
        round=view.round,
        rounds=view.rounds,
        steps=_pending_steps(view, stake),
        rng=rng.getrandbits(dice.BITS),
        decision=view.decision,
    )


def _pending_steps(view: WarView, stake: int | None) -> list[Step]:
    if view.question is None:
        return []
    fields = [field for field in (view.source, view.target, stake) if field is not None]
    return stack_under(DECISIONS[view.question](view.to_act, *fields), view.turn)


def stack_under(decision: Any, turn: Seat) -> list[Step]:
    """The whole stack of steps when this decision is on top."""
    stack = list(AFTER[decision.phase])
    if decision.phase == "movement" and decision.question != "move":
        stack.append(movement.ChooseOrder(turn))  # More orders may follow the one in hand.
    return [*stack, decision]
