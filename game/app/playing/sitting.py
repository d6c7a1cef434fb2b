"""A match being played at one screen: whose eyes are on it, the bots' turns, and the autosave."""

from collections.abc import Sequence
from concurrent.futures import Future
from typing import TYPE_CHECKING, Any, NamedTuple

from game.ai.bot import Bot
from game.ai.driver import take_turn
from game.app.storage.autosave import Autosave
from game.app.storage.history import History
from game.engine.events import Log
from game.engine.match import Match
from game.engine.moves import Move
from game.engine.players import Seat

if TYPE_CHECKING:
    from game.ai.worker import BotWorker


class BotTurn(NamedTuple):
    seat: Seat
    said: Any  # Its table talk, or None.


class Sitting:
    def __init__(
        self, match: Match, autosave: Autosave, history: History, worker: "BotWorker", *, hides_hands: bool
    ) -> None:
        self.match = match
        self.autosave = autosave
        self.people = [seat for seat, player in enumerate(match.players) if player.is_person]
        self.shared = hides_hands and len(self.people) > 1  # A hand is shown only behind a hand-over cover.
        self.viewer: Seat | None = self.people[0] if self.people and not self.shared else None
        self._history = history
        self._worker = worker
        self._answer: Future[Move] | None = None
        self._told = match.log_length  # How much of the log the table has been given.
        self._last_looked: dict[Seat, int] = {}
        self._presses: list[int] = []  # The record's length before each of a person's own choices.
        self._loaded_undo = match.can_undo  # A save does not say which of its moves were choices.
        self._last_mover: Seat | None = None
        self.advice: tuple[Any, ...] = ()
        self.turn_cost = 0  # The game clock that the bot to act will be charged.
        self.has_news = False
        self.kept = True  # A lesson is not saved: its chapter begins again.

    @property
    def person_to_act(self) -> Seat | None:
        return self.match.to_act if self.match.to_act in self.people else None

    @property
    def bot_to_act(self) -> bool:
        return self.match.to_act is not None and self.person_to_act is None

    @property
    def can_undo(self) -> bool:
        """Moves that only played themselves leave nothing to take back."""
        return self.match.can_undo and (bool(self._presses) or self._loaded_undo)

    def view(self) -> Any:
        return self.match.view(self.viewer)

    def news(self) -> Log:
        """The events since the last call, as the viewer may know them."""
        fresh = self.match.log_since(self._told, self.viewer)
        self._told, self.has_news = self.match.log_length, False
        return fresh

    def missed_by(self, seat: Seat) -> Log:
        """What has happened in public since this seat last moved."""
        return self.match.log_since(self._last_looked.get(seat, 0))

    def comes_back_to(self, seat: Seat) -> bool:
        """Someone else moved last, so this seat's person may be looking away."""
        return seat != self._last_mover

    def open(self) -> None:
        if len(self.people) < len(self.match.players):
            self._worker.warm_up()
        self._changed()

    def save(self) -> None:
        if self.kept:
            self.autosave.write(self.match)

    def play(self, moves: Sequence[Move], *, chosen: bool) -> None:
        """A person's moves, for as long as they are legal and a person's to make."""
        if (seat := self.match.to_act) is not None and seat == self.viewer:
            self._last_looked[seat] = self._told
        self._last_mover = seat
        if chosen:
            self._presses.append(len(self.match.record))
        self.match.play(moves[0])
        for move in moves[1:]:
            if self.person_to_act is None or self.match.refusal(move):
                break
            self.match.play(move)
        self._changed()

    def undo(self) -> None:
        """Go back to before the last choice: a move that played itself would only do so again."""
        match = self.match
        match.undo()
        pressed_at = self._presses.pop() if self._presses else len(match.record)
        while match.can_undo and (len(match.record) > pressed_at or not self._has_choice()):
            match.undo()
        self._told = match.log_length
        self._changed()

    def advance_clock(self, ms: int) -> None:
        if self.match.advance_clock(ms):
            self._changed()

    def advise(self, advice: Sequence[Any]) -> None:
        self.advice = tuple(advice)
        self._ask_bot()

    def play_bot(self) -> BotTurn | None:
        """Make the bot's move if it has one ready."""
        seat = self.match.to_act
        if seat is None or self._answer is None or not self._answer.done():
            return None
        bot = self._bot()
        self._last_mover = seat
        take_turn(self.match, bot, self._answer.result())
        self._changed()
        said = bot.talk(self.match.view(seat), self.advice) if bot.talks else None
        return BotTurn(seat, said)

    def _has_choice(self) -> bool:
        return self.person_to_act is not None and len(self.match.legal_moves()) > 1

    def _changed(self) -> None:
        """Save, put a hand away if its turn is over, and set a bot thinking while the table animates."""
        self.save()
        self._history.note(self.match, self.autosave)
        self.has_news = True
        if not self.match.can_undo:
            self._presses, self._loaded_undo = [], False
        if self.shared and (self.match.to_act != self.viewer or self._secret_arrived()):
            self.viewer = None
        self._ask_bot()

    def _ask_bot(self) -> None:
        if self._answer:
            self._answer.cancel()
        self._answer, self.turn_cost = None, 0
        if self.bot_to_act:
            bot, view = self._bot(), self.match.view(self.match.to_act)
            self._answer = self._worker.ask(bot, view, self.advice)
            self.turn_cost = bot.turn_cost(view)

    def _secret_arrived(self) -> bool:
        """As a new deal does, at a moment when everyone is looking."""
        return self.match.log_since(self._told, self.viewer) != self.match.log_since(self._told)

    def _bot(self) -> Bot:
        match = self.match
        assert match.to_act is not None
        return Bot(match.title, match.players[match.to_act].kind, match.start.seed)
