"""What the player has chosen, kept between runs."""

from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any, Literal, TypeAlias

import msgspec

from game.app.storage.home import Home
from game.app.storage.stamped import NewerFormat, Stamp, read_stamped, set_aside
from game.engine import files
from game.engine.players import Player

FORMAT = 1
LONGEST_CAUSE = 120
FULL_VOLUME = 10

Speed: TypeAlias = Literal["relaxed", "normal", "fast", "fastest"]
Volume: TypeAlias = Annotated[int, msgspec.Meta(ge=0, le=FULL_VOLUME)]
TextSize: TypeAlias = Literal[100, 125, 150]  # Per cent.
SPEEDS: dict[Speed, float] = {"relaxed": 0.7, "normal": 1, "fast": 1.7, "fastest": 4}


class Lineup(msgspec.Struct):
    """The last choices on a title's setup screen."""

    players: list[Player]
    options: dict[str, Any]
    pack: str = ""  # Its key in game/app/storage/packs.py.


class Settings(Stamp):
    full_screen: bool = False
    volume: Volume = 8
    volumes: dict[str, Volume] = msgspec.field(default_factory=dict)  # By kind of sound; full if absent.
    reduced_motion: bool = False
    text_size: TextSize = 100
    speed: Speed = "normal"
    lineups: dict[str, Lineup] = msgspec.field(default_factory=dict)
    tables: dict[str, dict[str, bool | int | str]] = msgspec.field(default_factory=dict)  # By title.
    tutorials_offered: list[str] = msgspec.field(default_factory=list)  # Titles.
    chapters_finished: dict[str, list[str]] = msgspec.field(default_factory=dict)  # By title.


class SettingsFile:
    """Whatever is wrong with the file, `values` are usable and `warn` tells the player."""

    def __init__(self, home: Home, warn: Callable[[str], None]) -> None:
        self._home = home
        self._warn = warn
        self._ours = True  # False if writing would destroy something.
        self.values = self._read(home.settings) or Settings(FORMAT)

    def save(self) -> None:
        if self._ours:
            data = msgspec.json.format(msgspec.json.encode(self.values))
            self._home.write(lambda: self._write(data))

    def _write(self, data: bytes) -> None:
        try:
            files.write_whole(self._home.settings, data)
        except OSError as error:
            self._warn(f"Your settings could not be saved: {files.reason(error)}.")

    def _read(self, path: Path) -> Settings | None:
        try:
            return read_stamped(path, Settings, FORMAT)
        except NewerFormat:
            self._ours = False
            self._warn("Your settings are from a newer End Times. They are kept, and defaults are in use.")
        except (FileNotFoundError, NotADirectoryError):
            pass
        except (OSError, ValueError) as error:
            self._set_aside(path, str(error)[:LONGEST_CAUSE])
        return None

    def _set_aside(self, path: Path, cause: str) -> None:
        try:
            aside = set_aside(path, ".damaged-{number}.json")
        except OSError:
            self._ours = False
            self._warn("Your settings could not be read, so defaults are in use.")
        else:
            kept = f"The old file is {aside.name} ({cause})."
            self._warn(f"Your settings were damaged, so defaults are in use. {kept}")
