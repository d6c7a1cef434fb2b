"""The easy bot: a beginner who mostly takes the suggestion, and thinks of powers only when a loss looms."""

from game.ai.bot import Thought
from game.engine.moves import Move
from game.titles.horsemen.bots import powers
from game.titles.horsemen.moves import Buy, Place
from game.titles.horsemen.play import floor
from game.titles.horsemen.view import TableView, visible_state

LAPSE_CHANCE = 0.3  # Of placing or buying any relic, and not the suggested one.


def choose(view: TableView, thought: Thought) -> Move:
    suggestion = view.suggestion or view.moves[0]
    state = visible_state(view)
    if powers.loss_looms(state) and type(suggestion) not in floor.FLOOR_MOVES:
        return powers.worth_using(state, view.moves) or suggestion
    if isinstance(suggestion, Place | Buy) and thought.rng.random() < LAPSE_CHANCE:
        alike = [move for move in view.moves if type(move) is type(suggestion)]
        return thought.rng.choice([move for move in alike if not getattr(move, "how", None)])
    return suggestion
