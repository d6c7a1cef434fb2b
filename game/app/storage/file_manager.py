"""Shows a folder in the system's file manager."""

import os
import subprocess
import sys
from pathlib import Path

OPENERS = {"win32": "explorer", "darwin": "open"}
USUAL_OPENER = "xdg-open"


def show(folder: Path) -> None:
    """The folder is made if need be. Raises OSError."""
    folder.mkdir(parents=True, exist_ok=True)
    subprocess.Popen([OPENERS.get(sys.platform, USUAL_OPENER), folder], env=_system_environment())


def _system_environment() -> dict[str, str]:
    """The packaged app points the loader at its own libraries, which would break another program."""
    environment = dict(os.environ)
    if getattr(sys, "frozen", False):
        environment["LD_LIBRARY_PATH"] = environment.get("LD_LIBRARY_PATH_ORIG", "")
    return environment
