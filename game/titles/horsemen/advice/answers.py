"""What each answer to each kind of question is worth, against 0 for `done`."""

from collections.abc import Callable, Sequence
from typing import Any

from msgspec.structs import replace

from game.engine.moves import Move
from game.engine.players import Seat
from game.titles.horsemen.advice import blows, prevention
from game.titles.horsemen.advice.appraisal import Appraiser
from game.titles.horsemen.advice.courtesy import trouble
from game.titles.horsemen.advice.decks import Deck
from game.titles.horsemen.advice.ground import Ground, Stance
from game.titles.horsemen.advice.market import Market
from game.titles.horsemen.advice.plans import Planner
from game.titles.horsemen.language.points import quality
from game.titles.horsemen.moves import (
    DONE,
    Buy,
    Gamble,
    PickOption,
    Prevent,
    Pull,
    Push,
    Reveal,
    Take,
    Travel,
)
from game.titles.horsemen.play import planning, reliquary
from game.titles.horsemen.play.asking import Question
from game.titles.horsemen.play.floor import FLOOR_MOVES
from game.titles.horsemen.state import State

BOTHER = 0.01  # Settles ties.
FIRST, LATE, LAST = 1.0, -0.5, -1.0  # Places in the order of a column's icons.
NEVER = -999.0  # For a move that is only a longer way to make another, or that needs more thought than this.


def answers_among(moves: Sequence[Move]) -> list[Move]:
    """Without the moves of the floor, such as powers, which leave the question standing."""
    return [move for move in moves if type(move) not in FLOOR_MOVES]


def answer_worths(state: State, answers: Sequence[Move]) -> list[float]:
    question = state.steps[-1]
    if question.topic in WEIGHED_TOGETHER:
        worths = WEIGHED_TOGETHER[question.topic](state, question, answers)
    else:
        scales, weigh = Appraiser(state), WEIGHERS[question.topic]
        worths = [0.0 if move == DONE else weigh(scales, question, move) for move in answers]
    if state.people and question.seat not in state.people:
        worths = [worth - trouble(state, move) for worth, move in zip(worths, answers, strict=True)]
    return worths


def _preventions(state: State, question: Any, answers: Sequence[Move]) -> list[float]:
    def worth(move: Move) -> float:
        if isinstance(move, Prevent) and not move.how:
            return prevention.gain(state, move.spot)
        return 0 if move == DONE else NEVER

    return list(map(worth, answers))


def _purchases(state: State, question: Any, answers: Sequence[Move]) -> list[float]:
    market = Market(Appraiser(state), question.seat)

    def worth(move: Move) -> float:
        if isinstance(move, Buy) and not move.how:
            return market.buying(state.reliquary[move.place] or "")
        if isinstance(move, Reveal) and not reliquary.on_display(state):
            return market.revealing(must_buy=not question.bought)
        if isinstance(move, Gamble):
            return market.gambling()
        return 0 if move == DONE else NEVER

    return list(map(worth, answers))


def _travels(state: State, question: Question, answers: Sequence[Move]) -> list[float]:
    """The blows that a hero has yet to strike go with them."""
    seat, here = question.seat, state.heroes[question.seat].zone
    scales = Appraiser(state, planner=seat)
    ground, attack_to_come = Ground(scales, seat), state.phase in ("planning", "actions")

    def standing(zone: str) -> float:
        slain = scales.kills_to_come(seat, zone)
        stance = Stance(kills=slain, bonus=-ground.bonus, shields=not attack_to_come)
        worth = ground.outcome(zone, stance)
        ground.hero.zone = zone
        worth += scales.perms("attack", None) * attack_to_come + (zone != here) * scales.journey(seat, here)
        ground.hero.zone = here
        return worth

    staying = standing(here)
    return [standing(move.zone) - staying - BOTHER if isinstance(move, Travel) else 0 for move in answers]


def _recalls(state: State, question: Any, answers: Sequence[Any]) -> list[float]:
    """For the plan to come, if there is one this hour."""
    worths = [0 if move == DONE else BOTHER * quality(state.content, move.card) for move in answers]
    if not will_plan(state, question.seat):
        return worths
    planner = Planner(state, question.seat)
    plan = planner.best()
    gains = (0 if move == DONE else planner.gain_from(move.card, plan) for move in answers)
    return [worth + gain for worth, gain in zip(worths, gains, strict=True)]


def will_plan(state: State, seat: Seat) -> bool:
    return not state.heroes[seat].placed and planning.Plan(seat) in state.steps


def _option(scales: Appraiser, question: Any, move: PickOption) -> float:
    worth = scales.column(question.options[move.index], question.source)
    if question.topic == "offer":
        worth -= scales.column(question.effect.else_, question.source)
    return worth


def _order(scales: Appraiser, question: Any, move: PickOption) -> float:
    """As printed, but gains before costs, and demons pulled in before they are slain."""
    effect, table = question.effects[move.index], scales.table
    zone = table.heroes[question.seat].zone
    if effect.verb in ("move_demons", "move_hero"):
        blows_to_spare = table.demons[zone] < blows.kills(table, question.effects, question.seat, zone)
        return FIRST if blows_to_spare else LATE
    return LAST if effect.harmful else 0


def _shift(scales: Appraiser, question: Any, move: Push | Pull) -> float:
    origin, zone = question.route(scales.state, move)
    return scales.shift(origin, zone, move.count) - BOTHER * move.count


def _amount(scales: Appraiser, question: Any, move: Take) -> float:
    effect, source = question.effect, question.source
    amount = move.count if effect.adds else -move.count
    return scales.icon(effect, source, source.zone, amount) + BOTHER * move.count


def _start(scales: Appraiser, question: Any, move: Travel) -> float:
    state = scales.state
    return BOTHER * (move.zone == state.content.hero[state.heroes[question.seat].id].home)


def _keeping(scales: Appraiser, question: Any, move: Any) -> float:
    return Deck(scales.state, question.seat).keeping(move.card)


def _losing(scales: Appraiser, question: Any, move: Any) -> float:
    return -_keeping(scales, question, move)


def _naming_x(scales: Appraiser, question: Any, move: Take) -> float:
    return scales.column(question.effects, replace(question.source, x=move.count))


def _vision(scales: Appraiser, question: Any, move: Any) -> float:
    return scales.column(scales.state.content.relic[move.card].columns[question.slot], question.source)


WEIGHED_TOGETHER: dict[str, Callable[[State, Any, Sequence[Move]], list[float]]] = {
    "events": _preventions,
    "hunt": _purchases,
    "travel": _travels,
    "recall": _recalls,
}
WEIGHERS: dict[str, Callable[[Appraiser, Any, Any], float]] = {
    "start": _start,
    "either": _option,
    "offer": _option,
    "order": _order,
    "shift": _shift,
    "amount": _amount,
    "seer": _vision,
    "pick": _keeping,
    "cull": _losing,
    "doom": _losing,
    "retrain": lambda scales, question, move: scales.retraining(question.seat, move.old, move.new) - BOTHER,
    "station": lambda scales, question, move: scales.stationing(question.seat, move.follower),
    "x": _naming_x,
    "hero": lambda scales, question, move: scales.for_hero(question.effect, question.source, move.seat),
    "zone": lambda scales, question, move: scales.once(question.effect, question.source, move.zone) + BOTHER,
    "horseman": lambda scales, question, move: scales.ride(move.horseman, question.steps),
}
