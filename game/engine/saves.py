"""The save file: JSON that holds a snapshot and its content, so no rule fix or data edit strands a game."""

import codecs
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any

import msgspec

from game.engine import files
from game.engine.errors import ChoiceError, DamagedSave, SaveError, require
from game.engine.events import Log, Secret, seen_by
from game.engine.plain import without_content
from game.engine.players import Player
from game.engine.record import Entry, Start
from game.engine.steps import GameState
from game.engine.title import Title
from game.engine.version import VERSION

APP = "endtimes"
FORMAT = 1
MAX_MEGABYTES = 16
MOST_CONTAINERS = 2_000_000  # No game is so dense, and more would take over 500 MB to read.

QUOTE, OPENING = ord('"'), frozenset(b"[{")
NOT_MARKS = bytes(set(range(256)) - set(b'"[]{}'))

Length = Annotated[int, msgspec.Meta(ge=0)]


class Checkpoint(msgspec.Struct):
    """The game as it stood before a move that can be undone."""

    state: Any
    log_length: Length
    record_length: Length


class SavedGame(msgspec.Struct):
    title: Title
    start: Start
    players: tuple[Player, ...]
    state: GameState
    log: Log
    record: list[Entry]
    undo_from: Checkpoint | None


class Stamp(msgspec.Struct):
    """What every format, past or future, begins with."""

    app: Any = None
    format: Any = None


class Summary(msgspec.Struct):
    """Enough of a save to list it, read without loading its title."""

    app: str
    format: int
    version: str
    title: str
    seats: tuple[Player, ...]
    finished: bool


class SaveFile(Summary):
    start: Start
    content: Any
    state: dict[str, Any]
    log: list[Any]
    record: list[Entry]
    undo_from: Checkpoint | None


class _EncodedContent:
    """Content never changes and is most of a save, so the latest game's is encoded only once."""

    def __init__(self) -> None:
        self._latest: tuple[Any, msgspec.Raw] = (None, msgspec.Raw(b"null"))

    def of(self, content: Any) -> msgspec.Raw:
        latest = self._latest
        if latest[0] is not content:
            latest = self._latest = content, msgspec.Raw(msgspec.json.encode(content))
        return latest[1]


_ENCODED_CONTENT = _EncodedContent()


def encode(game: SavedGame) -> bytes:
    undo_from = game.undo_from
    if undo_from:
        undo_from = msgspec.structs.replace(undo_from, state=without_content(undo_from.state))
    file = SaveFile(
        app=APP,
        format=FORMAT,
        version=VERSION,
        title=game.title.id,
        seats=game.players,
        finished=game.title.rules.result(game.state) is not None,
        start=game.start,
        content=_ENCODED_CONTENT.of(game.state.content),
        state=without_content(game.state),
        log=game.log,
        record=game.record,
        undo_from=undo_from,
    )
    return msgspec.json.encode(file)


def write(path: Path, data: bytes) -> None:
    if len(data) > MAX_MEGABYTES * files.MEGABYTE:  # It could not be read back.
        raise SaveError(f"{path.name} could not be written: it is over the limit of {MAX_MEGABYTES} MB.")
    try:
        files.write_whole(path, data)
    except OSError as error:
        raise SaveError(f"{path.name or path} could not be written: {files.reason(error)}.") from None


def read_summary(path: Path) -> Summary:
    data = _read_current_format(path)
    try:
        return msgspec.json.decode(data, type=Summary)
    except ValueError as error:
        raise _damaged(path, error) from None


def read(path: Path, find_title: Callable[[str], Title]) -> SavedGame:
    data = _read_current_format(path)
    try:
        file = msgspec.json.decode(data, type=SaveFile)
        return _restore(file, _title_of(file, path, find_title))
    except SaveError:
        raise
    except (ValueError, LookupError) as error:  # A LookupError is a seat or an id that the game lacks.
        raise _damaged(path, error) from None


