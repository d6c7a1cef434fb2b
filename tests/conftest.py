import compileall
import contextlib
import gc
import itertools
import os
from pathlib import Path
from types import SimpleNamespace

import pytest

from game.ai import worker
from game.engine import record

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"


def pytest_configure(config):
    """Many tests start a process, and each would compile the game where bytecode is not written."""
    if not hasattr(config, "workerinput"):
        compileall.compile_dir(Path(record.__file__).parents[1], quiet=1)


def pytest_xdist_auto_num_workers(config):
    """There is one Wine server, and closing the app under it closes every copy."""
    return 1 if config.option.markexpr == "wine" else None


def pytest_collection_finish(session):
    """Thousands of collected tests would otherwise be walked by every pass of the garbage collector."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the real player's folder."""
    folder = tmp_path / "home"
    monkeypatch.setenv("ENDTIMES_HOME", str(folder))
    return folder


@pytest.fixture
def short_cuts(request, monkeypatch):
    """Outside the soak, nothing waits for the disk, the bots' process's imports or a sound's decoding."""
    from tests.app.sounds import sound_from
    from tests.processes import quick_processes

    if not request.node.get_closest_marker("soak"):
        monkeypatch.setattr(os, "fsync", lambda descriptor: None)
        monkeypatch.setattr("pygame.mixer.Sound", sound_from)
        quick = SimpleNamespace(get_context=lambda method: quick_processes())
        monkeypatch.setattr(worker, "multiprocessing", quick)


@pytest.fixture
def open_app(home, monkeypatch, short_cuts):
    """Opens the app, in front of a User. It may be called again, as after a restart."""
    from tests.app.user import User

    seeds = itertools.count(1)  # A game started from the menus repeats from run to run.
    monkeypatch.setattr(record, "settle_seed", lambda seed: next(seeds) if seed is None else seed)

    with contextlib.ExitStack() as opened:

        def open_(size=(1280, 720), newcomer=False):
            opened.close()
            return opened.enter_context(contextlib.closing(User(home, size, newcomer)))

        yield open_


@pytest.fixture
def user(open_app):
    return open_app()
