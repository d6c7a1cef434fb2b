"""`endtimes play`: open straight at the table."""

from argparse import Namespace

from game.app.launch import launch
from game.cli.matches import match_from
from game.engine.players import HUMAN


def run(arguments: Namespace) -> None:
    launch(match_from(arguments, first_seat=HUMAN))
