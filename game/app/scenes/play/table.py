"""The frame around every table: the top bar, the order in which things happen, and who may look."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

from msgspec.structs import replace

from game.ai.bot import adviser
from game.app.app import App
from game.app.autosave import Autosave, Resumed, new_path
from game.app.hints import Hint
from game.app.history import History
from game.app.scene import SCROLLS
from game.app.scenes import chrome
from game.app.scenes.chrome import BarButton
from game.app.scenes.dialogs import Question
from game.app.scenes.play.cover import HandOverCover
from game.app.scenes.play.host import TableHost
from game.app.scenes.play.log import worded
from game.app.scenes.play.pause import Pause
from game.app.scenes.play.results import Onward, Results
from game.app.scenes.play.seats import Seats
from game.app.sitting import Sitting
from game.app.timekeeper import Timekeeper
from game.engine.match import Match
from game.engine.moves import Move
from game.engine.players import Seat
from game.engine.record import Start
from game.engine.rules import Result
from game.engine.title import Title
from game.ui.actions import Action
from game.ui.canvas import Canvas
from game.ui.layout import Point
from game.ui.table import table_of

NOTHING_TO_UNDO = "Nothing to undo. A move is final once it reveals something or passes the turn."
NOTHING_TO_HINT = "A hint is for a person's own decision. Wait for your turn."


def start_game(app: App, title: Title, content: Any, start: Start) -> None:
    match = Match.begin(title, content, start)
    TableScene(app, Resumed(match, new_path(app.home, match))).open()


class TableScene(TableHost):
    def __init__(self, app: App, game: Resumed) -> None:
        super().__init__(app, game.match, attended=any(player.is_person for player in game.match.players))
        kind = table_of(self.match.title)
        autosave = Autosave(app.home, game.path, app.overlays.notify)
        history = History(app.home, app.overlays.notify)
        self.sitting = Sitting(self.match, autosave, history, app.worker, hides_hands=kind.hides_hands)
        self.hint: Hint | None = None
        self.guarded = kind.guarded
        self.table = kind(self, self.sitting.view())
        self._timekeeper = Timekeeper(self.sitting, self.table)
        self._real_time = self.match.title.rules.tick is not None
        self._in_step = True  # The table shows the latest view.
        self._waited = 0.0
        self._way_back = False  # A review lies beneath.
        if game.notice:
            app.overlays.notify(game.notice)

    # What the table may ask for.

    def play_all(self, moves: Sequence[Move], warning: str = "") -> None:
        if warning:
            answers, go_ahead = ("Go ahead", "Think again"), partial(self.play_all, moves)
            seat = self.asked_seat
            self.stack.push(
                Question(self.stack, "Are you sure?", warning, answers, go_ahead, wary=True, seat=seat)
            )
        else:
            self._play(moves, chosen=True)

    def advise(self, advice: Sequence[Any]) -> None:
        self.sitting.advise(advice)

    # The couch.

    @property
    def asked_seat(self) -> Seat | None:
        return self.match.to_act if self.asking else None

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
        heir = TableScene(self.app, Resumed(self.match, self.sitting.autosave.path))
        heir.open()
        if self.table.hides_hands and heir.sitting.viewer is not None:
            heir._cover(heir.sitting.viewer, lambda: None)

    # Time.

    def pass_real_time(self, seconds: float) -> bool:
        if not self._real_time:
            return False
        changed = self._timekeeper.pass_time(seconds, self.app.speed, in_step=self._in_step)
        if self.sitting.has_news:
            self._perform_news()
            return True
        return changed

    def interrupted(self) -> None:
        if self._real_time:
            self._pause()

    def _move_on(self, seconds: float) -> bool:
        """Once the animation is over, catch up with the game; once it is saved, go to the next decision."""
        if self.playback.busy or self.asking:
            return self.hint is not None and self.hint.collect()
        behind = not self._in_step
        if behind:
            self._show_latest()
        if self.sitting.autosave.busy or self.table.halted:
            return behind
        return self._next_decision(seconds) or behind

    def open(self) -> None:
        """Take the screen from all but the library, and set the game going."""
        self.stack.unwind()
        self._start()

    def _start(self) -> None:
        self.stack.push(self)
        self.app.speaker.load(self.match.title.id)
        self.app.couch.seat(self.players, afresh=self.match.start.practice)
        self.sitting.open()
        self.sitting.news()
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

    def _next_decision(self, seconds: float) -> bool:
        """True if the game or the screen has moved on."""
        if result := self.match.result:
            self._show_results(result)
            return True
        seat = self.sitting.person_to_act
        if seat is None:
            return self._timekeeper.bot_is_due and self._play_bot()
        forced = self._forced_move(seat)
        if forced is None:
            self._call_on(seat)
            return True
        self._waited += seconds
        if self._waited < self.table.forced_pause:
            return False
        self._play([forced], chosen=False)
        return True

    def _forced_move(self, seat: Seat) -> Move | None:
        return self.table.forced_move(self.match.view(seat), watched=self.sitting.shared)

    def _play(self, moves: Sequence[Move], *, chosen: bool) -> None:
        viewer = self.sitting.viewer
        public = self.match.view() if self.sitting.shared else None
        self.sitting.play(moves, chosen=chosen)
        if self.sitting.viewer != viewer:
            self.table.show(public)  # The hand goes face down before anything else is seen.
        self._perform_news()

    def _play_bot(self) -> bool:
        turn = self.sitting.play_bot()
        if turn:
            self._perform_news()
        if turn and turn.said is not None:
            self.playback.add([self.table.hear(turn.seat, turn.said)])
        return turn is not None

    def _call_on(self, seat: Seat) -> None:
        if self.sitting.comes_back_to(seat):
            self.app.speaker.play("turn")
        if seat == self.sitting.viewer or not self.sitting.shared:
            self._ask(seat)
        else:
            self._cover(seat, partial(self._ask, seat))

    def _cover(self, seat: Seat, reveal: Callable[[], None]) -> None:
        player, recap = self.players[seat], worded(self.match, self.sitting.missed_by(seat))
        self.stack.push(HandOverCover(self.stack, seat, player, recap, reveal, self._draw_bar, self._command))

    def _ask(self, seat: Seat) -> None:
        """Show this seat's view, and wait for its person to decide."""
        if seat != self.sitting.viewer:
            self.sitting.viewer = seat
            self.table.motion.snap()
        self.asking = True
        self.focus.reset()
        self._show_latest()  # Last, so that the table may place the focus itself.

    def _perform_news(self) -> None:
        self.asking = self._in_step = False
        self._drop_hint()
        self._waited = 0
        self._timekeeper.restart_turn()
        self.table.layers.forget()
        if self.focus.current and self.focus.current.choice:
            self.focus.reset()
        self.playback.add(map(self.table.perform, self.sitting.news()))

    def _show_latest(self) -> None:
        self.table.show(self.sitting.view())
        self.table.layers.forget()
        self._in_step = True

    def _show_results(self, result: Result) -> None:
        people = set(self.sitting.people)
        self.app.speaker.play("defeat" if people and people.isdisjoint(result.winners) else "victory")
        onward = Onward(self._rematch, self._open_log, self._take_up)
        self.stack.push(Results(self.app, self.match, self.table, onward))

    def _take_up(self, match: Match) -> "TableScene":
        """Play on from a moment of this game, over its review. The retry counts in nobody's record."""
        match.start = replace(match.start, practice=True)
        retry = TableScene(self.app, Resumed(match, new_path(self.app.home, match)))
        retry._way_back = True
        retry._start()
        return retry

    def _rematch(self) -> None:
        start = Start.new(None, self.match.start.options, self.players, self.match.start.pack)
        start_game(self.app, self.match.title, self.match.content, start)

    # Input.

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

    @property
    def _hint_refusal(self) -> str:
        return self.table.hint_refusal if self.asking else NOTHING_TO_HINT

    def _toggle_hint(self) -> None:
        if self.hint:
            self._drop_hint()
            return
        answer = self.app.worker.hint(adviser(self.match.title), self.sitting.view(), self.sitting.advice)
        self.hint = Hint(self.table, answer, self._drop_hint)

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

    @property
    def _reader(self) -> Seat | None:
        """Against the clock, anyone may open the log, and a hand listed there would buy time to plan."""
        return None if self._real_time else self.sitting.viewer

    # Drawing.

    def draw(self, canvas: Canvas) -> None:
        if self._real_time and self.stack.top is not self and self.match.result is None:
            chrome.draw_ground(canvas)  # A stopped clock must buy no time to plan.
            return
        self.table.draw(canvas)
        inputs = (self.table.status(), self._undo_refusal, self._hint_refusal)
        self.table.layers.draw(canvas, "bar", partial(self._draw_bar, canvas), inputs)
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
