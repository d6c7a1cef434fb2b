"""The `endtimes` command."""

import contextlib
import gc
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from types import ModuleType

from game.cli.arguments import parse
from game.engine.errors import UserError

MISTAKE = 2
INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    try:
        arguments = parse(sys.argv[1:] if argv is None else argv)
        _load(arguments.command).run(arguments)
    except UserError as error:
        _report(" ".join(str(error).split()))
        return MISTAKE
    except KeyboardInterrupt:
        return INTERRUPTED
    return 0


def _load(command: str) -> ModuleType:
    """Each command is a module, loaded on demand, so `sim` and `check` never load pygame."""
    gc.disable()  # Importing makes many objects and no garbage, so looking for any only slows the launch.
    try:
        return import_module(f"game.cli.{command}")
    finally:
        gc.enable()


def _report(mistake: str) -> None:
    if sys.stderr is not None:
        print(f"endtimes: {mistake}", file=sys.stderr)
        return
    import pygame  # The windowed app on Windows has nowhere to print.

    with contextlib.suppress(pygame.error):
        pygame.display.message_box("End Times", mistake, "error")
