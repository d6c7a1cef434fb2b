"""How someone plays Four Horsemen in the shared table tests: the gold button, or at times a lit piece."""

import game
from game.titles.horsemen.table.desk import Held
from game.titles.horsemen.table.parts import foresight
from game.titles.horsemen.table.scenery import PRIMARY, Scenery

SETUP_CLICKS = ()
MOST_PROMPTS = 600
TRUST = 0.85

HAND = "lamp blade cup horn veil"
GIVE = {"name": "Give", "self": [{"zeal": -1}], "other": [{"wisdom": 1}]}
LOCKED = {"name": "Wrath", "threshold": 9, "self": [{"demon": -1}]}


def next_target(user, rng):
    lit = [target.key for target in user.focus.targets if target.ready and getattr(target, "lit", False)]
    return PRIMARY if rng.random() < TRUST else rng.choice(user.choices() + lit)


def relic(name, **columns):
    usual = {
        "boon": [{"wisdom": 1}],
        "use": [{"demon": -2}],
        "sacrifice": [{"zeal": 5}],
        "cost": [{"zeal": -2}],
    }
    return {"id": name, "name": name.title(), "traits": ["tool", "air", "mercy"], **usual, **columns}


def hero(name="raphael", **facts):
    stocks = {"divinity": 12, "corruption": 0, "wisdom": 4, "zeal": 4, "prestige": 4, "spiritual": 2}
    return {"id": name, "zone": "asia", "powers": [GIVE, LOCKED], **stocks, **facts}


def sit(user, phase, heroes, relics=(), **position):
    cards = [*map(relic, HAND.split()), *relics]
    position = {"heroes": heroes, "phase": phase, "relics": cards, "reliquary": HAND, **position}
    match = game.match_from_position("horsemen", position, seed=1, seats=["human"] * len(heroes))
    return user.take_seat(match)


def planning(user, **position):
    return sit(user, "planning", [hero(hand=HAND), hero("achilleus", hand=HAND, zone="europe")], **position)


def press(user, *keys):
    for key in keys:
        user.click(key)
        user.wait_until_needed()


def scenery_of(user):
    table = user.table.table
    return Scenery(user.app.canvas, table.motion, table.layers, table.host, table.shown, table.desk)


def fill_the_slots(user):
    for index, card in enumerate(HAND.split()[:4]):
        user.drag(Held(card), ("slot", index))


def foreseen(user, key):
    user.hover(key)
    return " ".join(f"{glyph.text}{glyph.icon}".strip() for glyph in foresight.row(scenery_of(user)))


def answer(user, move):
    """The suggested move is the gold button."""
    press(user, move if user.focus.find(move) else PRIMARY)
