"""How advice narrows a bot's choice. It never widens it, so no advice makes a bot do something senseless."""

from collections.abc import Sequence

from game.ai.picking import preferring
from game.engine.moves import Move
from game.titles.apophis.bots.sense import can_reach, does_no_harm, for_launching, is_ready
from game.titles.apophis.content import Card, Section
from game.titles.apophis.moves import Build, Discard, Draw, Launch
from game.titles.apophis.rocket import fitting
from game.titles.apophis.talk import Advice
from game.titles.apophis.view import TableView

# A section built to please someone must add to the rocket's chance, or leave this one within its reach.
DECENT = 0.7
DECENT_ADVANCED = 0.3


def heed(view: TableView, moves: Sequence[Move], inclined: Move, advice: Sequence[Advice]) -> Sequence[Move]:
    """The word on launching comes first, then needs, then offers; and of each kind, the latest."""
    latest_first = list(reversed(advice))
    kinds = {said.kind for said in advice}
    if "launch" in kinds and not view.odds().must_fail:
        moves = for_launching(view, moves)
    if "keep_building" in kinds and not view.sequence:
        moves = _keep_building(view, moves, inclined)
    for said in latest_first:
        if said.kind == "need" and said.colour:
            moves = _supply(view, moves, said.colour)
    for said in latest_first:
        if said.kind == "have" and said.colour:
            moves = _leave_to_speaker(view, moves, said.colour)
    return moves


def _keep_building(view: TableView, moves: Sequence[Move], inclined: Move) -> Sequence[Move]:
    """While anything can be added without harm, a bot that meant to launch builds or draws instead."""
    harmless = [Build(each.id) for each in fitting(view.content, view.rocket) if does_no_harm(view, each.id)]
    if not harmless:
        return moves
    if not isinstance(inclined, Launch):
        return preferring(moves, lambda move: not isinstance(move, Launch))
    success = view.odds().success
    better = [build for build in harmless if build in moves and view.odds(build.section).success > success]
    return better or preferring(moves, lambda move: move in harmless or isinstance(move, Draw))


def _supply(view: TableView, moves: Sequence[Move], colour: Card) -> Sequence[Move]:
    wanted = [section.id for section in _worth_building(view, colour)]

    def supplies(move: Move) -> bool:
        match move:
            case Build():
                return move.section in wanted
            case Launch():
                return colour in move.colours and (bool(view.sequence) or is_ready(view))
            case Discard():
                return move.colour != colour
        return False

    return preferring(moves, supplies)


def _leave_to_speaker(view: TableView, moves: Sequence[Move], colour: Card) -> Sequence[Move]:
    size_kept_open = max((section.size for section in _worth_building(view, colour)), default=0)

    def leaves_room(move: Move) -> bool:
        match move:
            case Build():
                return view.content.sections[move.section].size >= size_kept_open
            case Launch():
                return colour not in move.colours or len(move.colours) == len(view.missing)
            case Discard():
                return move.colour == colour and view.hand.count(colour) == 1
        return True

    return preferring(moves, leaves_room)


def _worth_building(view: TableView, colour: Card) -> list[Section]:
    decent = DECENT_ADVANCED if view.advanced else DECENT
    success = view.odds().success
    sections = [section for section in fitting(view.content, view.rocket) if section.colour == colour]
    return [
        each for each in sections if view.odds(each.id).success > success or can_reach(view, decent, each.id)
    ]
