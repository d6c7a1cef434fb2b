"""The commands that draw: `shot`, `play`, and opening a save."""

import os
import subprocess
import sys

import pygame
import pytest

from game.cli import main


def shot(path, *flags):
    assert main(["shot", "apocalypse", "--size", "1280x720", "--out", str(path), *flags]) == 0
    return path.read_bytes()


def test_a_shot_has_the_size_asked_for_repeats_and_touches_no_players_file(tmp_path, home):
    first = shot(tmp_path / "a.png", "--seed", "1", "--moves", "9")
    assert pygame.image.load(tmp_path / "a.png").size == (1280, 720)
    assert shot(tmp_path / "b.png", "--seed", "1", "--moves", "9") == first
    assert shot(tmp_path / "c.png", "--seed", "1", "--moves", "10") != first
    assert not home.exists()


@pytest.mark.parametrize("seats", ["human,human,human", "easy,easy", "easy,human"])
def test_a_shot_past_the_end_shows_the_finished_game(tmp_path, seats):
    flags = ["--seed", "1", "--seats", seats, "--moves"]
    assert shot(tmp_path / "a.png", *flags, "5000") == shot(tmp_path / "b.png", *flags, "9000")


def test_a_shot_that_cannot_be_written_says_so(tmp_path, capsys):
    assert main(["shot", "apocalypse", "--out", str(tmp_path / "nowhere" / "a.png")]) == 2
    assert "could not be written" in capsys.readouterr().err


def test_a_damaged_save_is_refused_in_one_line_and_left_alone(tmp_path, capsys):
    (tmp_path / "game.json").write_text('{"app": "endt')
    assert main([str(tmp_path / "game.json")]) == 2
    assert capsys.readouterr().err == "endtimes: game.json is damaged: it is cut short or garbled.\n"
    assert (tmp_path / "game.json").read_text() == '{"app": "endt'


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_with_no_display_play_says_so():
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER", "XDG_RUNTIME_DIR")
    env = {name: value for name, value in os.environ.items() if name not in hidden}
    command = [sys.executable, "-m", "game", "play", "apocalypse"]
    done = subprocess.run(command, env=env, capture_output=True, text=True, timeout=60)
    assert done.returncode == 2
    assert done.stderr.endswith("there is no display.\n") and "Traceback" not in done.stderr
