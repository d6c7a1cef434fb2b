"""The players who have profiles here, and each one's record."""

from functools import partial

from pygame import FRect

from game.app.app import App
from game.app.scene import MENU_LEGEND, Scene
from game.app.scenes import chrome
from game.app.scenes.dialogs import Message, Question
from game.app.scenes.naming import NameDialog
from game.app.scenes.paging import Pager
from game.app.scenes.records.record_sheet import RecordSheet, tally_words
from game.app.storage import standing
from game.app.storage.history import History
from game.app.storage.profiles import GUEST, Profiles
from game.engine.players import COLOUR_COUNT
from game.engine.title import Title
from game.ui import paint, theme, widgets
from game.ui.canvas import Canvas
from game.ui.focus import Target
from game.ui.layout import GAP, SPACE, Point, box, cut_bottom, cut_left, cut_right, cut_top, inset

ROOM = box((960, 556), 1800, 920)
WIDENING = 88  # Of the room, for the largest text.
LIST_WIDTHS = (400, 410)
ROWS = (76, 82)
PER_PAGE = 7
PAGER_HEIGHT = 48
HEADER_HEIGHT = 104
FIGURE_WIDTH = 170
FIGURE = theme.NUMERAL.sized(48).inked(theme.BRIGHT_GOLD)
NAME = theme.HEADING.sized(48).inked(theme.PARCHMENT)
INITIAL_SHARE = 0.52


class Players(Scene):
    legend = MENU_LEGEND

    def __init__(self, app: App, title: Title) -> None:
        super().__init__(app.stack)
        self._profiles = Profiles(app.home, app.overlays.notify)
        self._games = History(app.home, app.overlays.notify).read()
        self._pager = Pager(PER_PAGE)
        self._sheet = RecordSheet(title)
        self._take_stock()
        self._choose(self._latest_player())

    def _take_stock(self) -> None:
        names = self._profiles.names
        self._names = names | {GUEST: "Guests"}
        self._outings = {key: standing.outings(self._games, key, names) for key in self._names}

    def _latest_player(self) -> str:
        times = {key: games[-1].game.finished_at if games else 0 for key, games in self._outings.items()}
        return max(times, key=lambda key: times[key])

    def _choose(self, key: str) -> None:
        self.chosen = key
        self._pager.page = list(self._names).index(key) // PER_PAGE
        self._sheet.show(self._outings[key])
        self.focus.reset(("profile", key))

    def draw(self, canvas: Canvas) -> None:
        chrome.draw_ground(canvas)
        room = ROOM.inflate(canvas.between(0, WIDENING), 0)
        side = cut_left(room, canvas.between(*LIST_WIDTHS), SPACE)
        back = cut_bottom(side, theme.BUTTON_HEIGHT, SPACE)
        self._draw_list(canvas, widgets.headed_panel(canvas, side, "Players"))
        widgets.action(canvas, back, "Back", self.close, "arrow_left")
        self._draw_header(canvas, cut_top(room, HEADER_HEIGHT, GAP))
        self._sheet.draw(canvas, room)
        chrome.draw_bar(canvas, "End Times", "Players and records", [])

    def _draw_list(self, canvas: Canvas, room: FRect) -> None:
        new = cut_bottom(inset(room, 0, GAP), theme.BUTTON_HEIGHT)
        room.height = new.top - GAP - room.top
        for key in self._pager.shown(list(self._names)):
            row = cut_top(room, canvas.between(*ROWS), GAP / 2)
            target = Target(("profile", key), row, partial(self._choose, key), choice=True)
            widgets.button(canvas, target, "", finish=theme.CHOSEN if key == self.chosen else theme.WELL)
            inside, side = inset(row, GAP, GAP / 2), row.height - 2 * GAP
            self._draw_badge(canvas, key, cut_left(inside, side, GAP).center, side)
            caption = tally_words(standing.tally(self._outings[key])) or "No games yet"
            widgets.captioned(canvas, inside, self._names[key], theme.LABEL, caption)
        self._pager.draw(canvas, cut_bottom(room, PAGER_HEIGHT), len(self._names))
        widgets.action(canvas, new, "New player", self._ask_new_name, "account_plus")

    def _draw_badge(self, canvas: Canvas, key: str, centre: Point, side: float) -> None:
        colour = theme.seat_colour(list(self._names).index(key) % COLOUR_COUNT) if key else theme.FAINT
        canvas.image(paint.coin(canvas.px(side), colour, theme.GOLD), centre)
        if key:
            style = theme.HEADING.sized(side * INITIAL_SHARE).inked(theme.WHITE)
            canvas.text(self._names[key][0].upper(), style, box(centre, side, side), "centre")
        else:
            canvas.icon("account_multiple", centre, side * INITIAL_SHARE, theme.PARCHMENT)

    def _draw_header(self, canvas: Canvas, row: FRect) -> None:
        games = self._outings[self.chosen]
        won, played = standing.tally(games)
        self._draw_badge(canvas, self.chosen, cut_left(row, row.height, SPACE).center, row.height - GAP)
        figures = {"Games": played, "Wins": won, "Most in a row": standing.longest_run(games)}
        for caption, figure in reversed(figures.items()):
            cell = cut_right(row, canvas.grown(FIGURE_WIDTH))
            widgets.captioned(canvas, cell, str(figure), FIGURE, caption, "centre")
        if self.chosen == GUEST:
            words = "Everyone without a profile."
            words += "" if canvas.enlarged else " Choose a seat's player when you set up a game."
            widgets.captioned(canvas, row, self._names[GUEST], NAME, words)
            return
        cut_left(row, canvas.text(self._names[self.chosen], NAME, row), SPACE)
        tools = (
            ("pencil", "Rename", self._ask_other_name),
            ("trash_can_outline", "Delete this player", self._ask_delete),
        )
        for icon, name, press in tools:
            rect = chrome.icon_square(cut_left(row, widgets.ICON_BUTTON, GAP / 2))
            widgets.icon_button(canvas, Target(name, rect, press, name), icon)

    def _ask_new_name(self) -> None:
        self.stack.push(NameDialog(self.stack, "", self._add, "New player"))

    def _add(self, name: str) -> None:
        if name:
            self._changed(self._profiles.add(name))

    def _ask_other_name(self) -> None:
        self.stack.push(NameDialog(self.stack, self._names[self.chosen], self._rename))

    def _rename(self, name: str) -> None:
        if self._profiles.find(name) not in (None, self.chosen):
            words = f"There is already a player called {name}."
            self.stack.push(Message(self.stack, "That name is taken", words))
        elif name:
            self._profiles.rename(self.chosen, name)
            self._changed(self.chosen)

    def _ask_delete(self) -> None:
        heading = f"Delete {self._names[self.chosen]}?"
        words = "Their games will count as the guests' for good."
        self.stack.push(Question(self.stack, heading, words, ("Delete", "Keep"), self._delete, wary=True))

    def _delete(self) -> None:
        self._profiles.delete(self.chosen)
        self._changed(GUEST)

    def _changed(self, chosen: str) -> None:
        self._take_stock()
        self._choose(chosen)
