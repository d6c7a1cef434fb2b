"""How someone plays Four Horsemen in the shared table tests: the gold button, or at times a lit piece."""

from game.titles.horsemen.table.scenery import PRIMARY

SETUP_CLICKS = ()
MOST_PROMPTS = 600
TRUST = 0.85


def next_target(user, rng):
    lit = [target.key for target in user.focus.targets if target.ready and getattr(target, "lit", False)]
    return PRIMARY if rng.random() < TRUST else rng.choice(user.choices() + lit)
