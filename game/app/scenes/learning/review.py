"""A seat's costliest decisions, each on the table as that seat saw it, with a way to try again."""

from collections.abc import Callable, Sequence
from concurrent.futures import Future
from functools import partial
from typing import TypeAlias

from game.ai.review import Finding, Progress, price
from game.app.app import App
from game.app.scenes.dialogs import Dialog, Message
from game.app.scenes.learning.replay import ReplayScene
from game.app.scenes.play.host import TableHost
from game.engine.match import Match
from game.engine.moves import Move
from game.engine.players import HUMAN, Player, Seat
from game.engine.replay import Replay
from game.ui import coach, paint, theme, widgets
from game.ui.canvas import Canvas
from game.ui.coach import Card, CardButton, Coach
from game.ui.focus import Target
from game.ui.layout import GAP, SPACE, box, cut_left, cut_top, inset

TakeUp: TypeAlias = Callable[[Match], TableHost]  # Opens a game over the review.

WIDTH = 820
CHOOSER_WIDTH = 615
NOTE_HEIGHT = 70
BAR_HEIGHT = 22
AVATAR = 48
FLAG = 34
RETRY = "Try again"
RANKS = ("Costliest decision", "Second costliest", "Third costliest")
METHOD = "Each decision is judged on what {} knew at the time, and not on how it turned out."
FLAWLESS = "The hard bot found no decision of {}'s to improve on."
FAILED = "The review could not be finished. The game itself is unharmed."


def open_review(app: App, replay: Replay, take_up: TakeUp) -> None:
    """A lone person is not asked whose game to review."""
    players = replay.at(len(replay.moves)).players
    people = [seat for seat, player in enumerate(players) if player.is_person]

    def begin(seat: Seat) -> None:
        app.stack.push(Reviewing(app, replay, seat, players[seat].name, take_up))

    if len(people) == 1:
        begin(people[0])
    else:
        app.stack.push(WhoseGame(app, players, begin))


class WhoseGame(Dialog):
    def __init__(self, app: App, players: Sequence[Player], begin: Callable[[Seat], None]) -> None:
        super().__init__(app.stack)
        self._players = players
        self._begin = begin

    def draw(self, canvas: Canvas) -> None:
        height = (len(self._players) + 1) * (theme.BUTTON_HEIGHT + GAP)
        room = widgets.dialog(canvas, "Whose decisions?", CHOOSER_WIDTH, height)
        for seat, player in enumerate(self._players):
            row = cut_top(room, theme.BUTTON_HEIGHT, GAP)
            widgets.button(canvas, Target(seat, row, partial(self._choose, seat), choice=True), player.name)
            widgets.avatar(canvas, player, cut_left(inset(row, GAP), AVATAR).center, AVATAR)
        widgets.action(canvas, cut_top(room.move(0, GAP), theme.BUTTON_HEIGHT), "Back", self.close)

    def _choose(self, seat: Seat) -> None:
        self.close()
        self._begin(seat)


class Reviewing(Dialog):
    """The progress bar, while the worker judges."""

    def __init__(self, app: App, replay: Replay, seat: Seat, name: str, take_up: TakeUp) -> None:
        super().__init__(app.stack)
        self._name = name
        self._progress = Progress()
        self._drawn = 0.0  # The share that the bar shows.
        self._findings: Future[list[Finding]] = app.worker.review(replay, seat, self._progress)
        self._show = partial(ReviewScene, app, replay, seat, take_up)

    def back(self) -> None:
        self._progress.abandoned = True
        self.close()

    def update(self, seconds: float) -> bool:
        if not self._findings.done():
            return self._progress.share != self._drawn
        self.close()
        if self._findings.exception():
            self.stack.push(Message(self.stack, "No review", FAILED))
        elif findings := self._findings.result():
            self.stack.push(self._show(findings))
        else:
            self.stack.push(Message(self.stack, "Nothing to regret", FLAWLESS.format(self._name)))
        return True

    def draw(self, canvas: Canvas) -> None:
        note_height = canvas.grown(NOTE_HEIGHT)
        height = note_height + BAR_HEIGHT + 2 * SPACE + theme.BUTTON_HEIGHT
        room = widgets.dialog(canvas, "Going over the game", WIDTH, height)
        canvas.paragraph(METHOD.format(self._name), theme.BODY, cut_top(room, note_height, GAP), "centre")
        bar = cut_top(room, BAR_HEIGHT)
        self._drawn = self._progress.share
        canvas.slab(bar, theme.WELL)
        groove = inset(bar, GAP / 2)
        canvas.block(cut_left(groove, groove.width * min(1, self._drawn)), theme.GOLD)
        widgets.sole_action(canvas, room, "Stop", self.back)


class ReviewScene(ReplayScene):
    """At a finding the table is live, and a move on it begins the retry."""

    def __init__(
        self, app: App, replay: Replay, seat: Seat, take_up: TakeUp, findings: list[Finding]
    ) -> None:
        super().__init__(app, replay, seat)
        self.findings = findings
        self.finding: Finding | None = None  # The one on show.
        self._seat = seat
        self._take_up = take_up
        self._coach = Coach(self.table)
        self._show(findings[0])

    def _show(self, finding: Finding) -> None:
        self.viewer = self._seat
        self.seek(finding.moves_before)
        if not self.players[self._seat].is_person:
            self.match.set_seat(self._seat, HUMAN)
        self.finding, self.asking = finding, True
        self._arrive()
        self.table.bring_into_view(finding.improvement.better)
        self.focus.reset(RETRY)

    def play_all(self, moves: Sequence[Move], warning: str = "") -> None:
        if self.asking:
            self._try_again().play_all(moves, warning)

    def _try_again(self) -> TableHost:
        return self._take_up(self.match.branch(self.match.bookmark()))

    def uncovered(self) -> None:
        if self.asking and self.finding:
            self._show(self.finding)  # A move may have left the table half way through an order.

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        for rank, finding in enumerate(self.findings):
            self._draw_flag(canvas, rank, finding)
        if self.asking and self.finding:
            lit = coach.rects_of(canvas, self.table.route(self.finding.improvement.better))
            self._coach.draw(canvas, self._card(self.finding), [], lit)

    def _draw_flag(self, canvas: Canvas, rank: int, finding: Finding) -> None:
        rect = box(self._point_of(finding.moves_before), FLAG, FLAG)
        focused = canvas.target(Target(("finding", rank), rect, partial(self._show, finding), RANKS[rank]))
        rim = theme.BRIGHT_GOLD if focused else coach.INK
        canvas.image(paint.coin(canvas.px(FLAG), coach.FINISH.top, rim), rect.center)
        canvas.icon(f"numeric_{rank + 1}", rect.center, FLAG, theme.WHITE)

    def _card(self, finding: Finding) -> Card:
        rank, improvement = self.findings.index(finding), finding.improvement
        following = self.findings[(rank + 1) % len(self.findings)]
        buttons = [CardButton("Next", partial(self._show, following))] if following is not finding else []
        buttons.append(CardButton(RETRY, self._try_again, primary=True, tip="Play on from here."))
        cost = price(self.replay.title, improvement.cost)
        return Card(
            icon="magnify",
            heading=RANKS[rank],
            corner=f"{rank + 1} of {len(self.findings)}",
            warning=f'The move made, "{self.table.phrase(finding.played)}", gave up {cost}.',
            lead=f"Better: {self.table.phrase(improvement.better)}",
            words=improvement.reason,
            buttons=buttons,
        )
