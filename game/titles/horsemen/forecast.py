"""Looking ahead for the table: previews, the suggested plan, warnings, and what stands on a circle."""

import random
from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple

from game.engine.events import Log
from game.engine.moves import Move
from game.titles.horsemen.advice.plans import Planner
from game.titles.horsemen.advice.playout import finish_the_column, play_moves, play_the_hour
from game.titles.horsemen.content import ZoneId
from game.titles.horsemen.events import Disclosure, GameEnded
from game.titles.horsemen.language.terms import DESTROYED
from game.titles.horsemen.moves import DONE, Prepare
from game.titles.horsemen.play import circles, reading, turns
from game.titles.horsemen.state import State
from game.titles.horsemen.view import TableView, sample, visible_state
from game.titles.horsemen.view import view as view_of
from game.titles.horsemen.words import why_it_ended

DEMON = "demon"


class Outlook(NamedTuple):
    view: TableView
    certain: bool  # No die or draw went into it. If one did, it is only one way that things could go.


def _invented(view: TableView) -> State:
    return sample(view, random.Random(view.decision))


def _outlook(state: State, view: TableView, events: Log) -> Outlook:
    return Outlook(view_of(state, view.seat), not any(isinstance(event, Disclosure) for event in events))


def suggested_plan(view: TableView) -> tuple[Move, ...]:
    """The rest of the plan of the hero who is to act, without its closing `done`."""
    assert view.to_act is not None
    return Planner(visible_state(view), view.to_act).plans()[0].moves


def preview(view: TableView, moves: Sequence[Move]) -> Outlook:
    """The table after these moves, with any choices that they set off made as suggested."""
    state = _invented(view)
    events = finish_the_column(state, moves[0]) if len(moves) == 1 else None
    return _outlook(state, view, play_moves(state, moves) if events is None else events)


def hour_ahead(view: TableView, moves: Sequence[Move] = ()) -> Outlook:
    """The table after these moves, every placed relic and the demons' attack. Empty slots stay empty."""
    state = _invented(view)
    return _outlook(state, view, play_moves(state, moves) + play_the_hour(state))


def warning(view: TableView, move: Move) -> str:
    """Why a move is ruinous whatever the dice, or nothing."""
    if move == DONE and Prepare() in view.moves and getattr(view.question, "why", "") == "ritual":
        return "Without the ritual's preparation, the game is lost now."
    state = _invented(view)
    events = list(takewhile(lambda event: not isinstance(event, Disclosure), turns.play(state, move)))
    if any(isinstance(event, GameEnded) and event.ending != "victory" for event in events):
        return f"This loses the game. {why_it_ended(state)}"
    return ""


def circle(view: TableView, zone: ZoneId) -> list[str]:
    """What fills a summoning circle, from spot 1 up: "demon", "destroyed", or the id of a piece."""
    state = visible_state(view)
    figure = circles.quarry(state, zone)
    spots = [DESTROYED] * reading.tokens(state, DESTROYED, zone)
    pieces = sorted(view.scenario_card.pieces, key=lambda piece: piece.covers)
    for piece in pieces:
        if piece.id != figure:
            spots += [piece.id] * piece.spots * reading.tokens(state, piece.id, zone)
    if figure is None:
        return spots + [DEMON] * view.demons[zone]
    above = view.demons[zone] - view.beneath
    return spots + [DEMON] * view.beneath + [figure] * view.content.piece[figure].spots + [DEMON] * above
