"""A beam search over the 1st player's actions in this turn."""

from collections.abc import Hashable, Iterator
from typing import NamedTuple

from msgspec.structs import astuple

from game.ai.bot import Thought
from game.engine.moves import Move
from game.titles.darien.bots import following
from game.titles.darien.bots.appraisal import standing, worth
from game.titles.darien.bots.imagined import Imagined
from game.titles.darien.bots.outlook import outlook_of
from game.titles.darien.bots.rehearsal import Opening, Rehearsed, apart, begun, finish, voyages
from game.titles.darien.content.terms import ACTIONS, Action
from game.titles.darien.moves import Done, EndTurn, Lead
from game.titles.darien.turn import box_open

HASTE = 0.03  # Of two plans that end alike, the one that gains sooner is the safer.


class Plan(NamedTuple):
    first: Move  # EndTurn stands for leaving one token unspent.
    state: Imagined
    extra: float = 0  # What the state does not show: luck, spare tokens and the gains of the others.
    worth: float = 0
    haste: float = 0
    leads: tuple[tuple[Action, Imagined], ...] = ()  # Each, with the state that it leaves.

    @property
    def rank(self) -> float:
        return self.worth + self.haste


class Planner:
    """It plans as if nobody else were at the table."""

    def __init__(self, state: Imagined, thought: Thought) -> None:
        self.root, self.seat = apart(state), state.first
        self._thought = thought

    def regrets(self, actions: int, width: int) -> dict[Move, float]:
        """How far each first move's best plan was behind the best of all, when it was last in the beam."""
        regrets: dict[Move, float] = {}
        for plans in self._beams(actions, width):
            regrets |= {plan.first: plans[0].rank - plan.rank for plan in reversed(plans)}
            if len({plan.first for plan in self._distinct(plans, width)}) == 1:
                break  # Looking further could not change the first move.
        return regrets

    def best(self, actions: int, width: int) -> Plan:
        *_, plans = self._beams(actions, width)
        return plans[0]

    def appraise(self, state: Imagined) -> float:
        return worth(state, self.seat, outlook_of(state, self.seat))

    def _answered(self, before: Imagined, done: Rehearsed, action: Action) -> Rehearsed:
        """An action, once the others have had their say."""
        return done

    def _beams(self, actions: int, width: int) -> Iterator[list[Plan]]:
        """The plans of one action, of two and so on, the best first."""
        plans = self._first_plans()
        for planned in range(1, actions + 1):
            plans.sort(key=lambda plan: -plan.rank)
            yield plans
            if planned == actions or self._thought.overdue or not plans[0].state.companies[self.seat].tokens:
                return
            plans = [longer for plan in self._distinct(plans, width) for longer in self._extended(plan)]

    def _first_plans(self) -> list[Plan]:
        root = self.root
        if not root.task:
            return list(self._extended(Plan(EndTurn(), root), opens=True))
        action, plans = root.task.action, []
        assert action
        openings: list[Opening] = [*voyages(root), (Done(),)] if action == "sail" else [()]
        for opening in openings:
            done = self._answered(root, finish(root.clone(), opening), action)
            plans.append(self._longer(Plan(opening[0] if opening else Done(), root), done, action))
        return plans

    def _extended(self, plan: Plan, *, opens: bool = False) -> Iterator[Plan]:
        yield self._resting(plan)
        for action in ACTIONS:
            if not box_open(plan.state, self.seat, action):
                continue
            state = begun(plan.state, self.seat, action)
            stem = plan._replace(first=Lead(action)) if opens else plan
            ways = (
                [finish(state.clone(), each) for each in voyages(state)]
                if action == "sail"
                else [finish(state)]
            )
            for way in ways:
                if not (done := self._answered(plan.state, way, action)).idle:
                    yield self._longer(stem, done, action)

    def _resting(self, plan: Plan) -> Plan:
        state = plan.state.clone()
        spare = following.spare_token(state, self.seat)
        state.companies[self.seat].tokens -= 1
        return self._longer(plan, Rehearsed(state, spare, idle=True), None)

    def _longer(self, plan: Plan, done: Rehearsed, action: Action | None) -> Plan:
        extra = plan.extra + done.luck
        leads = (*plan.leads, (action, done.state)) if action else plan.leads
        haste = plan.haste + HASTE * plan.worth
        return Plan(plan.first, done.state, extra, self.appraise(done.state) + extra, haste, leads)

    def _distinct(self, plans: list[Plan], width: int) -> list[Plan]:
        """Of plans that reach one position, only the best goes on."""
        kept: dict[Hashable, Plan] = {}
        for plan in plans:
            company = plan.state.companies[self.seat]
            worlds = tuple(map(astuple, plan.state.worlds.values()))
            kept.setdefault((company.silver, company.shares, company.scots, worlds), plan)
            if len(kept) == width:
                break
        return list(kept.values())


class HeedfulPlanner(Planner):
    """It reckons once what the others would gain from each action, and shares that between its leads."""

    def __init__(self, state: Imagined, thought: Thought) -> None:
        super().__init__(state, thought)
        self._spills: dict[Action, float] = {}

    def _answered(self, before: Imagined, done: Rehearsed, action: Action) -> Rehearsed:
        if done.idle:
            return done
        if action == "sail" or action not in self._spills:
            self._spills[action] = following.spill(before, done.state, action)
        planned = done.state.companies[self.seat].boxes[len(self.root.companies[self.seat].boxes) :]
        leads = 1 if action == "sail" else max(1, planned.count(action))
        return done._replace(luck=done.luck + self._spills[action] / leads)


class TablePlanner(Planner):
    """It plays out the others' following, so it can lead for an ally, or leave a rival nothing to do."""

    def appraise(self, state: Imagined) -> float:
        return standing(state, self.seat)

    def _answered(self, before: Imagined, done: Rehearsed, action: Action) -> Rehearsed:
        if action == "sail" or (done.idle and not before.mode.coop):
            return done
        return following.followed(done, action)
