"""What every level knows: launch nothing that must fail, scrap nothing sound, and leave nothing too late."""

from collections.abc import Sequence
from functools import lru_cache

from game.ai.picking import preferring
from game.engine.moves import Move
from game.titles.apophis.bots.pace import turns_left
from game.titles.apophis.content import Content, SectionId
from game.titles.apophis.moves import Build, Discard, Launch, Scrap
from game.titles.apophis.odds import Threat, odds_of
from game.titles.apophis.rocket import Rocket, fitting, points_of
from game.titles.apophis.view import TableView

LAST_CALL = 6  # With so few turns left, a rocket that could win goes as it is.
READY = 0.8  # The chance of success at which a rocket is fit to go.
READY_ADVANCED = 0.55
ROUNDING = 1e-9


def sensible_moves(view: TableView) -> Sequence[Move]:
    if view.phase == "discard":
        return for_launching(view, view.moves) if view.sequence or is_last_call(view) else view.moves
    if view.rocket and is_hopeless(view):
        return [Scrap()]
    moves = [move for move in view.moves if _has_a_future(view, move)]
    if is_last_call(view):
        return for_launching(view, moves)
    if view.sequence and view.players > 1:  # Team-mates count on it to add what it can.
        return preferring(moves, lambda move: isinstance(move, Launch))
    return moves


def for_launching(view: TableView, moves: Sequence[Move]) -> Sequence[Move]:
    """Play all that the hand can to the sequence; or else draw for it, and keep the cards that it needs."""
    launch = fullest_launch(moves)
    return [launch] if launch else preferring(moves, lambda move: not _holds_up_launch(view, move))


def fullest_launch(moves: Sequence[Move]) -> Launch | None:
    launches = [move for move in moves if isinstance(move, Launch)]
    return max(launches, key=lambda launch: len(launch.colours), default=None)


def is_ready(view: TableView) -> bool:
    return view.odds().success >= (READY_ADVANCED if view.advanced else READY)


def is_last_call(view: TableView) -> bool:
    return view.odds().victory > 0 and turns_left(view) <= LAST_CALL


def is_hopeless(view: TableView, *added: SectionId) -> bool:
    """It must fail, and nothing that may still be built on it would change that."""
    if view.sequence:
        return view.odds().must_fail
    return not _can_beat(view.content, _tidy(view, *added), view.threat, 0)


def can_be_improved(view: TableView) -> bool:
    return not view.sequence and can_reach(view, view.odds().success + ROUNDING)


def does_no_harm(view: TableView, section: SectionId) -> bool:
    """With it, the rocket can still be made as good as it is now."""
    return can_reach(view, view.odds().success - ROUNDING, section)


def can_reach(view: TableView, success: float, *added: SectionId) -> bool:
    """Whether further sections, or none, would give a better chance than this of doing some good."""
    return _can_beat(view.content, _tidy(view, *added), view.threat, success)


@lru_cache(maxsize=8192)
def _can_beat(content: Content, rocket: Rocket, threat: Threat, success: float) -> bool:
    if odds_of(content, points_of(content, rocket), threat).success > success:
        return True
    taller = (_stacked(content, (*rocket, section.id)) for section in fitting(content, rocket))
    return any(_can_beat(content, higher, threat, success) for higher in taller)


def _tidy(view: TableView, *added: SectionId) -> Rocket:
    return _stacked(view.content, view.rocket + added)


def _stacked(content: Content, rocket: Rocket) -> Rocket:
    """Sections of one size may stand in any order, so settle on one."""
    return tuple(sorted(rocket, key=lambda section: (-content.sections[section].size, section)))


def _has_a_future(view: TableView, move: Move) -> bool:
    if isinstance(move, Build):
        return not is_hopeless(view, move.section)
    if isinstance(move, Launch):
        return not view.odds().must_fail
    return not isinstance(move, Scrap)


def _holds_up_launch(view: TableView, move: Move) -> bool:
    if isinstance(move, Discard):
        return move.colour in view.missing and view.hand.count(move.colour) == 1
    return isinstance(move, Build)
