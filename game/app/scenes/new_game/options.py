"""The setup screen's panel of options."""

from collections.abc import Hashable
from functools import partial
from typing import Any

from pygame import FRect

from game.app.scene import SceneStack
from game.app.scenes.new_game.chosen import ChosenOptions
from game.app.scenes.new_game.picker import Pick, Picker
from game.engine.options import Option
from game.engine.players import Seat
from game.engine.title import Title
from game.ui import theme, widgets
from game.ui.canvas import Canvas
from game.ui.focus import Target
from game.ui.layout import GAP, SPACE, columns, cut_bottom, cut_left, cut_right, cut_top, inset, shared
from game.ui.table import table_of

ROW = 60
SWITCH_ROWS = (60, 52)  # Large text needs more rows of switches, so all are packed closer.
SWITCH_GAPS = (12, 6)
STEPPER_GAPS = (18, 6)
SWITCHES_ACROSS = 2
LABEL_WIDTH = 170
SEAT_LABEL_WIDTHS = (85, 102)
SEAT_STEPPER_WIDTH = 390
HELP_HEIGHT = 60
FOCUS_HELP_HEIGHT = 150
MOST_EXPLAINED = 4  # With more options than this, only the one in focus is explained.
PICK = "pick"  # With a stepper's key, the key of the button between its arrows.
HELP = theme.SMALL.inked(theme.MUTED)


class OptionsPanel:
    def __init__(self, stack: SceneStack, title: Title, content: Any, chosen: ChosenOptions) -> None:
        self._stack = stack
        self._title = title
        self._chosen = chosen
        self._shelves = {shelf.option: shelf for shelf in table_of(title).shelves(content) if shelf.option}
        self._explained = next((option for option in chosen.offers if not option.is_switch), None)

    def draw(self, canvas: Canvas, room: FRect) -> None:
        """From the top of the room, which is left with the rest."""
        options = [option for option in self._chosen.offers if not option.one_a_seat]
        too_tall = canvas.enlarged and _height_of(canvas, options, room.width) > room.height
        if too_tall or len(options) > MOST_EXPLAINED:
            self._draw_crowded(canvas, room, options)
            return
        for option in options:
            self._draw_option(canvas, cut_top(room, ROW, GAP / 2), option)
            used = canvas.paragraph(self._help(option), HELP, room)
            cut_top(room, max(HELP_HEIGHT, used), SPACE)

    def draw_for_seat(self, canvas: Canvas, row: FRect, seat: Seat, option: Option) -> None:
        value = self._chosen.by_seat(option)[seat]
        canvas.text(option.label, theme.SMALL, cut_left(row, canvas.between(*SEAT_LABEL_WIDTHS), GAP))
        rect = cut_left(row, canvas.grown(SEAT_STEPPER_WIDTH), GAP)
        step = partial(self._chosen.step_for_seat, option, seat)
        if option.name in self._shelves:
            self._draw_picked(canvas, (option.name, seat), rect, self._pick_for_seat(option, seat), step)
        else:
            widgets.stepper(canvas, (option.name, seat), rect, option.choices[value], step)
        note = option.notes.get(value, option.help)
        if canvas.enlarged:
            target = Target(("note", seat), cut_left(row, row.height), tip=note)
            widgets.icon_button(canvas, target, "information_outline")
        else:
            canvas.paragraph(note, theme.NOTE, row)

    def _draw_crowded(self, canvas: Canvas, room: FRect, options: list[Option]) -> None:
        """The steppers, then the switches, then one explanation. They take the whole room."""
        for option in options:
            if not option.is_switch:
                self._draw_option(canvas, cut_top(room, ROW, canvas.between(*STEPPER_GAPS)), option)
        switches = [option for option in options if option.is_switch]
        for line in _lines_of(canvas, switches, room.width):
            row = cut_top(room, canvas.between(*SWITCH_ROWS), canvas.between(*SWITCH_GAPS))
            for option, cell in zip(line, _cells_for(canvas, line, row), strict=False):
                self._draw_option(canvas, cell, option)
        self._explain_the_one_in_focus(canvas, room, options)
        room.height = 0

    def _explain_the_one_in_focus(self, canvas: Canvas, room: FRect, options: list[Option]) -> None:
        focused = canvas.focus.key if canvas.focus else None
        for option in options:
            if focused in (option.name, (option.name, -1), (option.name, PICK), (option.name, 1)):
                self._explained = option
        if self._explained:
            height = room.height if canvas.enlarged else FOCUS_HELP_HEIGHT + widgets.HEADING_HEIGHT
            inside = widgets.headed_panel(canvas, cut_bottom(room, height), self._explained.label, theme.WELL)
            canvas.paragraph(self._help(self._explained), HELP, inside)

    def _draw_option(self, canvas: Canvas, row: FRect, option: Option) -> None:
        if option.is_switch:
            self._draw_switch(canvas, row, option)
        else:
            self._draw_stepper(canvas, row, option)

    def _draw_switch(self, canvas: Canvas, row: FRect, option: Option) -> None:
        values, count = self._chosen.values, self._chosen.roster.count
        target = Target(option.name, row, partial(self._chosen.step, option, 1))
        on = values[option.name]
        if len(option.values(count)) == 1:
            target.refusal = f"This needs {min(option.counts)} to {max(option.counts)} players."
        if option.implied and (reason := option.implied(values, count)):
            target.refusal, on = reason, True
        widgets.toggle(canvas, target, option.label, on=on)

    def _draw_stepper(self, canvas: Canvas, row: FRect, option: Option) -> None:
        chosen = self._chosen
        value, step = chosen.values[option.name], partial(chosen.step, option)
        canvas.text(option.label, theme.LABEL, cut_left(row, _label_width(canvas, option), GAP))
        if option.name in self._shelves:
            heading = f"Choose the {option.label.lower()}"
            pick = Pick(option, heading, value, {}, partial(chosen.choose, option))
            self._draw_picked(canvas, option.name, row, pick, step)
        else:  # A value that is not among the choices is a seat.
            name = option.choices[value] if value in option.choices else chosen.roster.seated[value].name
            widgets.stepper(canvas, option.name, row, name, step)

    def _draw_picked(
        self, canvas: Canvas, key: Hashable, rect: FRect, pick: Pick, step: widgets.Step
    ) -> None:
        """A stepper whose middle shows the value's card, and opens the picker."""
        shelf, room = self._shelves[pick.option.name], rect.copy()
        less, more = cut_left(room, rect.height, GAP / 2), cut_right(room, rect.height, GAP / 2)
        middle = Target((key, PICK), room, partial(self._open_picker, pick), "See them all, and pick one")
        widgets.button(canvas, Target((key, -1), less, partial(step, -1)), "", "chevron_left")
        widgets.button(canvas, middle, "")
        widgets.button(canvas, Target((key, 1), more, partial(step, 1)), "", "chevron_right")
        room = inset(room, GAP / 3)
        badges = {exhibit.key: exhibit.badge for exhibit in shelf.exhibits(*shelf.unfiltered)}
        name = pick.option.choices[pick.value]
        if not canvas.enlarged or canvas.measure(name, theme.LABEL)[0] + 2 * room.height + GAP <= room.width:
            if badge := badges.get(pick.value):
                badge(canvas, cut_left(room, room.height))
            canvas.icon("view_grid", cut_right(room, room.height).center, 2 * GAP, theme.GOLD)
        canvas.text(name, theme.LABEL, inset(room, GAP / 2, 0), "centre")

    def _open_picker(self, pick: Pick) -> None:
        self._stack.push(Picker(self._stack, self._title, self._shelves[pick.option.name], pick))

    def _pick_for_seat(self, option: Option, seat: Seat) -> Pick:
        chosen = self._chosen
        heading = f"Choose the {option.label.lower()} for {chosen.roster.seated[seat].name}"
        choose = partial(chosen.choose_for_seat, option, seat)
        return Pick(option, heading, chosen.by_seat(option)[seat], chosen.taken_from(option, seat), choose)

    def _help(self, option: Option) -> str:
        if option.one_a_seat:
            return option.help
        return option.notes.get(self._chosen.values[option.name], option.help)


