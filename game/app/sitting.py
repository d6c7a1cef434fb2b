"""A match being played at one screen: whose eyes are on it, the bots' turns, and the autosave."""

from concurrent.futures import Future
from typing import TYPE_CHECKING, Any

from game.ai.bot import Bot
from game.ai.driver import take_turn
from game.app.autosave import Autosave
from game.engine.events import Log
from game.engine.match import Match
from game.engine.moves import Move
from game.engine.players import Seat

if TYPE_CHECKING:
    from game.ai.worker import BotWorker


class Sitting:
    def __init__(self, match: Match, autosave: Autosave, worker: "BotWorker", *, hides_hands: bool) -> None:
        self.match = match
        self.autosave = autosave
        self.people = [seat for seat, player in enumerate(match.players) if player.is_person]
        self.shared = hides_hands and len(self.people) > 1  # A hand is shown only behind a hand-over cover.
        self.viewer: Seat | None = self.people[0] if self.people and not self.shared else None
        self._worker = worker
        self._answer: Future[Move] | None = None
        self._told = len(match.log())  # How much of the log the table has been given.
        self._last_looked: dict[Seat, int] = {}

    @property
    def person_to_act(self) -> Seat | None:
        return self.match.to_act if self.match.to_act in self.people else None

    def view(self) -> Any:
        return self.match.view(self.viewer)

    def news(self) -> Log:
        """The events since the last call, as the viewer may know them."""
        log = self.match.log(self.viewer)
        fresh, self._told = log[self._told :], len(log)
        return fresh

    def missed_by(self, seat: Seat) -> Log:
        """What has happened in public since this seat last moved."""
        return self.match.log()[self._last_looked.get(seat, 0) :]

    def open(self) -> None:
        if len(self.people) < len(self.match.players):
            self._worker.warm_up()
        self._changed()

    def play(self, move: Move) -> None:
        if (seat := self.match.to_act) is not None and seat == self.viewer:
            self._last_looked[seat] = self._told
        self.match.play(move)
        self._changed()

    def undo(self) -> None:
        self.match.undo()
        self._told = len(self.match.log())
        self._changed()

    def play_bot(self) -> bool:
        """Make the bot's move if it has one ready."""
        if self._answer is None or not self._answer.done():
            return False
        take_turn(self.match, self._bot(), self._answer.result())
        self._changed()
        return True

    def _changed(self) -> None:
        """Save, put a hand away if its turn is over, and set a bot thinking while the table animates."""
        self.autosave.write(self.match)
        seat = self.match.to_act
        if self.shared and (seat != self.viewer or self._secret_arrived()):
            self.viewer = None
        self._answer = None
        if seat is not None and seat not in self.people:
            self._answer = self._worker.ask(self._bot(), self.match.view(seat))

    def _secret_arrived(self) -> bool:
        """As a new deal does, at a moment when everyone is looking."""
        return self.match.log(self.viewer)[self._told :] != self.match.log()[self._told :]

    def _bot(self) -> Bot:
        match = self.match
        assert match.to_act is not None
        return Bot(match.title, match.players[match.to_act].kind, match.start.seed)
