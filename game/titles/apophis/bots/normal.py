"""The normal bot: it builds whichever rocket does most good for its turns, and ignores the clock."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from game.ai.bot import Thought
from game.ai.picking import best_of
from game.engine.moves import Move
from game.titles.apophis.bots.blueprints import Design, blueprints, cards_needed
from game.titles.apophis.bots.sense import fullest_launch
from game.titles.apophis.content import Content, SectionId
from game.titles.apophis.moves import Build, Discard, Draw
from game.titles.apophis.odds import Threat, odds_of
from game.titles.apophis.view import TableView

NEARLY_AS_GOOD = 0.9  # It builds what it can afford, if that keeps this share of the best rocket's merit.


class Goal(NamedTuple):
    merit: float  # Progress a turn.
    design: Design


def choose(view: TableView, moves: Sequence[Move], thought: Thought) -> Move:
    if view.phase == "discard":
        return max(moves, key=lambda move: _surplus(view, move))
    if not sections_to_build(view) and (launch := fullest_launch(moves)):
        return launch
    merits = {move: _goal(view, move.section).merit for move in moves if isinstance(move, Build)}
    best = best_of(merits) if merits else None
    if best and sections_to_build(view) and merits[best] >= NEARLY_AS_GOOD * _goal(view).merit:
        return best
    return Draw() if Draw() in moves else best or moves[-1]


def sections_to_build(view: TableView) -> list[SectionId]:
    """What the best rocket that can be made of this one still lacks."""
    wanted = () if view.sequence else _goal(view).design
    return [section for section in view.content.sections if section in wanted and section not in view.rocket]


def _surplus(view: TableView, move: Move) -> tuple[bool, bool, int]:
    """First go cards that this rocket cannot use, then those it cannot use yet, then the smallest set."""
    assert isinstance(move, Discard)
    content, colour = view.content, move.colour
    sections = sections_to_build(view)
    largest = max((content.sections[section].size for section in sections), default=0)
    next_up = [content.sections[section] for section in sections if content.sections[section].size == largest]
    needed = cards_needed(content, sections)[colour] - view.sequence.count(colour)
    needed_now = sum(section.cost for section in next_up if section.colour == colour) if sections else needed
    held = view.hand.count(colour)
    return held > needed, held > needed_now, -held


def _goal(view: TableView, *added: SectionId) -> Goal:
    return _goals(view.content, view.threat)[frozenset(view.rocket + added)]


@lru_cache(maxsize=32)
def _goals(content: Content, threat: Threat) -> dict[Design, Goal]:
    """The best that can be made of each rocket. The tallest come first, so each builds on those above it."""
    goals: dict[Design, Goal] = {}
    for design, blueprint in reversed(blueprints(content).items()):
        outcomes = odds_of(content, blueprint.points, threat).outcomes if blueprint.fuelled else ()
        gain = sum(chance * _progress(content, threat, outcome) for outcome, chance in outcomes)
        taller = [goals[design | {section}] for section in blueprint.additions]
        goals[design] = max([Goal(gain / blueprint.turns, design), *taller], key=lambda goal: goal.merit)
    return goals


def _progress(content: Content, before: Threat, after: Threat) -> float:
    """The share that a launch covers of what is left, on whichever way to win it helps more."""
    damage = (before.asteroid - after.asteroid) / before.asteroid
    counters_left = content.launch.counters_to_win - before.deflections
    counters = (after.deflections - before.deflections) / counters_left
    return max(damage, counters)
