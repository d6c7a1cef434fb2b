"""The hard bot: wider plans on a closer reading of the board, and shots judged by the turn that follows."""

from game.ai.bot import Thought
from game.engine import steps
from game.engine.moves import Move
from game.titles.devastation.board import empires, holder_of, income, sites_of, survivors
from game.titles.devastation.bots.appraisal import ARMY, UNIT, VICTORY, lead
from game.titles.devastation.bots.campaign import Search, Staff
from game.titles.devastation.bots.gunnery import best_shots, shots_from
from game.titles.devastation.bots.muster import Muster, muster
from game.titles.devastation.bots.orders import armies_to_send, next_order, together
from game.titles.devastation.bots.silos import Silos
from game.titles.devastation.bots.survey import CloseSurvey, Survey
from game.titles.devastation.facts import Claim
from game.titles.devastation.flow import State
from game.titles.devastation.moves import Fire, Hold
from game.titles.devastation.odds import Payoff, Solution, exchange, solve
from game.titles.devastation.view import WarView, sample

ORDERS = Search(breadth=3, depth=2)
POSTINGS = Search(breadth=2, depth=1)
SHORTLIST = 12
SHOTS_TRIED = 6
FOLLOW_UP = 0.5  # How far it trusts its plan for the rest of the turn.
REPLY = 0.5  # A rival's best shot may yet be spoilt, or fall on someone else.
MATRIX = True
SILOS = True


def choose(view: WarView, thought: Thought) -> Move:
    survey = CloseSurvey(view, view.turn)
    staff = Staff(survey, ORDERS)
    match view.question:
        case "fire":
            return _shot(view, survey, thought)
        case "move":
            return next_order(staff)
        case "armies_to_move" | "armies_to_sea":
            return armies_to_send(staff, *view.border)
        case "stake":
            return _duel(view, Staff(survey)).stake(thought.rng)
        case "guess":
            return _duel(view, Staff(survey)).guess(thought.rng)
        case "build":
            if not SILOS:
                from game.titles.devastation.bots.gunnery import plain_site

                return plain_site(survey, view.border[0])
            return Silos(survey).best_site(view.border[0])
    return muster(view, Staff(survey, POSTINGS), SHORTLIST)


def _duel(view: WarView, staff: Staff) -> Solution:
    """Against a last defender the stake also sets how many move in, so each is valued by what would follow."""
    source, target = view.border
    armies, survey = view.armies[source], staff.survey
    if view.armies[target] > 1 or not MATRIX:
        return exchange(view.terms, armies)
    planner = staff.planners(source)[0]
    spoils = survey.prize(target) + UNIT + ARMY * survey.hostility[holder_of(view.owner, target)]
    payoffs = {}
    for stake in view.terms.stakes(armies):
        vanguard = min(stake, armies - 1)  # With the whole stack gone, one army walks back.
        onward = together(planner, {target: vanguard, source: armies - vanguard}, frozenset({target}))
        left = planner.plan(source, armies - stake).worth if stake < armies else -survey.ground(source)
        payoffs[stake] = Payoff(spoils + onward, left - ARMY * stake)
    return solve(payoffs, view.terms.guesses)


def _shot(view: WarView, survey: Survey, thought: Thought) -> Fire | Hold:
    """Try the likeliest shots on clones, and fire if one leaves a better turn than holding fire does."""
    seat, silos = view.turn, Silos(survey)
    sites = sites_of(view, seat)
    unfired = {site: 0 if view.round == view.rounds else silos.worth_unfired(site) for site in sites}
    shots = [shot for site in sites for shot in shots_from(survey, site) if shot.worth > 0]
    shots.sort(key=lambda shot: unfired[shot.fire.site] - shot.worth)
    if not shots:
        return Hold()
    state = sample(view, thought.rng)
    worths: dict[Fire | Hold, float] = {Hold(): _prospects(state, survey)}
    for _, fire in shots[: max(1, round(SHOTS_TRIED * thought.effort))]:
        after = state.clone()
        steps.decide(after, fire)
        worths[fire] = _prospects(after, survey) + UNIT * view.missiles[fire.site] - unfired[fire.site]
        if thought.overdue:
            break
    return max(worths, key=worths.__getitem__)


def _prospects(state: State, before: Survey) -> float:
    """The position, with a plan for the rest of the turn, less the shots that rivals have in reply."""
    seat = before.seat
    worth = lead(state, seat, before.hostility)
    if abs(worth) == VICTORY:
        return worth
    for rival in survivors(state):
        if rival != seat and sites_of(state, rival):
            reply = max(shot.worth for shot in best_shots(Survey(state, rival)))
            worth -= REPLY * before.hostility[rival] * max(0, reply)
    if not FOLLOW_UP:
        return worth
    staff = Staff(Survey(state, seat))
    for empire in empires(state.content, state.owner, seat):
        claim = Claim(tuple(empire), income(state.content, empire))
        worth += FOLLOW_UP * max(
            Muster(planner, claim, empire, 4).spend() for planner in staff.planners(empire[0])
        )
    return worth
