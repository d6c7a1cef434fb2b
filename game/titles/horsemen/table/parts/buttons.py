"""The buttons that the prompt offers, listed from the right. The first is the gold one."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from game.engine.moves import Move
from game.titles.horsemen import forecast, words
from game.titles.horsemen.moves import (
    ACCEPT,
    DONE,
    SPLIT,
    Allow,
    Buy,
    Call,
    Finale,
    Gamble,
    PickHero,
    PickHorseman,
    PickOption,
    PickRelic,
    PickZone,
    Prepare,
    Prevent,
    Refuse,
    ResolveAll,
    Reveal,
    Take,
    Travel,
    Upkeep,
)
from game.titles.horsemen.table import outcome
from game.titles.horsemen.table.draft import Draft
from game.titles.horsemen.table.scenery import PRIMARY, Scenery
from game.titles.horsemen.view import TableView

PLAIN_ANSWERS = (DONE, ACCEPT, ResolveAll(), Allow(), Refuse(), Gamble(), Reveal(), Prepare(), Finale())
DONE_LABELS = {
    "events": "Let them strike",
    "hunt": "Finish buying",
    "offer": "Decline",
    "travel": "Stay here",
    "shift": "Move none",
    **dict.fromkeys(("retrain", "recall", "station", "zone"), "No more"),
}
PICK_VERBS = {"recall": "Take back", "seer": "Discard", "doom": "Lose", "cull": "Remove", "pick": "Add"}
LONGEST_LABEL = 34  # Letters.
UPKEEP = "upkeep"  # The key of the button for the first Upkeep that is due.
PAY = "haggle"  # The key of the switch for how a price is paid.


class Button(NamedTuple):
    key: object
    label: str
    press: Callable[[], object]


def offered(scenery: Scenery) -> list[Button]:
    answers = _plan_buttons(scenery, scenery.plan) if scenery.plan else _buttons(scenery)
    return answers + _floor_buttons(scenery)


def _move_button(scenery: Scenery, move: Move, key: object = None) -> Button:
    return Button(key or move, label(scenery, move), partial(scenery.play, move))


def label(scenery: Scenery, move: Move) -> str:
    view = scenery.view
    if move == DONE and view.topic in DONE_LABELS:
        return DONE_LABELS[view.topic]
    if isinstance(move, Upkeep):
        return f"Upkeep: {words.source_name(view.content, view.lasting[move.lasting].source)}"
    if isinstance(move, PickOption) and view.topic == "offer":
        return "Take the offer"
    if isinstance(move, Take) and view.topic == "amount":
        return _amount(move.count, max(each.count for each in scenery.moves(Take)))
    plain = words.move_label(view, replace(move, how=None) if isinstance(move, Buy | Prevent) else move)
    if isinstance(move, PickOption) and len(plain) > LONGEST_LABEL:
        return f"Choose number {move.index + 1}"
    return as_an_order(view, move, plain)


def _amount(count: int, most: int) -> str:
    if count == most:
        return "All of it"
    return f"Only {count}" if count else "None of it"


def as_an_order(view: TableView, move: Move, plain: str) -> str:
    """A pick's plain label is a bare name, which does not say what will be done."""
    match move:
        case Travel() if view.topic == "start":
            return f"Begin in {view.content.zone[move.zone].name}"
        case PickHorseman():
            return f"Send {plain} forward" if view.question.steps > 0 else f"Turn {plain} back"
        case PickHero() | PickZone():
            return f"Choose {plain}"
        case PickRelic():
            return f"{PICK_VERBS[view.topic]} {plain}"
    return plain


def foremost(view: TableView) -> Move:
    """The gold button's move."""
    move = ResolveAll() if ResolveAll() in view.moves else view.suggestion
    assert move is not None
    return move


def _buttons(scenery: Scenery) -> list[Button]:
    view = scenery.view
    first = foremost(view)
    if scenery.desk.haggling and isinstance(first, Buy | Prevent):
        first = replace(first, how=SPLIT)
    others = [move for move in PLAIN_ANSWERS if move != first and scenery.legal(move)]
    others = [move for move in others if move != Prepare() or scenery.topic == "floor"]
    buttons = [_move_button(scenery, first, PRIMARY), *(_move_button(scenery, move) for move in others)]
    if any(isinstance(move, Buy | Prevent) for move in view.moves):
        pay = "Pay: by choice" if scenery.desk.haggling else "Pay: as suggested"
        buttons.append(Button(PAY, pay, partial(_haggle, scenery)))
    return buttons


def _plan_buttons(scenery: Scenery, plan: Draft) -> list[Button]:
    suggest = partial(_suggest, scenery, plan)
    if plan.is_complete(scenery.view):
        buttons = [Button(PRIMARY, "Ready", partial(_finish, scenery, plan))]
        buttons.append(Button("suggest", "Suggest a plan", suggest))
    else:
        buttons = [Button(PRIMARY, "Suggest a plan", suggest)]
    return buttons + [_move_button(scenery, move, UPKEEP) for move in scenery.moves(Upkeep)[:1]]


def _floor_buttons(scenery: Scenery) -> list[Button]:
    """The caller's own gamepad may press it, so it must not make the asked hero's drafted move."""
    seat = scenery.desk.visiting
    if seat is None or not scenery.legal(Call(seat)):
        return []
    return [Button(Call(seat), label(scenery, Call(seat)), partial(scenery.host.play, Call(seat)))]


def _haggle(scenery: Scenery) -> None:
    scenery.desk.haggling = not scenery.desk.haggling


def _suggest(scenery: Scenery, plan: Draft) -> None:
    scenery.desk.drop_all()
    plan.adopt(scenery.view, forecast.suggested_plan(scenery.view))
    scenery.host.sound("card")
    scenery.host.refocus(PRIMARY)


def _finish(scenery: Scenery, plan: Draft) -> None:
    """The free move may raise questions of its own, so after one the plan is closed as a forced move."""
    moves = plan.moves(scenery.view)
    warning = outcome.ruin(scenery.view, scenery.outlook(moves), plan.seat)
    travels = any(isinstance(move, Travel) for move in moves)
    scenery.desk.finishing = travels
    scenery.host.play_all(moves if travels else (*moves, DONE), warning)
