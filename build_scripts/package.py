"""Build dist/EndTimes, a one-folder app for the system that this runs on."""

import os
import shutil
from importlib import metadata
from pathlib import Path

import PyInstaller.__main__

from game.ui.theme import FACES

ROOT = Path(__file__).resolve().parent.parent
NAME = "EndTimes"
UNUSED_MODULES = ("tkinter", "setuptools", "pkg_resources", "numpy", "ssl", "_ssl", "unittest", "pydoc")
BUNDLED = (
    "pygame-ce",
    "PyYAML",
    "msgspec",
    "platformdirs",
    "fontpkg-cinzel",
    "fontpkg-fira-sans",
    "fontpkg-spectral",
    "fonticon-materialdesignicons7",
)
LICENCE_WORDS = ("licen", "lgpl", "ofl", "copying")


def main() -> None:
    build = ROOT / "build"
    flags = ["--noconfirm", "--windowed", "--log-level=WARN", f"--name={NAME}", f"--paths={ROOT}"]
    flags += [f"--distpath={ROOT / 'dist'}", f"--workpath={build}", f"--specpath={build}"]
    flags += ["--collect-submodules=game"]  # Titles and commands are imported by name.
    flags += [f"--exclude-module={module}" for module in UNUSED_MODULES]
    flags += [_data(ROOT / folder, folder) for folder in ("data", "art")]
    for face in FACES:  # Only the weights in use: whole families would add 11 MB.
        flags += [
            f"--hidden-import={face.package}",
            _data(face.path, f"{face.package}/{Path(face.file).parent}"),
        ]
    PyInstaller.__main__.run([*flags, str(ROOT / "game" / "__main__.py")])
    copy_licences(ROOT / "dist" / NAME / "licences")
    print(f"Built {ROOT / 'dist' / NAME}")


def _data(source: Path, folder: str) -> str:
    return f"--add-data={source}{os.pathsep}{folder}"


def copy_licences(folder: Path) -> None:
    (folder / "world-atlas").mkdir(parents=True, exist_ok=True)
    shutil.copy(ROOT / "build_scripts" / "europe" / "NOTICE", folder / "world-atlas")
    for name in BUNDLED:
        for file in metadata.files(name) or ():
            if file.name.lower().startswith(LICENCE_WORDS):
                (folder / name).mkdir(parents=True, exist_ok=True)
                shutil.copy(file.locate(), folder / name / f"{file.parent.name}-{file.name}")


if __name__ == "__main__":
    main()