def _read_current_format(path: Path) -> bytes:
    try:
        data = files.read_limited(path, MAX_MEGABYTES).removeprefix(codecs.BOM_UTF8)
    except OSError as error:
        raise SaveError(f"{path.name or path} could not be read: {files.reason(error)}.") from None
    if json_too_deep(data):
        raise _damaged(path, f"it is nested more than {files.MAX_DEPTH} levels deep")
    if sum(map(data.count, OPENING)) > MOST_CONTAINERS:
        raise _damaged(path, "it holds more values than any game does")
    stamp = _read_stamp(path, data)
    if stamp.app != APP:
        raise SaveError(f"{path.name} is not an End Times save.")
    if type(stamp.format) is not int or stamp.format < 1:
        raise _damaged(path, "it has no format number")
    if stamp.format > FORMAT:
        raise SaveError(f"{path.name} was saved by a newer End Times. Update the app to open it.")
    return data


def _read_stamp(path: Path, data: bytes) -> Stamp:
    try:
        return msgspec.json.decode(data, type=Stamp)
    except msgspec.ValidationError:
        return Stamp()  # Sound JSON, but not an object.
    except ValueError:
        if data.lstrip()[:1] in (b"{", b""):
            raise _damaged(path, "it is cut short or garbled") from None
        raise DamagedSave(f"{path.name} is not an End Times save, or is damaged from its start.") from None


def json_too_deep(data: bytes) -> bool:
    """Count brackets outside strings, before any parser can recurse into them."""
    unescaped = data.replace(b"\\\\", b"").replace(b'\\"', b"")
    depth, quoted = 0, False
    for mark in unescaped.translate(None, NOT_MARKS).replace(b'""', b""):
        if mark == QUOTE:
            quoted = not quoted
        elif not quoted:
            depth += 1 if mark in OPENING else -1
            if depth > files.MAX_DEPTH:
                return True
    return False


def _title_of(file: SaveFile, path: Path, find_title: Callable[[str], Title]) -> Title:
    try:
        return find_title(file.title)
    except ChoiceError:
        raise SaveError(f"{path.name} is a game of {file.title!r}, which this End Times lacks.") from None


def _restore(file: SaveFile, title: Title) -> SavedGame:
    players = len(file.seats)
    title.check_players(players)
    require(len(file.start.players) == players, "its seats do not match its start")
    content = msgspec.convert(file.content, title.rules.content_type)
    start = _restore_start(file.start, content, title, players)
    state = _restore_state(file.state, content, title, players)
    if file.undo_from:
        file.undo_from.state = _restore_state(file.undo_from.state, content, title, players)
    log = _restore_log(file, content, title)
    return SavedGame(title, start, file.seats, state, log, file.record, file.undo_from)


def _restore_start(start: Start, content: object, title: Title, players: int) -> Start:
    """As it was when the game began, so that the record can be replayed from it."""
    options = title.settle_options(start.options, players, content)
    position = None if start.position is None else title.rules.read_position(start.position)
    return msgspec.structs.replace(start, options=options, position=position)


def _restore_state(plain: object, content: object, title: Title, players: int) -> GameState:
    fields = msgspec.convert(plain, dict[str, Any]) | {"content": content}
    state: GameState = msgspec.convert(fields, title.rules.state_type)
    step: Any = title.rules.step_type
    state.steps = msgspec.convert(state.steps, list[step])
    title.rules.validate(state, players)
    return state


def _restore_log(file: SaveFile, content: object, title: Title) -> Log:
    event: Any = title.rules.event_type
    log: Log = msgspec.convert(file.log, list[event | Secret[event]])
    names = [player.name for player in file.seats]
    for seat in (None, *range(len(names))):
        for seen in seen_by(log, seat):
            title.rules.describe(seen, content, names)  # An event that can be worded names real things.
    return log


def _damaged(path: Path, detail: object) -> DamagedSave:
    if isinstance(detail, LookupError):
        detail = "it names a seat or a piece that is not in the game"
    return DamagedSave(f"{path.name} is damaged: {str(detail).rstrip('.')}.")
