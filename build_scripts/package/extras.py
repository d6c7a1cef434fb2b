"""What lies beside the program: a note on starting it, and on Linux its icon and menu entry."""

import shutil
from pathlib import Path

from build_scripts.package import icons
from build_scripts.package.places import DISPLAY_NAME, HERE, SYSTEM
from game.engine.version import VERSION

MENU_ICON_PIXELS = 256
EXECUTABLE = 0o755

FIRST_STEPS = {
    "linux": "Double-click EndTimes. To put it in your applications menu, run add-to-menu.sh.",
    "windows": (
        "Extract the whole folder, then double-click EndTimes.exe.\n"
        'The app is not signed: if Windows stops it, choose "More info", then "Run anyway".\n'
        "endtimes-console.exe is the same program for a terminal."
    ),
    "macos": (
        "Drag End Times to Applications, and open it.\n"
        "The app is not signed: if macOS stops it, go to System Settings, Privacy & Security,\n"
        'and choose "Open Anyway".'
    ),
}
NOTE = """\
{name} {version}
Five apocalypse board games, with bots for any seat and friends on one couch.

{first_steps}

Your games and settings are kept in your own user folder, so this one can be moved or replaced.
The licences folder lists the software, fonts and map data that come with the app.
"""


def write(folder: Path) -> None:
    note = NOTE.format(name=DISPLAY_NAME, version=VERSION, first_steps=FIRST_STEPS[SYSTEM])
    (folder / "README.txt").write_text(note, encoding="utf-8")
    if SYSTEM == "linux":
        shutil.copytree(HERE / "linux", folder, dirs_exist_ok=True)
        (folder / "add-to-menu.sh").chmod(EXECUTABLE)
        (folder / "endtimes.png").write_bytes(icons.png(MENU_ICON_PIXELS))
