"""The setup screen's options: what is chosen, and the widgets that change it."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from functools import partial
from typing import Any

from pygame import FRect

from game.app.scene import SceneStack
from game.app.scenes.new_game.picker import Pick, Picker
from game.engine.options import Option, settle
from game.engine.players import Player, Seat
from game.engine.title import Title
from game.ui import theme, widgets
from game.ui.canvas import Canvas
from game.ui.focus import Target
from game.ui.layout import GAP, columns, cut_bottom, cut_left, cut_right, cut_top, inset, shared
from game.ui.table import table_of

ROW = 60
LOW_ROW = 52  # A switch's, where large text needs more rows of them.
LABEL_WIDTH = 170
SEAT_STEPPER_WIDTH = 390
HELP_HEIGHT = 60
FOCUS_HELP_HEIGHT = 150
MOST_EXPLAINED = 4  # With more options than this, only the one in focus is explained.
PICK = "pick"  # With a stepper's key, the key of the button between its arrows.
HELP = theme.SMALL.inked(theme.MUTED)


class OptionsPanel:
    def __init__(self, stack: SceneStack, title: Title, content: Any, last: Mapping[str, Any]) -> None:
        self._stack = stack
        self._title = title
        self._offers = offers = title.offers_with(content)
        self._shelves = {shelf.option: shelf for shelf in table_of(title).shelves(content) if shelf.option}
        self._chosen = dict(last)
        self._players: Sequence[Player] = ()
        self._explained = next((option for option in offers if not option.is_switch), None)

    @property
    def values(self) -> dict[str, Any]:
        """A choice that this player count forbids is kept, but does not count."""
        count = len(self._players)
        allowed = {}
        for option in self._offers:
            value = self._chosen.get(option.name)
            if option.one_a_seat and isinstance(value, list):
                value = (value + [option.default] * count)[:count]
            if option.name in self._chosen and option.allows(value, count):
                allowed[option.name] = value
        return settle(self._offers, allowed, count)

    @property
    def seat_option(self) -> Option | None:
        return next((option for option in self._offers if option.one_a_seat), None)

    def seat(self, players: Sequence[Player]) -> None:
        self._players = players

    def draw(self, canvas: Canvas, room: FRect) -> None:
        """From the top of the room, which is left with the rest."""
        listed = [option for option in self._offers if not option.one_a_seat]
        if len(listed) > MOST_EXPLAINED or (
            canvas.enlarged and self._height(canvas, room, listed) > room.height
        ):
            self._draw_crowded(canvas, room, listed)
            return
        for option in listed:
            self._draw_option(canvas, cut_top(room, ROW, GAP / 2), option)
            cut_top(room, max(HELP_HEIGHT, canvas.paragraph(self._help(option), HELP, room)), 2 * GAP)

    def _height(self, canvas: Canvas, room: FRect, options: list[Option]) -> float:
        """With each option explained beneath it, whichever value it has."""
        helps = [(option.help, *option.notes.values()) for option in options]
        needs = [max(canvas.measure(words, HELP, room.width)[1] for words in each) for each in helps]
        return sum(ROW + GAP / 2 + max(HELP_HEIGHT, need) + 2 * GAP for need in needs)

    def draw_for_seat(self, canvas: Canvas, row: FRect, seat: Seat, option: Option) -> None:
        value = self._seat_values(option)[seat]
        canvas.text(
            option.label, theme.SMALL, cut_left(row, canvas.between(LABEL_WIDTH / 2, LABEL_WIDTH * 0.6), GAP)
        )
        rect, step = (
            cut_left(row, canvas.grown(SEAT_STEPPER_WIDTH), GAP),
            partial(self._step_seat, option, seat),
        )
        if option.name in self._shelves:
            self._draw_picked(canvas, (option.name, seat), rect, self._seat_pick(option, seat), step)
        else:
            widgets.stepper(canvas, (option.name, seat), rect, option.choices[value], step)
        note = option.notes.get(value, option.help)
        if canvas.enlarged:
            widgets.icon_button(
                canvas, Target(("note", seat), cut_left(row, row.height), tip=note), "information_outline"
            )
        else:
            canvas.paragraph(note, theme.NOTE, row)

    def _draw_crowded(self, canvas: Canvas, room: FRect, options: list[Option]) -> None:
        switches = [option for option in options if option.is_switch]
        for option in options:
            if not option.is_switch:
                self._draw_option(canvas, cut_top(room, ROW, canvas.between(1.5 * GAP, GAP / 2)), option)
        for line in _lines_of(canvas, switches, room.width):
            row = cut_top(room, canvas.between(ROW, LOW_ROW), canvas.between(GAP, GAP / 2))
            cells = (
                shared(row, [_width_of(canvas, each) for each in line])
                if canvas.enlarged
                else columns(row, 2)
            )
            for option, cell in zip(line, cells, strict=False):
                self._draw_option(canvas, cell, option)
        focused = canvas.focus.key if canvas.focus else None
        for option in options:
            if focused in (option.name, (option.name, -1), (option.name, PICK), (option.name, 1)):
                self._explained = option
        if self._explained:
            well = (
                room.copy()
                if canvas.enlarged
                else cut_bottom(room, FOCUS_HELP_HEIGHT + widgets.HEADING_HEIGHT)
            )
            inside = widgets.headed_panel(canvas, well, self._explained.label, theme.WELL)
            canvas.paragraph(self._help(self._explained), HELP, inside)
        room.height = 0

    def _draw_option(self, canvas: Canvas, row: FRect, option: Option) -> None:
        value = self.values[option.name]
        if option.is_switch:
            target = Target(option.name, row, partial(self._step, option, 1))
            if len(option.values(len(self._players))) == 1:
                target.refusal = f"This needs {min(option.counts)} to {max(option.counts)} players."
            if option.implied and (reason := option.implied(self.values, len(self._players))):
                target.refusal, value = reason, True
            widgets.toggle(canvas, target, option.label, on=value)
            return
        canvas.text(option.label, theme.LABEL, cut_left(row, _label_width(canvas, option), GAP))
        step = partial(self._step, option)
        if option.name in self._shelves:
            pick = Pick(
                option, f"Choose the {option.label.lower()}", value, {}, partial(self._choose, option)
            )
            self._draw_picked(canvas, option.name, row, pick, step)
        else:
            name = option.choices[value] if value in option.choices else self._players[value].name
            widgets.stepper(canvas, option.name, row, name, step)

    def _draw_picked(
        self, canvas: Canvas, key: Hashable, rect: FRect, pick: Pick, step: Callable[[int], object]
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

    def _seat_pick(self, option: Option, seat: Seat) -> Pick:
        values = self._seat_values(option)
        taken = {value: player.name for value, player in zip(values, self._players, strict=True)}
        taken.pop(values[seat])
        taken.pop(option.default, None)
        heading = f"Choose the {option.label.lower()} for {self._players[seat].name}"
        return Pick(option, heading, values[seat], taken, partial(self._choose_for_seat, option, seat))

    def _help(self, option: Option) -> str:
        return (
            option.notes.get(self.values[option.name], option.help) if not option.one_a_seat else option.help
        )

    def _step(self, option: Option, step: int) -> None:
        self._choose(option, _after(self.values[option.name], option.values(len(self._players)), step))

    def _choose(self, option: Option, value: Any) -> None:
        self._chosen[option.name] = value
        for other in self._offers:
            if option.name in other.default_with:
                self._chosen.pop(other.name, None)

    def _seat_values(self, option: Option) -> list[Any]:
        value = self.values[option.name]
        return value if isinstance(value, list) else [value] * len(self._players)

    def _step_seat(self, option: Option, seat: Seat, step: int) -> None:
        values = self._seat_values(option)
        free = [
            each for each in option.choices if each in (option.default, values[seat]) or each not in values
        ]
        self._choose_for_seat(option, seat, _after(values[seat], free, step))

    def _choose_for_seat(self, option: Option, seat: Seat, value: Any) -> None:
        values = self._seat_values(option)
        values[seat] = value
        self._chosen[option.name] = values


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
        if len(pair) == 2 and fits:
            lines[-1] = pair
        else:
            lines.append([switch])
    return lines


def _after(value: Any, values: Sequence[Any], step: int) -> Any:
    return values[(values.index(value) + step) % len(values)]
