"""The frame around every live table: how it opens and is left, its top bar, and the input that it takes."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

from msgspec.structs import replace

from game.ai.bot import adviser
from game.app.app import App
from game.app.scene import SCROLLS
from game.app.scenes import chrome
from game.app.scenes.chrome import BarButton
from game.app.scenes.dialogs import Question
from game.app.scenes.play.cover import HandOverCover
from game.app.scenes.play.hint import Hint
from game.app.scenes.play.log import worded
from game.app.scenes.play.pause import Pause
from game.app.scenes.play.proceedings import Proceedings
from game.app.scenes.play.results import Onward, Results
from game.app.scenes.play.seats import Seats
from game.app.storage import save_folder
from game.app.storage.save_folder import OpenGame
from game.engine.match import Match
from game.engine.moves import Move
from game.engine.players import Seat
from game.engine.record import Start
from game.engine.rules import Result
from game.engine.title import Title
from game.ui.actions import Action
from game.ui.canvas import Canvas
from game.ui.layout import Point

NOTHING_TO_UNDO = "Nothing to undo. A move is final once it reveals something or passes the turn."
NOTHING_TO_HINT = "A hint is for a person's own decision. Wait for your turn."


def start_game(app: App, title: Title, content: Any, start: Start) -> None:
    match = Match.begin(title, content, start)
    TableScene(app, save_folder.admit(app.home, match)).open()


class TableScene(Proceedings):
    def __init__(self, app: App, game: OpenGame) -> None:
        super().__init__(app, game)
        self.hint: Hint | None = None
        self.guarded = self.table.guarded
        self._way_back = False  # A review lies beneath.
        if game.notice:
            app.overlays.notify(game.notice)

    # The couch.

    def _cover(self, seat: Seat, reveal: Callable[[], None]) -> None:
        player, recap = self.players[seat], worded(self.match, self.sitting.missed_by(seat))
        self.stack.push(HandOverCover(self.stack, seat, player, recap, reveal, self._draw_bar, self._command))

    def pad_lost(self) -> bool:
        if self.match.result is None:
            self.sitting.save()
            self.stack.push(Seats(self.app, self))
        return True

    def hand_over(self, kinds: Mapping[Seat, str]) -> None:
        """The table is laid afresh, as for a loaded game. A lone person's hand starts under the cover."""
        for seat, kind in kinds.items():
            self.match.set_seat(seat, kind)
        self.app.home.flush()
        heir = TableScene(self.app, OpenGame(self.match, self.sitting.autosave.path))
        heir.open()
        if self.table.hides_hands and heir.sitting.viewer is not None:
            heir._cover(heir.sitting.viewer, lambda: None)

    # Opening and leaving.

    def open(self) -> None:
        """Take the screen from all but the library, and set the game going."""
        self.stack.unwind()
        self._start()

    def _start(self) -> None:
        self.stack.push(self)
        self.app.speaker.load(self.match.title.id)
        self.app.couch.seat(self.players, afresh=self.match.start.practice)
        self.sitting.open()
        self.sitting.news()  # What has happened so far is not news: `_begin` decides how it is shown.
        self._begin()

    def _begin(self) -> None:
        """A new game has its opening performed."""
        if not self.match.record:
            self.table.clear()
            self.playback.add(map(self.table.perform, self.match.log(self.sitting.viewer)))
            self._in_step = False
        elif self.match.result is None:
            self.interrupted()  # A loaded game's clock waits for its players.

    def pose(self) -> None:
        """Take the screen as a still picture: no cover, no animation, no bot and no autosave."""
        self.stack.push(self)
        if (seat := self.sitting.person_to_act) is not None:
            self._ask(seat)
        elif self.sitting.people:
            self.sitting.viewer = self.sitting.people[0]
            self._show_latest()
        if result := self.match.result:
            self._show_results(result)

    def _show_results(self, result: Result) -> None:
        people = set(self.sitting.people)
        self.app.speaker.play("defeat" if people and people.isdisjoint(result.winners) else "victory")
        onward = Onward(self._rematch, self._open_log, self._take_up)
        self.stack.push(Results(self.app, self.match, self.table, onward))

    def _take_up(self, match: Match) -> "TableScene":
        """Play on from a moment of this game, over its review. The retry counts in nobody's record."""
        match.start = replace(match.start, practice=True)
        retry = TableScene(self.app, save_folder.admit(self.app.home, match))
        retry._way_back = True
        retry._start()
        return retry

    def _rematch(self) -> None:
        start = Start.new(None, self.match.start.options, self.players, self.match.start.pack)
        start_game(self.app, self.match.title, self.match.content, start)

    # Input.

    def play_all(self, moves: Sequence[Move], warning: str = "") -> None:
        if warning:
            self._ask_first(warning, partial(self.play_all, moves))
        else:
            self._play(moves, chosen=True)

    def _ask_first(self, warning: str, go_ahead: Callable[[], None]) -> None:
        answers, seat = ("Go ahead", "Think again"), self.asked_seat
        question = Question(self.stack, "Are you sure?", warning, answers, go_ahead, wary=True, seat=seat)
        self.stack.push(question)

    def interrupted(self) -> None:
        if self._real_time:
            self._pause()

    def on_action(self, action: Action) -> None:
        if action is Action.BACK and self.hint:
            self._drop_hint()
        elif action is Action.BACK and self.table.back():
            self.touched()
        elif action is Action.BACK and not self._undo_refusal and self.table.mid_move:
            self._undo()
        elif self._command(action):
            return
        elif self.playback.busy and not self.playback.holding and action not in SCROLLS:
            self.skip()
        else:
            super().on_action(action)

    def on_click(self, point: Point) -> None:
        target = self.focus.at(point)
        if self.playback.busy and not (target and (target.press or target.drag)):
            self.skip()
        else:
            super().on_click(point)

    def _command(self, action: Action) -> bool:
        commands = {
            Action.BACK: self._pause,
            Action.MENU: self._pause,
            Action.UNDO: lambda: self.press(self.focus.find("Undo")),
            Action.HINT: lambda: self.press(self.focus.find("Hint")),
            Action.LOG: self._open_log,
            Action.RULES: self._open_rules,
        }
        if action in commands:
            commands[action]()
        return action in commands

    # Hints, undo and pause.

    @property
    def _hint_refusal(self) -> str:
        return self.table.hint_refusal if self.asking else NOTHING_TO_HINT

    def _toggle_hint(self) -> None:
        if self.hint:
            self._drop_hint()
            return
        answer = self.app.worker.hint(adviser(self.match.title), self.sitting.view(), self.sitting.advice)
        self.hint = Hint(self.table, answer, self._drop_hint)

    def _move_on(self, seconds: float) -> bool:
        return (self.hint is not None and self.hint.collect()) or super()._move_on(seconds)

    def _perform_news(self) -> None:
        self._drop_hint()
        super()._perform_news()

    def _drop_hint(self) -> None:
        if self.hint:
            self.hint.drop()
        self.hint = None

    @property
    def _undo_refusal(self) -> str:
        return "" if self.asking and self.sitting.can_undo else NOTHING_TO_UNDO

    def _undo(self) -> None:
        self._drop_hint()
        self.sitting.undo()
        self.table.undone()
        self.asking = False
        self._show_latest()

    def _pause(self) -> None:
        if self._real_time:
            self.sitting.save()
        autosave = self.sitting.autosave if self.sitting.kept else None
        self.stack.push(Pause(self.app, self, autosave, self._open_rules))

    # Drawing.

    def draw(self, canvas: Canvas) -> None:
        if self._real_time and self.stack.top is not self and self.match.result is None:
            chrome.draw_ground(canvas)  # A stopped clock must buy no time to plan.
            return
        self.table.draw(canvas)
        inputs = (self.table.status(), self._undo_refusal, self._hint_refusal)
        self.table.layers.draw(canvas, "bar", partial(self._draw_bar, canvas), inputs, patient=True)
        self.table.layers.end_frame()
        if self.stack.top is self:
            self._draw_coach(canvas)

    def _draw_coach(self, canvas: Canvas) -> None:
        if self.hint:
            self.hint.draw(canvas)

    def _draw_bar(self, canvas: Canvas) -> None:
        buttons = [
            BarButton("lightbulb_on_outline", "Hint", self._toggle_hint, Action.HINT, self._hint_refusal),
            *self._references(),
            BarButton("pause", "Pause", self._pause, Action.MENU),
        ]
        if not self._real_time:  # Time cannot be taken back.
            buttons.insert(0, BarButton("undo", "Undo", self._undo, Action.UNDO, self._undo_refusal))
        if self._way_back:
            buttons.append(BarButton("magnify", "Back to the review", self.close))
        chrome.draw_bar(canvas, self.match.title.name, self.table.status(), buttons)