def _height_of(canvas: Canvas, options: list[Option], width: float) -> float:
    """With each option explained beneath it, whichever value it has."""
    helps = [(option.help, *option.notes.values()) for option in options]
    needs = [max(canvas.measure(words, HELP, width)[1] for words in each) for each in helps]
    return sum(ROW + GAP / 2 + max(HELP_HEIGHT, need) + SPACE for need in needs)


def _label_width(canvas: Canvas, option: Option) -> float:
    return canvas.measure(option.label, theme.LABEL)[0] if canvas.enlarged else LABEL_WIDTH


def _width_of(canvas: Canvas, switch: Option) -> float:
    return canvas.measure(switch.label, theme.SMALL)[0] + widgets.ICON_SIZE + 2.5 * GAP


def _lines_of(canvas: Canvas, switches: list[Option], width: float) -> list[list[Option]]:
    """Two to a line, unless large text leaves room for only one."""
    lines: list[list[Option]] = []
    for switch in switches:
        pair = [*lines[-1], switch] if lines else []
        fits = not canvas.enlarged or sum(_width_of(canvas, each) for each in pair) + GAP <= width
        if len(pair) == SWITCHES_ACROSS and fits:
            lines[-1] = pair
        else:
            lines.append([switch])
    return lines


def _cells_for(canvas: Canvas, line: list[Option], row: FRect) -> list[FRect]:
    if canvas.enlarged:
        return shared(row, [_width_of(canvas, switch) for switch in line])
    return columns(row, SWITCHES_ACROSS)
