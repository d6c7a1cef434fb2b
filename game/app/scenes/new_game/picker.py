"""One shelf of the gallery, from which an option's value is picked."""

import random
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, NamedTuple

from pygame import FRect

from game.app.scene import SceneStack
from game.app.scenes.learning.gallery import Gallery
from game.engine.options import Option
from game.engine.title import Title
from game.ui import theme, widgets
from game.ui.canvas import Canvas
from game.ui.focus import Target
from game.ui.layout import GAP, cut_left, cut_right, inset
from game.ui.shelves import Exhibit, Shelf

BUTTON_WIDTH = 340
TAG_HEIGHT = 30
LARGE_TAG_HEIGHT = 34
TAG_TEXT = theme.NOTE.inked(theme.BRIGHT_GOLD)


class Pick(NamedTuple):
    """What is being picked, and what to do with the answer."""

    option: Option
    heading: str
    value: Any
    taken: Mapping[Any, str]  # The values that other seats hold, with their players' names.
    choose: Callable[[Any], object]


class Picker(Gallery):
    def __init__(self, stack: SceneStack, title: Title, shelf: Shelf, pick: Pick) -> None:
        super().__init__(stack, title, [shelf])
        self.heading = "New game"
        self._pick = pick
        keys = [exhibit.key for exhibit in self.exhibits]
        self._cardless = [value for value in pick.option.choices if value not in keys]
        if pick.value in keys:
            self.look_at(keys.index(pick.value))

    def target(self, exhibit: Exhibit, rect: FRect) -> Target:
        """It is guarded, since the press that opened the picker may have been a double one."""
        holder = self._pick.taken.get(exhibit.key)
        refusal = f"{holder} has this one, and no two seats may have the same." if holder else ""
        choose = partial(self._choose, exhibit.key)
        return Target(("card", exhibit.key), rect, choose, refusal=refusal, choice=True, guarded=True)

    def draw_header(self, canvas: Canvas, row: FRect) -> None:
        canvas.text(self._pick.heading, theme.DIALOG_TITLE, row)

    def draw_card(self, canvas: Canvas, exhibit: Exhibit, rect: FRect) -> None:
        exhibit.face(canvas, rect.copy())
        if exhibit.key == self._pick.value:
            _draw_tag(canvas, rect, "Chosen", "check")
        elif holder := self._pick.taken.get(exhibit.key):
            _draw_tag(canvas, rect, holder, "lock")

    def draw_footer(self, canvas: Canvas, row: FRect) -> None:
        """A value with no card is the option's own way of leaving it to chance."""
        super().draw_footer(canvas, row)
        for value in self._cardless:
            self._draw_cardless(canvas, cut_right(row, canvas.grown(BUTTON_WIDTH), GAP), value)
        if not self._cardless:
            self._draw_dice(canvas, cut_right(row, canvas.grown(BUTTON_WIDTH)))

    def _draw_cardless(self, canvas: Canvas, rect: FRect, value: Any) -> None:
        option, chosen = self._pick.option, value == self._pick.value
        target = Target(("value", value), rect, partial(self._choose, value), option.notes.get(value, ""))
        icon, finish = ("check", theme.CHOSEN) if chosen else ("dice_multiple", theme.BUTTON)
        widgets.button(canvas, target, option.choices[value], icon, finish)

    def _draw_dice(self, canvas: Canvas, rect: FRect) -> None:
        free = [exhibit.key for exhibit in self.exhibits if exhibit.key not in self._pick.taken]
        choose = partial(self._choose_any, free)
        target = Target("at random", rect, choose, "Any card that the filters leave.")
        target.refusal = "" if free else "These filters leave no card to pick."
        widgets.button(canvas, target, "Pick one at random", "dice_multiple")

    def _choose_any(self, values: list[Any]) -> None:
        self._choose(random.choice(values))

    def _choose(self, value: Any) -> None:
        self._pick.choose(value)
        self.close()


def _draw_tag(canvas: Canvas, card: FRect, words: str, icon: str) -> None:
    """Over the card's top left corner."""
    width = canvas.measure(words, TAG_TEXT)[0] + TAG_HEIGHT + GAP
    tag = FRect(card.left - GAP / 2, card.top - GAP / 2, width, canvas.between(TAG_HEIGHT, LARGE_TAG_HEIGHT))
    canvas.slab(tag, theme.TIP.edged(theme.GOLD))
    room = inset(tag, GAP / 3, 0)
    canvas.icon(icon, cut_left(room, TAG_HEIGHT - GAP / 3).center, TAG_HEIGHT - GAP, theme.BRIGHT_GOLD)
    canvas.text(words, TAG_TEXT, room)
