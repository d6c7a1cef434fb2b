"""Who won and why: the scores, the game's course, its luck, and ways to go over it again."""

from collections.abc import Callable
from contextlib import suppress
from functools import cached_property, partial
from typing import Any, NamedTuple

from pygame import FRect

from game.app.app import App
from game.app.scenes.dialogs import Dialog, Message
from game.app.scenes.learning.replay import ReplayScene
from game.app.scenes.learning.review import TakeUp, open_review
from game.engine.match import Match
from game.engine.replay import STALE, Replay, StaleRecord
from game.engine.rules import Result
from game.engine.wording import listed
from game.ui import chart, luck, paint, theme, widgets
from game.ui.actions import Action
from game.ui.canvas import Canvas
from game.ui.layout import GAP, SPACE, box, columns, cut_bottom, cut_left, cut_top
from game.ui.scores import ScoreSheet
from game.ui.story import Luck, Reading
from game.ui.table import Table

WIDTH = 1480
CREST, LEAST_CREST = 116, 60
CREST_RISE = 152  # From the top of the dialog's room.
CREST_LIGHT = (520, 190)
CREST_LIGHT_OPACITY = 0.6
MOST_NAMED_WINNERS = 2
TABS = {"scores": "Scores", "course": "Course", "luck": "Luck"}
TABS_WIDTH, TABS_HEIGHT = 600, 48
LEAST_PAGE = 460
CAPTION = 32
LIBRARY_SHARE = 1 / 4  # Of the row of buttons.
MOST_READINGS = 240  # Points on the chart of the game's course.
NO_LUCK = "Chance played no part in this game."
SEED_NOTE = "The seed, {}, fixed every shuffle and roll before play began. No bot can see it."


class Onward(NamedTuple):
    rematch: widgets.Press
    open_log: widgets.Press
    take_up: TakeUp


