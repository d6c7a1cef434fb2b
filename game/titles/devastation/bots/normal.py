"""The normal bot: short plans for each stack, every shot scored, and the duel's equilibrium."""

from game.ai.bot import Thought
from game.engine.moves import Move
from game.titles.devastation.bots.appraisal import UNIT
from game.titles.devastation.bots.campaign import Staff
from game.titles.devastation.bots.gunnery import Shot, best_shots, plain_site, units_wanted
from game.titles.devastation.bots.muster import muster
from game.titles.devastation.bots.orders import armies_to_send, next_order
from game.titles.devastation.bots.survey import Survey
from game.titles.devastation.moves import Fire, Hold
from game.titles.devastation.odds import exchange
from game.titles.devastation.view import WarView

KEEP = 4.0


def choose(view: WarView, thought: Thought) -> Move:
    if view.question in ("stake", "guess"):
        duel = exchange(view.terms, view.armies[view.border[0]])
        return duel.stake(thought.rng) if view.question == "stake" else duel.guess(thought.rng)
    return open_choice(view)


def open_choice(view: WarView) -> Move:
    """Any decision outside the duel, where there is nothing to hide and so no need of chance."""
    survey = Survey(view, view.turn)
    if view.question == "fire":
        return _shot(view, survey)
    if view.question == "build":
        return plain_site(survey, view.border[0])
    staff = Staff(survey, breadth=3, foresight=1)
    if view.phase == "income":
        return muster(view, Staff(survey))
    return next_order(staff) if view.question == "move" else armies_to_send(staff, *view.border)


def _shot(view: WarView, survey: Survey) -> Fire | Hold:
    def margin(shot: Shot) -> float:
        """A missile that is still growing is worth keeping, unless there will be no later turn."""
        site = shot.fire.site
        if view.round == view.rounds:
            return shot.worth
        return shot.worth - (KEEP + UNIT if units_wanted(survey, site) > 0 else UNIT)

    best = max(best_shots(survey), key=margin)
    return best.fire if margin(best) > 0 else Hold()
