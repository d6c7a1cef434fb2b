"""The three levels. They share the routine within an action, and differ in foresight and in experience."""

import math
import random
from dataclasses import dataclass
from statistics import fmean

from game.ai.bot import Thought
from game.engine import steps
from game.engine.moves import Move
from game.engine.players import Seat
from game.titles.darien.bots import following, routine, worship
from game.titles.darien.bots.appraisal import imagine, standing, worth
from game.titles.darien.bots.imagined import Imagined
from game.titles.darien.bots.outlook import outlook_of
from game.titles.darien.bots.planner import HeedfulPlanner, Planner, TablePlanner
from game.titles.darien.bots.rehearsal import apart, finish, rehearse
from game.titles.darien.bots.weights import NOVICE, PRACTISED, SEASONED, Weights
from game.titles.darien.content.terms import Action
from game.titles.darien.flow import phase
from game.titles.darien.moves import Accept, DayOfPrayer, Decline, Done, EndTurn, Exchange, Follow, Keep, Pass
from game.titles.darien.view import TableView

WHOLE_TURN = 12  # Actions: more than any turn holds.
HOME_IN_CHAOS = 0.3  # The share of a turn's work that is lost when the player's own world is shut.
WEIGHED = (("act", "build"), ("act", "embark"), ("banish", "pray"))  # Where every answer is worth a try.
CROWD = 3  # Players.
FEWEST = 2  # A low effort takes no budget below this.


def budget(at_full_effort: int, thought: Thought) -> int:
    return thought.scaled(at_full_effort, least=min(FEWEST, at_full_effort))


