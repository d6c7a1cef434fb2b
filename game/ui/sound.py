"""Sound effects. With no audio device the game plays on in silence."""

import pygame

from game.engine.files import ART

CHANNELS = 16


class Speaker:
    def __init__(self) -> None:
        self.volume = 1.0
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

    def play(self, name: str) -> None:
        """A name is "card" for a shared sound, or "folder/name" for a title's own."""
        if not self._working or not self.volume:
            return
        name = name if "/" in name else f"shared/{name}"
        if name not in self._sounds:
            self.load(name.partition("/")[0])
        self._sounds[name].set_volume(self.volume**2)  # The ear hears the square as an even scale.
        self._sounds[name].play()
