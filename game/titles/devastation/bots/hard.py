"""The hard bot: wider plans on a closer reading of the board, and shots judged by the turn that follows."""

from game.ai.bot import Thought
from game.engine import steps
from game.engine.moves import Move
from game.titles.devastation.board import armies_of, empires, holder_of, income, sites_of, survivors
from game.titles.devastation.bots.appraisal import VICTORY, lead
from game.titles.devastation.bots.campaign import Search, Staff
from game.titles.devastation.bots.gunnery import best_shots, shots_from
from game.titles.devastation.bots.muster import Muster, muster
from game.titles.devastation.bots.orders import armies_to_send, next_order, together
from game.titles.devastation.bots.silos import Silos
from game.titles.devastation.bots.survey import CloseSurvey, Survey
from game.titles.devastation.facts import Claim
from game.titles.devastation.moves import Fire, Hold
from game.titles.devastation.odds import Payoff, Solution, exchange, siege, solve
from game.titles.devastation.state import State
from game.titles.devastation.view import WarView, sample

ORDERS = Search(breadth=3, depth=2)
POSTINGS = Search(breadth=2, depth=1)
SHORTLIST = 12  # Regions that it thinks of placing on.
ROUGH_SHORTLIST = 3  # The same, on a clone.
SHOTS_TRIED = 6  # At effort 1.
AMPLE = 12  # Armies enough to be all but sure of a last defender.
FOLLOW_UP = 0.3  # How far it trusts its plan for the rest of the turn.
REPLY = 0.5  # A rival's best shot may yet be spoilt, or fall on someone else.


def choose(view: WarView, thought: Thought) -> Move:
    survey = CloseSurvey(view, view.turn)
    match view.question:
        case "fire":
            return _shot(view, survey, thought)
        case "move":
            return next_order(Staff(survey, ORDERS))
        case "armies_to_move" | "armies_to_sea":
            return armies_to_send(Staff(survey, ORDERS), *view.border)
        case "stake":
            return _duel(view, survey).stake(thought.rng)
        case "guess":
            return _duel(view, survey).guess(thought.rng)
        case "build":
            return Silos(survey).best_site(view.border[0])
    return muster(view, Staff(survey, POSTINGS), SHORTLIST)


def _duel(view: WarView, survey: Survey) -> Solution:
    """Against a last defender the stake also sets how many move in, so each is valued by what follows.

    The survey is the attacker's, whichever side is choosing.
    """
    source, target = view.border
    armies = view.armies[source]
    if view.armies[target] > 1:
        return exchange(view.terms, armies)
    if armies_of(view, holder_of(view.owner, target)) == 1:
        return siege(view.terms, min(armies, AMPLE), 1)  # With a player at stake, only the capture counts.
    return solve(last_stand(view, survey), view.terms.guesses)


def last_stand(view: WarView, survey: Survey) -> dict[int, Payoff]:
    """What each stake comes to against a region's last defender."""
    source, target = view.border
    armies, worths, defender = view.armies[source], survey.worths, holder_of(view.owner, target)
    planner = Staff(survey).planners(source)[0]
    kill = worths.army * survey.hostility[defender]
    spoils = survey.prize(target) + worths.unit + kill
    payoffs = {}
    for stake in view.terms.stakes(armies):
        vanguard = min(stake, armies - 1)  # With the whole stack gone, one army walks back.
        onward = together(planner, {target: vanguard, source: armies - vanguard}, frozenset({target}))
        left = planner.plan(source, armies - stake).worth if stake < armies else -survey.rout(source)
        payoffs[stake] = Payoff(spoils + onward, left - worths.army * stake)
    return payoffs


def _shot(view: WarView, survey: Survey, thought: Thought) -> Fire | Hold:
    """Try the likeliest shots on clones, and fire if one leaves a better turn than holding fire does."""
    sites, silos = sites_of(view, view.turn), Silos(survey)
    unfired = {site: 0 if view.round == view.rounds else silos.worth_unfired(site) for site in sites}
    shots = [shot for site in sites for shot in shots_from(survey, site) if shot.worth > 0]
    if not shots:
        return Hold()
    shots.sort(key=lambda shot: unfired[shot.fire.site] - shot.worth)
    state = sample(view, thought.rng)
    prospects: dict[Fire | Hold, float] = {Hold(): _prospects(state, survey)}
    for _, fire in shots[: max(1, round(SHOTS_TRIED * thought.effort))]:
        after = state.clone()
        steps.decide(after, fire)
        as_units = survey.worths.unit * view.missiles[fire.site]  # How `lead` had counted the missile.
        prospects[fire] = _prospects(after, survey) + as_units - unfired[fire.site]
        if thought.overdue:
            break
    return max(prospects, key=prospects.__getitem__)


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
