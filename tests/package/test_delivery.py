"""The archives in dist/, unpacked and played as by someone who has just downloaded them."""

import contextlib
import hashlib
import os
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest

import game
from build_scripts.package import licences, wine
from game.engine import files
from game.engine.match import Match
from game.engine.version import VERSION
from tests.desktop import RunningApp, virtual_display, wait_for
from tests.helpers import ROOT, repeat_entry
from tests.sandbox import open_sandbox

MOST_BYTES = 45_000_000
AWKWARD = "Jeux de société (été)"
EXIT_SECONDS = 60


class Linux:
    archive_name = f"EndTimes-{VERSION}-linux-*.tar.gz"
    app_type = RunningApp

    def __init__(self, folder, sandbox):
        self.window_program = self.console_program = sandbox.command(folder / "EndTimes")
        self.variables = {"PATH": ""}

    def path(self, path):
        return str(path)

    def running(self, environment):
        return contextlib.nullcontext()

    def close_window(self, app):
        app.process.terminate()  # SDL takes this as the window's close button.


class WineApp(RunningApp):
    def window_query(self):
        """Wine does not give its windows the id of the process that we started."""
        return "--name", "^End Times$"


class Windows:
    archive_name = f"EndTimes-{VERSION}-windows-*.zip"
    app_type = WineApp

    def __init__(self, folder, sandbox):
        self._sandbox = sandbox
        # As a double-click would start it, with no console and no streams.
        self.window_program = sandbox.command("wine", "start", "/wait", "/unix", folder / "EndTimes.exe")
        self.console_program = sandbox.command("wine", folder / "endtimes-console.exe")
        self.variables = wine.SETTINGS | {"PATH": os.defpath, "HOME": str(wine.CACHE)}

    def path(self, path):
        return wine.windows_path(path)

    @contextlib.contextmanager
    def running(self, environment):
        """Wine's server opens every file, so it too must start inside the sandbox."""

        def server(flag):
            subprocess.run(self._sandbox.command("wineserver", flag), env=environment)

        server("--kill")
        server("--persistent")
        start_services = self._sandbox.command("wine", "wineboot")  # Or they would hold a test's pipes open.
        subprocess.run(start_services, env=environment, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        try:
            yield
        finally:
            server("--kill")

    def close_window(self, app):
        subprocess.run(self._sandbox.command("wine", "taskkill", "/im", "EndTimes.exe"), env=app.env)


SYSTEMS = [pytest.param(Linux, marks=pytest.mark.delivery), pytest.param(Windows, marks=pytest.mark.wine)]


def pythons():
    """Wherever this machine has a Python, or any of the game's source."""
    places = [ROOT, wine.PYTHON, wine.LIBRARIES, *map(sysconfig.get_path, ("stdlib", "purelib", "platlib"))]
    for prefix in map(Path, {sys.base_prefix, "/usr", "/usr/local"}):
        for pattern in ("bin/python*", "lib/python*", "lib/libpython*", "lib/*/libpython*"):
            places += prefix.glob(pattern)
    return sorted({Path(place).resolve() for place in places})


class Download:
    """Unpacked into a read-only folder, on a machine with no Python and no audio device."""

    def __init__(self, system_type, scratch, sandbox, display):
        archives = list((ROOT / "dist").glob(system_type.archive_name))
        assert archives, f"there is no dist/{system_type.archive_name}: run dev.py package first"
        self.archive = archives[0]
        self.folder = scratch / AWKWARD / "EndTimes"
        shutil.unpack_archive(self.archive, self.folder.parent)
        sandbox.protect(self.folder.parent)
        for place in (*pythons(), Path("/dev/snd")):
            sandbox.hide(place)
        self.sandbox = sandbox
        self.system = system_type(self.folder, sandbox)
        self.environment = display | self.system.variables | {"LANG": "C.UTF-8"}
        if system_type is Windows:
            del self.environment["SDL_VIDEODRIVER"]

    def open(self, home, *arguments, **variables):
        environment = self.environment | variables | {"ENDTIMES_HOME": self.system.path(home)}
        return self.system.app_type([*self.system.window_program, *arguments], environment, home)

    def close(self, app):
        self.system.close_window(app)
        assert app.process.wait(EXIT_SECONDS) == 0
        wait_for(lambda: not app.survivors(), "every process to end")

    def run(self, *arguments):
        command = [*self.system.console_program, *arguments]
        return subprocess.run(
            command, env=self.environment, input=b"", capture_output=True, timeout=EXIT_SECONDS
        )


@pytest.fixture(scope="module", params=SYSTEMS)
def download(request, tmp_path_factory):
    with open_sandbox() as sandbox, virtual_display() as display:
        download = Download(request.param, tmp_path_factory.mktemp("download"), sandbox, display)
        with download.system.running(download.environment):
            yield download


def assert_checksums_hold(listing):
    lines = [line.split("  ", 1) for line in listing.read_text(encoding="utf-8").splitlines()]
    for digest, name in lines:
        assert hashlib.sha256((listing.parent / name).read_bytes()).hexdigest() == digest, name
    return {listing.parent / name for _, name in lines}


def real_choices(path):
    """The moves of a save for which there was more than one to choose from."""
    saved = game.load_match(path)
    again, chosen = Match.begin(saved.title, saved.content, saved.start), []
    for entry in saved.record:
        if isinstance(entry, str) and len(again.legal_moves()) > 1:
            chosen.append(entry)
        repeat_entry(again, entry)
    return chosen


def play_on(app, choices):
    """Enter continues a game from the library, skips animations and lifts a pause."""
    wait_for(
        lambda: (app.saves() and len(real_choices(app.saves()[0])) >= choices) or app.key("Return"), "a bot"
    )


def test_the_folder_is_truly_read_only_and_there_is_no_python(download):
    with pytest.raises(OSError, match="Read-only file system"):
        (download.sandbox.reach(download.folder) / "trial").touch()
    assert subprocess.run(download.sandbox.command(sys.executable, "-V"), capture_output=True).returncode


def test_the_archive_is_small_and_has_its_checksums(download):
    assert download.archive.stat().st_size < MOST_BYTES
    assert assert_checksums_hold(Path(f"{download.archive}.sha256")) == {download.archive}
    inside = {path for path in download.folder.rglob("*") if path.is_file() and not path.is_symlink()}
    assert inside - assert_checksums_hold(download.folder / "SHA256SUMS") == {download.folder / "SHA256SUMS"}


def test_it_has_the_licence_of_all_that_it_bundles(download):
    folder = download.folder / "licences"
    index = (folder / "README.txt").read_text(encoding="utf-8")
    assert all(name in index for name in ("Python", "SDL_image", "FreeType", "Fira Sans", "Natural Earth"))
    for part in (*licences.ALWAYS, *licences.PACKAGES.values(), *licences.libraries_in(download.folder)):
        assert part.name in index and (folder / f"{part.text}.txt").stat().st_size > 100


def test_its_command_line_knows_its_version_its_data_and_its_packs(download, tmp_path):
    assert download.run("--version").stdout.split() == [b"End", b"Times", VERSION.encode()]
    assert download.run("check").stdout.count(b": ok") == len(game.catalog())
    shipped = [download.folder / "_internal" / "packs" / pack.name for pack in files.PACKS.glob("*/")]
    assert download.run("pack", "darien", download.system.path(tmp_path / AWKWARD)).returncode == 0
    for pack in (*shipped, tmp_path / AWKWARD):
        assert b": ok" in download.run("check", download.system.path(pack)).stdout


@pytest.mark.parametrize("title_id", game.catalog())
def test_it_opens_a_title_takes_a_hard_bots_move_saves_and_resumes(download, tmp_path, title_id):
    home = tmp_path / "Données de Zoë"
    with download.open(home, "play", title_id, "--seats", "hard,hard", "--seed", "1") as app:
        play_on(app, 1)
        download.close(app)
    (path,) = app.saves()
    before = real_choices(path)
    with download.open(home) as app:
        play_on(app, len(before) + 1)
        download.close(app)
    assert app.saves() == [path]
    assert real_choices(path)[: len(before)] == before
    assert not (home / "endtimes.log").exists()  # It would tell of a move that stood in for a bot's.


def test_given_an_audio_device_it_makes_a_sound(download, tmp_path):
    """SDL's "disk" device writes what it plays to a file."""
    heard = tmp_path / "sound.raw"
    device = {"SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": download.system.path(heard)}
    with download.open(tmp_path, "play", "apocalypse", **device) as app:
        wait_for(lambda: heard.exists() and any(heard.read_bytes()), "a sound")
        download.close(app)
