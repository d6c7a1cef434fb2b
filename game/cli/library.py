"""`endtimes [SAVE]`: open the library, or that save."""

from argparse import Namespace

from game.app.launch import launch


def run(arguments: Namespace) -> None:
    launch(save=arguments.save)
