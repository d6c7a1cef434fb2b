"""Apophis on screen: `Tableau` is what is shown, the two directors change it, and `parts` draw it."""

from collections.abc import Hashable, Sequence

from pygame import FRect

from game.engine.events import Event
from game.engine.moves import Move
from game.engine.players import Seat
from game.engine.rules import Result
from game.titles.apophis import events
from game.titles.apophis.log import describe
from game.titles.apophis.table import coaching, results, warm_up
from game.titles.apophis.table.director import Director
from game.titles.apophis.table.figures import FIGURES
from game.titles.apophis.table.flight_director import FlightDirector
from game.titles.apophis.table.keys import KEY_USES
from game.titles.apophis.table.parts import (
    clock,
    computer,
    crew,
    finale,
    flight,
    ground,
    hand,
    pad,
    piles,
    prompt,
    radio,
    sequence,
    sky,
    supply,
    telemetry,
)
from game.titles.apophis.table.scenery import REAL_TIME_BOTS, Scenery
from game.titles.apophis.table.story import STORY
from game.titles.apophis.table.tableau import LAST_MINUTE, Tableau
from game.titles.apophis.talk import Line, still_standing
from game.titles.apophis.view import TableView
from game.ui.canvas import Canvas
from game.ui.scores import ScoreColumn
from game.ui.table import Host, Script, Table

BOT_HASTE = 4.5  # With its move's animation, a bot's seven seconds then take about two.
AT_ONCE = 1000
FORCED_PAUSE = 0.3
LAST_SECONDS = 10
PARTS = (  # From the back. The deck is the first that can be pressed, so the focus starts on it.
    warm_up.draw,
    ground.draw,
    sky.draw,
    piles.draw,
    supply.draw,
    pad.draw,
    computer.draw,
    flight.draw,
    sequence.draw,
    hand.draw,
    prompt.draw,
    crew.draw,
    radio.draw,
    clock.draw,
    telemetry.draw,
    flight.draw_bursts,
)


class ApophisTable(Table[TableView]):
    key_uses = KEY_USES
    forced_pause = FORCED_PAUSE
    rehearses = True
    story = STORY
    figures = FIGURES

    def __init__(self, host: Host, view: TableView) -> None:
        super().__init__(host, view)
        self._take_up(view)

    def jump(self, view: TableView) -> None:
        self.view = view
        self._take_up(view)
        self.shown.started = True

    def _take_up(self, view: TableView) -> None:
        self.shown = Tableau(view, self.host)
        for event in self.host.log():
            self._narrate(event)  # A continued game picks its log up.
        self._clock_held = False
        self._second = self.shown.seconds_left  # The last that was drawn and sounded.

    def show(self, view: TableView) -> None:
        super().show(view)
        self.shown.catch_up(view, self.host)
        self.shown.started |= not self.shown.people  # There is nobody to say Go.
        self._clock_held = False

    def clear(self) -> None:
        self.shown.clear()

    def perform(self, event: Event) -> Script:
        """The clock and the bots learn of an event at once, and not when its script's turn comes."""
        self._clock_held |= self.shown.bot_acts or isinstance(event, events.LiftedOff)
        advice = still_standing(self.shown.advice, event)
        if advice != self.shown.advice:
            self.shown.advice = advice
            self.host.advise(advice)
        return self._script(event)

    def _script(self, event: Event) -> Script:
        yield from Director(self.shown, self.host).perform(event)
        yield from FlightDirector(self.shown, self.host).perform(event)
        self._narrate(event)

    def _narrate(self, event: Event) -> None:
        if isinstance(event, events.CardsDrawn):
            event = events.CardsDrawn(event.seat, event.count)  # Everyone can read the bar.
        if isinstance(event, events.HandDealt):
            return
        if words := describe(event, self.shown.content, self.host.names):
            self.shown.mission_log.append(words)

    def hear(self, seat: Seat, line: Line) -> Script:
        self.shown.lines[seat] = line
        self.host.sound("apophis/radio")
        yield 0

    def back(self) -> bool:
        picked = bool(self.shown.picked)
        self.shown.picked.clear()
        return picked

    # Coaching.

    def phrase(self, move: Move) -> str:
        return coaching.phrase(self.view, move)

    def route(self, move: Move) -> Sequence[Hashable]:
        return coaching.route(self.shown, move)

    def landmark(self, canvas: Canvas, name: str) -> list[FRect]:
        return coaching.landmark(canvas, self.shown, name)

    def heart(self, canvas: Canvas) -> list[FRect]:
        return coaching.heart(canvas, self.shown)

    # The clock.

    @property
    def clock_runs(self) -> bool:
        """It stops for a launch, and while a bot's move is shown, since that has been paid for."""
        return self.shown.started and not self._clock_held

    @property
    def halted(self) -> bool:
        return not self.shown.started or self.view.phase == "shuffle"

    @property
    def bot_haste(self) -> float:
        if not self.shown.time_left_ms:
            return AT_ONCE  # The rest of a turn that outlasts the clock is not waited for.
        return 1 if self.host.preference(REAL_TIME_BOTS, False) else BOT_HASTE

    def pass_time(self, ms: int) -> bool:
        shown = self.shown
        shown.time_left_ms = max(0, shown.time_left_ms - ms)
        shown.shuffle_ms = max(0, shown.shuffle_ms - ms)
        before, self._second = self._second, shown.seconds_left
        if before != self._second and shown.last_minute:
            self._sound_second(before)
        return before != self._second or (shown.shuffling and ms > 0)

    def _sound_second(self, before: int) -> None:
        if before > LAST_MINUTE:
            self.layers.forget()
            self.host.sound("apophis/alarm")
        elif self._second:
            self.host.sound("apophis/countdown" if self._second <= LAST_SECONDS else "apophis/heartbeat")

    # Drawing.

    def draw(self, canvas: Canvas) -> None:
        scenery = self._scenery(canvas)
        if self.shown.fate:
            finale.draw(scenery, self.shown.fate)
            return
        for part in PARTS:
            part(scenery)

    def paint_ahead(self, canvas: Canvas) -> None:
        self.easel.paint(canvas, self.shown.rocket, lambda spare: warm_up.to_come(self._scenery(spare)))

    def _scenery(self, canvas: Canvas) -> Scenery:
        return Scenery(canvas, self.motion, self.layers, self.host, self.view, self.shown)

    def status(self) -> str:
        if self.shown.fate:
            return "Game over"
        return self.shown.mission_log[-1] if self.shown.mission_log else "Dealing"

    def score_columns(self) -> list[ScoreColumn]:
        return results.score_columns(self.view, self.host.log())

    def headline(self, result: Result) -> str:
        return "The Earth is saved" if result.winners else "The Earth is lost"


TABLE = ApophisTable