class Results(Dialog):
    guarded = True

    def __init__(self, app: App, match: Match, table: Table[Any], onward: Onward) -> None:
        super().__init__(app.stack)
        result = match.result
        assert result is not None
        self.app = app
        self.sheet = _sheet(match, table, result)
        self._match = match
        self._table = table
        self._headline = table.headline(result) or self._name_winners()
        self._reason = result.reason
        self._onward = onward
        self._tab = "scores"

    def back(self) -> None:
        self.stack.unwind()

    def on_action(self, action: Action) -> None:
        if action is Action.LOG:
            self._onward.open_log()
        else:
            super().on_action(action)

    def _open_tab(self, tab: str) -> None:
        self._tab = tab

    # Going over the game.

    @cached_property
    def _replay(self) -> Replay | None:
        with suppress(StaleRecord):
            return Replay(self._match)
        return None

    def _with_replay(self, use: Callable[[Replay], None]) -> None:
        if self._replay:
            use(self._replay)
        else:
            self.stack.push(Message(self.stack, "This game cannot be replayed", STALE))

    def _watch(self, replay: Replay) -> None:
        viewer = next((seat for seat, player in enumerate(self._match.players) if player.is_person), 0)
        self.stack.push(ReplayScene(self.app, replay, viewer))

    def _review(self, replay: Replay) -> None:
        open_review(self.app, replay, self._onward.take_up)

    @cached_property
    def _readings(self) -> list[Reading]:
        if self._replay is None:
            return []
        last = len(self._replay.moves)
        moments = sorted({round(last * step / MOST_READINGS) for step in range(MOST_READINGS + 1)})
        return [self._table.story.reading(self._replay.view(index, None)) for index in moments]

    @cached_property
    def _luck(self) -> list[Luck]:
        match = self._match
        return self._table.story.luck(match.view(), [match.log(seat) for seat in range(len(match.players))])

    # Drawing.

    def draw(self, canvas: Canvas) -> None:
        reason_height = canvas.measure(self._reason, theme.BODY, widgets.dialog_measure(canvas, WIDTH))[1]
        page_height = max(LEAST_PAGE, self.sheet.height(canvas)) + canvas.between(0, CAPTION + GAP)
        height = reason_height + TABS_HEIGHT + page_height + 3 * GAP + theme.BUTTON_HEIGHT
        finish = theme.DIALOG.lit(theme.GOLD) if self.sheet.winners else theme.DIALOG
        room = widgets.dialog(canvas, self._headline, WIDTH, height, finish)
        self._draw_crest(canvas, room.top - CREST_RISE)
        canvas.paragraph(self._reason, theme.BODY, cut_top(room, reason_height, GAP), "centre")
        tabs = box(cut_top(room, TABS_HEIGHT, GAP / 2).center, TABS_WIDTH, TABS_HEIGHT)
        widgets.segments(canvas, "tab", tabs, TABS, self._tab, self._open_tab)
        buttons = cut_bottom(room, theme.BUTTON_HEIGHT, GAP)
        pages = {"scores": self.sheet.draw, "course": self._draw_course, "luck": self._draw_luck}
        pages[self._tab](canvas, room)
        self._draw_buttons(canvas, buttons)

    def _draw_course(self, canvas: Canvas, room: FRect) -> None:
        caption = self._table.story.course if self._readings else STALE
        _draw_caption(canvas, caption, room)
        if self._readings:
            chart.draw(canvas, room, self._readings, self._match.players)

    def _draw_luck(self, canvas: Canvas, room: FRect) -> None:
        figures = self._table.story.chance if self._luck else NO_LUCK
        caption = f"{figures} {SEED_NOTE.format(self._match.start.seed)}"
        _draw_caption(canvas, caption, room)
        if self._luck:
            luck.draw(canvas, room, self._luck, self._match.players)

    def _draw_buttons(self, canvas: Canvas, row: FRect) -> None:
        library = cut_left(row, row.width * LIBRARY_SHARE, SPACE)
        log, replay, review, rematch = columns(row, 4, SPACE)
        widgets.action(canvas, library, "Back to the library", self.back, "bookshelf")
        widgets.action(canvas, log, "Read the log", self._onward.open_log, "text_long")
        widgets.action(canvas, replay, "Replay", partial(self._with_replay, self._watch), "movie_open")
        widgets.action(canvas, review, "Review", partial(self._with_replay, self._review), "magnify")
        widgets.action(canvas, rematch, "Rematch", self._onward.rematch, "replay", primary=True)

    def _draw_crest(self, canvas: Canvas, y: float) -> None:
        """The winners' badges, in a pool of light on the dialog's top edge. A tall dialog shrinks them."""
        winners, bottom = self.sheet.winners, y + CREST / 2
        size = max(LEAST_CREST, min(CREST, bottom - canvas.bounds.top))
        centre = (canvas.stage.centerx, max(bottom - size / 2, canvas.bounds.top + size / 2))
        if winners:
            canvas.image(paint.light(canvas.px_size(*CREST_LIGHT), theme.GOLD), centre, CREST_LIGHT_OPACITY)
        row = box(centre, len(winners) * size, size)
        for seat in winners:
            widgets.avatar(canvas, self.sheet.players[seat], cut_left(row, size).center, size - GAP)

    def _name_winners(self) -> str:
        names = [self.sheet.players[seat].name for seat in self.sheet.winners]
        if len(names) > MOST_NAMED_WINNERS:
            return f"{len(names)} players share the win"
        if not names:
            return "Nobody wins"
        if len(names) > 1:
            return f"{listed(names)} share the win"
        margin = self.sheet.margin(self.sheet.winners[0])
        return f"{names[0]} wins by {margin}" if margin else f"{names[0]} wins"


def _draw_caption(canvas: Canvas, caption: str, room: FRect) -> None:
    """It is cut from the top of the room. Large text may take two lines."""
    if canvas.enlarged:
        cut_top(room, canvas.paragraph(caption, theme.NOTE, room, "centre"), GAP / 2)
    else:
        canvas.text(caption, theme.NOTE, cut_top(room, CAPTION, GAP / 2), "centre")


def _sheet(match: Match, table: Table[Any], result: Result) -> ScoreSheet:
    ranked = len(match.players) > 1 and not match.title.cooperative(match.start.options)
    parts, verdicts = table.score_columns(), table.verdicts(result)
    return ScoreSheet(
        match.players, parts, result.scores, table.lowest_wins, result.winners, ranked, verdicts
    )
