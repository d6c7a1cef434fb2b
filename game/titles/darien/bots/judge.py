"""What a legal move is worth in points, as the hard bot sees it: for the review of a game."""

from collections.abc import Sequence
from statistics import fmean

from game.ai.bot import Thought
from game.engine.moves import Move
from game.engine.players import Seat
from game.titles.darien.bots import following, routine
from game.titles.darien.bots.appraisal import standing
from game.titles.darien.bots.imagined import Imagined
from game.titles.darien.bots.levels import HARD, WHOLE_TURN, budget, standing_after
from game.titles.darien.bots.planner import TablePlanner
from game.titles.darien.bots.rehearsal import apart, begun, rehearse
from game.titles.darien.content.terms import Action
from game.titles.darien.exchanges import exchange
from game.titles.darien.moves import Done, EndTurn, Exchange, Follow, Keep, Lead, Pass
from game.titles.darien.turn import ACTION_OF
from game.titles.darien.view import TableView

WALKS = 16  # The layouts on which a Scot's move is tried, since it may turn up a tile.
WIDTH = 4  # The plans kept in mind for the rest of a turn.


def worths(view: TableView, moves: Sequence[Move], thought: Thought) -> list[float]:
    """Every move is tried on the same samples, and followed by the bot's own play."""
    if view.phase == "day_of_prayer":
        return [HARD.turn_after(view, move, thought) for move in moves]
    if view.phase == "act" and view.action == "move":
        states = [HARD.imagine(view, thought.rng) for _ in range(budget(WALKS, thought))]
    else:
        states = HARD.imagined(view, thought)
    return [fmean(_worth(view, state, move, thought) for state in states) for move in moves]


def _worth(view: TableView, state: Imagined, move: Move, thought: Thought) -> float:
    seat, action = view.seat, view.action
    assert seat is not None
    if view.phase == "lead" or (view.phase, action) == ("act", "sail"):
        return _leading(state, move, thought)
    if view.phase == "follow" and action:
        return _following(state, seat, action, move, thought)
    if view.phase == "keep":
        return _keeping(state, seat, move)
    return standing_after(state, move) - _token_given_up(state, seat, move)


def _token_given_up(state: Imagined, seat: Seat, move: Move) -> float:
    """An appraisal leaves out tokens, so one that is exchanged is charged for here."""
    if move != Exchange("token"):
        return 0
    return state.weights.token if seat == state.first else following.token_worth(state, seat)


def _leading(state: Imagined, move: Move, thought: Thought) -> float:
    """Whatever the move, the plan after it stops with as many tokens left, which count as spare."""
    seat, after = state.first, _after_leading(state, move)
    tokens, spare = state.companies[seat].tokens, following.spare_token(state, seat)
    if isinstance(move, EndTurn):
        return standing(after, seat) + tokens * spare
    unplanned = max(0, tokens + bool(state.task) - budget(WHOLE_TURN, thought))
    actions = after.companies[seat].tokens + bool(after.task) - unplanned
    if not actions:
        return standing(after, seat) + unplanned * spare
    plan = TablePlanner(after, thought).best(actions, thought.scaled(WIDTH))
    return plan.worth + unplanned * spare


def _after_leading(state: Imagined, move: Move) -> Imagined:
    seat, after = state.first, apart(state)
    match move:
        case Lead():
            return begun(state, seat, ACTION_OF[move])
        case EndTurn():
            after.companies[seat].tokens = 0
        case Exchange():
            exchange(after, seat, move, [])
        case Done():
            after.task = None
        case _:
            routine.carry_out(after, move)
    return after


def _following(state: Imagined, seat: Seat, action: Action, move: Move, thought: Thought) -> float:
    if isinstance(move, Pass):
        return standing(state, seat)
    if isinstance(move, Exchange):
        after = state.clone()
        exchange(after, seat, move, [])
        answers = (Follow(), Pass()) if after.companies[seat].tokens else (Pass(),)
        best = max(_following(after, seat, action, answer, thought) for answer in answers)
        return best - _token_given_up(state, seat, move)
    after, luck, _ = rehearse(state, seat, action)
    return standing(after, seat) + luck - HARD.token_worth(state, seat, action, thought)


def _keeping(state: Imagined, seat: Seat, move: Move) -> float:
    after = state.clone()
    if not isinstance(move, Keep):
        exchange(after, seat, move if isinstance(move, Exchange) else Exchange("token"), [])
    return standing(after, seat) + after.companies[seat].tokens * following.spare_token(state, seat)
