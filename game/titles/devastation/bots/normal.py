"""The normal bot: short plans for each stack, every shot scored, and the duel's equilibrium."""

from game.ai.bot import Thought
from game.engine.moves import Move
from game.titles.devastation.bots.campaign import Search, Staff
from game.titles.devastation.bots.duels import usual_mix
from game.titles.devastation.bots.gunnery import Shot, best_shots, plain_site, units_wanted
from game.titles.devastation.bots.muster import muster
from game.titles.devastation.bots.orders import armies_to_send, next_order
from game.titles.devastation.bots.survey import Survey
from game.titles.devastation.moves import Fire, Hold
from game.titles.devastation.view import WarView

ORDERS = Search(breadth=3, depth=1)
PATIENCE = 4.0  # What a shot must gain on top, if its missile could still grow to a cleaner one.


def choose(view: WarView, thought: Thought) -> Move:
    if view.question in ("stake", "guess"):
        duel = usual_mix(view)
        return duel.stake(thought.rng) if view.question == "stake" else duel.guess(thought.rng)
    return open_choice(view)


def open_choice(view: WarView) -> Move:
    """Any decision outside the duel, where there is nothing to hide and so no need of chance."""
    survey = Survey(view, view.turn)
    match view.question:
        case "fire":
            return _shot(view, survey)
        case "move":
            return next_order(Staff(survey, ORDERS))
        case "armies_to_move" | "armies_to_sea":
            return armies_to_send(Staff(survey, ORDERS), *view.border)
        case "build":
            return plain_site(survey, view.border[0])
    return muster(view, Staff(survey))


def _shot(view: WarView, survey: Survey) -> Fire | Hold:
    def margin(shot: Shot) -> float:
        """A missile is worth keeping only if there will be a later turn."""
        if view.round == view.rounds:
            return shot.worth
        growing = units_wanted(survey, shot.fire.site) > 0
        return shot.worth - survey.worths.unit - (PATIENCE if growing else 0)

    best = max(best_shots(survey), key=margin)
    return best.fire if margin(best) > 0 else Hold()
