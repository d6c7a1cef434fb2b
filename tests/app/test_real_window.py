"""The app as its own process, in a real window under Xvfb, driven by real key presses."""

import os
import subprocess
import sys

import pytest

from tests.desktop import RunningApp, has_x_tools, virtual_display, wait_for
from tests.helpers import ROOT


@pytest.fixture(scope="module")
def display():
    if not has_x_tools() and not os.environ.get("CI"):
        pytest.skip("needs Xvfb and xdotool")
    with virtual_display() as environment:
        yield {name: value for name, value in os.environ.items() if name != "ENDTIMES_HOME"} | environment


def play_kill_and_continue(program, seats, display, home, cwd):
    """Play a little, die without warning, continue from the library, play on, and quit."""
    with RunningApp([*program, "play", "apocalypse", "--seats", seats], display, home, cwd) as app:
        app.play_to(8)
        assert len(app.survivors()) > 1, "the bots have no process of their own"
        seen = app.save()["record"]
        app.process.kill()
        wait_for(lambda: not app.survivors(), "the worker to follow the app out")
    with RunningApp(program, display, home, cwd) as app:
        app.play_to(len(seen) + 8)
        assert app.save()["record"][: len(seen)] == seen
        assert len(app.saves()) == 1
        app.process.terminate()  # SDL takes this as the window's close button.
        assert app.process.wait(20) == 0
        wait_for(lambda: not app.survivors(), "every process to end")
    assert not (home / "endtimes.log").exists()


def test_a_killed_game_continues_and_quitting_leaves_no_process(display, home, tmp_path):
    play_kill_and_continue([sys.executable, "-m", "game"], "human,easy,easy", display, home, tmp_path)


def test_quit_in_the_pause_menu_ends_the_app_while_a_bot_thinks(display, home, tmp_path):
    command = [sys.executable, "-m", "game", "play", "apocalypse", "--seats", "hard,hard"]
    with RunningApp(command, display, home, tmp_path) as app:
        app.play_to(1)
        app.quit_from_the_pause_menu()
        assert app.process.wait(20) == 0
        wait_for(lambda: not app.survivors(), "every process to end")


@pytest.mark.delivery
@pytest.mark.parametrize("source", ["wheel", "git"])
def test_installed_outside_the_checkout_it_plays(display, home, tmp_path, source):
    subprocess.run([sys.executable, "-m", "venv", tmp_path / "venv"], check=True)
    pip = [tmp_path / "venv" / "bin" / "pip", "--quiet"]
    requirement = f"git+{ROOT.as_uri()}"
    if source == "wheel":
        subprocess.run([*pip, "wheel", "--no-deps", "--wheel-dir", tmp_path, ROOT], check=True)
        (requirement,) = tmp_path.glob("endtimes-*.whl")
    constraints = ROOT / "build_scripts" / "constraints.txt"
    subprocess.run([*pip, "install", "--constraint", constraints, requirement], check=True)
    (installed,) = tmp_path.glob("venv/lib/*/site-packages/game/_bundled")
    for pack in (ROOT / "packs").iterdir():
        assert (installed / "packs" / pack.name / "pack.yaml").exists()
    program = [tmp_path / "venv" / "bin" / "endtimes"]
    play_kill_and_continue(program, "human,normal", display, home, tmp_path)
