"""A beam search over the 1st player's actions in this turn."""

from collections.abc import Hashable, Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import astuple

from game.ai.bot import Thought
from game.engine.moves import Move
from game.titles.darien.bots import following
from game.titles.darien.bots.appraisal import worth
from game.titles.darien.bots.imagined import Imagined
from game.titles.darien.bots.outlook import outlook_of
from game.titles.darien.bots.rehearsal import Opening, Rehearsed, apart, begun, finish, voyages
from game.titles.darien.content.terms import ACTIONS, Action
from game.titles.darien.moves import Done, EndTurn, Lead
from game.titles.darien.turn import box_open

HASTE = 0.03  # Of two plans that end alike, the one that gains sooner is the safer.


class Plan(NamedTuple):
    value: float
    first: Move
    state: Imagined
    extra: float  # What the state does not show: luck, haste, and the gains of the others.


class Planner:
    def __init__(self, state: Imagined, thought: Thought, *, heeds_others: bool = True) -> None:
        self.root, self.seat = apart(state), state.first
        self._thought = thought
        self._alone = state.solo or not heeds_others
        self._spills: dict[Action, float] = {}

    def values(self, widths: Sequence[int]) -> dict[Move, float]:
        """The best plan after each first move that stays in the beam. Each width adds one more action."""
        plans = self._first_plans()
        for width in widths:
            if self._thought.overdue or not plans[0].state.companies[self.seat].tokens:
                break
            plans = self._best(plans, width)
            if len({plan.first for plan in plans}) == 1:
                break  # Looking further could not change the first move.
            plans = [longer for plan in plans for longer in self._extended(plan)]
        return {plan.first: plan.value for plan in sorted(plans, key=lambda plan: plan.value)}

    def _first_plans(self) -> list[Plan]:
        root = self.root
        if not root.task:
            return list(self._extended(Plan(0, EndTurn(), root, 0), leads=True))
        assert root.task.action
        openings: list[Opening] = [*voyages(root), (Done(),)]
        start, action = Plan(0, Done(), root, 0), root.task.action
        return [self._plan(start, opening[0], action, finish(root.clone(), opening)) for opening in openings]

    def _extended(self, plan: Plan, *, leads: bool = False) -> Iterator[Plan]:
        yield self._resting(plan)
        for action in ACTIONS:
            if not box_open(plan.state, self.seat, action):
                continue
            state, first = begun(plan.state, self.seat, action), Lead(action) if leads else plan.first
            if action == "sail":
                for voyage in voyages(state):
                    yield self._plan(plan, first, action, finish(state.clone(), voyage))
            elif not (done := finish(state)).idle:
                yield self._plan(plan, first, action, done)

    def _resting(self, plan: Plan) -> Plan:
        """One token is left unspent."""
        state = plan.state.clone()
        extra = plan.extra + following.spare_token(state, self.seat)
        state.companies[self.seat].tokens -= 1
        return self._valued(plan.first, state, extra)

    def _plan(self, plan: Plan, first: Move, action: Action, done: Rehearsed) -> Plan:
        spill = self._spill(plan.state, done.state, action)
        return self._valued(first, done.state, plan.extra + done.luck + spill)

    def _valued(self, first: Move, state: Imagined, extra: float) -> Plan:
        value = worth(state, self.seat, outlook_of(state, self.seat)) + extra
        return Plan(value, first, state, extra + HASTE * value)

    def _spill(self, before: Imagined, after: Imagined, action: Action) -> float:
        """What followers gain from an action is reckoned once, and shared between its leads."""
        if self._alone:
            return 0
        if action == "sail":
            return following.spill(before, after, action)
        if action not in self._spills:
            self._spills[action] = following.spill(before, after, action)
        planned = after.companies[self.seat].boxes[len(self.root.companies[self.seat].boxes) :]
        return self._spills[action] / max(1, planned.count(action))

    def _best(self, plans: list[Plan], width: int) -> list[Plan]:
        """Of plans that reach one position, only the best goes on."""
        kept: dict[Hashable, Plan] = {}
        for plan in sorted(plans, key=lambda plan: -plan.value):
            company = plan.state.companies[self.seat]
            worlds = tuple(map(astuple, plan.state.worlds.values()))
            kept.setdefault((company.silver, company.shares, company.scots, worlds), plan)
            if len(kept) == width:
                break
        return list(kept.values())
