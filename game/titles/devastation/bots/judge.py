"""What moves are worth to a review, in armies.

A turn is many decisions in any order, so a move is compared with the best use of the same missile, stack or
claim. To do first what could have been done second then costs nothing.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from typing import Any, TypeAlias

from game.ai.bot import Thought
from game.engine.moves import Move
from game.titles.devastation.board import armies_of, empire_of, holder_of, stacks_of
from game.titles.devastation.bots.appraisal import SHARP, Worths
from game.titles.devastation.bots.campaign import Planner, Staff
from game.titles.devastation.bots.duels import last_stand, usual_mix
from game.titles.devastation.bots.gunnery import blast_of, shot_worth
from game.titles.devastation.bots.muster import ROUGH_SHORTLIST, Muster, batches_of, recall_loss, recallable
from game.titles.devastation.bots.orders import divided, largest_first, planner_for, together
from game.titles.devastation.bots.silos import Silos, worths_unfired
from game.titles.devastation.bots.survey import CloseSurvey, Survey
from game.titles.devastation.facts import Claim, Question
from game.titles.devastation.map import RegionId
from game.titles.devastation.moves import Armies, Attack, End, Fire, Forfeit, Hold, March, Place, Recall
from game.titles.devastation.odds import WORTH_OF_A_WIN, solve
from game.titles.devastation.phases.income import claim_for
from game.titles.devastation.view import WarView

Price: TypeAlias = Callable[[Any], float]  # Of a move.

AMPLE = 20  # A stack's plans hardly grow beyond this many armies.


class Audit(CloseSurvey):
    """Hard's reading of the board, with each thing at its face value, in armies.

    Hard's own worths are tuned to win: they slight armies and overrate harm, so they would inflate a cost.
    """

    worths = Worths(army=1, unit=WORTH_OF_A_WIN - 1, foothold=SHARP.foothold, harm=1)


def worths(view: WarView, moves: Sequence[Move], thought: Thought) -> list[float]:
    price = PRICES[view.question](view, Audit(view, view.turn))
    return [price(move) for move in moves]


def _shots(view: WarView, survey: Survey) -> Price:
    unfired = worths_unfired(view, survey)
    fires = [move for move in view.moves if isinstance(move, Fire)]
    gains = {fire: _gain_from(survey, fire, unfired[fire.site]) for fire in fires}
    best = dict.fromkeys(unfired, 0.0)
    for fire, gain in gains.items():
        best[fire.site] = max(best[fire.site], gain)
    return lambda move: -max(best.values()) if isinstance(move, Hold) else gains[move] - best[move.site]


def _gain_from(survey: Survey, fire: Fire, unfired: float) -> float:
    """To lose the war is to lose all that one has, and to win it is to take all that the rivals have."""
    regions, left = blast_of(survey.board, fire)
    ruins = [survey.ruin(region) for region in regions]
    if survey.seat not in left:
        return sum(ruin for ruin in ruins if ruin < 0) - unfired
    if left == [survey.seat]:
        return sum(ruin for ruin in ruins if ruin > 0)
    return shot_worth(survey, fire) - unfired


def _musters(view: WarView, survey: Survey) -> Price:
    """Armies should gain at least the going rate: what each adds when the whole claim is well placed."""
    staff = Staff(survey)

    @cache
    def courses(claim: Claim) -> tuple[list[Muster], float]:
        planners = staff.planners(claim.regions[0])
        trials = [Muster(planner, claim, claim.regions, ROUGH_SHORTLIST) for planner in planners]
        rate = max(trial.going_rate() for trial in trials)
        return [Muster(planner, claim, (), 0) for planner in planners], rate

    def placed(region: RegionId, counts: Sequence[int] = ()) -> Iterator[float]:
        claim = claim_for(view.claims, region)
        assert claim is not None
        musters, rate = courses(claim)
        for count in counts or batches_of(claim.armies):
            yield min(0, max(muster.gain(region, count) for muster in musters) - rate * count)

    def recalled(region: RegionId, count: int) -> float:
        _, rate = courses(max(view.claims, key=lambda claim: claim.armies))
        return rate * count - recall_loss(staff, region, count)

    def price(move: Place | Recall | Forfeit | Armies) -> float:
        match move:
            case Place():
                return max(placed(move.region))
            case Recall():
                return min(0, recalled(move.region, 1))
            case Armies() if view.target:
                return max(placed(view.target, [move.count]))
            case Armies() if view.source:
                return min(0, recalled(view.source, move.count))
        return -max(0, *(recalled(stack, recallable(view, stack)) for stack in stacks_of(view, view.turn)))

    return price


def _orders(view: WarView, survey: Survey) -> Price:
    """Besides its own stack's plans, an order commits its empire to fighting or to reconstructing."""
    staff, stacks = Staff(survey), largest_first(view, stacks_of(view, view.turn))
    empire = {stack: frozenset(empire_of(view.content, view.owner, stack)) for stack in stacks}

    @cache
    def hopes(members: frozenset[RegionId]) -> dict[Planner, float]:
        armies = {stack: view.armies[stack] for stack in stacks if stack in members}
        return {planner: together(planner, armies) for planner in staff.planners(next(iter(armies)))}

    @cache
    def openings(planner: Planner, source: RegionId) -> dict[RegionId, float]:
        return planner.openings(source, view.armies[source])

    def price(move: March | Attack | End) -> float:
        if isinstance(move, End):
            return -sum(max(hopes(members).values()) for members in dict.fromkeys(empire.values()))
        courses, prices = hopes(empire[move.source]), []
        for planner, hope in courses.items():
            if move.target in (own := openings(planner, move.source)):
                prices.append(own[move.target] - max(0, *own.values()) + hope - max(courses.values()))
        return max(prices)

    return price


def _divisions(view: WarView, survey: Survey) -> Price:
    source, target = view.border
    planner = planner_for(Staff(survey), source, target)

    @cache
    def worth(sent: int, kept: int) -> float:
        return divided(planner, source, target, sent=sent, kept=kept)

    return lambda move: worth(min(AMPLE, move.count), min(AMPLE, view.armies[source] - move.count))


def _stakes(view: WarView, survey: Survey) -> Price:
    """Against a defender who guesses at the equilibrium."""
    _, target = view.border
    if view.armies[target] == 1 and armies_of(view, holder_of(view.owner, target)) > 1:
        payoffs = last_stand(view, survey)
        cover = solve(payoffs, view.terms.guesses).cover
        return lambda move: payoffs[move.armies].missed - cover[move.armies] * payoffs[move.armies].swing
    cover = usual_mix(view).cover
    return lambda move: -cover[move.armies] * (WORTH_OF_A_WIN + move.armies)


def _guesses(view: WarView, survey: Survey) -> Price:
    """Against the usual mix, every possible stake is as good a guess as any other."""
    mix = usual_mix(view).stakes
    catch = {stake: chance * (WORTH_OF_A_WIN + stake) for stake, chance in mix.items()}
    return lambda move: sum(catch.get(number, 0) for number in move.numbers)


def _sites(view: WarView, survey: Survey) -> Price:
    silos = Silos(survey)
    return lambda move: silos.gain_a_unit(move.region)


PRICES: dict[Question | None, Callable[[WarView, Survey], Price]] = {
    "fire": _shots,
    "place": _musters,
    "armies_to_place": _musters,
    "recall": _musters,
    "armies_to_recall": _musters,
    "move": _orders,
    "armies_to_move": _divisions,
    "armies_to_sea": _divisions,
    "stake": _stakes,
    "guess": _guesses,
    "build": _sites,
}
