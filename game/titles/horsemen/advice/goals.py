"""What the scenario and the ritual demand, and how much falling short of it matters yet."""

from typing import NamedTuple

from game.titles.horsemen.advice.distances import Gauge, distance_to, name_of
from game.titles.horsemen.content import Content
from game.titles.horsemen.language.effects import every_term
from game.titles.horsemen.language.points import remembered
from game.titles.horsemen.language.terms import GENERAL, Condition, Term
from game.titles.horsemen.state import State

FINALE_MARKER, PREPARATION_MARKER = 1, 2  # The last hour markers at which each can be paid for.

URGENCY = {1: 9.0, 2: 3.0, 3: 1.3, 4: 0.5}  # The cost of each follower or demon amiss, by the hours left.
BEFORE_THE_LAST_PLAN = 4.0
LAST_CHANCE = 40.0
UNMET = 2.0  # In the last hour, a near miss is as bad as so many pieces more.
CUSHION = 0.35  # Until then, a goal that is only just met is not safe.
# What stays done can be worked at from the start.
LASTING_URGENCY = {"stop": 0.7, "tokens": 1.5, "relics": 1.4, "corruption": 0.3, "divinity": 0.3}
WOUND = 3.2  # In a race that is on time. It is more when behind, and less when ahead.
LEAST_PACE, MOST_PACE = 0.5, 3.0
RACE_WON = 40.0

# What a quantity is changed by, where that is not its own name.
SUBJECTS: dict[str, tuple[str, ...]] = {
    "general": GENERAL,
    "fallen": ("divinity", "corruption"),
    "zones_with_demons": ("demons",),
    "heroes_here": ("place",),
    **dict.fromkeys(("relics_owned", "forms_owned", "acquired", "sacrificed"), ("relics",)),
    **dict.fromkeys(("stationed", "all_tokens"), ("tokens",)),
    **dict.fromkeys(("heroes", "heroes_not", "count_zones", "team"), ()),
}
ON_THE_MAP = frozenset(("demons", "tokens"))


class Goal(NamedTuple):
    marker: int  # The hour marker at which it must be met.
    subjects: frozenset[str]
    exactly: Gauge
    safely: Gauge


class Pressure(NamedTuple):
    subjects: frozenset[str]
    gauge: Gauge
    each: float  # The cost of a piece amiss,
    at_all: float  # and of being amiss at all.


def subjects_of(term: Term | None) -> frozenset[str]:
    """Every kind of thing that the conditions and amounts inside a term read."""
    found: set[str] = set()
    for inner, _ in every_term(term):
        for quantity in filter(None, (getattr(inner, key, None) for key in ("q", "per", "table", "team"))):
            found.update(SUBJECTS.get(name_of(quantity), (name_of(quantity),)))
        if isinstance(inner, Condition) and subjects_of(inner.every_hero) & ON_THE_MAP:
            found.add("place")
    return frozenset(found)


@remembered
def _demands(content: Content, scenario: str, ritual: str | None, stage: str) -> list[Goal]:
    tests = [(content.scenario[scenario].victory, FINALE_MARKER)]
    if ritual is not None and stage != "complete":
        tests.append((content.ritual[ritual].requires, FINALE_MARKER))
    if ritual is not None and stage == "unprepared":
        tests.append((content.ritual[ritual].preparation_requires, PREPARATION_MARKER))
    parts = [(part, marker) for test, marker in tests if test for part in test.all_of or (test,)]
    return [
        Goal(marker, subjects_of(part), distance_to(part), distance_to(part, CUSHION))
        for part, marker in parts
    ]


def _pressure(state: State, goal: Goal) -> Pressure:
    hours = state.hours_left - goal.marker + 1
    if hours == 1:
        each = {"advance": LAST_CHANCE, "events": BEFORE_THE_LAST_PLAN}.get(state.phase, URGENCY[1])
        return Pressure(goal.subjects, goal.exactly, each, UNMET * each)
    if "wounds" in goal.subjects:
        return Pressure(goal.subjects, goal.exactly, WOUND * _pace(state, goal), RACE_WON)
    if "place" in goal.subjects:
        return Pressure(goal.subjects, goal.safely, 0, 0)  # A hero can still go anywhere.
    hours -= "relics" in goal.subjects  # The last hour has no Hunt.
    lasting = min((LASTING_URGENCY.get(subject, 0) for subject in goal.subjects), default=0)
    return Pressure(goal.subjects, goal.safely, max(URGENCY.get(hours, 0), lasting), 0)


def _pace(state: State, goal: Goal) -> float:
    """The share of the wounds that is left to deal, over the share of the time."""
    left = goal.exactly(state, None, None)
    pace = left / max(1, left + state.wounds) * state.scenario_card.hours / state.hours_left
    return min(max(pace, LEAST_PACE), MOST_PACE)


class Goals:
    def __init__(self, state: State) -> None:
        self.state = state
        demands = _demands(state.content, state.scenario, state.ritual, state.ritual_stage)
        self._pressing = [each for goal in demands if (each := _pressure(state, goal)).each]
        self.subjects = {subject for each in self._pressing for subject in each.subjects}

    def cost(self, *subjects: str) -> float:
        """Of the goals that read any of these subjects; with none named, of them all."""
        cost = 0.0
        for pressure in self._pressing:
            concerned = not subjects or not pressure.subjects.isdisjoint(subjects)
            if concerned and (amiss := pressure.gauge(self.state, None, None)):
                cost += pressure.each * amiss + pressure.at_all
        return cost
