"""A game's record, played again, so that any moment of it can be looked at or taken up."""

from typing import Any, NamedTuple

from game.engine.errors import UserError
from game.engine.match import Bookmark, Match
from game.engine.moves import Move, parse_move
from game.engine.players import Seat
from game.engine.record import Reseated, Ticked

STALE = "This game was played under earlier rules, and its moves no longer replay. Its result is kept."


class StaleRecord(UserError):
    """A rule fix has changed what the recorded moves do."""

    def __init__(self) -> None:
        super().__init__(STALE)


class Played(NamedTuple):
    seat: Seat
    move: Move


class Replay:
    """Moment N is the game after N moves, with the clock as it stood when the next was made."""

    def __init__(self, match: Match) -> None:
        self.title = match.title
        self.moves: list[Played] = []
        self._moments: list[Bookmark] = []
        try:
            self._again = Match.begin(match.title, match.content, match.start)
            self._follow(match)
        except UserError:
            raise StaleRecord from None
        if not self._again.ends_like(match):
            raise StaleRecord

    def at(self, index: int) -> Match:
        """A game of its own, which can be played on from that moment."""
        return self._again.branch(self._moments[index])

    def view(self, index: int, seat: Seat | None) -> Any:
        return self.title.rules.view(self._moments[index].state, seat)

    def _follow(self, match: Match) -> None:
        again = self._again
        for entry in match.record:
            if isinstance(entry, Ticked):
                again.advance_clock(entry.ms)
            elif isinstance(entry, Reseated):
                again.set_seat(entry.seat, entry.kind)
            else:
                self._play(parse_move(entry, self.title.rules.move_types))
        self._moments.append(again.bookmark())

    def _play(self, move: Move) -> None:
        seat = self._again.to_act
        if seat is None:
            raise StaleRecord
        self._moments.append(self._again.bookmark())
        self.moves.append(Played(seat, move))
        self._again.play(move)
