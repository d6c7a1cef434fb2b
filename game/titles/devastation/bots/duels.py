"""How often to stake and to guess each number."""

from game.titles.devastation.board import armies_of, holder_of
from game.titles.devastation.bots.campaign import Staff
from game.titles.devastation.bots.orders import divided
from game.titles.devastation.bots.survey import Survey
from game.titles.devastation.odds import Payoff, Solution, exchange, siege, solve
from game.titles.devastation.view import WarView

OVERWHELMING = 12  # Armies enough to be all but sure of a last defender.


def usual_mix(view: WarView) -> Solution:
    """The equilibrium of the duel in hand, with every win worth the same."""
    source, _ = view.border
    return exchange(view.terms, view.armies[source])


def best_mix(view: WarView, survey: Survey) -> Solution:
    """Against a last defender the stake also sets how many move in, so each is valued by what follows.

    The survey is the attacker's, whichever side is choosing.
    """
    source, target = view.border
    if view.armies[target] > 1:
        return usual_mix(view)
    if armies_of(view, holder_of(view.owner, target)) == 1:
        # With a player at stake, only the capture counts.
        return siege(view.terms, min(view.armies[source], OVERWHELMING), 1)
    return solve(last_stand(view, survey), view.terms.guesses)


def last_stand(view: WarView, survey: Survey) -> dict[int, Payoff]:
    """What each stake comes to against a region's last defender."""
    source, target = view.border
    armies, worths = view.armies[source], survey.worths
    planner = Staff(survey).planners(source)[0]
    spoils = survey.prize(target) + worths.unit + survey.kill(target)
    payoffs = {}
    for stake in view.terms.stakes(armies):
        vanguard = min(stake, armies - 1)  # With the whole stack gone, one army walks back.
        onward = divided(planner, source, target, sent=vanguard, kept=armies - vanguard)
        left = planner.plan(source, armies - stake).worth if stake < armies else -survey.rout(source)
        payoffs[stake] = Payoff(spoils + onward, left - worths.army * stake)
    return payoffs
