"""The bar along the foot: the question and its buttons, or else what is happening."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.engine.moves import Move
from game.titles.horsemen import forecast, words
from game.titles.horsemen.moves import (
    ACCEPT,
    DONE,
    Allow,
    Call,
    Finale,
    Gamble,
    PickOption,
    Prepare,
    Refuse,
    ResolveAll,
    Reveal,
    Travel,
    Upkeep,
)
from game.titles.horsemen.table import outcome, places
from game.titles.horsemen.table.draft import Draft
from game.titles.horsemen.table.painters import palette
from game.titles.horsemen.table.painters.inscription import Glyph, Row
from game.titles.horsemen.table.scenery import PRIMARY, Scenery, inscribe
from game.ui import theme, widgets
from game.ui.focus import Target
from game.ui.layout import GAP, SPACE, cut_left, cut_right, cut_top, inset

PLAIN_ANSWERS = (DONE, ACCEPT, ResolveAll(), Allow(), Refuse(), Gamble(), Reveal(), Prepare(), Finale())
DONE_LABELS = {
    "events": "Let them strike",
    "hunt": "Finish buying",
    "offer": "Decline",
    "travel": "Stay here",
    "shift": "Move none",
    **dict.fromkeys(("retrain", "recall", "station", "zone"), "No more"),
}
FACE = 56
BUTTON_HEIGHT = 52
NARROWEST_PRIMARY = 220
WIDEST_BUTTON = 420
QUESTION = theme.LABEL.sized(23)
HINT = theme.NOTE.sized(20)
OUTCOME_TEXT = 20


class Button(NamedTuple):
    key: object
    label: str
    press: Callable[[], object]


def draw(scenery: Scenery) -> None:
    asking = scenery.host.asking
    scenery.canvas.slab(places.PROMPT, palette.PANEL.edged(theme.GOLD) if asking else palette.PANEL)
    room = inset(places.PROMPT, places.GUTTER, (places.PROMPT.height - FACE) / 2)
    if asking:
        _ask(scenery, room)
    else:
        _narrate(scenery, room)


def _narrate(scenery: Scenery, room: FRect) -> None:
    canvas, shown = scenery.canvas, scenery.shown
    scenery.medallion(shown.watched, cut_left(room, FACE, GAP).center, FACE)
    line = cut_top(room, FACE / 2)
    if shown.settled and scenery.view.to_act is not None:
        waiting = f"{scenery.hero_name(scenery.view.to_act)} is deciding"
        cut_right(line, canvas.text(waiting, HINT, line, "right"), GAP)
    if shown.cause:
        cut_left(line, canvas.text(shown.cause.words, QUESTION, line), GAP)
        inscribe(canvas, shown.cause.row, line, size=OUTCOME_TEXT)
    canvas.text(shown.narration, HINT if shown.cause else QUESTION, room if shown.cause else line)


def _ask(scenery: Scenery, room: FRect) -> None:
    assert scenery.view.seat is not None
    scenery.medallion(scenery.view.seat, cut_left(room, FACE, GAP).center, FACE)
    buttons = _plan_buttons(scenery, scenery.plan) if scenery.plan else _buttons(scenery)
    for button in (*buttons, *_floor_buttons(scenery)):
        _draw_button(scenery, button, room)
    scenery.canvas.text(_question(scenery), QUESTION, cut_top(room, FACE / 2))
    if row := _foresight(scenery):
        inscribe(scenery.canvas, row, room, size=OUTCOME_TEXT)
    else:
        scenery.canvas.text(_hint(scenery), HINT, room)


def _draw_button(scenery: Scenery, button: Button, room: FRect) -> None:
    """It is cut from the right of the room."""
    is_primary = button.key == PRIMARY
    width = min(WIDEST_BUTTON, scenery.canvas.measure(button.label, theme.LABEL)[0] + 2 * SPACE)
    rect = cut_right(room, max(width, NARROWEST_PRIMARY * is_primary), GAP)
    target = Target(button.key, inset(rect, 0, (FACE - BUTTON_HEIGHT) / 2), button.press, choice=True)
    widgets.button(scenery.canvas, target, button.label, finish=theme.PRIMARY if is_primary else theme.BUTTON)


# What is said.


def _question(scenery: Scenery) -> str:
    desk, content = scenery.desk, scenery.content
    if desk.aiming is not None:
        power = content.hero[scenery.view.heroes[scenery.open_seat].id].powers[desk.aiming]
        return f"Choose the other hero for {power.name}."
    if desk.held:
        return f"Choose a slot for {content.relic[desk.held.card].name}."
    if desk.shifting:
        return f"Send demons to {content.zone[desk.shifting].name}, or bring them from there."
    return scenery.view.prompt


def _hint(scenery: Scenery) -> str:
    if scenery.desk.visiting is not None:
        return "You are looking at another hero's board. Esc goes back to yours."
    if scenery.plan:
        return "Drag relics to the slots, or point at one and press 1 to 4. Press a zone to move there."
    return scenery.view.reason


def _foresight(scenery: Scenery) -> Row:
    """What the plan, or the move in focus, would come to."""
    view, focused, plan = scenery.view, scenery.focused, scenery.plan
    if scenery.desk.visiting is not None:
        return ()
    if plan and plan.is_complete(view):
        zone = focused[1] if isinstance(focused, tuple) and focused[0] == "zone" else None
        after = scenery.outlook(plan.moves(view, zone))
        lead = f"In {scenery.content.zone[zone].name}:" if zone else "After relics and the attack:"
        return (Glyph(lead), *outcome.summary(view, after, plan.seat))
    if not plan and isinstance(focused, Move) and scenery.legal(focused):
        after = scenery.outlook((focused,))
        changes = outcome.summary(view, after) if after.certain else ()
        return (Glyph(f"{_label(scenery, focused)}:"), *changes) if changes else ()
    return ()


# The buttons, from the right.


def _move_button(scenery: Scenery, move: Move, key: object = None) -> Button:
    return Button(key or move, _label(scenery, move), partial(scenery.play, move))


def _label(scenery: Scenery, move: Move) -> str:
    view = scenery.view
    if move == DONE and view.topic in DONE_LABELS:
        return DONE_LABELS[view.topic]
    if isinstance(move, PickOption):
        return "Take the offer" if view.topic == "offer" else f"Choose number {move.index + 1}"
    if isinstance(move, Upkeep) and view.lasting[move.lasting].source.kind != "relic":
        return "Suffer an Upkeep now"
    return "Use an Upkeep" if isinstance(move, Upkeep) else words.move_label(view, move)


def _buttons(scenery: Scenery) -> list[Button]:
    view = scenery.view
    first = ResolveAll() if scenery.legal(ResolveAll()) else view.suggestion
    assert first is not None
    others = [move for move in PLAIN_ANSWERS if move != first and scenery.legal(move)]
    others = [move for move in others if move != Prepare() or scenery.topic == "floor"]
    buttons = [_move_button(scenery, first, PRIMARY), *(_move_button(scenery, move) for move in others)]
    if scenery.topic == "hunt":
        label = "Pay: by choice" if scenery.desk.haggling else "Pay: as suggested"
        buttons.append(Button("haggle", label, partial(_haggle, scenery)))
    return buttons


def _plan_buttons(scenery: Scenery, plan: Draft) -> list[Button]:
    suggest = partial(_suggest, scenery, plan)
    if plan.is_complete(scenery.view):
        buttons = [Button(PRIMARY, "Ready", partial(_finish, scenery, plan))]
        buttons.append(Button("suggest", "Suggest a plan", suggest))
    else:
        buttons = [Button(PRIMARY, "Suggest a plan", suggest)]
    return buttons + [_move_button(scenery, move, "upkeep") for move in scenery.moves(Upkeep)[:1]]


def _floor_buttons(scenery: Scenery) -> list[Button]:
    seat = scenery.desk.visiting
    return [_move_button(scenery, Call(seat))] if seat is not None and scenery.legal(Call(seat)) else []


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
