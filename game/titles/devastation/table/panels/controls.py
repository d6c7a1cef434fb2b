"""The buttons under the prompt: one or two rows for each kind of decision."""

from collections.abc import Callable
from functools import partial
from typing import TypeAlias

from pygame import FRect

from game.engine.moves import Move
from game.titles.devastation.facts import Question
from game.titles.devastation.moves import Attack, Forfeit
from game.titles.devastation.phases.income import owed
from game.titles.devastation.table import palette
from game.titles.devastation.table.orders import COUNTS, LAUNCH
from game.titles.devastation.table.scenery import Scenery
from game.titles.devastation.words import armies
from game.ui import theme, widgets
from game.ui.canvas import Canvas
from game.ui.focus import Target
from game.ui.layout import GAP, columns, cut_bottom, cut_left, cut_right, inset
from game.ui.widgets import Press

Control: TypeAlias = Callable[[FRect], None]

ROW = 46
ROW_GAP = 8
DIGITS = range(1, 10)
ALL_ARMIES: dict[Question | None, str] = {"move": "all but one", "recall": "all that are owed"}
RANDOM_TIP = "Picks a number at the odds that no opponent can exploit."


def draw(scenery: Scenery, room: FRect) -> None:
    """From the bottom of the room, which is left with the rest."""
    rows = [row for row in _rows(scenery) if row]
    for row, rect in zip(rows, reversed([cut_bottom(room, ROW, ROW_GAP) for _ in rows]), strict=True):
        for control, cell in zip(row, columns(rect, len(row), ROW_GAP), strict=True):
            control(cell)


def _rows(scenery: Scenery) -> list[list[Control]]:
    orders, question = scenery.orders, scenery.view.question
    tip = "Does it as a sound player would."
    suggest = _button(scenery, "Suggest", "lightbulb_on", orders.take_suggestion, tip, "s", primary=True)
    match question:
        case "fire" if orders.selected:
            return [_launch_row(scenery)]
        case "place":
            return [_amount_row(scenery, "Place"), [suggest]]
        case "recall":
            return [_amount_row(scenery, "Recall"), [_forfeit(scenery), suggest]]
        case "move":
            return [_amount_row(scenery, "Send"), _again_row(scenery)]
        case "stake":
            random_stake = _random(scenery, partial(orders.shortcuts.random_stake, scenery.view))
            return [
                [partial(_floor, scenery)],
                [random_stake, _press_on(scenery, Attack(*scenery.view.border))],
            ]
        case "guess":
            return [[_random(scenery, partial(orders.shortcuts.random_guess, scenery.view))]]
        case "build":
            return [[suggest]]
        case _ if question in COUNTS:
            confirm = _button(scenery, "Confirm", "check", orders.confirm_amount, primary=True)
            return [[partial(_amount, scenery, "Use")], [confirm]]
    return []


def _button(
    scenery: Scenery,
    label: str,
    icon: str,
    press: Press,
    tip: str = "",
    key: str = "",
    *,
    refusal: str = "",
    primary: bool = False,
) -> Control:
    def control(rect: FRect) -> None:
        target = Target(label, rect, press, tip, refusal, choice=True, keys=(key,) if key else ())
        widgets.button(scenery.canvas, target, label, icon, theme.PRIMARY if primary else palette.BUTTON)

    return control


def _amount_row(scenery: Scenery, verb: str) -> list[Control]:
    """Only if there is a number to choose."""
    return [partial(_amount, scenery, verb)] if scenery.orders.most > 1 else []


def _launch_row(scenery: Scenery) -> list[Control]:
    orders = scenery.orders
    unaimed = "" if orders.aim else "Pick a target in range first."
    launch = _button(scenery, LAUNCH, "rocket_launch", orders.launch, refusal=unaimed, primary=True)
    return [_button(scenery, "Cancel", "close", orders.back), launch]


def _forfeit(scenery: Scenery) -> Control:
    warning = f"You will give up {armies(owed(scenery.view.claims))} of this turn's claim."
    press = partial(scenery.host.play, Forfeit(), warning)
    return _button(scenery, "Forfeit", "close", press, "Gives up the armies that you are still owed.")


def _again_row(scenery: Scenery) -> list[Control]:
    attack = scenery.orders.last_attack
    if attack is None or attack not in scenery.view.moves:
        return []
    tip = f"Attacks {scenery.place(attack.target)} from {scenery.place(attack.source)} once more."
    again = _button(scenery, "Again", "sword_cross", partial(scenery.orders.attack, attack), tip, "a")
    return [again, _press_on(scenery, attack)]


def _press_on(scenery: Scenery, attack: Attack) -> Control:
    tip = "Repeats the attack with random stakes, until the region falls or your stack runs low."
    press = partial(scenery.orders.press_on, attack)
    refusal = scenery.orders.shortcuts.obstacle(scenery.view, attack)
    return _button(scenery, "Press on", "fast_forward", press, tip, "o", refusal=refusal)


def _random(scenery: Scenery, pick: Callable[[], Move]) -> Control:
    return _button(scenery, "Random", "dice_multiple", lambda: scenery.host.play(pick()), RANDOM_TIP, "s")


def _amount(scenery: Scenery, verb: str, rect: FRect) -> None:
    orders = scenery.orders
    everything = ALL_ARMIES.get(scenery.view.question, "all")
    chosen = orders.amount and orders.amount < orders.most
    words = f"{verb} {orders.amount}" if chosen else f"{verb} {everything}"
    _counter(scenery.canvas, rect, "amount", words, orders.step_amount, "How many armies the next order uses")
    for digit in DIGITS:
        unseen_key(scenery.canvas, rect, (str(digit),), partial(orders.set_amount, digit))


def _floor(scenery: Scenery, rect: FRect) -> None:
    shortcuts, stack = scenery.orders.shortcuts, scenery.view.armies[scenery.view.border[0]]

    def step(by: int) -> None:
        shortcuts.floor = (min(shortcuts.floor, stack) - 1 + by) % (stack - 1) + 1

    tip = "Press on stops once your stack is no larger than this"
    _counter(scenery.canvas, rect, "floor", f"Press on stops at {shortcuts.floor}", step, tip)


def _counter(
    canvas: Canvas, rect: FRect, key: str, words: str, step: Callable[[int], None], tip: str
) -> None:
    middle = rect.copy()
    ends = (
        (-1, "minus", "Fewer", ("z", "left stick"), cut_left(middle, ROW + GAP, ROW_GAP)),
        (1, "plus", "More", ("x",), cut_right(middle, ROW + GAP, ROW_GAP)),
    )
    for by, icon, name, keys, cell in ends:
        target = Target(
            (key, by), cell, partial(step, by), name, choice=True, ruinous=True, keys=keys, scroll=step
        )
        widgets.button(canvas, target, "", icon, palette.BUTTON)
    dial = "" if canvas.device.is_pad else " The wheel changes it."
    canvas.target(Target(key, middle, tip=f"{tip}.{dial}", minor=True, scroll=step))
    canvas.slab(middle, palette.CARD)
    canvas.text(words, theme.LABEL, inset(middle, GAP, 0), "centre")


def unseen_key(canvas: Canvas, rect: FRect, keys: tuple[str, ...], press: Press, refusal: str = "") -> None:
    """A key with nothing on screen. It lies behind what was offered in this rect, so no pointer finds it."""
    canvas.target(
        Target(
            ("key", keys[0]), rect, press, refusal=refusal, minor=True, keys=keys, contains=lambda _: False
        )
    )
