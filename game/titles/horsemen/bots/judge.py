"""What each legal move is worth, in followers, for a review. It only estimates, so no luck enters it."""

from collections.abc import Sequence

from game.ai.bot import Thought
from game.engine.moves import Move
from game.titles.horsemen.advice import prevention, rites
from game.titles.horsemen.advice.answers import answer_worths, answers_among
from game.titles.horsemen.advice.appraisal import Appraiser
from game.titles.horsemen.advice.dues import USUAL_FOLLOWER
from game.titles.horsemen.advice.market import Market
from game.titles.horsemen.advice.plans import Plan, Planner
from game.titles.horsemen.bots import powers
from game.titles.horsemen.bots.moments import timely
from game.titles.horsemen.moves import (
    DONE,
    Allow,
    Assign,
    Buy,
    Finale,
    Levy,
    Place,
    Prepare,
    Prevent,
    Reveal,
    Travel,
    Upkeep,
)
from game.titles.horsemen.play import turns
from game.titles.horsemen.state import State
from game.titles.horsemen.view import TableView, visible_state

THE_GAME = 60.0  # In points. No one decision is held to cost more.


def worths(view: TableView, moves: Sequence[Move], thought: Thought) -> list[float]:
    """The best legal move is worth 0, and the others less."""
    found = _points(visible_state(view), view.moves)
    best = max(found.values())
    return [max(found[move] - best, -THE_GAME) / USUAL_FOLLOWER for move in moves]


def _points(state: State, moves: Sequence[Move]) -> dict[Move, float]:
    """A move of the floor leaves the question standing, so it adds to the best answer."""
    answers = answers_among(moves)
    weigh = WEIGHERS.get(state.steps[-1].topic, answer_worths)
    found = dict(zip(answers, weigh(state, answers), strict=True))
    best, in_time = max(found.values()), timely(state, moves)
    gains = {move: gain if move in in_time else min(0, gain) for gain, move in powers.weighed(state, moves)}
    for move in moves:
        if isinstance(move, Prepare | Finale):
            found[move] = best + _ritual(state)
        elif move not in found:
            found[move] = best + gains.get(move, 0)
    return found


def _ritual(state: State) -> float:
    """Until the last chance it can wait, and only paying without the followers is a fault."""
    if rites.is_last_chance(state):
        return THE_GAME
    return 0 if rites.is_due(state) else Appraiser(state).purse.lacking(None, rites.lacking(state))


def _alike(state: State, answers: Sequence[Move]) -> list[float]:
    return [0] * len(answers)


def _plans(state: State, answers: Sequence[Move]) -> list[float]:
    """Each move is worth the best plan that it is a part of."""
    plans = Planner(state, state.steps[-1].seat).plans()

    def worth(move: Move) -> float:
        fitting = (plan for plan in plans if _is_part_of(plan, move))
        return next(fitting, plans[len(plans) // 2]).worth  # A large hand's weakest relics are in no plan.

    return list(map(worth, answers))


def _is_part_of(plan: Plan, move: Move) -> bool:
    match move:
        case Upkeep():
            return True
        case Place():
            return (move.card, move.slot) in plan.placement
        case Travel():
            return plan.zone == move.zone
    return plan.stays


def _preventions(state: State, answers: Sequence[Move]) -> list[float]:
    """Preventing one event leaves the others open, and any other answer closes them all."""
    spots = {move.spot for move in answers if isinstance(move, Prevent)}
    gains = {spot: prevention.gain(state, spot) for spot in spots}
    best = max([0, *gains.values()])
    worths = {spot: gain if gain < 0 else best for spot, gain in gains.items()}
    return [worths[move.spot] if isinstance(move, Prevent) else 0 for move in answers]


def _purchases(state: State, answers: Sequence[Move]) -> list[float]:
    hunt = state.steps[-1]
    market = Market(Appraiser(state), hunt.seat)

    def worth(move: Move) -> float:
        if isinstance(move, Buy):
            return market.buying(state.reliquary[move.place] or "")
        if isinstance(move, Reveal):
            return market.revealing(must_buy=not hunt.bought)
        return 0 if move == DONE else market.gambling()

    return list(map(worth, answers))


def _shares(state: State, answers: Sequence[Move]) -> list[float]:
    """Each move is worth the split that the sheet would then show."""
    scales, sheet = Appraiser(state), state.steps[-1]

    def worth(move: Move) -> float:
        after = state.clone()
        if isinstance(move, Assign | Levy):
            after.steps.pop().resolve(after, move, [])
        held: dict[tuple[str, int], int] = {}
        for share in after.steps[-1].split(after):
            sign = 1 if sheet.gain != (share.stock == "corruption") else -1
            held[share.stock, share.seat] = held.get((share.stock, share.seat), 0) + sign * share.count
        levy = scales.tokens(move.stock, move.zone, -1) if isinstance(move, Levy) else 0
        return levy + sum(
            count if stock == "draw" else scales.stock(stock, seat, count)
            for (stock, seat), count in held.items()
        )

    return list(map(worth, answers))


def _leave(state: State, answers: Sequence[Move]) -> list[float]:
    """Allowing a bot's move is worth that move, against the best that it could make without asking."""
    before = state.clone()
    wanted = before.steps.pop().wanted
    unasked = [move for move in turns.legal_moves(before) if turns.must_ask(before, move) is None]
    before.people = ()
    found = _points(before, [*unasked, wanted])

    def worth(move: Move) -> float:
        return found[wanted] if isinstance(move, Allow) else max(found[each] for each in unasked)

    return list(map(worth, answers))


WEIGHERS = {
    "plan": _plans,
    "events": _preventions,
    "hunt": _purchases,
    "sheet": _shares,
    "request": _leave,
    **dict.fromkeys(("floor", "relics", "order"), _alike),
}
