"""The library: choose a title, then start a game or continue one."""

import time
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from pygame import FRect

from game.app import autosave
from game.app.app import App
from game.app.autosave import Listing
from game.app.scene import MENU_LEGEND, Scene
from game.app.scenes import chrome
from game.app.scenes.chrome import BarButton
from game.app.scenes.dialogs import Question
from game.engine import files
from game.engine.data.packs import load_content
from game.engine.saves import Summary
from game.engine.title import Title
from game.titles import TITLES
from game.ui import theme, widgets
from game.ui.canvas import Canvas
from game.ui.focus import Target
from game.ui.layout import GAP, box, columns, cut_bottom, cut_left, cut_right, cut_top, inset

if TYPE_CHECKING:
    from game.app.named_saves import NamedSave

CENTRE = (960, 510)
HEIGHT = 780
SHELF_WIDTH = 340
SHELF_ROW = 144
DETAILS_WIDTH = 760
COLUMN_GAP = 72
SAVES_PER_PAGE = 3
SAVE_ROW = 76
LINE = 44
FOOTER_HEIGHT = 60
TAB_WIDTH = 230
PAGER_WIDTH = 220


class Row(NamedTuple):
    """A saved game, as it is listed."""

    path: Path
    words: str
    detail: str
    label: str  # Of the button that opens it.
    in_progress: bool


