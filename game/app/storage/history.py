"""A note of every finished game. It outlives the game's save, and is never rewritten."""

import hashlib
import time
from typing import Annotated, Any

import msgspec
from msgspec.structs import replace

from game.app.storage.autosave import Autosave
from game.app.storage.home import Home, Tell
from game.app.storage.record_folder import RecordFolder
from game.app.storage.stamped import Stamp
from game.engine.errors import require
from game.engine.match import Match
from game.engine.players import HUMAN, KINDS, Player, Seat
from game.engine.record import Reseated
from game.engine.rules import Result

FORMAT = 1
NAME_DIGITS = 20
LATEST_TIME = 2**34  # In the 26th century, and within what every system can show as a date.


class Finisher(msgspec.Struct, frozen=True):
    player: Player  # As the game ended.
    kinds: tuple[str, ...]  # All that sat here, in order: more than one if the seat changed hands.
    score: int
    won: bool

    def __post_init__(self) -> None:
        require(bool(self.kinds) and set(self.kinds) <= set(KINDS), "unknown kind of seat", "kinds")

    @property
    def played_throughout(self) -> bool:
        return set(self.kinds) == {HUMAN}


class FinishedGame(Stamp):
    title: str
    finished_at: Annotated[float, msgspec.Meta(ge=0, le=LATEST_TIME)]  # Seconds since 1970.
    seed: int
    options: dict[str, Any]
    pack: str  # Its name, if there was one.
    seats: Annotated[tuple[Finisher, ...], msgspec.Meta(min_length=1)]
    reason: str
    save: str  # The name of its file in the saves folder.


class History:
    def __init__(self, home: Home, warn: Tell) -> None:
        self._home = home
        what = "The record of a finished game"
        self._folder = RecordFolder(home.history, FinishedGame, FORMAT, what, warn)

    def read(self) -> list[FinishedGame]:
        """Oldest first."""
        self._home.flush()
        return sorted(self._folder.read().values(), key=lambda game: game.finished_at)

    def note(self, match: Match, autosave: Autosave) -> None:
        """If the game is over, was no practice and is not noted already."""
        result = match.result
        if result is None or match.start.practice or match.start.position is not None:
            return
        name, game = _name_of(match), _finished(match, result)

        def write() -> None:
            if not self._folder.has(name):
                self._folder.write(name, replace(game, save=autosave.path.name))

        self._home.write(write)


def _name_of(match: Match) -> str:
    """The same whenever the game is opened, by any copy of the app and any release."""
    course = msgspec.json.encode((match.start.seed, len(match.players), match.record))
    return f"{match.title.id}-{hashlib.sha256(course).hexdigest()[:NAME_DIGITS]}"


def _finished(match: Match, result: Result) -> FinishedGame:
    start = match.start
    seats = tuple(
        Finisher(player, _kinds_at(match, seat), result.scores[seat], seat in result.winners)
        for seat, player in enumerate(match.players)
    )
    return FinishedGame(
        format=FORMAT,
        title=match.title.id,
        finished_at=time.time(),
        seed=start.seed,
        options=start.options,
        pack=start.pack.name if start.pack else "",
        seats=seats,
        reason=result.reason,
        save="",
    )


def _kinds_at(match: Match, seat: Seat) -> tuple[str, ...]:
    later = [entry.kind for entry in match.record if isinstance(entry, Reseated) and entry.seat == seat]
    return (match.start.players[seat].kind, *later)
