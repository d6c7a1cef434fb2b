"""Frame time, idle CPU, launch time and memory, in a real window (under Xvfb where there is one)."""

import compileall
import contextlib
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import psutil
import pygame

import game
from tests.app.user import FRAME, User
from tests.bench import report
from tests.desktop import has_x_tools, virtual_display
from tests.helpers import player_for

SIZE = (1920, 1080)
LAUNCHES = 21
DEAL_SECONDS = 6
IDLE_SECONDS = 10
MEGABYTE = 1024 * 1024
BLIT_EVERY = 25
MOST_FRAMES = 12_000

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
game.cli.main(["play", "apocalypse", "--seats", sys.argv[1], "--option", "first_player=0", "--seed", "1"])
"""
HURRIED = """
import pygame, game.app.app as module
step = module.App.step
def press_enter_and_step(app, seconds, real_seconds):
    app.running = type(app.stack.top).__name__ != "Results"
    if any(target.choice for target in app.stack.top.focus.targets) and app.running:
        pygame.event.post(pygame.Event(pygame.KEYDOWN, key=pygame.K_RETURN, mod=0))
    return step(app, 8 * seconds)
module.App.step = press_enter_and_step
"""


def play_a_game(home, title):
    """A full table's game at normal speed, unskipped, to the results or else to MOST_FRAMES.

    A frame is a whole turn of the main loop that drew, less the flip, which the yardstick does not do either.
    """
    frames, flips, blits = [], [], []
    with contextlib.closing(User(home, SIZE)) as user:
        window = user.app.window
        window.flip = timed(window.flip, flips)
        screen, veil = window.surface, pygame.Surface(SIZE, pygame.SRCALPHA)
        veil.fill((20, 10, 30, 120))
        blit = timed(lambda: screen.blit(veil), blits)
        user.sit_down(
            game.new_match(title.id, seats=["human"] + ["normal"] * (max(title.players) - 1), seed=1)
        )
        player, rng = player_for(title.id), random.Random(1)
        while user.scene != "Results" and len(frames) < MOST_FRAMES:
            start = time.perf_counter()
            if user.wait(FRAME):
                frames.append(time.perf_counter() - start - flips[-1])
                if len(frames) % BLIT_EVERY == 0:
                    picture = screen.copy()
                    blit()
                    screen.blit(picture)
            elif user.needed:
                if user.scene == "TableScene":
                    user.focus.key = player.next_target(user, rng)
                pygame.event.post(pygame.Event(pygame.KEYDOWN, key=pygame.K_RETURN, mod=0))
            else:
                time.sleep(0.001)
    return frames, flips, statistics.median(blits)


def timed(work, times):
    def run():
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)

    return run


def launch_times():
    compileall.compile_dir(Path(game.__file__).parent, quiet=1)  # As installing or a first run does.
    times = {BARE: [], LIBRARY: []}
    for _ in range(LAUNCHES):
        for script, taken in times.items():
            command = [sys.executable, "-c", script]
            timed(lambda command=command: subprocess.run(command, check=True, capture_output=True), taken)()
    return statistics.median(times[LIBRARY]), statistics.median(times[BARE])


def at_the_table():
    """The real app with its worker: CPU while a person is to lead, then peak memory over a whole game."""
    with running("human,hard,hard,hard") as app:
        time.sleep(DEAL_SECONDS)
        family = [app, *app.children(recursive=True)]
        before = cpu_seconds(family)
        time.sleep(IDLE_SECONDS)
        idle = (cpu_seconds(family) - before) / IDLE_SECONDS
    with running("human,hard,hard,hard,hard,hard", HURRIED) as app:
        peak = 0
        while app.poll() is None:
            with contextlib.suppress(psutil.NoSuchProcess):
                peak = max(peak, sum(one.memory_info().rss for one in (app, *app.children(recursive=True))))
            time.sleep(0.1)
    assert app.returncode == 0
    return idle, peak


@contextlib.contextmanager
def running(seats, prelude=""):
    with psutil.Popen([sys.executable, "-c", prelude + AT_THE_TABLE, seats]) as app:
        try:
            yield app
        finally:
            if app.poll() is None:
                app.terminate()


def cpu_seconds(processes):
    return sum(process.cpu_times().user + process.cpu_times().system for process in processes)


def ms(seconds):
    return f"{seconds * 1000:.2f} ms"


def measure(home):
    os.environ["ENDTIMES_HOME"] = str(home)
    report.heading()
    ours, bare = launch_times()
    report.row("Launch to the library's first frame", ms(ours), ms(bare), ours / bare, "x", most=2)
    idle, memory = at_the_table()
    report.row("Idle at the table", "", "one core", 100 * idle, "%", most=3)
    frames, flips, blit = play_a_game(home, game.catalog()["apocalypse"])
    median, slow = statistics.median(frames), statistics.quantiles(frames, n=100)[-1]
    report.row(f"1080p frame, median of {len(frames):,}", ms(median), ms(blit), median / blit, "x")
    report.row("1080p frame, 99th percentile", ms(slow), ms(blit), slow / blit, "x", most=5)
    flip = statistics.median(flips)
    report.row("The flip that follows a frame, median", ms(flip), ms(blit), flip / blit, "x")
    report.row("Peak memory in a 1080p game, all processes", "", "", memory / MEGABYTE, " MB", most=250)


def main():
    display = virtual_display() if has_x_tools() else contextlib.nullcontext({})
    with display as environment, tempfile.TemporaryDirectory() as home:
        os.environ.update(environment, SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")
        measure(Path(home))
        pygame.quit()


if __name__ == "__main__":
    main()
