"""What the player has chosen, kept between runs."""

from copy import deepcopy
from functools import partial
from pathlib import Path
from typing import Annotated, Any, Literal, TypeAlias

import msgspec
from msgspec.structs import asdict

from game.app.storage.home import Home, Tell
from game.app.storage.stamped import NewerFormat, Stamp, read_stamped, set_aside
from game.engine import files
from game.engine.players import Player

FORMAT = 1
LONGEST_CAUSE = 120
FULL_VOLUME = 10

Speed: TypeAlias = Literal["relaxed", "normal", "fast", "fastest"]
Volume: TypeAlias = Annotated[int, msgspec.Meta(ge=0, le=FULL_VOLUME)]
TextSize: TypeAlias = Literal[100, 125, 150]  # Per cent.
USUAL_TEXT_SIZE: TextSize = 100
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
    text_size: TextSize = USUAL_TEXT_SIZE
    speed: Speed = "normal"
    lineups: dict[str, Lineup] = msgspec.field(default_factory=dict)
    tables: dict[str, dict[str, bool | int | str]] = msgspec.field(default_factory=dict)  # By title.
    tutorials_offered: list[str] = msgspec.field(default_factory=list)  # Titles.
    chapters_finished: dict[str, list[str]] = msgspec.field(default_factory=dict)  # By title.


class SettingsFile:
    """Whatever is wrong with the file, `values` are usable and `warn` tells the player."""

    def __init__(self, home: Home, warn: Tell) -> None:
        self._home = home
        self._warn = warn
        self._ours = True  # False if writing would destroy something.
        self.values = self._read(home.settings) or Settings(FORMAT)
        self._saved = deepcopy(self.values)  # As this copy of the app last read or saved them.

    def save(self) -> None:
        if self._ours:
            self._home.write(partial(self._write, deepcopy(self.values)))

    def _write(self, values: Settings) -> None:
        try:
            data = msgspec.json.encode(self._laid_over_the_file(values))
            files.write_whole(self._home.settings, msgspec.json.format(data))
        except NewerFormat:
            self._warn("A newer End Times has saved its settings, so this change will not be kept.")
        except OSError as error:
            self._warn(f"Your settings could not be saved: {files.reason(error)}.")
        else:
            self._saved = values

    def _laid_over_the_file(self, values: Settings) -> Settings:
        """Another copy of the app may have saved changes of its own."""
        try:
            on_disk = read_stamped(self._home.settings, Settings, FORMAT)
        except (OSError, ValueError):
            return values
        return Settings(**_merged(asdict(values), asdict(self._saved), asdict(on_disk)))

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


def _merged(ours: Any, before: Any, theirs: Any) -> Any:
    """Theirs, with whatever we have changed since `before`. A list only ever grows, so both are kept."""
    if theirs is None:
        return ours
    if isinstance(ours, dict):
        before = before or {}
        return theirs | {key: _merged(value, before.get(key), theirs.get(key)) for key, value in ours.items()}
    if isinstance(ours, list):
        return list(dict.fromkeys(theirs + ours))
    return theirs if ours == before else ours
