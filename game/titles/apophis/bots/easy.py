"""The easy bot: a beginner who wants one of everything, big pieces first, and launches at about even odds."""

from collections.abc import Sequence

from game.ai.bot import Thought
from game.engine.moves import Move
from game.titles.apophis.bots.sense import can_be_improved, fullest_launch, is_hopeless
from game.titles.apophis.content import Section
from game.titles.apophis.moves import Build, Discard, Draw
from game.titles.apophis.rocket import fitting
from game.titles.apophis.view import TableView

GOOD_ENOUGH = 0.6  # The chance of doing some good.
GOOD_ENOUGH_ADVANCED = 0.3
BASE = 3  # It wants so many sections before it passes over the largest size.


def choose(view: TableView, moves: Sequence[Move], thought: Thought) -> Move:
    if view.phase == "discard":
        return _discard(view, moves, thought)
    if _looks_ready(view) and (launch := fullest_launch(moves)):
        return launch
    builds = [move for move in moves if isinstance(move, Build)]
    wanted = [] if _looks_ready(view) else [build for build in builds if _looks_right(view, build)]
    if wanted:
        return max(wanted, key=lambda build: view.content.sections[build.section].size)
    return Draw() if Draw() in moves else (builds or moves)[0]


def _looks_ready(view: TableView) -> bool:
    enough = GOOD_ENOUGH_ADVANCED if view.advanced else GOOD_ENOUGH
    return bool(view.sequence) or view.odds().success >= enough or not can_be_improved(view)


def _looks_right(view: TableView, build: Build) -> bool:
    """It lays a base of large sections, and then steps down one size at a time."""
    largest = _next_up(view)[0].size
    size = view.content.sections[build.section].size
    return size >= largest - (len(view.rocket) >= BASE)


def _next_up(view: TableView) -> list[Section]:
    """The largest sections that would not doom the rocket."""
    sections = [each for each in fitting(view.content, view.rocket) if not is_hopeless(view, each.id)]
    largest = max((section.size for section in sections), default=0)
    return [section for section in sections if section.size == largest]


def _discard(view: TableView, moves: Sequence[Move], thought: Thought) -> Move:
    """It keeps what it has most of, among the cards that it could use next."""
    wanted = view.missing if _looks_ready(view) else [card for each in _next_up(view) for card in each.cards]

    def keenness(move: Move) -> tuple[bool, int, float]:
        assert isinstance(move, Discard)
        held = view.hand.count(move.colour)
        return held <= wanted.count(move.colour), held, thought.rng.random()

    return min(moves, key=keenness)
