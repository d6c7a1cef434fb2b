"""How someone plays Apocalypse in the shared table tests: any lit choice will do."""

SETUP_CLICKS = ()
MOST_PROMPTS = 400


def next_target(user, rng):
    return rng.choice(user.choices())
