"""The names and folders of this system's build."""

import platform
import sys
from pathlib import Path

NAME = "EndTimes"
DISPLAY_NAME = "End Times"
SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)
MACHINE = platform.machine().lower().replace("amd64", "x86_64")

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
DIST = ROOT / "dist"
BUILD = ROOT / "build" / SYSTEM
STAGE = BUILD / "stage"
APP_FOLDER = STAGE / NAME  # All that the archive holds.


class BuildError(Exception):
    """Something for the builder to put right, said in a line or two."""
