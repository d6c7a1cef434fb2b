"""What the benchmarks of a real window share."""

import contextlib
import os
import tempfile
import time
from pathlib import Path

import pygame

from game.ui import typeset
from tests.desktop import has_x_tools, virtual_display

SIZE = (1920, 1080)


@contextlib.contextmanager
def on_a_screen(size=SIZE):
    """Under Xvfb where there is one. Yields a fresh player's folder."""
    display = virtual_display("{}x{}".format(*size)) if has_x_tools() else contextlib.nullcontext({})
    with display as environment, tempfile.TemporaryDirectory() as home:
        os.environ.update(
            environment, ENDTIMES_HOME=home, SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1"
        )
        yield Path(home)
        typeset.font.cache_clear()  # An open font does not outlive pygame.
        pygame.quit()


def timed(work, times):
    def run():
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)

    return run
