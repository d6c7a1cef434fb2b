"""The command line and other processes, as tests start them."""

import multiprocessing
import os
import subprocess
import sys

from game.cli import main
from game.titles import TITLES
from tests.helpers import ROOT

SUBPROCESS_SECONDS = 120


def refusal_of(arguments, capsys):
    """The one line that a mistake on the command line gets."""
    status = main(arguments)
    out, err = capsys.readouterr()
    assert (status, out, err.count("\n")) == (2, "", 1)
    return err


def quick_processes():
    """Each is forked from one that has the game imported, where the system can."""
    if "forkserver" not in multiprocessing.get_all_start_methods():
        return multiprocessing.get_context("spawn")
    context = multiprocessing.get_context("forkserver")
    parts = [f"{title.package}.{part}" for title in TITLES.values() for part in ("rules", "bots")]
    context.set_forkserver_preload(["pytest", "game.ai.worker", "tests.app.storage.autosaver", *parts])
    return context


def run_python(*arguments, **environment):
    return subprocess.run(
        [sys.executable, *arguments],
        cwd=ROOT,
        env=os.environ | environment,
        capture_output=True,
        text=True,
        timeout=SUBPROCESS_SECONDS,
        check=False,
    )


def python_output(code, **environment):
    """What some code prints in a fresh interpreter."""
    finished = run_python("-c", code, **environment)
    assert finished.returncode == 0, finished.stderr
    return finished.stdout
