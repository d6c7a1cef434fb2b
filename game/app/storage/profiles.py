"""The people who play here. A profile is only a name: its record is worked out from the history."""

import os
from functools import partial

from game.app.storage.home import Home, Tell
from game.app.storage.record_folder import RecordFolder
from game.app.storage.stamped import Stamp
from game.engine.players import HUMAN, Player

FORMAT = 1
ID_BYTES = 6
GUEST = ""  # The profile of a seat that has none.


class Profile(Stamp):
    name: str

    def __post_init__(self) -> None:
        Player(HUMAN, self.name, 0)  # It must be a name that a seat can take.


class Profiles:
    """As they were on disk when it was made, with the changes made through it."""

    def __init__(self, home: Home, warn: Tell) -> None:
        self._home = home
        self._folder = RecordFolder(home.profiles, Profile, FORMAT, "A player's profile", warn)
        home.flush()
        self._names = {key: profile.name for key, profile in self._folder.read().items()}

    @property
    def names(self) -> dict[str, str]:
        """By id, in the order of the alphabet."""
        return dict(sorted(self._names.items(), key=lambda entry: entry[1].casefold()))

    def find(self, name: str) -> str | None:
        return next((key for key, other in self.names.items() if other.casefold() == name.casefold()), None)

    def add(self, name: str) -> str:
        """The id of the profile with this name, which is made if there is none."""
        key = self.find(name)
        if key is None:
            key = os.urandom(ID_BYTES).hex()
            self.rename(key, name)
        return key

    def rename(self, key: str, name: str) -> None:
        self._names[key] = name
        self._home.write(partial(self._folder.write, key, Profile(FORMAT, name)))

    def delete(self, key: str) -> None:
        del self._names[key]
        self._home.write(partial(self._folder.delete, key))
