"""The hard bot: wider plans on a closer reading of the board, and shots judged by the turn that follows."""

from game.ai.bot import Thought
from game.engine.moves import Move
from game.titles.devastation.bots.campaign import Search, Staff
from game.titles.devastation.bots.duels import best_mix
from game.titles.devastation.bots.firing import best_shot
from game.titles.devastation.bots.muster import muster
from game.titles.devastation.bots.orders import armies_to_send, next_order
from game.titles.devastation.bots.silos import Silos
from game.titles.devastation.bots.survey import CloseSurvey
from game.titles.devastation.view import WarView

ORDERS = Search(breadth=3, depth=2)
POSTINGS = Search(breadth=2, depth=1)
WIDE_SHORTLIST = 12  # Regions that it thinks of placing on.


def choose(view: WarView, thought: Thought) -> Move:
    survey = CloseSurvey(view, view.turn)
    match view.question:
        case "fire":
            return best_shot(view, survey, thought)
        case "move":
            return next_order(Staff(survey, ORDERS))
        case "armies_to_move" | "armies_to_sea":
            return armies_to_send(Staff(survey, ORDERS), *view.border)
        case "stake":
            return best_mix(view, survey).stake(thought.rng)
        case "guess":
            return best_mix(view, survey).guess(thought.rng)
        case "build":
            return Silos(survey).best_site(view.border[0])
    return muster(view, Staff(survey, POSTINGS), WIDE_SHORTLIST)