@dataclass(frozen=True, kw_only=True)
class Level:
    weights: Weights
    crowded_weights: Weights | None = None  # If it has others for a crowded table.
    planner: type[Planner]
    actions: int  # How many it plans ahead.
    width: int = 1  # The plans that it keeps in mind, at effort 1.
    samples: int = 1  # The layouts of the unseen tiles that it plans on, at effort 1.
    redraws: int = 0  # The cards that it imagines before a Day of Prayer, at effort 1.
    thorough: bool = False  # It foresees the 1st player's leads, and minds the others within its own actions.
    haze: float = 0  # How far it misjudges a useful action, in points.

    def choose(self, view: TableView, thought: Thought) -> Move:
        if view.phase == "lead":
            return self._lead(view, thought)
        if view.phase == "follow":
            return self._follow(view, thought)
        if view.phase == "day_of_prayer":
            return self._day_of_prayer(view, thought)
        if view.phase == "keep":
            return Keep()
        if view.phase == "act" and view.action == "sail" and self.actions > 1:
            move = self._plan(view, thought)
        elif self.thorough and (view.phase, view.action) in WEIGHED:
            move = self._weigh(view)
        else:
            move = routine.next_move(self.imagine(view))
        gives_up = isinstance(move, Done | Decline) and view.phase in ("act", "shelter")
        return (self._raise_a_fee(view, thought) if gives_up else None) or move

    def imagine(self, view: TableView, rng: random.Random | None = None) -> Imagined:
        special = self.crowded_weights if view.players >= CROWD else None
        return imagine(view, special or self.weights, rng)

    def imagined(self, view: TableView, thought: Thought) -> list[Imagined]:
        return [self.imagine(view, thought.rng) for _ in range(thought.scaled(self.samples))]

    def _plan(self, view: TableView, thought: Thought) -> Move:
        width = budget(self.width, thought)
        tried = [
            self.planner(state, thought).regrets(self.actions, width)
            for state in self.imagined(view, thought)
        ]
        regrets = {move: fmean(each[move] for each in tried if move in each) for move in tried[0]}
        idle = regrets.get(EndTurn(), math.inf)
        useful = [move for move, regret in regrets.items() if regret < idle] or [EndTurn()]
        return min(useful, key=lambda move: regrets[move] + thought.rng.gauss(0, self.haze))

    def _lead(self, view: TableView, thought: Thought) -> Move:
        """A token that is best left unspent is exchanged, since its silver may help those that remain."""
        move = self._plan(view, thought)
        return Exchange("token") if move == EndTurn() and view.companies[view.first].tokens > 1 else move

    def _weigh(self, view: TableView) -> Move:
        """Every answer is played out, and judged by what it does to the others as well."""
        state = self.imagine(view)
        answers = [move for move in view.moves if not isinstance(move, Exchange)]
        return max(reversed(answers), key=lambda move: standing_after(state, move))

    def _follow(self, view: TableView, thought: Thought) -> Move:
        seat, action = view.seat, view.action
        assert seat is not None and action
        states = self.imagined(view, thought)
        gain = fmean(following.gain(state, seat, action) for state in states)
        misjudged = gain + thought.rng.gauss(0, self.haze)
        if gain <= 0 or misjudged <= following.spare_token(states[0], seat):
            return Pass()
        return Follow() if misjudged > self.token_worth(states[0], seat, action, thought) else Pass()

    def token_worth(self, state: Imagined, seat: Seat, action: Action, thought: Thought) -> float:
        """What a follower would give up later in the turn, by spending a token on this action."""
        tokens = state.companies[seat].tokens
        if not self.thorough or state.companies[state.first].tokens < tokens:
            return following.token_worth(state, seat)
        plan = Planner(rehearse(state, seat, action).state, thought).best(WHOLE_TURN, width=1)
        return following.worth_of_waiting(state, seat, plan.leads)

    def _day_of_prayer(self, view: TableView, thought: Thought) -> Move:
        if not self.redraws:
            return Accept()
        return max((Accept(), DayOfPrayer()), key=lambda move: self.turn_after(view, move, thought))

    def turn_after(self, view: TableView, move: Move, thought: Thought) -> float:
        """How the 1st player stands once the Horsemen have come, with the work that the turn leaves open."""
        draws = budget(self.redraws, thought) if move == DayOfPrayer() else 1
        return fmean(_turn_after(self.imagine(view, thought.rng), move) for _ in range(draws))

    def _raise_a_fee(self, view: TableView, thought: Thought) -> Move | None:
        """An exchange that lets a player with no silver pay for something worth more than it loses."""
        seat = view.seat
        if seat is None or view.companies[seat].silver:
            return None
        state = self.imagine(view, thought.rng)
        outlook = outlook_of(state, seat)
        cheapest = worship.cheapest_exchange(state.companies[seat], outlook)
        if cheapest is None:
            return None
        if view.phase == "shelter":
            return cheapest.move
        after, luck, idle = finish(routine.tried(apart(state), cheapest.move))
        gains = not idle and worth(after, seat, outlook) + luck > worth(state, seat, outlook)
        return cheapest.move if gains else None


def standing_after(state: Imagined, move: Move) -> float:
    """How the player to act stands after a move, once the routine has seen its action or question out."""
    seat = steps.to_act(state)
    assert seat is not None
    if phase(state) != "act":
        return standing(routine.settled(state, move), seat)
    after, luck, _ = finish(apart(state), (move,))
    return standing(after, seat) + luck


def _turn_after(state: Imagined, move: Move) -> float:
    seat = state.first
    steps.decide(state, move)
    while phase(state) != "lead":
        steps.decide(state, Accept() if phase(state) == "day_of_prayer" else routine.next_move(state))
    shut = bool(state.worlds[state.governed_by(seat)].horseman)
    work = state.companies[seat].tokens * state.weights.token * (1 - HOME_IN_CHAOS * shut)
    return standing(state, seat) + work


EASY = Level(weights=NOVICE, planner=Planner, actions=1, haze=2.5)
NORMAL = Level(weights=PRACTISED, planner=HeedfulPlanner, actions=3, width=2, redraws=2)
HARD = Level(
    weights=PRACTISED,
    crowded_weights=SEASONED,
    planner=TablePlanner,
    actions=WHOLE_TURN,
    width=16,
    samples=2,
    redraws=12,
    thorough=True,
)
