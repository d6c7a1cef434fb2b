"""Buttons and their kin. Each call draws one and offers it to the focus; none keeps any state."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from functools import partial
from typing import TypeAlias, TypeVar

from pygame import FRect

from game.engine.players import Player
from game.ui import paint, theme, typeset
from game.ui.canvas import Align, Canvas
from game.ui.focus import Target
from game.ui.layout import (
    GAP,
    SPACE,
    Point,
    box,
    columns,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
    inset,
    shared,
)
from game.ui.theme import Colour, Finish, Style

T = TypeVar("T")
Press: TypeAlias = Callable[[], object]
Step: TypeAlias = Callable[[int], object]

PADDING = 22
ICON_SIZE = 30
BARE_ICON_SIZE = 32
ICON_BUTTON = 52
HEADING_HEIGHT = 42
CAPTION_HEIGHT = 26
LARGE_CAPTION_HEIGHT = 33
DIALOG_PADDING = 44
DIALOG_HEADING = 56
SOLE_ACTION_WIDTH = 300
WIDEST_DIALOG = 1872
BADGE = 26
AVATAR_ICON = 0.58  # Of its side.
AVATAR_RISE = 0.025  # Likewise. A coin's face sits above its edge.
TICK_BOXES = {False: "checkbox_blank_outline", True: "checkbox_marked"}  # Icons.


def button(canvas: Canvas, target: Target, label: str, icon: str = "", finish: Finish = theme.BUTTON) -> None:
    """A label, an icon or both, on a slab. The one PRIMARY button of a screen is gold."""
    focused = canvas.target(target)
    ink = theme.INK if finish == theme.PRIMARY else theme.PARCHMENT
    if target.refusal:
        finish, ink = theme.DIMMED, theme.FAINT
    if focused:
        finish = finish.in_focus(ready=not target.refusal)
    canvas.slab(target.rect, finish)
    room = inset(target.rect, _margin(canvas) if label else 0, 0)
    if icon:
        used = ICON_SIZE + (GAP + canvas.measure(label, theme.LABEL)[0] if label else 0)
        if not (canvas.enlarged and label and used > room.width):
            room = box(room.center, min(room.width, used), room.height)
            canvas.icon(icon, cut_left(room, ICON_SIZE, GAP).center, ICON_SIZE, ink)
        elif finish.top == theme.CHOSEN.top:
            _draw_tick(canvas, target.rect)
    if label:
        canvas.text(label, theme.LABEL.inked(ink), room, "centre")


def _margin(canvas: Canvas) -> float:
    """Either side of a button's label."""
    return canvas.between(GAP, GAP / 2)


def _draw_tick(canvas: Canvas, rect: FRect) -> None:
    """Large text crowds a button's icon out, but a chosen one must not be told by colour alone."""
    corner = rect.right - GAP, rect.top + GAP / 3
    canvas.icon("circle", corner, BADGE + GAP / 3, theme.NIGHT)
    canvas.icon("check_circle", corner, BADGE, theme.BRIGHT_GOLD)


def action(
    canvas: Canvas, rect: FRect, label: str, press: Press, icon: str = "", *, primary: bool = False
) -> None:
    """The usual button, known by its label. Focus starts on the primary one."""
    finish = theme.PRIMARY if primary else theme.BUTTON
    button(canvas, Target(label, rect, press, choice=primary), label, icon, finish)


def icon_button(canvas: Canvas, target: Target, icon: str) -> None:
    """A bare icon, which gains a slab under the focus."""
    focused = canvas.target(target)
    if focused:
        canvas.slab(target.rect, theme.DIMMED.edged(theme.MUTED) if target.refusal else theme.BUTTON.lit())
    ink = theme.BRIGHT_GOLD if focused else theme.PARCHMENT
    canvas.icon(icon, target.rect.center, BARE_ICON_SIZE, theme.FAINT if target.refusal else ink)


def segments(
    canvas: Canvas,
    key: Hashable,
    rect: FRect,
    labels: Mapping[T, str],
    chosen: T,
    choose: Callable[[T], object],
    tips: Mapping[T, str] | None = None,
) -> None:
    """A row of choices. The chosen one has a tick as well as a colour."""
    cells = _cells_for(canvas, rect, [*labels.values()], GAP / 2)
    for (value, label), cell in zip(labels.items(), cells, strict=True):
        target = Target((key, value), cell, partial(choose, value), (tips or {}).get(value, ""))
        if value == chosen:
            button(canvas, target, label, "check", theme.CHOSEN)
        else:
            button(canvas, target, label)


def _cells_for(canvas: Canvas, row: FRect, labels: Sequence[str], gap: float) -> list[FRect]:
    """Equal cells for a row of buttons, unless large text needs the long labels to have more."""
    if not canvas.enlarged:
        return columns(row, len(labels), gap)
    return shared(row, [canvas.measure(label, theme.LABEL)[0] + 2 * _margin(canvas) for label in labels], gap)


