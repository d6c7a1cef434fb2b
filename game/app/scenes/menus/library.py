"""The library: choose a title, then start a game or continue one."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.app.app import App
from game.app.scene import MENU_LEGEND, Scene
from game.app.scenes import chrome
from game.app.scenes.chrome import BarButton
from game.app.scenes.dialogs import Question
from game.app.scenes.menus.saved_games import Row, SavedGames
from game.engine.data.packs import load_content
from game.engine.title import Title
from game.titles import TITLES
from game.ui import theme, widgets
from game.ui.canvas import Canvas
from game.ui.focus import Target
from game.ui.layout import GAP, box, columns, cut_left, cut_top, inset

CENTRE = (960, 510)
HEIGHTS = (780, 840)
SHELF_WIDTHS = (340, 540)
SHELF_ROW = 144
COVER_HEIGHTS = (780, 470)
DETAILS_WIDTHS = (760, 920)
COLUMN_GAPS = (72, 44)
BLURB_LINES = (2.4, 4)
EMPTY_MARGIN = 152  # Above the details of a title that has no saved games.
LINE = 44
FOOTER_HEIGHT = 60
FIRST_FULL_FRAME = 2


class Library(Scene):
    legend = MENU_LEGEND

    def __init__(self, app: App) -> None:
        super().__init__(app.stack)
        self.app = app
        self._saves = SavedGames(app, self.focus)
        self._frames = 0  # The pictures come one a frame after the first, so the window opens sooner.

    @property
    def title(self) -> Title:
        return self._saves.title

    def update(self, seconds: float) -> bool:
        if self._thumbnails >= len(TITLES):
            return False
        self._frames += 1
        if self._frames == FIRST_FULL_FRAME:
            self._saves.read_named()
        return True

    @property
    def _bare(self) -> bool:
        """The first frame has its words and buttons, but no pictures or icons."""
        return self._frames < FIRST_FULL_FRAME

    @property
    def _thumbnails(self) -> int:
        """How many of the shelf's small covers are due."""
        return self._frames - FIRST_FULL_FRAME

    def uncovered(self) -> None:
        from game.app import memory

        memory.hand_back()  # Every table is left, or replaced, by way of here.
        self._saves.refresh()

    def back(self) -> None:
        words = "Every game in progress is saved."
        self.stack.push(Question(self.stack, "Quit End Times?", words, ("Quit", "Stay"), self.app.quit))

    def draw(self, canvas: Canvas) -> None:
        chrome.draw_ground(canvas, bare=self._bare)
        shelf_width, gap = canvas.between(*SHELF_WIDTHS), canvas.between(*COLUMN_GAPS)
        cover = FRect(0, 0, 0, canvas.between(*COVER_HEIGHTS))
        cover.width = cover.height * chrome.COVER_SHAPE
        left_width = shelf_width + gap / 2 + cover.width
        room = box(CENTRE, left_width + gap + canvas.between(*DETAILS_WIDTHS), canvas.between(*HEIGHTS))
        footer = FRect(room.left, room.bottom + 2 * GAP, left_width, FOOTER_HEIGHT)
        self._draw_shelf(canvas, cut_left(room, shelf_width, gap / 2))
        cover.center = cut_left(room, cover.width, gap).center
        rows = self._saves.on_page
        if not rows:
            room = inset(room, 0, EMPTY_MARGIN)
        self._draw_details(canvas, room)
        self._draw_buttons(canvas, cut_top(room, theme.BUTTON_HEIGHT, 2 * GAP), rows)
        if rows:
            self._saves.draw(canvas, room)
        if not self._bare:
            chrome.draw_cover(canvas, self.title, cover)
            self._draw_footer(canvas, footer)
        buttons = [
            BarButton("cog", "Settings", self._open_settings),
            BarButton("information_outline", "Credits", self._open_credits),
            BarButton("power", "Quit", self.app.quit),
        ]
        chrome.draw_bar(canvas, "End Times", "", [] if self._bare else buttons)

    def _draw_shelf(self, canvas: Canvas, room: FRect) -> None:
        height = min(canvas.grown(SHELF_ROW), (room.height + GAP) / len(TITLES) - GAP)
        for index, title in enumerate(TITLES.values()):
            row = cut_top(room, height, GAP)
            finish = theme.CHOSEN if title is self.title else theme.PANEL
            target = Target(("title", title.id), row, partial(self._saves.select, title))
            widgets.button(canvas, target, "", finish=finish)
            inside = inset(row, GAP)
            thumbnail = cut_left(inside, inside.height * chrome.COVER_SHAPE, GAP)
            if index < self._thumbnails:
                chrome.draw_cover(canvas, title, thumbnail, named=False)
            line = inside.height / 3
            canvas.text(title.name, theme.HEADING, cut_top(inside, line))
            canvas.text(chrome.player_counts(title.players), theme.SMALL, cut_top(inside, line))
            canvas.text(title.length, theme.SMALL, inside)

    def _draw_details(self, canvas: Canvas, room: FRect) -> None:
        title = self.title
        canvas.text(title.name, theme.DISPLAY, cut_top(room, 2 * LINE))
        canvas.text(title.tagline, theme.HEADING.inked(theme.PARCHMENT), cut_top(room, LINE, GAP))
        blurb = cut_top(room, canvas.between(*BLURB_LINES) * LINE, GAP)
        canvas.paragraph(title.blurb, theme.BODY.inked(theme.MUTED), blurb)
        self._draw_facts(canvas, cut_top(room, LINE, 2.5 * GAP))

    def _draw_facts(self, canvas: Canvas, line: FRect) -> None:
        facts = {
            "account_group": chrome.player_counts(self.title.players),
            "clock_outline": self.title.length,
        }
        for icon, words in facts.items():
            centre = cut_left(line, widgets.ICON_SIZE, GAP).center
            if not self._bare:
                canvas.icon(icon, centre, widgets.ICON_SIZE, theme.GOLD)
            cut_left(line, canvas.text(words, theme.LABEL, line), 3 * GAP)

    def _draw_buttons(self, canvas: Canvas, row: FRect, games: Sequence[Row]) -> None:
        buttons = [
            ("New game", "play", self._new_game),
            ("Tutorial", "school", self._open_tutorial),
            ("How to play", "book_open_page_variant", self._open_rules),
        ]
        can_continue = any(game.in_progress for game in games)
        for (label, icon, press), cell in zip(buttons, columns(row, len(buttons), 1.5 * GAP), strict=True):
            primary = label == "New game" and not can_continue
            widgets.action(canvas, cell, label, press, "" if self._bare else icon, primary=primary)

    def _draw_footer(self, canvas: Canvas, row: FRect) -> None:
        players = cut_left(row, canvas.between(*SHELF_WIDTHS), canvas.between(*COLUMN_GAPS) / 2)
        widgets.action(canvas, players, "Players and records", self._open_players, "trophy")
        widgets.action(canvas, row, "Finished games", self._open_finished, "history")

    # These scenes are imported when first needed, so that the library opens sooner.

    def _open_settings(self) -> None:
        from game.app.scenes.menus.settings import SettingsDialog

        self.stack.push(SettingsDialog(self.app, self.title))

    def _open_players(self) -> None:
        from game.app.scenes.records.players import Players

        self.stack.push(Players(self.app, self.title))

    def _open_finished(self) -> None:
        from game.app.scenes.records.finished import FinishedGames

        self.stack.push(FinishedGames(self.app))

    def _open_credits(self) -> None:
        from game.app.scenes.menus.credits import Credits

        self.stack.push(Credits(self.stack))

    def _new_game(self) -> None:
        """The tutorial is offered the first time."""
        if self.title.id in self.app.settings.values.tutorials_offered:
            self._set_up()
        else:
            self._open_tutorial(instead=self._set_up)

    def _open_tutorial(self, instead: widgets.Press | None = None) -> None:
        from game.app.scenes.learning.chapters import Chapters

        if self.title.id not in self.app.settings.values.tutorials_offered:
            self.app.settings.values.tutorials_offered.append(self.title.id)
            self.app.settings.save()
        self.stack.push(Chapters(self.app, self.title, instead=instead))

    def _set_up(self) -> None:
        from game.app.scenes.new_game.setup import Setup

        self.stack.push(Setup(self.app, self.title))

    def _open_rules(self) -> None:
        from game.app.scenes.learning.rules import RulesScene

        self.stack.push(RulesScene(self.stack, self.title, load_content(self.title, None), None))
