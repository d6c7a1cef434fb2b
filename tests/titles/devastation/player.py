"""How someone plays Nuclear Devastation in the shared table tests: a few orders a turn, of every kind."""

import game
from game.titles.devastation.moves import Fire
from game.titles.devastation.table.forecast import warning_of_shot
from game.titles.devastation.table.orders import LAUNCH, Face, Spot
from game.titles.devastation.table.panels.switches import MAIN
from game.titles.devastation.table.panels.tray import LOOK_AWAY

SETUP_CLICKS = (("rounds", 1),)
MOST_PROMPTS = 1500

ENDS_TURN = 0.3
TIRES_OF_GUESSING = 0.15
NEAREST = 3  # Choices, since a keyboard has to step through them.


def next_target(user, rng):
    choices, orders = user.choices(), user.table.table.orders
    question = orders.view.question
    if LAUNCH in choices:
        return MAIN if warning_of_shot(orders.view, Fire(orders.selected, orders.aim)) else LAUNCH
    if question in ("fire", "move") and rng.random() < ENDS_TURN:
        return MAIN
    if question in ("place", "recall", "build") and rng.random() > ENDS_TURN:
        return "Suggest"
    if question == "guess" and rng.random() < TIRES_OF_GUESSING:
        return "Auto-guess"
    if "Press on" in choices and rng.random() < ENDS_TURN:
        return "Press on"
    pieces = [key for key in choices if isinstance(key, Spot | Face) or key == LOOK_AWAY]
    return rng.choice(pieces[:NEAREST] or [MAIN])


def seated(user, armies, seats=("human", "easy"), phase="movement", **rest):
    """Sit down at a position. Returns its match."""
    match = game.match_from_position("devastation", {"armies": armies, "phase": phase, **rest}, seed=1)
    for seat, kind in enumerate(seats):
        match.set_seat(seat, kind)
    user.sit_down(match)
    user.table.table.orders.shortcuts.secret = 0  # So that automatic stakes repeat from run to run.
    user.wait_until_needed()
    return match


def pick(user, *things):
    """Click each region, die or button, and wait for the table."""
    for thing in things:
        on_map = thing in user.table.table.view.owner
        user.click(Spot(thing) if on_map else Face(thing) if isinstance(thing, int) else thing)
        user.wait_until_needed()


def point_at(user, thing):
    """The panels catch up with the pointer over a few frames."""
    user.hover(thing)
    user.settle()
