"""The easy bot: a beginner who grabs what is next door, and never fires at a cost to itself."""

import random
from itertools import combinations

from game.ai.bot import Thought
from game.ai.picking import best_above, preferring
from game.engine.moves import Move
from game.titles.devastation.blast import chain, devastated
from game.titles.devastation.board import stacks_of
from game.titles.devastation.bots.duels import usual_mix
from game.titles.devastation.bots.survey import Survey
from game.titles.devastation.duel import Terms
from game.titles.devastation.map import RegionId
from game.titles.devastation.moves import Attack, Build, End, Fire, Forfeit, Guess, Hold, March, Place, Recall
from game.titles.devastation.view import WarView

LARGEST_BATCH = 6  # It spreads a large claim about, a die's worth at a time.


def choose(view: WarView, thought: Thought) -> Move:
    rng = thought.rng
    match view.question:
        case "fire":
            return _harmless_shot(view)
        case "place":
            places = [move for move in view.moves if isinstance(move, Place)]
            return rng.choice(preferring(places, lambda move: _has_room(view, move.region)))
        case "armies_to_place":
            return view.moves[:LARGEST_BATCH][-1]
        case "recall":
            idle = [region for region in stacks_of(view, view.turn) if not _has_room(view, region)]
            return Recall(max(idle, key=view.armies.__getitem__)) if idle else Forfeit()
        case "move":
            return _grab(view, rng)
        case "stake":
            return rng.choice(view.moves)
        case "guess":
            return _even_guess(view, rng)
        case "build":
            builds = [move for move in view.moves if isinstance(move, Build)]
            return max(builds, key=lambda build: view.missiles.get(build.region, 0))
    return view.moves[-1]  # As many armies as it may.


def _has_room(view: WarView, region: RegionId) -> bool:
    return any(view.owner[other] != view.turn for other in view.content.map.neighbours[region])


def _harmless_shot(view: WarView) -> Fire | Hold:
    """The one that kills the most."""
    kills: dict[Fire, float] = {}
    for move in view.moves:
        if isinstance(move, Fire):
            regions = devastated(view, chain(view, move.site, move.target))
            if all(view.owner[region] != view.turn for region in regions):
                kills[move] = sum(view.armies[region] for region in regions)
    return best_above(0, kills) or Hold()


def _grab(view: WarView, rng: random.Random) -> March | Attack | End:
    """The richest region within reach, whether empty or outnumbered. It reconstructs last of all."""
    survey = Survey(view, view.turn)
    orders = [move for move in view.moves if isinstance(move, March | Attack) and _looks_safe(view, move)]
    rng.shuffle(orders)
    if not orders:
        return End()
    return max(orders, key=lambda order: (order.target not in view.radioactive, survey.ground(order.target)))


def _looks_safe(view: WarView, order: March | Attack) -> bool:
    if isinstance(order, March) or view.content.map.terrain[order.target] == "sea":
        return True
    armies = view.armies[order.source]
    hopeless = Terms.of(view.content, order.source, order.target).hopeless(armies)
    return armies > view.armies[order.target] and not hopeless


def _even_guess(view: WarView, rng: random.Random) -> Guess:
    terms, armies = view.terms, view.armies[view.border[0]]
    if terms.hopeless(armies):
        return usual_mix(view).guess(rng)
    return Guess(*rng.choice(list(combinations(terms.stakes(armies), terms.guesses))))
