"""The operating system's window."""

import os

import pygame

from game.engine.errors import UserError
from game.ui import paint
from game.ui.layout import Point

CAPTION = "End Times"
SMALLEST = (1280, 720)
OPENING_SIZES = ((2560, 1440), (1920, 1080), (1600, 900), SMALLEST)
MOST_OF_DESKTOP = 0.9
ICON_PIXELS = (128, 128)
UNSEEN_DRIVERS = ("offscreen", "dummy")


class Window:
    def __init__(self, size: tuple[int, int] | None = None) -> None:
        os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
        try:
            pygame.display.init()
            # With no display, SDL falls back on drawing to nowhere.
            if pygame.display.get_driver() in UNSEEN_DRIVERS and "SDL_VIDEODRIVER" not in os.environ:
                raise pygame.error("there is no display")
            self._window = pygame.Window(
                CAPTION, size or _opening_size(), resizable=True, allow_high_dpi=True
            )
            self._window.get_surface()  # Until this call, no picture can be converted.
        except pygame.error as error:
            raise UserError(f"A window could not be opened: {error}.") from None
        pygame.font.init()
        if size is None:
            width, height = pygame.display.get_desktop_sizes()[0]
            self._window.minimum_size = (min(width, SMALLEST[0]), min(height, SMALLEST[1]))

    @property
    def surface(self) -> pygame.Surface:
        return self._window.get_surface()

    def flip(self) -> None:
        self._window.flip()

    def set_icon(self) -> None:
        self._window.set_icon(paint.artwork("shared/icon", ICON_PIXELS))

    def set_full_screen(self, full: bool) -> None:
        if full:
            self._window.set_fullscreen(desktop=True)
        else:
            self._window.set_windowed()

    def resize(self, size: tuple[int, int]) -> None:
        self._window.size = size

    def recentre_pointer(self) -> None:
        width, height = self._window.size
        pygame.mouse.set_pos(width // 2, height // 2)

    def to_pixels(self, point: Point) -> Point:
        """On a Retina screen, mouse positions come in points."""
        density = self.surface.width / self._window.size[0]
        return point[0] * density, point[1] * density

    def close(self) -> None:
        self._window.destroy()


def _opening_size() -> tuple[int, int]:
    width, height = pygame.display.get_desktop_sizes()[0]
    for size in OPENING_SIZES:
        if size[0] <= width * MOST_OF_DESKTOP and size[1] <= height * MOST_OF_DESKTOP:
            return size
    return min(width, SMALLEST[0]), min(height, SMALLEST[1])
