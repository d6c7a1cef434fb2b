"""`endtimes shot`: the real table after some bot moves, with no display needed."""

import contextlib
import io
import os
import tempfile
from argparse import Namespace
from pathlib import Path

import pygame

from game.ai.bot import Bot
from game.ai.driver import play_on
from game.app.launch import open_app
from game.app.scenes.play.table import TableScene
from game.app.storage import save_folder
from game.app.storage.home import Home
from game.app.window import Window
from game.cli.matches import match_from
from game.engine import files
from game.engine.errors import UserError
from game.engine.match import Match
from game.engine.players import HUMAN

STAND_IN = "easy"  # Moves for a person's seat.


def run(arguments: Namespace) -> None:
    match = match_from(arguments, first_seat=HUMAN)
    levels = [STAND_IN if player.is_person else player.kind for player in match.players]
    play_on(match, [Bot(match.title, level, match.start.seed) for level in levels], arguments.moves)
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    picture = photograph(match, arguments.size)
    try:
        arguments.out.write_bytes(picture)
    except OSError as error:
        raise UserError(f"{arguments.out} could not be written: {files.reason(error)}.") from None


def photograph(match: Match, size: tuple[int, int]) -> bytes:
    """A PNG of the screen of the person to act, or else of the first person. No player's file is touched."""
    with tempfile.TemporaryDirectory() as folder:
        home = Home(Path(folder))
        with contextlib.closing(open_app(Window(size), home)) as app:
            scene = TableScene(app, save_folder.admit(home, match))
            scene.pose()
            while app.present() or app.canvas.unfinished:
                scene.table.motion.snap()
            picture = io.BytesIO()
            pygame.image.save(app.window.surface, picture, "png")
    return picture.getvalue()
