"""The frame around every table: the top bar, the order in which things happen, and who may look."""

from functools import partial
from typing import Any

from game.app.app import App
from game.app.autosave import Autosave, Resumed, new_path
from game.app.playback import Playback
from game.app.scene import Scene
from game.app.scenes import chrome
from game.app.scenes.chrome import BarButton
from game.app.scenes.cover import HandOverCover
from game.app.scenes.dialogs import Question
from game.app.scenes.log import LogDialog, worded
from game.app.scenes.pause import Pause
from game.app.scenes.results import Results
from game.app.scenes.rules import RulesScene
from game.app.sitting import Sitting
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
from game.ui.table import Table

FORCED_PAUSE = 0.7  # Long enough to see that a move is about to play itself.
NOTHING_TO_UNDO = "Nothing to undo. A move is final once it reveals something or passes the turn."


def start_game(app: App, title: Title, content: Any, start: Start) -> None:
    match = Match.begin(title, content, start)
    TableScene(app, Resumed(match, new_path(app.home, match))).open()


class TableScene(Scene):
    """It is also the `Host` that its table talks to."""

    guarded = True

    def __init__(self, app: App, game: Resumed) -> None:
        super().__init__(app.stack)
        self.app = app
        self.match = game.match
        kind: type[Table[Any]] = self.match.title.part("table").TABLE
        autosave = Autosave(app.home, game.path, app.overlays.notify)
        self.sitting = Sitting(self.match, autosave, app.worker, hides_hands=kind.hides_hands)
        self.table = kind(self, self.sitting.view())
        self.playback = Playback(attended=bool(self.sitting.people))
        self.asking = False
        self._in_step = True  # The table shows the latest view.
        self._waited = 0.0
        if game.notice:
            app.overlays.notify(game.notice)

    # What the table may ask for.

    @property
    def players(self) -> tuple[Player, ...]:
        return self.match.players

    def play(self, move: Move, warning: str = "") -> None:
        if warning:
            answers, go_ahead = ("Play it", "Think again"), partial(self.play, move)
            self.stack.push(Question(self.stack, "Are you sure?", warning, answers, go_ahead, wary=True))
            return
        public, viewer = self.match.view(), self.sitting.viewer
        self.sitting.play(move)
        if self.sitting.viewer != viewer:
            self.table.show(public)  # The hand goes face down before anything else is seen.
        self._perform_news()

    def refusal(self, move: Move) -> str:
        return self.match.refusal(move) or ""

    def sound(self, name: str) -> None:
        if not self.playback.skipping:
            self.app.speaker.play(name)

    def skip(self) -> None:
        self.playback.skip()
        self.table.motion.snap()
        self.table.layers.forget()
        self.stack.note_press()

    # Time.

    def update(self, seconds: float) -> bool:
        seconds *= self.app.speed
        moved = self.table.motion.advance(seconds)
        changed = self.playback.advance(seconds) | self._move_on(seconds)
        if changed:
            self.table.layers.forget()
        return moved or changed

    def _move_on(self, seconds: float) -> bool:
        """Once the animation is over, catch up with the game; once it is saved, go to the next decision."""
        if self.playback.busy or self.asking:
            return False
        behind = not self._in_step
        if behind:
            self._show_latest()
        return (not self.sitting.autosave.busy and self._next_decision(seconds)) or behind

    def open(self) -> None:
        """Take the screen and set the game going. A new one begins with its opening performed."""
        self.stack.unwind()
        self.stack.push(self)
        self.app.speaker.load(self.match.title.id)
        self.sitting.open()
        if not self.match.record:
            self.table.clear()
            self.playback.add(map(self.table.perform, self.match.log(self.sitting.viewer)))
            self._in_step = False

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
            moved = self.sitting.play_bot()
            if moved:
                self._perform_news()
            return moved
        forced = self.table.forced_move(self.match.view(seat), watched=self.sitting.shared)
        if forced is None:
            self._call_on(seat)
            return True
        self._waited += seconds
        if self._waited < FORCED_PAUSE:
            return False
        self.play(forced)
        return True

    def _call_on(self, seat: Seat) -> None:
        self.app.speaker.play("turn")
        if seat == self.sitting.viewer or not self.sitting.shared:
            self._ask(seat)
            return
        recap = worded(self.match, self.sitting.missed_by(seat))
        reveal = partial(self._ask, seat)
        self.stack.push(
            HandOverCover(self.stack, self.players[seat], recap, reveal, self._draw_bar, self._command)
        )

    def _ask(self, seat: Seat) -> None:
        """Show this seat's view, and wait for its person to decide."""
        if seat != self.sitting.viewer:
            self.sitting.viewer = seat
            self.table.motion.snap()
        self._show_latest()
        self.asking = True
        self.focus.reset()

    def _perform_news(self) -> None:
        self.asking = self._in_step = False
        self._waited = 0
        self.table.layers.forget()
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
        sheet = ScoreSheet(self.players, parts, result.scores, self.table.lowest_wins, result.winners)
        self.stack.push(Results(self.stack, sheet, result.reason, self._rematch, self._open_log))

    def _rematch(self) -> None:
        start = Start.new(None, self.match.start.options, self.players, self.match.start.pack)
        start_game(self.app, self.match.title, self.match.content, start)

    # Input.

    def on_action(self, action: Action) -> None:
        if action is Action.BACK and self._can_undo and self.table.mid_move:
            self._undo()
        elif self._command(action):
            return
        elif self.playback.busy and not self.playback.holding:
            self.skip()
        else:
            super().on_action(action)

    def on_click(self, point: Point) -> None:
        target = self.focus.at(point)
        if self.playback.busy and not (target and target.press):
            self.skip()
        else:
            super().on_click(point)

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
        return self.asking and self.match.can_undo

    def _undo(self) -> None:
        """Go back to a real choice: a move that played itself would only do so again."""
        self.sitting.undo()
        while self.match.can_undo and len(self.match.legal_moves()) == 1:
            self.sitting.undo()
        self.asking = False
        self._show_latest()

    def _pause(self) -> None:
        self.stack.push(Pause(self.app, self.sitting.autosave, self._open_rules))

    def _open_log(self) -> None:
        self.stack.push(LogDialog(self.stack, worded(self.match, self.match.log(self.sitting.viewer))))

    def _open_rules(self) -> None:
        self.stack.push(RulesScene(self.stack, self.match.title, self.match.content, self.match.start.pack))

    # Drawing.

    def draw(self, canvas: Canvas) -> None:
        self.table.draw(canvas)
        self.table.layers.draw(canvas, "bar", partial(self._draw_bar, canvas))
        self.table.layers.end_frame()

    def _draw_bar(self, canvas: Canvas) -> None:
        buttons = [
            BarButton("undo", "Undo", self._undo, "U", "" if self._can_undo else NOTHING_TO_UNDO),
            BarButton("text_long", "Log", self._open_log, "L"),
            BarButton("book_open_page_variant", "Rules", self._open_rules, "R"),
            BarButton("pause", "Pause", self._pause, "Esc"),
        ]
        chrome.draw_bar(canvas, self.match.title.name, self.table.status(), buttons)
