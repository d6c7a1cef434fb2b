"""The Windows build, made on Linux: a Windows Python runs the usual build under Wine.

It needs Wine and micromamba. What it fetches is kept in the temporary folder, so a second build is quick.
"""

import getpass
import hashlib
import os
import shutil
import sys
import tempfile
import tomllib
from pathlib import Path
from subprocess import DEVNULL, PIPE, STDOUT, Popen

from build_scripts.package.places import ROOT, BuildError

CACHE = Path(tempfile.gettempdir()) / f"endtimes-wine-{getpass.getuser()}"
PREFIX = CACHE / "prefix"
PYTHON = CACHE / "python"
LIBRARIES = CACHE / "libraries"
CONSTRAINTS = ROOT / "build_scripts" / "constraints.txt"
PYTHON_VERSION = "3.11"
BUILD_TOOLS = ("pyinstaller", "pefile", "pywin32-ctypes")  # pip would skip the last two, as this is Linux.
OWNER_ONLY = 0o700

# Wine would otherwise offer to download .NET and a browser, and add itself to the user's menus.
SETTINGS = {
    "WINEPREFIX": str(PREFIX),
    "WINEDEBUG": "-all",
    "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe=",
}


def build() -> None:
    for tool in ("wine", "micromamba"):
        if not shutil.which(tool):
            raise BuildError(f"The Windows build needs {tool}, which is not on the PATH.")
    CACHE.mkdir(OWNER_ONLY, exist_ok=True)
    if CACHE.owner() != getpass.getuser():
        raise BuildError(f"{CACHE} belongs to someone else. Set TMPDIR to another folder.")
    _make_prefix()
    _fetch_python()
    _fetch_libraries()
    paths = {
        "WINEPATH": f"{windows_path(PYTHON)};{windows_path(PYTHON / 'Library' / 'bin')}",
        "PYTHONPATH": windows_path(LIBRARIES),
        "PYTHONPYCACHEPREFIX": windows_path(CACHE / "bytecode"),
    }
    _run("wine", PYTHON / "python.exe", "-m", "build_scripts.package", **paths)


def windows_path(path: Path) -> str:
    return "Z:" + str(path).replace("/", "\\")


def _make_prefix() -> None:
    if not (done := PREFIX / "ready").exists():
        _run("wine", "wineboot", "--init")
        _run("wine", "winecfg", "-v", "win10")
        done.touch()


def _fetch_python() -> None:
    if not (done := PYTHON / "ready").exists():
        shutil.rmtree(PYTHON, ignore_errors=True)
        where = ("--root-prefix", CACHE / "mamba", "--prefix", PYTHON, "--platform", "win-64")
        _run("micromamba", "create", "-qy", *where, "--channel", "conda-forge", f"python={PYTHON_VERSION}")
        done.touch()


def _fetch_libraries() -> None:
    """Again whenever the dependencies change."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    wanted = [*project["dependencies"], *BUILD_TOOLS]
    digest = hashlib.sha256(str(wanted).encode() + CONSTRAINTS.read_bytes()).hexdigest()
    if not (done := LIBRARIES / f"ready-{digest}").exists():
        shutil.rmtree(LIBRARIES, ignore_errors=True)
        wheels = ("--platform=win_amd64", f"--python-version={PYTHON_VERSION}", "--only-binary=:all:")
        where = (f"--target={LIBRARIES}", f"--constraint={CONSTRAINTS}", "--no-compile")
        _run(sys.executable, "-m", "pip", "install", "--quiet", *wheels, *where, *wanted)
        done.touch()


def _run(*command: str | Path, **variables: str) -> None:
    """Through a pipe: under Wine, Python cannot start with its output in a file."""
    environment = os.environ | SETTINGS | variables
    with Popen(command, cwd=ROOT, env=environment, stdin=DEVNULL, stdout=PIPE, stderr=STDOUT) as process:
        for line in process.stdout or ():
            print(line.decode(errors="replace").rstrip(), flush=True)
    if process.returncode:
        raise BuildError(f"{command[0]} failed; the lines above say why.")
