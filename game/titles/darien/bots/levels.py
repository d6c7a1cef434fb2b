"""The three levels. They share the routine within an action, and differ in how far they plan."""

import math
from dataclasses import dataclass

from game.ai.bot import Thought
from game.engine import steps
from game.engine.moves import Move
from game.titles.darien.bots import following, routine, worship
from game.titles.darien.bots.appraisal import imagine, standing, worth
from game.titles.darien.bots.imagined import Imagined
from game.titles.darien.bots.outlook import outlook_of
from game.titles.darien.bots.planner import Planner
from game.titles.darien.bots.rehearsal import apart, finish
from game.titles.darien.bots.weights import WEIGHTS
from game.titles.darien.flow import phase
from game.titles.darien.moves import Accept, DayOfPrayer, Decline, Done, EndTurn, Exchange, Follow, Keep, Pass
from game.titles.darien.view import TableView

WHOLE_TURN = 12  # Actions: more than any turn holds.
HOME_IN_CHAOS = 0.3  # The share of a turn's work that is lost when the player's own world is shut.


@dataclass(frozen=True, kw_only=True)
class Level:
    actions: int  # How many it plans ahead.
    width: int = 1  # The plans that it keeps in mind, at effort 1.
    redraws: int = 0  # The cards that it imagines before a Day of Prayer, at effort 1.
    haze: float = 0  # How far it misjudges a useful action, in points.

    def choose(self, view: TableView, thought: Thought) -> Move:
        if view.phase == "lead":
            return self._lead(imagine(view, thought.rng), thought)
        if view.phase == "follow":
            return self._follow(view, thought)
        if view.phase == "day_of_prayer":
            return self._day_of_prayer(view, thought)
        if view.phase == "keep":
            return Keep()
        if view.phase == "act" and view.action == "sail" and self.actions > 1:
            move = self._plan(imagine(view, thought.rng), thought)
        else:
            move = routine.next_move(imagine(view))
        gives_up = isinstance(move, Done | Decline) and view.phase in ("act", "shelter")
        return (_raise_a_fee(view, thought) if gives_up else None) or move

    def _plan(self, state: Imagined, thought: Thought) -> Move:
        widths = [max(1, round(self.width * thought.effort))] * (self.actions - 1)
        values = Planner(state, thought, heeds_others=self.actions > 1).values(widths)
        idle = values.get(EndTurn(), -math.inf)
        useful = [move for move, value in values.items() if value > idle] or [EndTurn()]
        return max(useful, key=lambda move: values[move] + thought.rng.gauss(0, self.haze))

    def _lead(self, state: Imagined, thought: Thought) -> Move:
        """A token that is best left unspent is exchanged, since its silver may help those that remain."""
        move = self._plan(state, thought)
        return Exchange("token") if move == EndTurn() and state.companies[state.first].tokens > 1 else move

    def _follow(self, view: TableView, thought: Thought) -> Move:
        assert view.seat is not None and view.action
        state = imagine(view, thought.rng if view.action == "move" else None)
        gain = following.gain(state, view.seat, view.action)
        misjudged = gain + thought.rng.gauss(0, self.haze)
        return Follow() if gain > 0 and misjudged > following.token_worth(state, view.seat) else Pass()

    def _day_of_prayer(self, view: TableView, thought: Thought) -> Move:
        redraws = round(self.redraws * thought.effort)
        if not redraws:
            return Accept()
        accepted = _turn_after(imagine(view, thought.rng), Accept())
        prayed = sum(_turn_after(imagine(view, thought.rng), DayOfPrayer()) for _ in range(redraws))
        return DayOfPrayer() if prayed / redraws > accepted else Accept()


def _turn_after(state: Imagined, move: Move) -> float:
    """How the 1st player stands once the Horsemen have come, with the work that the turn leaves open."""
    seat = state.first
    steps.decide(state, move)
    while phase(state) != "lead":
        steps.decide(state, routine.next_move(state))
    shut = bool(state.worlds[state.governed_by(seat)].horseman)
    return standing(state, seat) + state.companies[seat].tokens * WEIGHTS.token * (1 - HOME_IN_CHAOS * shut)


def _raise_a_fee(view: TableView, thought: Thought) -> Move | None:
    """An exchange that lets a player with no silver pay for something worth more than it loses."""
    seat = view.seat
    if seat is None or view.companies[seat].silver:
        return None
    state = imagine(view, thought.rng)
    outlook = outlook_of(state, seat)
    cheapest = worship.cheapest_exchange(state.companies[seat], outlook)
    if cheapest is None:
        return None
    if view.phase == "shelter":
        return cheapest.move
    after, luck, idle = finish(routine.tried(apart(state), cheapest.move))
    return (
        None if idle or worth(after, seat, outlook) + luck <= worth(state, seat, outlook) else cheapest.move
    )


EASY = Level(actions=1, haze=2.5)
NORMAL = Level(actions=3, width=2, redraws=2)
HARD = Level(actions=WHOLE_TURN, width=8, redraws=8)
