"""Sound effects. With no audio device the game plays on in silence."""

from typing import Literal, TypeAlias

import pygame

from game.engine.files import ART

Kind: TypeAlias = Literal["menus", "pieces", "chimes", "effects"]

CHANNELS = 16
SHARED_KINDS: dict[str, Kind] = {  # The other shared sounds are pieces.
    "focus": "menus",
    "press": "menus",
    "refuse": "menus",
    "turn": "chimes",
    "victory": "chimes",
    "defeat": "chimes",
}


def kind_of(name: str) -> Kind:
    return "effects" if "/" in name else SHARED_KINDS.get(name, "pieces")


class Speaker:
    def __init__(self) -> None:
        self.volume = 1.0
        self.volumes: dict[str, float] = {}  # By kind, as shares of the whole volume.
        self._sounds: dict[str, pygame.mixer.Sound] = {}
        self._working = False

    def switch_on(self) -> None:
        try:
            pygame.mixer.init()
        except (pygame.error, NotImplementedError):
            return
        pygame.mixer.set_num_channels(CHANNELS)
        self._working = True
        self.load("shared")

    def load(self, folder: str) -> None:
        """Read a folder's sounds ahead of their use. Their peaks already set the mix."""
        if self._working:
            for path in (ART / folder / "sounds").glob("*.wav"):
                if (name := f"{folder}/{path.stem}") not in self._sounds:
                    self._sounds[name] = pygame.mixer.Sound(path)

    def briefest_of(self, folder: str) -> str:
        """A sound to try the volume with."""
        self.load(folder)
        names = [name for name in self._sounds if name.startswith(f"{folder}/")]
        return min(names, key=lambda name: self._sounds[name].get_length(), default="card")

    def play(self, name: str) -> None:
        """A name is "card" for a shared sound, or "folder/name" for a title's own."""
        volume = self.volume * self.volumes.get(kind_of(name), 1)
        if not self._working or not volume:
            return
        name = name if "/" in name else f"shared/{name}"
        if name not in self._sounds:
            self.load(name.partition("/")[0])
        self._sounds[name].set_volume(volume**2)  # The ear hears the square as an even scale.
        self._sounds[name].play()
