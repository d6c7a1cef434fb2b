"""A title's cards, shelf by shelf and page by page, with the one in focus enlarged."""

import math
from collections.abc import Hashable, Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.app.scene import SCROLLS, Scene, SceneStack
from game.app.scenes import chrome
from game.engine.title import Title
from game.engine.wording import counted
from game.ui import theme, widgets
from game.ui.actions import Action
from game.ui.canvas import Canvas
from game.ui.focus import Target
from game.ui.layout import GAP, SPACE, cut_bottom, cut_left, cut_right, cut_top, inset
from game.ui.shelves import LARGE_PAGE_WIDTH, PAGE_WIDTH, Exhibit, Shelf

ROOM = FRect(24, 80, 1872, 988)
TABS_HEIGHT, FILTERS_HEIGHT, FOOTER_HEIGHT = 54, 46, 54
GAP_UNDER_TABS, GAP_UNDER_FILTERS, GAP_OVER_FOOTER = 10, 11, 9
FILTER_WIDTH = 340
BUTTON_WIDTH = 220
PAGER_WIDTH = 360
AURA = 4
SIDEWAYS = {Action.LEFT: -1, Action.RIGHT: 1}


class Places(NamedTuple):
    tabs: FRect
    filters: FRect
    grid: FRect
    footer: FRect
    page: FRect


def _places(canvas: Canvas | None = None) -> Places:
    """With large text the rows of buttons need the whole width, so the page lies between them."""
    room, large = ROOM.copy(), canvas is not None and canvas.enlarged
    page = FRect() if large else cut_right(room, PAGE_WIDTH, SPACE)
    tabs = cut_top(room, TABS_HEIGHT, GAP_UNDER_TABS)
    filters = cut_top(room, FILTERS_HEIGHT, GAP_UNDER_FILTERS)
    footer = cut_bottom(room, FOOTER_HEIGHT, GAP_OVER_FOOTER)
    if canvas and large:
        page = cut_right(room, canvas.between(PAGE_WIDTH, LARGE_PAGE_WIDTH), SPACE)
    return Places(tabs, filters, room, footer, page)


class Gallery(Scene):
    def __init__(self, stack: SceneStack, title: Title, shelves: Sequence[Shelf]) -> None:
        super().__init__(stack)
        self.title = title
        self.heading = "Card gallery"
        self._shelves = shelves
        self._grid = _places().grid
        self._open(0)

    # What is on show.

    def _open(self, index: int) -> None:
        self.shelf = self._shelves[index]
        self._filtered_by = self.shelf.unfiltered
        self._restock()

    def _filter(self, index: int, step: int) -> None:
        values = list(self.shelf.filters[index])
        self._filtered_by[index] = values[(values.index(self._filtered_by[index]) + step) % len(values)]
        self._restock()

    def _restock(self) -> None:
        self.exhibits = self.shelf.exhibits(*self._filtered_by)
        self._enlarged = 0  # An index. The page on show is the one that holds this card.

    def look_at(self, index: int) -> None:
        self._enlarged = index
        self.focus.reset(("card", self.exhibits[index].key))

    @property
    def _across(self) -> int:
        return int((self._grid.width + GAP) // (self.shelf.size[0] + GAP))

    @property
    def _per_page(self) -> int:
        return self._across * int((self._grid.height + GAP) // (self.shelf.size[1] + GAP))

    @property
    def page(self) -> int:
        return self._enlarged // self._per_page

    @property
    def pages(self) -> int:
        return max(1, math.ceil(len(self.exhibits) / self._per_page))

    def _turn(self, step: int) -> None:
        """The focus follows only if it was on a card."""
        if self.pages == 1:
            return
        self._enlarged = (self.page + step) % self.pages * self._per_page
        self.stack.speaker.play("card")
        if self._card_in_focus is not None:
            self.look_at(self._enlarged)

    @property
    def _card_in_focus(self) -> int | None:
        keys: list[Hashable] = [("card", exhibit.key) for exhibit in self.exhibits]
        return keys.index(self.focus.key) if self.focus.key in keys else None

    # Input.

    def on_action(self, action: Action) -> None:
        """Left and right read on through the cards, from row to row and page to page."""
        index = self._card_in_focus
        if action in SCROLLS:
            self._turn(-SCROLLS[action])
        elif action in SIDEWAYS and index is not None:
            self.look_at((index + SIDEWAYS[action]) % len(self.exhibits))
            self.stack.speaker.play("focus")
        else:
            super().on_action(action)

    def target(self, exhibit: Exhibit, rect: FRect) -> Target:
        """A card enlarges as soon as it has the focus, so a press has nothing to add."""
        return Target(("card", exhibit.key), rect, lambda: None, choice=True)

    # Drawing.

    def draw(self, canvas: Canvas) -> None:
        if (index := self._card_in_focus) is not None:
            self._enlarged = index
        places = _places(canvas)
        self._grid = places.grid
        chrome.draw_ground(canvas)
        self.draw_header(canvas, places.tabs)
        self._draw_filters(canvas, places.filters)
        self._draw_cards(canvas)
        self.draw_footer(canvas, places.footer)
        if self.exhibits:
            self.exhibits[self._enlarged].page(canvas, places.page)
        else:
            canvas.text("No card fits these filters.", theme.BODY.inked(theme.MUTED), self._grid, "centre")
        chrome.draw_bar(canvas, self.title.name, self.heading, [])

    def draw_header(self, canvas: Canvas, row: FRect) -> None:
        names = {index: shelf.name for index, shelf in enumerate(self._shelves)}
        widgets.segments(canvas, "shelf", row, names, self._shelves.index(self.shelf), self._open)

    def _draw_filters(self, canvas: Canvas, row: FRect) -> None:
        for index, (names, value) in enumerate(zip(self.shelf.filters, self._filtered_by, strict=True)):
            rect = cut_left(row, canvas.grown(FILTER_WIDTH), SPACE)
            widgets.stepper(canvas, ("filter", index), rect, names[value], partial(self._filter, index))
        canvas.text(counted(len(self.exhibits), "card"), theme.SMALL.inked(theme.MUTED), row, "right")

    def _draw_cards(self, canvas: Canvas) -> None:
        width, height = self.shelf.size
        first = self.page * self._per_page
        pitch = (self._grid.width - width) / max(1, self._across - 1)
        left = self._grid.left if self._across > 1 else self._grid.left + pitch / 2
        for place, exhibit in enumerate(self.exhibits[first : first + self._per_page]):
            row, column = divmod(place, self._across)
            rect = FRect(left + column * pitch, self._grid.top + row * (height + GAP), width, height)
            if canvas.target(self.target(exhibit, rect)):
                canvas.slab(inset(rect, -AURA), theme.CHOSEN.lit())
            elif first + place == self._enlarged:
                canvas.slab(inset(rect, -AURA), theme.CHOSEN)
            self.draw_card(canvas, exhibit, rect.copy())

    def draw_card(self, canvas: Canvas, exhibit: Exhibit, rect: FRect) -> None:
        exhibit.face(canvas, rect)

    def draw_footer(self, canvas: Canvas, row: FRect) -> None:
        """The row is left with the room between its buttons."""
        widgets.action(canvas, cut_left(row, BUTTON_WIDTH, SPACE), "Back", self.close, "arrow_left")
        if self.pages > 1:
            words = f"Page {self.page + 1} of {self.pages}"
            rect = cut_right(row, canvas.grown(PAGER_WIDTH), SPACE)
            widgets.stepper(canvas, "page", rect, words, self._turn)
