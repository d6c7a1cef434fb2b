"""The library: choose a title, then start a game or continue one."""

import time
from functools import partial

from pygame import FRect

from game.app import autosave
from game.app.app import App
from game.app.autosave import Listing
from game.app.scene import Scene
from game.app.scenes import chrome
from game.app.scenes.chrome import BarButton
from game.app.scenes.dialogs import Question
from game.engine import files
from game.engine.data.packs import load_content
from game.engine.title import Title
from game.titles import TITLES
from game.ui import theme, widgets
from game.ui.canvas import Canvas
from game.ui.focus import Target
from game.ui.layout import GAP, box, columns, cut_bottom, cut_left, cut_right, cut_top, inset

CENTRE = (960, 556)
HEIGHT = 780
SHELF_WIDTH = 340
SHELF_ROW = 144
DETAILS_WIDTH = 760
COLUMN_GAP = 72
SAVES_PER_PAGE = 3
SAVE_ROW = 76
LINE = 44


class Library(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app.stack)
        self.app = app
        self._games = autosave.saved_games(app.home)
        played = [game.summary.title for game in self._games if game.summary and game.unfinished]
        self.title = next(TITLES[each] for each in (*played, *TITLES) if each in TITLES)  # The latest game's.
        self._page = 0
        self._covers = -1  # The pictures come in the frames after the first, so the window opens sooner.

    def update(self, seconds: float) -> bool:
        if self._covers > len(TITLES):
            return False
        self._covers += 1
        return True

    def uncovered(self) -> None:
        self.app.home.flush()
        games = autosave.saved_games(self.app.home)
        if games != self._games:
            self._games, self._page = games, 0
            self.focus.reset()

    def back(self) -> None:
        words = "Every game in progress is saved."
        self.stack.push(Question(self.stack, "Quit End Times?", words, ("Quit", "Stay"), self.app.quit))

    def draw(self, canvas: Canvas) -> None:
        chrome.draw_ground(canvas, bare=self._covers < 1)
        cover_width = HEIGHT * chrome.COVER_SHAPE
        shelf_width = SHELF_WIDTH + COLUMN_GAP / 2
        room = box(CENTRE, shelf_width + cover_width + COLUMN_GAP + DETAILS_WIDTH, HEIGHT)
        self._draw_shelf(canvas, cut_left(room, SHELF_WIDTH, COLUMN_GAP / 2))
        cover = cut_left(room, cover_width, COLUMN_GAP)
        if self._covers > 0:
            chrome.draw_cover(canvas, self.title, cover)
        games = [game for game in self._games if self._belongs(game)]
        if not games:
            room = inset(room, 0, 2 * SAVE_ROW)
        self._draw_details(canvas, room)
        self._draw_buttons(canvas, cut_top(room, theme.BUTTON_HEIGHT, 2 * GAP), games)
        if games:
            self._draw_games(canvas, room, games)
        buttons = [
            BarButton("cog", "Settings", self._open_settings),
            BarButton("information_outline", "Credits", self._open_credits),
            BarButton("power", "Quit", self.app.quit),
        ]
        chrome.draw_bar(canvas, "End Times", "", buttons)

    def _belongs(self, game: Listing) -> bool:
        """A file that names no title of ours shows under every one, so that it is not lost from sight."""
        return game.summary is None or game.summary.title not in TITLES or game.summary.title == self.title.id

    def _draw_shelf(self, canvas: Canvas, room: FRect) -> None:
        height = min(SHELF_ROW, (room.height + GAP) / len(TITLES) - GAP)
        for index, title in enumerate(TITLES.values()):
            row = cut_top(room, height, GAP)
            finish = theme.CHOSEN if title is self.title else theme.PANEL
            widgets.button(
                canvas, Target(("title", title.id), row, partial(self._select, title)), "", "", finish
            )
            inside = inset(row, GAP)
            thumbnail = cut_left(inside, inside.height * chrome.COVER_SHAPE, GAP)
            if index + 1 < self._covers:
                chrome.draw_cover(canvas, title, thumbnail, named=False)
            line = inside.height / 3
            canvas.text(title.name, theme.HEADING, cut_top(inside, line))
            canvas.text(chrome.player_counts(title), theme.SMALL, cut_top(inside, line))
            canvas.text(title.length, theme.SMALL, inside)

    def _select(self, title: Title) -> None:
        self.title, self._page = title, 0

    def _draw_details(self, canvas: Canvas, room: FRect) -> None:
        title = self.title
        canvas.text(title.name, theme.DISPLAY, cut_top(room, 2 * LINE))
        canvas.text(title.tagline, theme.HEADING.inked(theme.PARCHMENT), cut_top(room, LINE, GAP))
        canvas.paragraph(title.blurb, theme.BODY.inked(theme.MUTED), cut_top(room, 2.4 * LINE, GAP))
        facts = cut_top(room, LINE, 2.5 * GAP)
        for icon, words in (("account_group", chrome.player_counts(title)), ("clock_outline", title.length)):
            canvas.icon(icon, cut_left(facts, widgets.ICON_SIZE, GAP).center, widgets.ICON_SIZE, theme.GOLD)
            cut_left(facts, canvas.text(words, theme.LABEL, facts), 3 * GAP)

    def _draw_buttons(self, canvas: Canvas, row: FRect, games: list[Listing]) -> None:
        left, right = columns(row, 2, 2 * GAP)
        can_continue = any(game.unfinished for game in self._on_page(games))
        widgets.action(canvas, left, "New game", self._set_up, "play", primary=not can_continue)
        widgets.action(canvas, right, "How to play", self._open_rules, "book_open_page_variant")

    def _on_page(self, games: list[Listing]) -> list[Listing]:
        return games[self._page * SAVES_PER_PAGE :][:SAVES_PER_PAGE]

    def _draw_games(self, canvas: Canvas, room: FRect, games: list[Listing]) -> None:
        header = cut_top(room, LINE + GAP / 2, GAP)
        pages = -(-len(games) // SAVES_PER_PAGE)
        if pages > 1:
            pager = cut_right(header, 5 * LINE)
            widgets.stepper(canvas, "page", pager, f"{self._page + 1} / {pages}", partial(self._turn, pages))
        canvas.text("Your games", theme.HEADING, header)
        for index, game in enumerate(self._on_page(games)):
            self._draw_game(canvas, cut_top(room, SAVE_ROW, GAP), game, first=index == 0)

    def _turn(self, pages: int, step: int) -> None:
        self._page = (self._page + step) % pages

    def _draw_game(self, canvas: Canvas, row: FRect, game: Listing, *, first: bool) -> None:
        bin_rect = box(cut_right(row, widgets.ICON_BUTTON, GAP).center, *[widgets.ICON_BUTTON] * 2)
        canvas.slab(row, theme.PANEL)
        inside = inset(row, GAP)
        primary = first and game.unfinished
        target = Target(("continue", game.path), cut_right(inside, 4 * LINE, GAP), choice=primary)
        target.press = partial(self._continue, game)
        label = "Continue" if game.unfinished else "Results" if game.summary else "Why?"
        widgets.button(canvas, target, label, finish=theme.PRIMARY if primary else theme.BUTTON)
        cut_left(inside, GAP / 2)
        canvas.text(_when(game), theme.NOTE, cut_bottom(inside, inside.height / 2))
        canvas.text(_who(game), theme.SMALL, inside)
        bin_target = Target(
            ("discard", game.path), bin_rect, partial(self._ask_discard, game), "Delete this game"
        )
        widgets.icon_button(canvas, bin_target, "trash_can_outline")

    # These scenes are imported when first needed, so that the library opens sooner.

    def _open_settings(self) -> None:
        from game.app.scenes.settings import SettingsDialog

        self.stack.push(SettingsDialog(self.app))

    def _open_credits(self) -> None:
        from game.app.scenes.credits import Credits

        self.stack.push(Credits(self.stack))

    def _set_up(self) -> None:
        from game.app.scenes.setup import Setup

        self.stack.push(Setup(self.app, self.title))

    def _open_rules(self) -> None:
        from game.app.scenes.rules import RulesScene

        self.stack.push(RulesScene(self.stack, self.title, load_content(self.title, None), None))

    def _continue(self, game: Listing) -> None:
        from game.app.scenes.table import TableScene

        TableScene(self.app, autosave.resume(self.app.home, game.path)).open()

    def _ask_discard(self, game: Listing) -> None:
        words = f"{_who(game)}\n{_when(game)}\nIt cannot be brought back."
        discard = partial(self._discard, game)
        self.stack.push(
            Question(self.stack, "Delete this game?", words, ("Delete", "Keep"), discard, wary=True)
        )

    def _discard(self, game: Listing) -> None:
        try:
            autosave.discard(game.path)
        except OSError as error:
            self.app.overlays.notify(f"{game.path.name} could not be deleted: {files.reason(error)}.")
        self.uncovered()


def _who(game: Listing) -> str:
    if game.summary is None:
        return "A save that cannot be opened"
    return ", ".join(player.name for player in game.summary.seats)


def _when(game: Listing) -> str:
    saved = time.strftime("%d %B %Y, %H:%M", time.localtime(game.saved_at)).lstrip("0")
    return f"{len(game.summary.seats)} players \N{MIDDLE DOT} {saved}" if game.summary else saved
