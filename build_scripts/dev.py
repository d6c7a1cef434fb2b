"""Set up and run End Times with nothing but Python: `python3 build_scripts/dev.py play`.

The first run makes .venv and installs what the task needs. Further arguments go to the task.
"""

from __future__ import annotations  # So that an old Python gets as far as being told that it is too old.

import hashlib
import os
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
BIN = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = BIN / ("python.exe" if os.name == "nt" else "python")
CONSTRAINTS = ROOT / "build_scripts" / "constraints.txt"
OLDEST_PYTHON = (3, 11)
MISTAKE = 2
INTERRUPTED = 130


class Task(NamedTuple):
    summary: str
    extra: str  # Of pyproject.toml: the dependencies that it needs.
    commands: list[str]


LINTERS = ["ruff check", "ruff format --check", "mypy", "lint-imports"]
TASKS = {
    "play": Task("open the game", "", ["python -m game"]),
    "test": Task("run the tests", "test", ["python -m pytest -n auto --dist worksteal"]),
    "lint": Task("run ruff, mypy and import-linter", "lint", LINTERS),
    "soak": Task("run the long random and fault tests", "test", ["python -m pytest -n auto -m soak"]),
    "bench": Task("measure speed, memory and the bots' strength", "bench", ["python -m tests.bench"]),
    "package": Task("build the app's archive in dist/", "package", ["python -m build_scripts.package"]),
}


def main(arguments: list[str]) -> int:
    if not arguments or arguments[0] not in TASKS:
        asked_for_help = arguments[:1] in (["-h"], ["--help"])
        print(usage(), file=sys.stdout if asked_for_help else sys.stderr)
        return 0 if asked_for_help else MISTAKE
    if sys.version_info < OLDEST_PYTHON:
        print("End Times needs Python {}.{} or newer.".format(*OLDEST_PYTHON), file=sys.stderr)
        return MISTAKE
    name, *rest = arguments
    task = TASKS[name]
    if not (make_environment() and install(task.extra)):
        print("Setting up failed; the lines above say why.", file=sys.stderr)
        return 1
    folder = Path.cwd() if name == "play" else ROOT  # A save or a pack may be given by a relative path.
    for command in task.commands:
        program, *flags = command.split()
        if status := subprocess.call([BIN / program, *flags, *rest], cwd=folder):
            return status
    return 0


def usage() -> str:
    lines = [f"  {name:<9}{task.summary}" for name, task in TASKS.items()]
    return "\n".join(["usage: python3 build_scripts/dev.py TASK [ARGUMENTS]", *lines])


def make_environment() -> bool:
    """A half-made environment, or one whose folder has moved, is made again."""
    marker = VENV / "made-for"
    if PYTHON.exists() and marker.is_file() and marker.read_bytes() == os.fsencode(ROOT):
        return True
    print("Making a virtual environment in .venv", file=sys.stderr)
    if subprocess.call([sys.executable, "-m", "venv", "--clear", VENV]):
        return False
    marker.write_bytes(os.fsencode(ROOT))
    return True


def install(extra: str) -> bool:
    """Install once, and again only when the dependencies change."""
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + CONSTRAINTS.read_bytes()).hexdigest()
    marker = VENV / f"installed-{extra or 'game'}"
    if marker.is_file() and marker.read_text() == wanted:
        return True
    print("Installing dependencies, which takes a minute the first time", file=sys.stderr)
    pip = ["-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--constraint", str(CONSTRAINTS)]
    if subprocess.call([PYTHON, *pip, "--editable", f".[{extra}]" if extra else "."], cwd=ROOT):
        return False
    marker.write_text(wanted)
    return True


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
