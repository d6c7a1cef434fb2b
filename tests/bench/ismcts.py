"""OpenSpiel's Python ISMCTS bot at Apocalypse, through an adapter to our own engine.

It is given every help that its design allows: unchecked rollouts, our sampler (which heeds voids and mixes
in the cards set aside), and a search that ends with the round and is scored in points, where a won or lost
game would tell it far less. Only its rollout moves are random, as in OpenSpiel's own evaluator.
"""

import random

import numpy
import pyspiel
from open_spiel.python.algorithms.ismcts import ISMCTSBot

from game.engine import steps
from game.titles.apocalypse import rules
from game.titles.apocalypse.view import Sampler

PLAYERS = 4
POINTS_AT_STAKE = 50  # A round's lead is divided by this, to bring it near the range -1 to 1.
EXPLORATION = 0.8  # The best of those tried from 0.3 to 2, in single rounds against normal bots.

GAME_TYPE = pyspiel.GameType(
    short_name="apocalypse_round",
    long_name="A round of Apocalypse",
    dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
    chance_mode=pyspiel.GameType.ChanceMode.SAMPLED_STOCHASTIC,
    information=pyspiel.GameType.Information.IMPERFECT_INFORMATION,
    utility=pyspiel.GameType.Utility.ZERO_SUM,
    reward_model=pyspiel.GameType.RewardModel.TERMINAL,
    max_num_players=PLAYERS,
    min_num_players=PLAYERS,
    provides_information_state_string=True,
    provides_information_state_tensor=False,
    provides_observation_string=False,
    provides_observation_tensor=False,
)
GAME_INFO = pyspiel.GameInfo(
    num_distinct_actions=16,  # An action is a place in the list of legal moves.
    max_chance_outcomes=0,
    num_players=PLAYERS,
    min_utility=-6,
    max_utility=6,
    utility_sum=0,
    max_game_length=200,
)
GAME = pyspiel.Game(GAME_TYPE, GAME_INFO, {})


class Round(pyspiel.State):
    """The rest of a round, in one deal that fits a view. Its methods are called with no trip through C++."""

    def __init__(self, view, sampler, rng):
        super().__init__(GAME)
        self._view, self._sampler, self._rng = view, sampler, rng
        self._state = sampler.sample(rng)
        self._played = ""

    def current_player(self):
        return steps.to_act(self._state)

    def is_chance_node(self):
        return False

    def is_terminal(self):
        return len(self._state.scores) > len(self._view.scores)

    def legal_actions(self):
        return list(range(len(steps.legal_moves(self._state))))

    def apply_action(self, action):
        move = steps.legal_moves(self._state)[action]
        self._played += f"/{move}"
        rules.apply(self._state, move)

    def information_state_string(self):
        """What came before the view is the same throughout a search, so it is left out."""
        return " ".join(self._state.hands[self.current_player()]) + self._played

    def resample_from_infostate(self, player, probability_sampler=None):
        return Round(self._view, self._sampler, self._rng)

    def returns(self):
        points = self._state.scores[-1].points
        mean = sum(points) / len(points)
        return [(mean - own) / POINTS_AT_STAKE for own in points]

    def roll_out(self):
        state, scored, choose = self._state, len(self._view.scores), self._rng.choice
        while len(state.scores) == scored:
            steps.decide(state, choose(steps.legal_moves(state)))
        return self.returns()


class Rollouts:
    """The evaluator. The bot has no more use for the state, so it is not cloned."""

    def evaluate(self, state):
        return state.roll_out()

    def prior(self, state):
        actions = state.legal_actions()
        return [(action, 1 / len(actions)) for action in actions]


class Ismcts:
    """Chooses from a view, as our own bots do."""

    def __init__(self, simulations, seed):
        self._rng = random.Random(seed)
        self._bot = ISMCTSBot(
            GAME, Rollouts(), EXPLORATION, simulations, random_state=numpy.random.RandomState(seed)
        )
        self._bot.set_resampler(Round.resample_from_infostate)

    def choose(self, view):
        if len(view.moves) == 1:
            return view.moves[0]
        return view.moves[self._bot.step(Round(view, Sampler(view), self._rng))]
