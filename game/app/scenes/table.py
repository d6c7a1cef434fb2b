"""The frame around every table: the top bar, the order in which things happen, and who may look."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from functools import partial
from typing import Any

from game.app.app import App
from game.app.autosave import Autosave, Resumed, new_path
from game.app.history import History
from game.app.playback import Playback
from game.app.scene import SCROLLS, Scene
from game.app.scenes import chrome
from game.app.scenes.chrome import BarButton
from game.app.scenes.cover import HandOverCover
from game.app.scenes.dialogs import Question
from game.app.scenes.gallery import Gallery
from game.app.scenes.log import LogDialog, worded
from game.app.scenes.pause import Pause
from game.app.scenes.results import Results
from game.app.scenes.rules import RulesScene
from game.app.scenes.seats import Seats
from game.app.sitting import Sitting
from game.app.timekeeper import Timekeeper
from game.engine.events import Log
from game.engine.match import Match
from game.engine.moves import Move
from game.engine.players import Player, Seat
from game.engine.record import Start
from game.engine.rules import Result
from game.engine.title import Title
from game.ui.actions import Action
from game.ui.canvas import Canvas
from game.ui.layout import Point
from game.ui.scores import ScoreSheet
from game.ui.table import P, Table

NOTHING_TO_UNDO = "Nothing to undo. A move is final once it reveals something or passes the turn."


def start_game(app: App, title: Title, content: Any, start: Start) -> None:
    match = Match.begin(title, content, start)
    TableScene(app, Resumed(match, new_path(app.home, match))).open()


class TableScene(Scene):
    """It is also the `Host` that its table talks to."""

    def __init__(self, app: App, game: Resumed) -> None:
        super().__init__(app.stack)
        self.app = app
        self.match = game.match
        kind: type[Table[Any]] = self.match.title.part("table").TABLE
        autosave = Autosave(app.home, game.path, app.overlays.notify)
        history = History(app.home, app.overlays.notify)
        self.sitting = Sitting(self.match, autosave, history, app.worker, hides_hands=kind.hides_hands)
        self.playback = Playback(attended=bool(self.sitting.people))
        self.asking = False
        self.guarded = kind.guarded
        self.table = kind(self, self.sitting.view())
        self._shelves = kind.shelves(self.match.content)
        self._timekeeper = Timekeeper(self.sitting, self.table)
        self._real_time = self.match.title.rules.tick is not None
        self._in_step = True  # The table shows the latest view.
        self._waited = 0.0
        if game.notice:
            app.overlays.notify(game.notice)

    # What the table may ask for.

    @property
    def players(self) -> tuple[Player, ...]:
        return self.match.players

    @property
    def presser(self) -> Seat | None:
        return self.stack.presser.seat

    def play(self, move: Move, warning: str = "") -> None:
        self.play_all([move], warning)

    def play_all(self, moves: Sequence[Move], warning: str = "") -> None:
        if warning:
            answers, go_ahead = ("Go ahead", "Think again"), partial(self.play_all, moves)
            seat = self.asked_seat
            self.stack.push(
                Question(self.stack, "Are you sure?", warning, answers, go_ahead, wary=True, seat=seat)
            )
        else:
            self._play(moves, chosen=True)

    def refusal(self, move: Move) -> str:
        return self.match.refusal(move) or ""

    def peek(self, seat: Seat) -> Any:
        return self.match.view(seat if seat in self.sitting.people else None)

    def log(self) -> Log:
        return self.match.log()

    def advise(self, advice: Sequence[Any]) -> None:
        self.sitting.advise(advice)

    def sound(self, name: str) -> None:
        if not self.playback.skipping:
            self.app.speaker.play(name)

    def skip(self) -> None:
        self.playback.skip()
        self.table.motion.snap()
        self.table.layers.forget()
        self.stack.note_press()

    def refocus(self, key: Hashable = None) -> None:
        self.focus.reset(key)

    def recentre_pointer(self) -> None:
        self.app.window.recentre_pointer()
        self.focus.pointer = None
        self.focus.reset()

    def preference(self, name: str, default: P) -> P:
        kept = self.app.settings.values.tables.get(self.match.title.id, {}).get(name)
        return kept if isinstance(kept, type(default)) else default

    def prefer(self, name: str, value: bool | int | str) -> None:
        self.app.settings.values.tables.setdefault(self.match.title.id, {})[name] = value
        self.app.settings.save()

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

    def update(self, seconds: float) -> bool:
        seconds *= self.app.speed * self.table.pace
        moved = self.table.motion.advance(seconds)
        changed = self.playback.advance(seconds) | self._move_on(seconds)
        if changed:
            self.table.layers.forget()
        elif not moved:
            self.table.paint_ahead(self.app.canvas)
        return moved or changed

    def _move_on(self, seconds: float) -> bool:
        """Once the animation is over, catch up with the game; once it is saved, go to the next decision."""
        if self.playback.busy or self.asking:
            return False
        behind = not self._in_step
        if behind:
            self._show_latest()
        if self.sitting.autosave.busy or self.table.halted:
            return behind
        return self._next_decision(seconds) or behind

    def open(self) -> None:
        """Take the screen and set the game going. A new one begins with its opening performed."""
        self.stack.unwind()
        self.stack.push(self)
        self.app.speaker.load(self.match.title.id)
        self.app.couch.seat(self.players, afresh=self.match.start.practice)
        self.sitting.open()
        self.sitting.news()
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
        forced = self.table.forced_move(self.match.view(seat), watched=self.sitting.shared)
        if forced is None:
            self._call_on(seat)
            return True
        self._waited += seconds
        if self._waited < self.table.forced_pause:
            return False
        self._play([forced], chosen=False)
        return True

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
        parts = self.table.score_columns()
        ranked = len(self.players) > 1 and not self.match.title.cooperative(self.match.start.options)
        sheet = ScoreSheet(
            self.players,
            parts,
            result.scores,
            self.table.lowest_wins,
            result.winners,
            ranked,
            self.table.verdicts(result),
        )
        self.stack.push(
            Results(
                self.stack, sheet, self.table.headline(result), result.reason, self._rematch, self._open_log
            )
        )

    def _rematch(self) -> None:
        start = Start.new(None, self.match.start.options, self.players, self.match.start.pack)
        start_game(self.app, self.match.title, self.match.content, start)

    # Input.

    def on_action(self, action: Action) -> None:
        if action is Action.BACK and self.table.back():
            self.touched()
        elif action is Action.BACK and self._can_undo and self.table.mid_move:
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

    def touched(self) -> None:
        self.table.layers.forget()

    def _command(self, action: Action) -> bool:
        commands = {
            Action.BACK: self._pause,
            Action.MENU: self._pause,
            Action.UNDO: lambda: self.press(self.focus.find("Undo")),
            Action.LOG: self._open_log,
            Action.RULES: self._open_rules,
        }
        if action in commands:
            commands[action]()
        return action in commands

    @property
    def _can_undo(self) -> bool:
        return self.asking and self.sitting.can_undo

    def _undo(self) -> None:
        self.sitting.undo()
        self.table.undone()
        self.asking = False
        self._show_latest()

    def _pause(self) -> None:
        if self._real_time:
            self.sitting.save()
        self.stack.push(Pause(self.app, self, self.sitting.autosave, self._open_rules))

    def _open_log(self) -> None:
        """Against the clock, anyone may open it, and a hand listed there would buy time to plan."""
        viewer = None if self._real_time else self.sitting.viewer
        self.stack.push(LogDialog(self.stack, worded(self.match, self.match.log(viewer))))

    def _open_rules(self) -> None:
        self.stack.push(RulesScene(self.stack, self.match.title, self.match.content, self.match.start.pack))

    def _open_gallery(self) -> None:
        self.stack.push(Gallery(self.stack, self.match.title, self._shelves))

    # Drawing.

    def draw(self, canvas: Canvas) -> None:
        if self._real_time and self.stack.top is not self and self.match.result is None:
            chrome.draw_ground(canvas)  # A stopped clock must buy no time to plan.
            return
        self.table.draw(canvas)
        inputs = (self.table.status(), self._can_undo)
        self.table.layers.draw(canvas, "bar", partial(self._draw_bar, canvas), inputs)
        self.table.layers.end_frame()

    def _draw_bar(self, canvas: Canvas) -> None:
        buttons = [
            BarButton("undo", "Undo", self._undo, Action.UNDO, "" if self._can_undo else NOTHING_TO_UNDO),
            BarButton("text_long", "Log", self._open_log, Action.LOG),
            BarButton("book_open_page_variant", "Rules", self._open_rules, Action.RULES),
            BarButton("pause", "Pause", self._pause, Action.MENU),
        ]
        if self._shelves:
            buttons.insert(-1, BarButton("cards", "Card gallery", self._open_gallery))
        if self._real_time:
            del buttons[0]  # Time cannot be taken back.
        chrome.draw_bar(canvas, self.match.title.name, self.table.status(), buttons)
