"""Launch time, idle CPU and memory, in a real window."""

import compileall
import contextlib
import statistics
import subprocess
import sys
import time
from pathlib import Path

import psutil

import game
from tests.bench import report
from tests.bench.screen import on_a_screen, timed
from tests.titles.darien.crowded import full_board

LAUNCHES = 21
DEAL_SECONDS = 6
IDLE_SECONDS = 10
MEGABYTE = 1024 * 1024
MEMORY_SECONDS = 60

BARE = """
import os, pygame
pygame.init()
window = pygame.Window("bare", (1600, 900))
window.get_surface().fill("black")
window.flip()
os._exit(0)
"""
LIBRARY = """
import os, game.cli, game.app.window as module
flip = module.Window.flip
module.Window.flip = lambda window: (flip(window), os._exit(0))
game.cli.main([])
"""
AT_THE_TABLE = """
import sys, game.cli, game.app.window as module
module.OPENING_SIZES, module.MOST_OF_DESKTOP = [(1920, 1080)], 1
game.cli.main(sys.argv[1:])
"""
HURRIED = """
import pygame, game.app.app as module
step = module.App.step
def press_enter_and_step(app, seconds, real_seconds):
    app.running &= type(app.stack.top).__name__ != "Results"
    if any(target.choice for target in app.stack.top.focus.targets) and app.running:
        pygame.event.post(pygame.Event(pygame.KEYDOWN, key=pygame.K_RETURN, mod=0))
    return step(app, 8 * seconds)
module.App.step = press_enter_and_step
"""


def launch_times():
    compileall.compile_dir(Path(game.__file__).parent, quiet=1)  # As installing or a first run does.
    times = {BARE: [], LIBRARY: []}
    for _ in range(LAUNCHES):
        for script, taken in times.items():
            command = [sys.executable, "-c", script]
            timed(lambda command=command: subprocess.run(command, check=True, capture_output=True), taken)()
    return statistics.median(times[LIBRARY]), statistics.median(times[BARE])


def idle_share():
    """The real app with its worker, while a person is to lead."""
    with running(new_game("apocalypse", ["human", "hard", "hard", "hard"])) as app:
        time.sleep(DEAL_SECONDS)
        family = [app, *app.children(recursive=True)]
        before = cpu_seconds(family)
        time.sleep(IDLE_SECONDS)
        return (cpu_seconds(family) - before) / IDLE_SECONDS


def new_game(title_id, seats):
    return ["play", title_id, "--seats", ",".join(seats), "--option", "first_player=0", "--seed", "1"]


def full_tables(home):
    """For each case, the command line that seats one person with hard bots."""
    for title in game.catalog().values():
        seats = ["human"] + ["hard"] * (max(title.players) - 1)
        yield title.name, new_game(title.id, seats)
        if title.id == "darien":
            full_board(seats).save(home / "full.json")
            yield f"{title.name}, a full board", [str(home / "full.json")]


def peak_memory(arguments):
    """The person is hurried, to the results or for MEMORY_SECONDS."""
    deadline, peak = time.monotonic() + MEMORY_SECONDS, 0
    with running(arguments, HURRIED) as app:
        while app.poll() is None and time.monotonic() < deadline:
            with contextlib.suppress(psutil.NoSuchProcess):
                peak = max(peak, sum(one.memory_info().rss for one in (app, *app.children(recursive=True))))
            time.sleep(0.1)
    assert app.returncode == 0
    return peak


@contextlib.contextmanager
def running(arguments, prelude=""):
    with psutil.Popen([sys.executable, "-c", prelude + AT_THE_TABLE, *arguments]) as app:
        try:
            yield app
        finally:
            if app.poll() is None:
                app.terminate()


def cpu_seconds(processes):
    return sum(process.cpu_times().user + process.cpu_times().system for process in processes)


def main():
    with on_a_screen() as home:
        report.heading()
        ours, bare = launch_times()
        name = "Launch to the library's first frame"
        report.row(name, report.ms(ours), report.ms(bare), ours / bare, "x", most=2)
        report.row("Idle at the table", "", "one core", 100 * idle_share(), "%", most=3)
        for name, arguments in full_tables(home):
            report.row(f"{name}: peak memory", "", "", peak_memory(arguments) / MEGABYTE, " MB", most=250)
        assert not (home / "endtimes.log").exists(), (home / "endtimes.log").read_text()


if __name__ == "__main__":
    main()
