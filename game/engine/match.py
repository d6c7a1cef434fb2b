"""One game in progress, of any title: checking, the record, the log, undo and saves."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, NamedTuple, Self

from game.engine import saves
from game.engine.errors import ChoiceError, DataError, Flaw, IllegalMove, unknown
from game.engine.events import Log, seen_by
from game.engine.files import PathLike
from game.engine.moves import Move, parse_move
from game.engine.players import Player, Seat, with_kind
from game.engine.record import Entry, Reseated, Start, add_tick
from game.engine.rules import Result
from game.engine.saves import Checkpoint, SavedGame
from game.engine.steps import GameState
from game.engine.title import Title


class Bookmark(NamedTuple):
    """A moment of a match. No state is changed once it has been played from, so none is copied."""

    state: GameState
    players: tuple[Player, ...]
    log_length: int
    record_length: int


class Match:
    """The only holder of the true state. Tables and bots read views and logs."""

    def __init__(self, title: Title, start: Start, state: GameState, log: Log) -> None:
        self.title = title
        self.start = start
        self.players: tuple[Player, ...] = start.players
        self.record: list[Entry] = []
        self._rules = title.rules
        self._state = state
        self._log = log
        self._undo: list[Checkpoint] = []
        self._legal: Sequence[Move] | None = None

    @classmethod
    def begin(cls, title: Title, content: Any, start: Start) -> Self:
        log: Log = []
        try:
            state = title.rules.set_up(content, start, log)
        except Flaw as flaw:
            raise DataError(f"The position is wrong: {flaw}.") from None
        return cls(title, start, state, log)

    @property
    def content(self) -> Any:
        return self._state.content

    @property
    def to_act(self) -> Seat | None:
        return self._rules.to_act(self._state)

    @property
    def result(self) -> Result | None:
        return self._rules.result(self._state)

    def view(self, seat: Seat | None = None) -> Any:
        if seat is not None:
            self._check_seat(seat)
        return self._rules.view(self._state, seat)

    def log(self, seat: Seat | None = None) -> Log:
        if seat is not None:
            self._check_seat(seat)
        return seen_by(self._log, seat)

    @property
    def log_length(self) -> int:
        return len(self._log)

    def log_since(self, length: int, seat: Seat | None = None) -> Log:
        """The newest events, without the cost of the whole log."""
        return seen_by(self._log[length:], seat)

    def legal_moves(self) -> list[Move]:
        return list(self._legal_moves())

    def refusal(self, move: Move) -> str | None:
        """The rule that forbids a move, or None if it is legal."""
        if move in self._legal_moves():
            return None
        if self.to_act is None:
            return "The game is over."
        return self._rules.refusal(self._state, move)

    def play(self, move: Move | str) -> Log:
        """Make a move and return its public events, or raise IllegalMove and change nothing."""
        if not isinstance(move, Move):
            move = parse_move(str(move), self._rules.move_types)
        if reason := self.refusal(move):
            raise IllegalMove(reason)
        after = self._state.clone()  # Should the rules fail half way, the game is still whole.
        outcome = self._rules.apply(after, move)
        if outcome.final:
            self._undo.clear()
        else:
            self._undo.append(Checkpoint(self._state, len(self._log), len(self.record)))
        self.record.append(str(move))
        return self._move_on(after, outcome.events)

    def advance_clock(self, ms: int) -> Log:
        if self._rules.tick is None:
            raise ChoiceError(f"{self.title.name} has no clock.")
        if type(ms) is not int or ms < 0:
            raise ChoiceError(f"The clock moves forward by whole milliseconds, not by {ms!r}.")
        if ms == 0 or self.to_act is None:
            return []
        after = self._state.clone()
        events = self._rules.tick(after, ms)
        self._undo.clear()
        add_tick(self.record, ms)
        return self._move_on(after, events)

    def set_seat(self, seat: Seat, kind: str) -> None:
        """Hand a seat to a person or a bot. Moves made before it can no longer be undone."""
        self._check_seat(seat)
        player = with_kind(self.players[seat], kind, seat)
        self.players = (*self.players[:seat], player, *self.players[seat + 1 :])
        if self._rules.reseat:
            self._state = self._state.clone()
            self._rules.reseat(self._state, seat, player.is_person)
        self.record.append(Reseated(seat, kind))
        self._undo.clear()
        self._legal = None

    @property
    def can_undo(self) -> bool:
        return bool(self._undo)

    def undo(self) -> None:
        if not self._undo:
            raise IllegalMove("There is no move to undo: a move is final once it reveals or hands on play.")
        checkpoint = self._undo.pop()
        del self._log[checkpoint.log_length :]
        del self.record[checkpoint.record_length :]
        self._move_on(checkpoint.state, [])

    def bookmark(self) -> Bookmark:
        return Bookmark(self._state, self.players, len(self._log), len(self.record))

    def branch(self, bookmark: Bookmark) -> Self:
        """A separate game that goes on from an earlier moment of this one."""
        branch = type(self)(self.title, self.start, bookmark.state, self._log[: bookmark.log_length])
        branch.players = bookmark.players
        branch.record = self.record[: bookmark.record_length]
        return branch

    def ends_like(self, other: Self) -> bool:
        """Both have drawn the same dice and come to the same result, however that is now worded."""
        return self._state.rng == other._state.rng and self._standing() == other._standing()

    def _standing(self) -> object:
        """The seat to act, or once the game is over, its winners and scores."""
        result = self.result
        return self.to_act if result is None else (result.winners, result.scores)

    def save(self, path: PathLike) -> None:
        saves.write(Path(path), self.to_bytes())

    def to_bytes(self) -> bytes:
        undo_from = self._undo[0] if self._undo else None
        game = SavedGame(self.title, self.start, self.players, self._state, self._log, self.record, undo_from)
        return saves.encode(game)

    @classmethod
    def load(cls, path: Path, find_title: Callable[[str], Title]) -> Self:
        saved = saves.read(path, find_title)
        match = cls(saved.title, saved.start, saved.state, saved.log)
        match.players = saved.players
        match.record = saved.record
        if saved.undo_from:
            match._recover_undo(saved.undo_from)
        return match

    def _recover_undo(self, oldest: Checkpoint) -> None:
        """Replay the moves that could still be undone. If a rule fix has changed them, they become final."""
        replay = Match(self.title, self.start, oldest.state, self._log[: oldest.log_length])
        replay.record = self.record[: oldest.record_length]
        try:
            for entry in self.record[oldest.record_length :]:
                replay.play(str(entry))
        except IllegalMove:
            return
        if replay._state == self._state and replay._log == self._log:
            self._undo = replay._undo

    def _move_on(self, state: GameState, events: Log) -> Log:
        self._state = state
        self._legal = None
        self._log += events
        return seen_by(events, None)

    def _legal_moves(self) -> Sequence[Move]:
        if self._legal is None:
            self._legal = self._rules.legal_moves(self._state)
        return self._legal

    def _check_seat(self, seat: Seat) -> None:
        seats = range(len(self.players))
        if type(seat) is not int or seat not in seats:
            raise unknown("seat", seat, seats)
