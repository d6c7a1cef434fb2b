"""Every finished game, newest first. One whose save is still there opens at its results."""

import contextlib
from functools import partial
from pathlib import Path
from typing import NamedTuple

from pygame import FRect

from game.app.app import App
from game.app.scene import MENU_LEGEND, SCROLLS, Scene
from game.app.scenes import chrome
from game.app.scenes.paging import Pager
from game.app.scenes.play.table import TableScene
from game.app.storage import save_folder
from game.app.storage.history import FinishedGame, Finisher, History
from game.app.storage.home import Home
from game.engine import files, saves
from game.engine.errors import SaveError
from game.engine.players import Player
from game.engine.wording import listed
from game.titles import TITLES
from game.ui import theme, widgets
from game.ui.actions import Action
from game.ui.canvas import Canvas
from game.ui.focus import Target
from game.ui.layout import GAP, SPACE, box, columns, cut_bottom, cut_left, cut_right, cut_top, inset

ROOM = box((960, 556), 1800, 920)
FILTER_HEIGHT = 56
ROW = 96
PER_PAGE = 7
BUTTON_WIDTH = 300
TITLE_WIDTHS = (340, 420)
SEAT_WIDTH = 76
MOST_SEATS = 6
AVATAR = 44
CROWN = 24
SCORE = theme.LABEL.sized(theme.SMALL.size)
SCORE_HEIGHT = 26
MOST_NAMED = 2
EVERY_TITLE = ""
SAVE_GONE = "This game's save has been deleted, so it cannot be opened. Its result still counts."


class Line(NamedTuple):
    title: str
    finished_at: float
    players: tuple[Player, ...]
    path: Path | None  # None if its save is gone.
    noted: FinishedGame | None  # None for a save that the history does not know.


class FinishedGames(Scene):
    legend = (*MENU_LEGEND, ("left trigger", "Older"), ("right trigger", "Newer"))

    def __init__(self, app: App) -> None:
        super().__init__(app.stack)
        self.app = app
        noted = History(app.home, app.overlays.notify).read()
        lines = [line for line in _gather(app.home, noted) if line.title in TITLES]
        self._lines = sorted(lines, key=lambda line: line.finished_at, reverse=True)
        self._title = EVERY_TITLE
        self._pager = Pager(PER_PAGE)

    @property
    def lines(self) -> list[Line]:
        return [line for line in self._lines if self._title in (EVERY_TITLE, line.title)]

    def _filter(self, title: str) -> None:
        self._title, self._pager.page = title, 0

    def on_action(self, action: Action) -> None:
        if action in SCROLLS:
            self._pager.turn(len(self.lines), -SCROLLS[action])
        else:
            super().on_action(action)

    def draw(self, canvas: Canvas) -> None:
        chrome.draw_ground(canvas)
        room, lines = ROOM.copy(), self.lines
        names = {EVERY_TITLE: "Every game"} | {key: title.name for key, title in TITLES.items()}
        tabs = cut_top(room, FILTER_HEIGHT, SPACE)
        widgets.segments(canvas, "title", tabs, names, self._title, self._filter)
        footer = cut_bottom(room, theme.BUTTON_HEIGHT, GAP)
        for index, line in enumerate(self._pager.shown(lines)):
            self._draw_line(canvas, cut_top(room, ROW, GAP), index, line)
        if not lines:
            words = "Nothing here yet. Each game that you finish is listed, and opens again at its results."
            canvas.text(words, theme.BODY.inked(theme.MUTED), room, "centre")
        back = cut_left(footer, BUTTON_WIDTH)
        widgets.action(canvas, back, "Back", self.close, "arrow_left", primary=not lines)
        self._pager.draw(canvas, cut_right(footer, BUTTON_WIDTH), len(lines))
        chrome.draw_bar(canvas, "End Times", "Finished games", [])

    def _draw_line(self, canvas: Canvas, row: FRect, index: int, line: Line) -> None:
        names = listed([player.name for player in line.players])
        target = Target(("game", index), row, tip=names, refusal=SAVE_GONE, choice=True)
        if line.path:
            target.press, target.refusal = partial(self._open, line.path), ""
        widgets.button(canvas, target, "", finish=theme.PANEL)
        room, title = inset(row, GAP), TITLES[line.title]
        chrome.draw_cover(canvas, title, cut_left(room, room.height * chrome.COVER_SHAPE, SPACE), named=False)
        heading = cut_left(room, canvas.between(*TITLE_WIDTHS))
        widgets.captioned(canvas, heading, title.name, theme.HEADING, chrome.date_of(line.finished_at))
        icon, ink = ("chevron_right", theme.GOLD) if line.path else ("file_hidden", theme.FAINT)
        canvas.icon(icon, cut_right(room, AVATAR, GAP).center, widgets.ICON_SIZE, ink)
        seats = len(line.players) if canvas.enlarged else MOST_SEATS
        _draw_seats(canvas, cut_right(room, seats * SEAT_WIDTH, GAP), line)
        headline, detail = _outcome(line)
        widgets.captioned(canvas, room, headline, theme.LABEL, detail)

    def _open(self, path: Path) -> None:
        TableScene(self.app, save_folder.resume(self.app.home, path)).open()


def _draw_seats(canvas: Canvas, room: FRect, line: Line) -> None:
    cells = columns(room, round(room.width / SEAT_WIDTH), 0)[-len(line.players) :]
    for seat, (player, cell) in enumerate(zip(line.players, cells, strict=False)):
        under = cut_bottom(cell, SCORE_HEIGHT).inflate(0, canvas.between(0, GAP))
        widgets.avatar(canvas, player, cell.center, AVATAR)
        if line.noted:
            _draw_finish(canvas, line.noted.seats[seat], cell, under)


def _draw_finish(canvas: Canvas, finisher: Finisher, avatar: FRect, under: FRect) -> None:
    ink = theme.BRIGHT_GOLD if finisher.won else theme.MUTED
    canvas.text(str(finisher.score), SCORE.inked(ink), under.move(0, GAP / 4), "centre")
    if finisher.won:
        canvas.icon("crown", (avatar.centerx + AVATAR / 2, avatar.top + GAP / 3), CROWN, ink)


def _outcome(line: Line) -> tuple[str, str]:
    if line.noted is None:
        return "A finished game", "It is in nobody's record."
    winners = [seat.player.name for seat in line.noted.seats if seat.won]
    if not winners:
        return "Nobody won", line.noted.reason
    who = listed(winners) if len(winners) <= MOST_NAMED else f"{len(winners)} players"
    return f"{who} won", line.noted.reason


def _gather(home: Home, noted: list[FinishedGame]) -> list[Line]:
    """The games of the history, and any finished save that it does not know."""
    paths = {path.name: path for path in files.listed(home.saves, "*.json")}
    lines = []
    for game in noted:
        players = tuple(seat.player for seat in game.seats)
        lines.append(Line(game.title, game.finished_at, players, paths.get(game.save), game))
    for name in paths.keys() - {game.save for game in noted}:
        with contextlib.suppress(SaveError, OSError):  # The library lists a save that cannot be read.
            summary, path = saves.read_summary(paths[name]), paths[name]
            if summary.finished:
                lines.append(Line(summary.title, path.stat().st_mtime, summary.seats, path, None))
    return lines
