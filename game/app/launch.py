"""Opening the app, its main loop, and what happens after an unexpected error."""

import contextlib
import logging
from collections.abc import Iterator
from pathlib import Path

import pygame

from game.app.app import App
from game.app.scenes.dialogs import Message
from game.app.scenes.menus.library import Library
from game.app.stopwatch import Stopwatch
from game.app.storage import save_folder
from game.app.storage.home import Home
from game.app.window import Window
from game.engine.errors import UserError
from game.engine.match import Match
from game.engine.version import VERSION

FRAMES_PER_SECOND = 60
DOZES_AFTER = 2  # Seconds in which nothing has changed.
DOZING_RATE = 30  # Waking costs more than all else that an idle app does.
LONGEST_STEP = 0.1  # After a hitch, animation carries on from where it was.
MOST_ERRORS_IN_A_ROW = 3

logger = logging.getLogger("game")


def launch(match: Match | None = None, save: Path | None = None) -> None:
    """Open the library, a new match or a save, and run until the player quits."""
    home = Home.find()
    game = save_folder.resume(home, save) if save else None  # A bad one is refused before any window opens.
    if match:
        game = save_folder.admit(home, match)
    with logging_to(home), contextlib.closing(open_app(Window(), home)) as app:
        if game:
            from game.app.scenes.play.table import TableScene  # The library opens sooner without it.

            TableScene(app, game).open()
        run(app)


def open_app(window: Window, home: Home) -> App:
    app = App(window, home)
    app.stack.push(Library(app))
    return app


def run(app: App) -> None:
    guarded_step(app, 0)
    app.window.set_icon()  # These three can wait until the player has something to look at.
    app.speaker.switch_on()
    app.controls.listen_for_pads()
    pacer, stopwatch = pygame.time.Clock(), Stopwatch()
    errors = 0
    while app.running:
        pacer.tick(DOZING_RATE if app.still_for > DOZES_AFTER else FRAMES_PER_SECOND)
        errors = 0 if guarded_step(app, stopwatch.lap()) else errors + 1
        if errors == MOST_ERRORS_IN_A_ROW:
            raise UserError(f"End Times had to stop. Your games are kept; the details are in {app.home.log}")


def guarded_step(app: App, seconds: float | None) -> bool:
    """False after an unexpected error. `seconds` is None if the computer has slept."""
    try:
        if seconds is None:
            app.interrupt()
        else:
            app.step(min(LONGEST_STEP, seconds), seconds)
    except Exception:
        logger.exception("Unexpected error in End Times %s", VERSION)
        _apologise(app)
        return False
    return True


def _apologise(app: App) -> None:
    """Every decision is already saved, so the library can continue the game."""
    words = f"Your game is kept, and you can continue it from the library. The details are in {app.home.log}"
    app.stack.unwind()
    app.stack.push(Message(app.stack, "Something went wrong", words))
    app.redraw()


class _LogFile(logging.Handler):
    """Creates its file only when there is something to say, and never fails."""

    def __init__(self, path: Path) -> None:
        super().__init__()
        self._path = path
        self.setFormatter(logging.Formatter("%(asctime)s %(name)s: %(message)s"))

    def emit(self, record: logging.LogRecord) -> None:
        with contextlib.suppress(OSError):
            self._path.parent.mkdir(parents=True, exist_ok=True)
            with self._path.open("a", encoding="utf-8", errors="replace") as file:
                print(self.format(record), file=file)


@contextlib.contextmanager
def logging_to(home: Home) -> Iterator[None]:
    handler = _LogFile(home.log)
    logger.addHandler(handler)
    try:
        yield
    finally:
        logger.removeHandler(handler)
