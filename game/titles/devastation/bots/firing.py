"""Hard's shots, each judged by the rest of its turn and by the rivals' replies."""

from game.ai.bot import Thought
from game.ai.picking import best_of
from game.engine import steps
from game.titles.devastation.board import empires, income, survivors
from game.titles.devastation.bots.appraisal import VICTORY, lead
from game.titles.devastation.bots.campaign import Staff
from game.titles.devastation.bots.gunnery import best_shots, shots_from
from game.titles.devastation.bots.muster import ROUGH_SHORTLIST, Muster
from game.titles.devastation.bots.silos import worths_unfired
from game.titles.devastation.bots.survey import Survey
from game.titles.devastation.facts import Claim
from game.titles.devastation.moves import Fire, Hold
from game.titles.devastation.state import State
from game.titles.devastation.view import WarView, sample

SHOTS_TRIED = 6  # At effort 1.
FOLLOW_UP = 0.3  # How far it trusts its plan for the rest of the turn.
REPLY = 0.5  # A rival's best shot may yet be spoilt, or fall on someone else.


def best_shot(view: WarView, survey: Survey, thought: Thought) -> Fire | Hold:
    """Try the likeliest shots on clones, and fire if one leaves a better turn than holding fire does."""
    unfired = worths_unfired(view, survey)
    shots = [shot for site in unfired for shot in shots_from(survey, site) if shot.worth > 0]
    if not shots:
        return Hold()
    shots.sort(key=lambda shot: unfired[shot.fire.site] - shot.worth)
    state = sample(view, thought.rng)
    prospects: dict[Fire | Hold, float] = {Hold(): _prospects(state, survey)}
    for _, fire in shots[: thought.scaled(SHOTS_TRIED)]:
        after = state.clone()
        steps.decide(after, fire)
        as_units = survey.worths.unit * view.missiles[fire.site]  # How `lead` had counted the missile.
        prospects[fire] = _prospects(after, survey) + as_units - unfired[fire.site]
        if thought.overdue:
            break
    return best_of(prospects)


def _prospects(state: State, before: Survey) -> float:
    worth = lead(state, before.seat, before.worths, before.hostility)
    if abs(worth) == VICTORY:
        return worth
    return worth + FOLLOW_UP * _rest_of_turn(Survey(state, before.seat)) - REPLY * _replies(state, before)


def _rest_of_turn(survey: Survey) -> float:
    """What each empire could gain with its claim, on the better of the courses still open to it."""
    staff, content = Staff(survey), survey.board.content
    gain = 0.0
    for empire in empires(content, survey.board.owner, survey.seat):
        claim = Claim(tuple(empire), income(content, empire))
        planners = staff.planners(empire[0])
        gain += max(Muster(planner, claim, empire, ROUGH_SHORTLIST).spend() for planner in planners)
    return gain


def _replies(state: State, before: Survey) -> float:
    """The best shot that each rival is left with."""
    harm = 0.0
    for rival in survivors(state):
        if rival != before.seat:
            best = max((shot.worth for shot in best_shots(Survey(state, rival))), default=0)
            harm += before.hostility[rival] * max(0, best)
    return harm
