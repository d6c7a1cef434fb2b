"""Fuse: a toy title with a real-time clock, a secret die, nested steps and a move that only people have."""

from dataclasses import replace

from game.engine.errors import unknown
from game.engine.match import Match
from game.engine.players import seat_players
from game.engine.record import Start
from game.engine.title import Title
from tests.toy.rules import Content

FUSE = Title(
    id="fuse",
    package=__name__,
    name="Fuse",
    tagline="",
    blurb="",
    credit="",
    length="",
    players=(2, 3),
    usual_players=2,
    offers=(),
)
FAULTY = replace(FUSE, id="faulty", package=f"{__name__}.faulty")  # Only its bots exist, and each fails.
TITLES = {title.id: title for title in (FUSE, FAULTY)}


def find_toy(title_id):
    if title_id not in TITLES:
        raise unknown("title", title_id, TITLES)
    return TITLES[title_id]


def new_fuse(seats=("easy", "easy"), seed=1, fuse_ms=60_000):
    start = Start.new(seed, {}, seat_players(seats, len(seats)))
    return Match.begin(FUSE, Content(goal=4, fuse_ms=fuse_ms), start)
