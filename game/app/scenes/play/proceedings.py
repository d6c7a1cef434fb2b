"""The order in which things happen at a live table: the animation, the autosave, then the next decision."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from game.app.app import App
from game.app.playing.sitting import Sitting
from game.app.playing.timekeeper import Timekeeper
from game.app.scenes.play.host import TableHost
from game.app.scenes.play.understudy import Understudy
from game.app.storage.autosave import Autosave
from game.app.storage.history import History
from game.app.storage.save_folder import OpenGame
from game.engine.moves import Move
from game.engine.players import Seat
from game.engine.rules import Result
from game.ui.table import table_of


class Proceedings(TableHost):
    """A subclass takes the input, and supplies the hand-over cover and the results."""

    def __init__(self, app: App, game: OpenGame) -> None:
        super().__init__(app, game.match, attended=any(player.is_person for player in game.match.players))
        kind = table_of(self.match.title)
        autosave = Autosave(app.home, game.path, app.overlays.notify)
        history = History(app.home, app.overlays.notify)
        self.sitting = Sitting(self.match, autosave, history, app.worker, hides_hands=kind.hides_hands)
        self.table = kind(self, self.sitting.view())
        self._timekeeper = Timekeeper(self.sitting, self.table)
        self._real_time = self.match.title.rules.tick is not None
        self._in_step = True  # The table shows the latest view.
        self._waited = 0.0  # For a forced move to be seen coming.
        self._rehearsed: int | None = None  # The length of the record at the last rehearsal.

    def advise(self, advice: Sequence[Any]) -> None:
        self.sitting.advise(advice)

    @property
    def asked_seat(self) -> Seat | None:
        return self.match.to_act if self.asking else None

    def pass_real_time(self, seconds: float) -> bool:
        if not self._real_time:
            return False
        changed = self._timekeeper.pass_time(seconds, self.app.speed, in_step=self._in_step)
        if self.sitting.has_news:
            self._perform_news()
            return True
        return changed

    def rest(self) -> None:
        seat, moves = self.sitting.person_to_act, len(self.match.record)
        if self.table.rehearses and self.playback.busy and seat is not None and self._rehearsed != moves:
            self._rehearsed = moves
            Understudy(self.app, self.match, seat).rehearse()
        else:
            super().rest()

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
        if turn is None:
            return False
        self._perform_news()
        if turn.said is not None:
            self.playback.add([self.table.hear(turn.seat, turn.said)])
        return True

    def _call_on(self, seat: Seat) -> None:
        if self.sitting.comes_back_to(seat):
            self.app.speaker.play("turn")
        if seat == self.sitting.viewer or not self.sitting.shared:
            self._ask(seat)
        else:
            self._cover(seat, partial(self._ask, seat))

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

    @property
    def _reader(self) -> Seat | None:
        """Against the clock, anyone may open the log, and a hand listed there would buy time to plan."""
        return None if self._real_time else self.sitting.viewer

    def _cover(self, seat: Seat, reveal: Callable[[], None]) -> None:
        raise NotImplementedError

    def _show_results(self, result: Result) -> None:
        raise NotImplementedError
