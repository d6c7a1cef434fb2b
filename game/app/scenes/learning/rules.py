"""A title's rules, a page at a time, with a picture beside each."""

from functools import partial
from typing import Any

from pygame import FRect

from game.app.scene import Scene, SceneStack
from game.app.scenes import chrome
from game.app.scenes.learning.gallery import Gallery
from game.engine.data.packs import load_manual
from game.engine.data.schema import Page, Passage
from game.engine.record import Pack
from game.engine.title import Title
from game.ui import theme, widgets
from game.ui.actions import Action
from game.ui.canvas import Canvas
from game.ui.focus import Target
from game.ui.layout import GAP, box, cut_bottom, cut_left, cut_right, cut_top, inset
from game.ui.table import table_of

ROOM = box((960, 572), 1800, 930)
INDEX_WIDTH = 300
INDEX_ROW = 64
FIGURE_WIDTH = 620
PADDING = 36
HEADING_HEIGHT = 50
PROSE = theme.BODY.sized(27)
TAG_SIZE = (150, 32)
HOUSE_RULE = "The printed rules leave this open or do it another way. This is how End Times plays it."
PAGE_TURNS = {Action.SCROLL_UP: -1, Action.SCROLL_DOWN: 1}


class RulesScene(Scene):
    def __init__(self, stack: SceneStack, title: Title, content: Any, pack: Pack | None) -> None:
        super().__init__(stack)
        self.title = title
        self.pages = load_manual(title, pack).pages
        self.page = 0
        self._content = content
        self._shelves = table_of(title).shelves(content)

    def on_action(self, action: Action) -> None:
        if action is Action.RULES:
            self.close()
        elif action in PAGE_TURNS:
            self._open(min(len(self.pages) - 1, max(0, self.page + PAGE_TURNS[action])))
        else:
            super().on_action(action)

    def draw(self, canvas: Canvas) -> None:
        chrome.draw_ground(canvas)
        room = ROOM.copy()
        self._draw_index(canvas, cut_left(room, INDEX_WIDTH, 2 * GAP))
        canvas.slab(room, theme.PANEL)
        room = inset(room, PADDING)
        page = self.pages[self.page]
        figure = cut_right(room, FIGURE_WIDTH, PADDING)
        last = self.page == len(self.pages) - 1
        onward = Target("onward", cut_bottom(figure, theme.BUTTON_HEIGHT, 2 * GAP), choice=True)
        onward.press = self.close if last else partial(self._open, self.page + 1)
        widgets.button(canvas, onward, "Done" if last else "Next page", finish=theme.PRIMARY)
        canvas.slab(figure, theme.WELL)
        table_of(self.title).draw_figure(canvas, self._content, page.figure, figure)
        _draw_page(canvas, page, room)
        chrome.draw_bar(canvas, self.title.name, "How to play", [])

    def _draw_index(self, canvas: Canvas, room: FRect) -> None:
        widgets.action(canvas, cut_bottom(room, INDEX_ROW, GAP), "Back", self.close, "arrow_left")
        if self._shelves:
            widgets.action(canvas, cut_bottom(room, INDEX_ROW, GAP), "Card gallery", self._browse, "cards")
        height = min(INDEX_ROW, room.height / len(self.pages) - GAP)
        for number, page in enumerate(self.pages):
            target = Target(("page", number), cut_top(room, height, GAP), partial(self._open, number))
            chosen = number == self.page
            icon, finish = ("chevron_right", theme.CHOSEN) if chosen else ("", theme.BUTTON)
            widgets.button(canvas, target, page.title, icon, finish)

    def _browse(self) -> None:
        self.stack.push(Gallery(self.stack, self.title, self._shelves))

    def _open(self, page: int) -> None:
        self.page = page


def _draw_page(canvas: Canvas, page: Page, room: FRect) -> None:
    canvas.text(page.title, theme.HEADING.sized(48).inked(theme.PARCHMENT), cut_top(room, 5 * GAP, 2 * GAP))
    needs = [canvas.measure(passage.text, PROSE, room.width)[1] for passage in page.passages]
    spare = room.height - len(needs) * (HEADING_HEIGHT + 2 * GAP)
    squeeze = min(1, spare / sum(needs))  # A pack's long page gets smaller type.
    for passage, need in zip(page.passages, needs, strict=True):
        _draw_heading(canvas, passage, cut_top(room, HEADING_HEIGHT))
        canvas.paragraph(passage.text, PROSE, cut_top(room, need * squeeze, 2 * GAP))


def _draw_heading(canvas: Canvas, passage: Passage, line: FRect) -> None:
    cut_left(line, canvas.text(passage.heading, theme.HEADING.sized(34), line), 1.5 * GAP)
    if passage.house_rule:
        tag = box(cut_left(line, TAG_SIZE[0]).center, *TAG_SIZE)
        focused = canvas.target(Target(("house rule", passage.heading), tag, tip=HOUSE_RULE))
        canvas.slab(tag, theme.WELL.lit() if focused else theme.WELL.edged(theme.CALM))
        canvas.text("House rule", theme.NOTE.inked(theme.CALM), tag, "centre")
