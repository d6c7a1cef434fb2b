"""A folder with a small file for each record, so that two copies of the app never overwrite each other."""

from pathlib import Path
from typing import Generic, TypeVar

import msgspec

from game.app.storage.home import Tell
from game.app.storage.stamped import NewerFormat, Stamp, read_stamped, set_aside
from game.engine import files

R = TypeVar("R", bound=Stamp)


class RecordFolder(Generic[R]):
    """Each file has a spare copy beside it, which stands in if it is damaged."""

    def __init__(self, folder: Path, kind: type[R], newest: int, what: str, warn: Tell) -> None:
        self._folder = folder
        self._kind = kind
        self._newest = newest  # The highest format that this release reads.
        self._what = what  # One record, as a message names it.
        self._warn = warn

    def read(self) -> dict[str, R]:
        """Every record that can be read, by its name."""
        paths = files.listed(self._folder, "*.json")
        return {path.stem: record for path in paths if (record := self._read(path))}

    def has(self, name: str) -> bool:
        try:
            return self._path(name).exists()
        except OSError:
            return False

    def write(self, name: str, record: R) -> None:
        data = msgspec.json.format(msgspec.json.encode(record))
        try:
            files.write_whole(self._path(name), data)
            files.write_whole(_spare_of(self._path(name)), data)
        except OSError as error:
            self._warn(f"{self._what} could not be saved: {files.reason(error)}.")

    def delete(self, name: str) -> None:
        try:
            self._path(name).unlink(missing_ok=True)
            _spare_of(self._path(name)).unlink(missing_ok=True)
        except OSError as error:
            self._warn(f"{self._what} could not be deleted: {files.reason(error)}.")

    def _path(self, name: str) -> Path:
        return self._folder / f"{name}.json"

    def _read(self, path: Path) -> R | None:
        try:
            return read_stamped(path, self._kind, self._newest)
        except NewerFormat:
            self._warn(f"{self._what} is from a newer End Times. It is kept, but not shown.")
        except FileNotFoundError:
            pass  # Another copy of the app has just deleted it.
        except OSError as error:
            self._warn(f"{self._what} could not be read: {files.reason(error)}.")
        except ValueError:
            return self._recover(path)
        return None

    def _recover(self, path: Path) -> R | None:
        try:
            aside = set_aside(path, ".damaged-{number}")
        except OSError:
            self._warn(f"{self._what} is damaged, and is left out.")
            return None
        where = f"The damaged file is {self._folder.name}/{aside.name}."
        try:
            record = read_stamped(_spare_of(path), self._kind, self._newest)
        except (OSError, ValueError, NewerFormat):
            self._warn(f"{self._what} was damaged, and is left out. {where}")
            return None
        self.write(path.stem, record)
        self._warn(f"{self._what} was damaged, and has been restored from its spare copy. {where}")
        return record


def _spare_of(path: Path) -> Path:
    return path.with_name(f"{path.name}.spare")
