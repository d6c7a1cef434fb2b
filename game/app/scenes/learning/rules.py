"""A title's rules, a page at a time, with a picture beside each."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from pygame import FRect

from game.app.scene import SCROLLS, Scene, SceneStack
from game.app.scenes import chrome
from game.app.scenes.learning.gallery import Gallery
from game.app.scenes.paging import packed
from game.engine.data.packs import load_manual
from game.engine.data.schema import Page, Passage
from game.engine.record import Pack
from game.engine.title import Title
from game.ui import theme, widgets
from game.ui.actions import Action
from game.ui.canvas import Canvas
from game.ui.fitting import as_large_as_fits
from game.ui.focus import Target
from game.ui.layout import GAP, SPACE, box, cut_bottom, cut_left, cut_right, cut_top, inset
from game.ui.table import table_of

ROOM = box((960, 572), 1800, 930)
WIDENING = 88  # Of the room, for the largest text.
INDEX_WIDTHS = (300, 410)
INDEX_ROW = 64
FIGURE_WIDTH = 620
PADDING = 36
TITLE_HEIGHT = 60
HEADING_HEIGHT = 50
PASSAGE_TRIM = HEADING_HEIGHT + 2 * GAP
PAGE_TITLE = theme.HEADING.sized(48).inked(theme.PARCHMENT)
PASSAGE_HEADING = theme.HEADING.sized(34)
PROSE = theme.BODY.sized(27)
TAG_WIDTHS = (150, 170)
TAG_HEIGHTS = (32, 40)
HOUSE_RULE = "The printed rules leave this open or do it another way. This is how End Times plays it."


class RulesScene(Scene):
    def __init__(self, stack: SceneStack, title: Title, content: Any, pack: Pack | None) -> None:
        super().__init__(stack)
        self.title = title
        self.pages = load_manual(title, pack).pages
        self.page = 0
        self.leaf = 0  # Of that page.
        self._leaves = 1
        self._content = content
        self._shelves = table_of(title).shelves(content)

    def on_action(self, action: Action) -> None:
        if action is Action.RULES:
            self.close()
        elif action in SCROLLS:
            self._turn(-SCROLLS[action])
        else:
            super().on_action(action)

    def draw(self, canvas: Canvas) -> None:
        chrome.draw_ground(canvas)
        room = ROOM.inflate(canvas.between(0, WIDENING), 0)
        self._draw_index(canvas, cut_left(room, canvas.between(*INDEX_WIDTHS), 2 * GAP))
        canvas.slab(room, theme.PANEL)
        room = inset(room, PADDING)
        page = self.pages[self.page]
        side = cut_right(room, FIGURE_WIDTH, PADDING)
        title_line = cut_top(room, TITLE_HEIGHT, SPACE)
        leaves = _leaves_of(canvas, page, room)
        self._leaves = len(leaves)
        self.leaf %= self._leaves
        self._draw_onward(canvas, cut_bottom(side, theme.BUTTON_HEIGHT, SPACE))
        self._draw_figure(canvas, side, page)
        self._draw_title(canvas, title_line, page)
        _draw_passages(canvas, leaves[self.leaf], room)
        chrome.draw_bar(canvas, self.title.name, "How to play", [])

    def _draw_onward(self, canvas: Canvas, rect: FRect) -> None:
        at_the_end = self.page == len(self.pages) - 1 and self.leaf == self._leaves - 1
        label, press = ("Done", self.close) if at_the_end else ("Next page", partial(self._turn, 1))
        widgets.button(canvas, Target("onward", rect, press, choice=True), label, finish=theme.PRIMARY)

    def _draw_figure(self, canvas: Canvas, rect: FRect, page: Page) -> None:
        canvas.slab(rect, theme.WELL)
        illustrate = table_of(self.title).figures.draw
        as_large_as_fits(canvas, lambda: illustrate(canvas, self._content, page.figure, rect.copy()))

    def _draw_title(self, canvas: Canvas, line: FRect, page: Page) -> None:
        if self._leaves > 1:
            used = canvas.text(f"{self.leaf + 1} / {self._leaves}", theme.NOTE, line, "right")
            cut_right(line, used, GAP)
        canvas.text(page.title, PAGE_TITLE, line)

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
        self.page, self.leaf = page, 0

    def _turn(self, step: int) -> None:
        if 0 <= self.leaf + step < self._leaves:
            self.leaf += step
        elif 0 <= self.page + step < len(self.pages):
            self.page, self.leaf = self.page + step, min(0, step)  # Going back, its last leaf.


def _leaves_of(canvas: Canvas, page: Page, room: FRect) -> list[Sequence[Passage]]:
    """Large text runs on from leaf to leaf."""
    if not canvas.enlarged:
        return [page.passages]
    heights = [canvas.measure(passage.text, PROSE, room.width)[1] + PASSAGE_TRIM for passage in page.passages]
    return [page.passages[leaf.start : leaf.stop] for leaf in packed(heights, room.height)]


def _draw_passages(canvas: Canvas, passages: Sequence[Passage], room: FRect) -> None:
    spare = room.height - len(passages) * PASSAGE_TRIM
    style, needs = _prose_to_fit(canvas, passages, room.width, spare)
    squeeze = min(1, spare / sum(needs))
    for passage, need in zip(passages, needs, strict=True):
        _draw_heading(canvas, passage, cut_top(room, HEADING_HEIGHT))
        canvas.paragraph(passage.text, style, cut_top(room, need * squeeze, 2 * GAP))


def _prose_to_fit(
    canvas: Canvas, passages: Sequence[Passage], width: float, height: float
) -> tuple[theme.Style, list[float]]:
    """A long page gets smaller type, of one size throughout. Returns it, with each passage's height."""
    style = PROSE
    while True:
        needs = [canvas.measure(passage.text, style, width)[1] for passage in passages]
        if sum(needs) <= height or style.size <= theme.SMALLEST_TEXT:
            return style, needs
        style = style.sized(style.size - 1)


def _draw_heading(canvas: Canvas, passage: Passage, line: FRect) -> None:
    width, height = canvas.between(*TAG_WIDTHS), canvas.between(*TAG_HEIGHTS)
    room = line.copy()
    if passage.house_rule:
        cut_right(room, width, 1.5 * GAP)
    cut_left(line, canvas.text(passage.heading, PASSAGE_HEADING, room), 1.5 * GAP)
    if passage.house_rule:
        tag = box(cut_left(line, width).center, width, height)
        focused = canvas.target(Target(("house rule", passage.heading), tag, tip=HOUSE_RULE))
        canvas.slab(tag, theme.WELL.lit() if focused else theme.WELL.edged(theme.CALM))
        canvas.text("House rule", theme.NOTE.inked(theme.CALM), tag, "centre")