class Library(Scene):
    legend = MENU_LEGEND

    def __init__(self, app: App) -> None:
        super().__init__(app.stack)
        self.app = app
        self._games = autosave.saved_games(app.home)
        played = [game.summary.title for game in self._games if game.summary and game.unfinished]
        self.title = next(TITLES[each] for each in (*played, *TITLES) if each in TITLES)  # The latest game's.
        self._named: list[NamedSave] = []
        self._showing_named = False
        self._page = 0
        self._covers = -1  # The pictures come in the frames after the first, so the window opens sooner.

    def update(self, seconds: float) -> bool:
        if self._covers > len(TITLES):
            return False
        self._covers += 1
        if self._covers == 1:
            self._read_named()
        return True

    @property
    def _bare(self) -> bool:
        """The first frame has its words and buttons, but no pictures or icons."""
        return self._covers < 1

    def uncovered(self) -> None:
        from game.app import memory

        memory.hand_back()  # Every table is left, or replaced, by way of here.
        self.app.home.flush()
        self._read_named()
        games = autosave.saved_games(self.app.home)
        if games != self._games:
            self._games, self._page, self._showing_named = games, 0, False
            self.focus.reset()

    def _read_named(self) -> None:
        from game.app import named_saves

        self._named = named_saves.listed(self.app.home)

    def back(self) -> None:
        words = "Every game in progress is saved."
        self.stack.push(Question(self.stack, "Quit End Times?", words, ("Quit", "Stay"), self.app.quit))

    def draw(self, canvas: Canvas) -> None:
        chrome.draw_ground(canvas, bare=self._bare)
        cover_width = HEIGHT * chrome.COVER_SHAPE
        shelf_width = SHELF_WIDTH + COLUMN_GAP / 2
        room = box(CENTRE, shelf_width + cover_width + COLUMN_GAP + DETAILS_WIDTH, HEIGHT)
        footer = FRect(room.left, room.bottom + 2 * GAP, shelf_width + cover_width, FOOTER_HEIGHT)
        self._draw_shelf(canvas, cut_left(room, SHELF_WIDTH, COLUMN_GAP / 2))
        cover = cut_left(room, cover_width, COLUMN_GAP)
        games = [_row(game) for game in self._games if self._belongs(game.summary)]
        named = [_named_row(save) for save in self._named if self._belongs(save.summary)]
        rows = named if named and (self._showing_named or not games) else games
        if not rows:
            room = inset(room, 0, 2 * SAVE_ROW)
        self._draw_details(canvas, room)
        self._draw_buttons(canvas, cut_top(room, theme.BUTTON_HEIGHT, 2 * GAP), rows)
        if rows:
            self._draw_games(canvas, room, rows, named=rows is named, both=bool(games and named))
        if not self._bare:
            chrome.draw_cover(canvas, self.title, cover)
            self._draw_footer(canvas, footer)
        buttons = [
            BarButton("cog", "Settings", self._open_settings),
            BarButton("information_outline", "Credits", self._open_credits),
            BarButton("power", "Quit", self.app.quit),
        ]
        chrome.draw_bar(canvas, "End Times", "", [] if self._bare else buttons)

    def _belongs(self, summary: Summary | None) -> bool:
        """A file that names no title of ours shows under every one, so that it is not lost from sight."""
        return summary is None or summary.title not in TITLES or summary.title == self.title.id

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
        self.title, self._page, self._showing_named = title, 0, False

    def _draw_details(self, canvas: Canvas, room: FRect) -> None:
        title = self.title
        canvas.text(title.name, theme.DISPLAY, cut_top(room, 2 * LINE))
        canvas.text(title.tagline, theme.HEADING.inked(theme.PARCHMENT), cut_top(room, LINE, GAP))
        canvas.paragraph(title.blurb, theme.BODY.inked(theme.MUTED), cut_top(room, 2.4 * LINE, GAP))
        facts = cut_top(room, LINE, 2.5 * GAP)
        for icon, words in (("account_group", chrome.player_counts(title)), ("clock_outline", title.length)):
            centre = cut_left(facts, widgets.ICON_SIZE, GAP).center
            if not self._bare:
                canvas.icon(icon, centre, widgets.ICON_SIZE, theme.GOLD)
            cut_left(facts, canvas.text(words, theme.LABEL, facts), 3 * GAP)

    def _draw_buttons(self, canvas: Canvas, row: FRect, games: list[Row]) -> None:
        buttons = [
            ("New game", "play", self._new_game),
            ("Tutorial", "school", self._open_tutorial),
            ("How to play", "book_open_page_variant", self._open_rules),
        ]
        can_continue = any(game.in_progress for game in self._on_page(games))
        for (label, icon, press), cell in zip(buttons, columns(row, len(buttons), 1.5 * GAP), strict=True):
            primary = label == "New game" and not can_continue
            widgets.action(canvas, cell, label, press, "" if self._bare else icon, primary=primary)

    def _draw_footer(self, canvas: Canvas, row: FRect) -> None:
        players = cut_left(row, SHELF_WIDTH, COLUMN_GAP / 2)
        widgets.action(canvas, players, "Players and records", self._open_players, "trophy")
        widgets.action(canvas, row, "Finished games", self._open_finished, "history")

    def _on_page(self, games: list[Row]) -> list[Row]:
        return games[self._page * SAVES_PER_PAGE :][:SAVES_PER_PAGE]

    def _draw_games(self, canvas: Canvas, room: FRect, games: list[Row], *, named: bool, both: bool) -> None:
        header = cut_top(room, LINE + GAP / 2, GAP)
        pages = -(-len(games) // SAVES_PER_PAGE)
        headings = {False: "Your games", True: "Named saves"}
        if both:
            widgets.segments(
                canvas, "named", cut_left(header, 2 * TAB_WIDTH), headings, named, self._show_named
            )
        else:
            canvas.text(headings[named], theme.HEADING, header)
        if pages > 1:
            pager = cut_right(header, PAGER_WIDTH)
            widgets.stepper(canvas, "page", pager, f"{self._page + 1} / {pages}", partial(self._turn, pages))
        for index, game in enumerate(self._on_page(games)):
            self._draw_game(canvas, cut_top(room, SAVE_ROW, GAP), game, first=index == 0)

    def _show_named(self, named: bool) -> None:
        self._showing_named, self._page = named, 0

    def _turn(self, pages: int, step: int) -> None:
        self._page = (self._page + step) % pages

    def _draw_game(self, canvas: Canvas, row: FRect, game: Row, *, first: bool) -> None:
        bin_rect = box(cut_right(row, widgets.ICON_BUTTON, GAP).center, *[widgets.ICON_BUTTON] * 2)
        canvas.slab(row, theme.PANEL)
        inside = inset(row, GAP)
        primary = first and game.in_progress
        target = Target(("continue", game.path), cut_right(inside, 4 * LINE, GAP), choice=primary)
        target.press = partial(self._continue, game.path)
        widgets.button(canvas, target, game.label, finish=theme.PRIMARY if primary else theme.BUTTON)
        cut_left(inside, GAP / 2)
        canvas.text(game.detail, theme.NOTE, cut_bottom(inside, inside.height / 2))
        canvas.text(game.words, theme.SMALL, inside)
        bin_target = Target(
            ("discard", game.path), bin_rect, partial(self._ask_discard, game), "Delete this game"
        )
        widgets.icon_button(canvas, bin_target, "trash_can_outline")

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

    def _continue(self, path: Path) -> None:
        """Where several people play and there are gamepads, they take their seats first."""
        from game.app.scenes.play.seats import Seats
        from game.app.scenes.play.table import TableScene

        table, couch = TableScene(self.app, autosave.resume(self.app.home, path)), self.app.couch
        table.open()
        if len(couch.people) < 2 or not couch.pads:
            couch.claims.clear()
        elif table.match.result is None:
            self.stack.push(Seats(self.app, table))

    def _ask_discard(self, game: Row) -> None:
        words = f"{game.words}\n{game.detail}\nIt cannot be brought back."
        discard = partial(self._discard, game.path)
        self.stack.push(
            Question(self.stack, "Delete this game?", words, ("Delete", "Keep"), discard, wary=True)
        )

    def _discard(self, path: Path) -> None:
        try:
            autosave.discard(path)
        except OSError as error:
            self.app.overlays.notify(f"{path.name} could not be deleted: {files.reason(error)}.")
        self._page = 0
        self.uncovered()


def _row(game: Listing) -> Row:
    if game.summary is None:
        return _unreadable(game.path, game.saved_at)
    names = ", ".join(player.name for player in game.summary.seats)
    label = "Continue" if game.unfinished else "Results"
    return Row(game.path, names, _detail(game.summary, game.saved_at), label, game.unfinished)


def _named_row(save: "NamedSave") -> Row:
    if save.summary is None:
        return _unreadable(save.path, save.saved_at)
    return Row(save.path, save.name, _detail(save.summary, save.saved_at), "Open", in_progress=False)


def _unreadable(path: Path, saved_at: float) -> Row:
    return Row(path, "A save that cannot be opened", date_of(saved_at), "Why?", in_progress=False)


def _detail(summary: Summary, saved_at: float) -> str:
    players = f"{len(summary.seats)} players" if len(summary.seats) > 1 else "Solo"
    return f"{players} \N{MIDDLE DOT} {date_of(saved_at)}"


def date_of(moment: float) -> str:
    return time.strftime("%d %B %Y, %H:%M", time.localtime(moment)).lstrip("0")
