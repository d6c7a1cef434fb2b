"""The PyInstaller recipe: Python, the game and its files as one folder, or on macOS as an .app."""

import re
import shutil
from pathlib import Path
from typing import Any

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.building.osx import BUNDLE

from build_scripts.package import icons, licences
from build_scripts.package.places import APP_FOLDER, BUILD, DISPLAY_NAME, NAME, ROOT, STAGE, SYSTEM
from game.engine import files
from game.engine.version import VERSION
from game.ui.theme import FACES

CONSOLE_NAME = "endtimes-console"  # On Windows, a windowed program cannot print.
BUNDLE_ID = "games.endtimes.app"
ENGLISH, UNICODE = 0x0409, 0x04B0  # Windows' numbers for a language and a code page.
WINDOWS_VERSION_PARTS = 4

UNUSED_MODULES = [
    *("numpy", "attrs", "setuptools", "pkg_resources", "tkinter", "unittest", "pydoc", "pdb", "doctest"),
    *("ssl", "_ssl", "bz2", "_bz2", "lzma", "_lzma", "pyexpat", "readline", "curses", "_uuid"),
]
# msgspec looks for these, and does without. Excluding them fails where setuptools has copies of its own.
OPTIONAL_PACKAGES = ("tomli", "tomli_w", "typing_extensions")
# Every system has its own C and C++ runtimes, and a graphics driver may need newer ones than ours.
LEFT_OUT = re.compile(r"libstdc\+\+|libgcc_s|ucrtbase|api-ms-win|freesansbold", re.IGNORECASE)


def freeze() -> None:
    found = _analyse()
    modules = [entry for entry in found.pure if entry[0].partition(".")[0] not in OPTIONAL_PACKAGES]
    licences.require_known(module for module, _, _ in modules)
    code = PYZ(modules)
    programs = [_program(code, found, NAME, console=False)]
    if SYSTEM == "windows":
        programs.append(_program(code, found, CONSOLE_NAME, console=True))
    folder = COLLECT(*programs, _kept(found.binaries), _kept(found.datas), name=NAME)
    if SYSTEM == "macos":
        _make_app(folder)


def _analyse() -> Any:
    assets = [(str(folder), folder.name) for folder in (files.DATA, files.ART, files.PACKS)]
    # Only the weights in use: whole families would add 11 MB.
    fonts = [(str(face.path), f"{face.package}/{Path(face.file).parent}") for face in FACES]
    return Analysis(
        [str(ROOT / "game" / "__main__.py")],
        pathex=[str(ROOT)],
        datas=assets + fonts,
        hiddenimports=_game_modules() + [face.package for face in FACES],
        excludes=UNUSED_MODULES,
    )


def _game_modules() -> list[str]:
    """Titles and commands are imported by name, where PyInstaller cannot follow."""
    sources = sorted(path.relative_to(ROOT).with_suffix("") for path in (ROOT / "game").rglob("*.py"))
    return [".".join(path.parts).removesuffix(".__init__") for path in sources if path.name != "__main__"]


def _kept(entries: list[tuple[str, str, str]]) -> list[tuple[str, str, str]]:
    return [entry for entry in entries if not LEFT_OUT.match(Path(entry[0]).name)]


def _program(code: Any, found: Any, name: str, *, console: bool) -> Any:
    details = {}
    if SYSTEM == "windows":
        details = {"icon": str(icons.write_ico(BUILD / "icon.ico")), "version": _windows_version(name)}
    return EXE(code, found.scripts, exclude_binaries=True, name=name, console=console, upx=False, **details)


def _windows_version(name: str) -> Any:
    """What Explorer shows under Properties."""
    from PyInstaller.utils.win32 import versioninfo as info

    stated = tuple(map(int, re.findall(r"\d+", VERSION)))
    numbers = (stated + (0,) * WINDOWS_VERSION_PARTS)[:WINDOWS_VERSION_PARTS]
    facts = {
        "ProductName": DISPLAY_NAME,
        "FileDescription": DISPLAY_NAME,
        "ProductVersion": VERSION,
        "FileVersion": VERSION,
        "OriginalFilename": f"{name}.exe",
    }
    strings = [info.StringStruct(*fact) for fact in facts.items()]
    table = info.StringFileInfo([info.StringTable(f"{ENGLISH:04X}{UNICODE:04X}", strings)])
    translation = info.VarFileInfo([info.VarStruct("Translation", [ENGLISH, UNICODE])])
    return info.VSVersionInfo(info.FixedFileInfo(numbers, numbers), [table, translation])


def _make_app(folder: Any) -> None:
    """The .app holds a copy of the whole folder, so it takes the folder's place."""
    name = f"{DISPLAY_NAME}.app"
    facts = {
        "CFBundleVersion": VERSION,
        "NSHighResolutionCapable": True,
        "LSApplicationCategoryType": "public.app-category.board-games",
    }
    icon = str(icons.write_icns(BUILD / "icon.icns"))
    BUNDLE(folder, name=name, icon=icon, bundle_identifier=BUNDLE_ID, version=VERSION, info_plist=facts)
    shutil.rmtree(APP_FOLDER)
    APP_FOLDER.mkdir()
    (STAGE / name).rename(APP_FOLDER / name)
