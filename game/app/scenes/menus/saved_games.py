"""The library's list of one title's games in progress and named saves."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from pygame import FRect

from game.app.app import App
from game.app.scenes import chrome
from game.app.scenes.dialogs import Question
from game.app.scenes.paging import Pager
from game.app.storage import save_folder
from game.app.storage.save_folder import Listing
from game.engine import files
from game.engine.saves import Summary
from game.engine.title import Title
from game.engine.wording import counted
from game.titles import TITLES
from game.ui import theme, widgets
from game.ui.canvas import Canvas
from game.ui.focus import Focus, Target
from game.ui.layout import GAP, cut_bottom, cut_left, cut_right, cut_top, inset

if TYPE_CHECKING:
    from game.app.storage.named_saves import NamedSave

PER_PAGE = 3
ROWS = (76, 98)
HEADER = 50
TAB_WIDTHS = (230, 310)
PAGER_WIDTH = 220
BUTTON_WIDTH = 176
LONGEST_ROLL = 36  # Characters of names that fit a row.
HEADINGS = {False: "Your games", True: "Named saves"}


class Row(NamedTuple):
    """A saved game, as it is listed."""

    path: Path
    words: str
    detail: str
    label: str  # Of the button that opens it.
    in_progress: bool


class SavedGames:
    def __init__(self, app: App, focus: Focus) -> None:
        self.app = app
        self._focus = focus
        self._games = save_folder.listed(app.home)
        self._named: list[NamedSave] = []
        self._showing_named = False
        self._pager = Pager(PER_PAGE)
        played = [game.summary.title for game in self._games if game.summary and game.unfinished]
        self.title = next(TITLES[each] for each in (*played, *TITLES) if each in TITLES)  # The latest game's.

    def select(self, title: Title) -> None:
        self.title = title
        self._show_named(False)

    def read_named(self) -> None:
        from game.app.storage import named_saves  # The library opens sooner without it.

        self._named = named_saves.listed(self.app.home)

    def refresh(self) -> None:
        self.app.home.flush()
        self.read_named()
        games = save_folder.listed(self.app.home)
        if games != self._games:
            self._games = games
            self._show_named(False)
            self._focus.reset()

    @property
    def on_page(self) -> Sequence[Row]:
        games, named = self._lists()
        return self._pager.shown(named if self._lists_named(games, named) else games)

    def draw(self, canvas: Canvas, room: FRect) -> None:
        games, named = self._lists()
        lists_named = self._lists_named(games, named)
        rows = named if lists_named else games
        header = cut_top(room, HEADER, GAP)
        if games and named:
            tabs = cut_left(header, 2 * canvas.between(*TAB_WIDTHS))
            widgets.segments(canvas, "named", tabs, HEADINGS, lists_named, self._show_named)
        else:
            canvas.text(HEADINGS[lists_named], theme.HEADING, header)
        self._pager.draw(canvas, cut_right(header, PAGER_WIDTH), len(rows))
        for index, game in enumerate(self._pager.shown(rows)):
            self._draw_game(canvas, cut_top(room, canvas.between(*ROWS), GAP), game, first=index == 0)

    def _lists(self) -> tuple[list[Row], list[Row]]:
        games = [_row(game) for game in self._games if self._belongs(game.summary)]
        return games, [_named_row(save) for save in self._named if self._belongs(save.summary)]

    def _lists_named(self, games: list[Row], named: list[Row]) -> bool:
        return bool(named) and (self._showing_named or not games)

    def _belongs(self, summary: Summary | None) -> bool:
        """A file that names no title of ours shows under every one, so that it is not lost from sight."""
        return summary is None or summary.title not in TITLES or summary.title == self.title.id

    def _show_named(self, named: bool) -> None:
        self._showing_named, self._pager.page = named, 0

    def _draw_game(self, canvas: Canvas, row: FRect, game: Row, *, first: bool) -> None:
        bin_rect = chrome.icon_square(cut_right(row, widgets.ICON_BUTTON, GAP))
        canvas.slab(row, theme.PANEL)
        inside = inset(row, GAP)
        primary = first and game.in_progress
        target = Target(("continue", game.path), cut_right(inside, BUTTON_WIDTH, GAP), choice=primary)
        target.press = partial(self._continue, game.path)
        widgets.button(canvas, target, game.label, finish=theme.PRIMARY if primary else theme.BUTTON)
        cut_left(inside, GAP / 2)
        canvas.text(game.detail, theme.NOTE, cut_bottom(inside, inside.height / 2))
        canvas.text(game.words, theme.SMALL, inside)
        discard = partial(self._ask_discard, game)
        bin_target = Target(("discard", game.path), bin_rect, discard, "Delete this game")
        widgets.icon_button(canvas, bin_target, "trash_can_outline")

    def _continue(self, path: Path) -> None:
        """Where several people play and there are gamepads, they take their seats first."""
        from game.app.scenes.play.seats import Seats
        from game.app.scenes.play.table import TableScene

        table = TableScene(self.app, save_folder.resume(self.app.home, path))
        table.open()
        couch = self.app.couch
        if len(couch.people) < 2 or not couch.pads:
            couch.claims.clear()
        elif table.match.result is None:
            self.app.stack.push(Seats(self.app, table))

    def _ask_discard(self, game: Row) -> None:
        words = f"{game.words}\n{game.detail}\nIt cannot be brought back."
        discard = partial(self._discard, game.path)
        self.app.stack.push(
            Question(self.app.stack, "Delete this game?", words, ("Delete", "Keep"), discard, wary=True)
        )

    def _discard(self, path: Path) -> None:
        try:
            save_folder.discard(path)
        except OSError as error:
            self.app.overlays.notify(f"{path.name} could not be deleted: {files.reason(error)}.")
        self._pager.page = 0
        self.refresh()


def _who(names: Sequence[str]) -> str:
    everyone = ", ".join(names)
    return everyone if len(everyone) <= LONGEST_ROLL else f"{names[0]} and {counted(len(names) - 1, 'other')}"


def _row(game: Listing) -> Row:
    if game.summary is None:
        return _unreadable(game.path, game.saved_at)
    names = _who([player.name for player in game.summary.seats])
    label = "Continue" if game.unfinished else "Results"
    return Row(game.path, names, _detail(game.summary, game.saved_at), label, game.unfinished)


def _named_row(save: "NamedSave") -> Row:
    if save.summary is None:
        return _unreadable(save.path, save.saved_at)
    return Row(save.path, save.name, _detail(save.summary, save.saved_at), "Open", in_progress=False)


def _unreadable(path: Path, saved_at: float) -> Row:
    return Row(path, "A save that cannot be opened", chrome.date_of(saved_at), "Why?", in_progress=False)


def _detail(summary: Summary, saved_at: float) -> str:
    players = chrome.player_counts([len(summary.seats)])
    return f"{players} \N{MIDDLE DOT} {chrome.date_of(saved_at)}"