def stepper(canvas: Canvas, key: Hashable, rect: FRect, label: str, step: Step) -> None:
    """A value between two arrows."""
    middle = rect.copy()
    less, more = cut_left(middle, rect.height, GAP / 2), cut_right(middle, rect.height, GAP / 2)
    button(canvas, Target((key, -1), less, partial(step, -1)), "", "chevron_left")
    canvas.slab(middle, theme.WELL)
    canvas.text(label, theme.LABEL, inset(middle, canvas.between(GAP, GAP / 3), 0), "centre")
    button(canvas, Target((key, 1), more, partial(step, 1)), "", "chevron_right")


def toggle(canvas: Canvas, target: Target, label: str, *, on: bool, style: Style = theme.SMALL) -> None:
    """A tick box, with its label beside it."""
    focused = canvas.target(target)
    finish, ink = theme.CHOSEN if on else theme.BUTTON, theme.PARCHMENT
    if target.refusal:
        finish, ink = theme.DIMMED, theme.FAINT
    if focused:
        finish = finish.in_focus(ready=not target.refusal)
    canvas.slab(target.rect, finish)
    room = inset(target.rect, GAP, 0)
    canvas.icon(TICK_BOXES[on], cut_left(room, ICON_SIZE, GAP / 2).center, ICON_SIZE, ink)
    canvas.text(label, style.inked(ink), room)


def seat_mark(canvas: Canvas, player: Player, centre: Point, side: float) -> None:
    """A seat's own shape in its own colour, so that an owner is never told by colour alone."""
    canvas.icon(theme.SEAT_SHAPES[player.colour], centre, side, theme.seat_colour(player.colour))


def avatar(canvas: Canvas, player: Player, centre: Point, side: float) -> None:
    canvas.image(paint.coin(canvas.px(side), theme.seat_colour(player.colour), theme.GOLD), centre)
    lifted = (centre[0], centre[1] - side * AVATAR_RISE)
    canvas.icon("account" if player.is_person else "robot", lifted, side * AVATAR_ICON, theme.PARCHMENT)


def kind_name(player: Player) -> str:
    return "Person" if player.is_person else f"{player.kind.capitalize()} bot"


def captioned(
    canvas: Canvas, rect: FRect, words: str, style: Style, caption: str, align: Align = "left"
) -> None:
    """A line with a small one beneath it, if there is one, together centred on the rect's height."""
    caption_height = canvas.between(CAPTION_HEIGHT, LARGE_CAPTION_HEIGHT) if caption else 0
    height = typeset.grown(style.size, canvas.growth) + GAP / 2 + caption_height
    usual = style.size + GAP / 2 + (CAPTION_HEIGHT if caption else 0)
    room = box(rect.center, rect.width, max(usual, min(height, rect.height + GAP)))
    if caption:
        canvas.text(caption, theme.NOTE, cut_bottom(room, caption_height), align)
    canvas.text(words, style, room, align)


def level_paragraph(canvas: Canvas, words: str, style: Style, rect: FRect, align: Align = "left") -> None:
    """Wrapped text, centred on the rect's height."""
    height = min(rect.height, canvas.measure(words, style, rect.width)[1])
    canvas.paragraph(words, style, box(rect.center, rect.width, height), align)


def banner(canvas: Canvas, rect: FRect, words: str, style: Style, finish: Finish, opacity: float = 1) -> None:
    """A passing announcement over the table. Its type is large already, and does not grow."""
    canvas.slab(rect, finish, opacity)
    letters = typeset.lettering(words, style.face, canvas.px(style.size), style.colour)
    canvas.image(letters, rect.center, opacity)


def headed_panel(
    canvas: Canvas, rect: FRect, heading: str, finish: Finish = theme.PANEL, ink: Colour = theme.GOLD
) -> FRect:
    """A panel with a heading. Returns the room that is left inside."""
    canvas.slab(rect, finish)
    room = inset(rect, PADDING, GAP)
    canvas.text(heading, theme.HEADING.inked(ink), cut_top(room, HEADING_HEIGHT, GAP / 3))
    return room


def dialog_width(canvas: Canvas, width: float) -> float:
    """A dialog widens with its text, as far as the stage allows."""
    return min(WIDEST_DIALOG, canvas.grown(width))


def dialog_measure(canvas: Canvas, width: float) -> float:
    """The width of the room inside."""
    return dialog_width(canvas, width) - 2 * DIALOG_PADDING


def dialog(
    canvas: Canvas, heading: str, width: float, inner_height: float, finish: Finish = theme.DIALOG
) -> FRect:
    """A headed slab in the middle of the screen. Returns the room inside."""
    rect = box(
        canvas.stage.center,
        dialog_width(canvas, width),
        inner_height + DIALOG_HEADING + SPACE + 2 * DIALOG_PADDING,
    )
    canvas.slab(rect, finish)
    room = inset(rect, DIALOG_PADDING)
    line = cut_top(room, DIALOG_HEADING, SPACE)
    canvas.text(heading, theme.DIALOG_TITLE, line.move(0, -GAP), "centre")
    canvas.rule(line.left, line.right, line.bottom, theme.PANEL.edge)
    return room


def sole_action(canvas: Canvas, room: FRect, label: str, press: Press) -> None:
    """A dialog's one button, cut from the bottom of its room."""
    row = cut_bottom(room, theme.BUTTON_HEIGHT, SPACE)
    action(canvas, box(row.center, canvas.grown(SOLE_ACTION_WIDTH), row.height), label, press, primary=True)
