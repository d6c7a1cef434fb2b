"""How someone plays Nuclear Devastation in the shared table tests: a few orders a turn, of every kind."""

from game.titles.devastation.table.orders import LAUNCH, Spot
from game.titles.devastation.table.panels.switches import MAIN
from game.titles.devastation.table.panels.tray import LOOK_AWAY, Face

SETUP_CLICKS = (("rounds", 1),)
MOST_PROMPTS = 1500

ENDS_TURN = 0.3
NEAREST = 3  # Choices, since a keyboard has to step through them.


def next_target(user, rng):
    choices, question = user.choices(), user.table.table.view.question
    if LAUNCH in choices:
        return LAUNCH
    if question in ("fire", "move") and rng.random() < ENDS_TURN:
        return MAIN
    if question in ("place", "recall", "build") and rng.random() > ENDS_TURN:
        return "Suggest"
    if "Press on" in choices and rng.random() < ENDS_TURN:
        return "Press on"
    pieces = [key for key in choices if isinstance(key, Spot | Face) or key == LOOK_AWAY]
    return rng.choice(pieces[:NEAREST] or [MAIN])
