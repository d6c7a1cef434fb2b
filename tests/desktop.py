"""A real X display with no screen, and the app running in it as its own process."""

import contextlib
import json
import os
import shutil
import subprocess
import time

import psutil

PATIENCE = 60


def has_x_tools():
    return all(shutil.which(tool) for tool in ("Xvfb", "xdotool"))


@contextlib.contextmanager
def virtual_display(size="1920x1080"):
    """Yields the environment that puts a program's window there."""
    reader, writer = os.pipe()
    command = f"Xvfb -displayfd {writer} -screen 0 {size}x24 -nolisten tcp -noreset".split()
    with subprocess.Popen(command, pass_fds=[writer], stderr=subprocess.DEVNULL) as server:
        os.close(writer)
        try:
            with os.fdopen(reader) as pipe:
                number = pipe.readline().strip()
            # Without a GPU, SDL's default of presenting through OpenGL is three times slower.
            yield {"DISPLAY": f":{number}", "SDL_VIDEODRIVER": "x11", "SDL_FRAMEBUFFER_ACCELERATION": "0"}
        finally:
            server.terminate()


def wait_for(condition, what):
    deadline = time.monotonic() + PATIENCE
    while not (found := condition()):
        assert time.monotonic() < deadline, f"timed out waiting for {what}"
        time.sleep(0.03)
    return found


class RunningApp:
    def __init__(self, command, environment, home, cwd=None):
        self.home = home
        self.env = {"ENDTIMES_HOME": str(home)} | environment
        self.process = psutil.Popen(command, env=self.env, cwd=cwd)
        self._family = {self.process}

    def __enter__(self):
        with contextlib.ExitStack() as on_failure:
            on_failure.push(self)
            self.window = wait_for(self._find_window, "the window").split()[0]
            on_failure.pop_all()
        self.xdotool("windowfocus", "--sync", self.window)
        return self

    def __exit__(self, *_):
        for process in self.survivors():
            process.kill()
        self.process.wait()

    def _find_window(self):
        assert self.process.poll() is None, "the app has exited"
        return self.xdotool("search", "--onlyvisible", *self.window_query())

    def window_query(self):
        return "--pid", self.process.pid

    def xdotool(self, *words):
        command = [shutil.which("xdotool"), *map(str, words)]
        return subprocess.run(command, env=self.env, capture_output=True, text=True).stdout

    def key(self, *names):
        self.survivors()
        self.xdotool("key", "--delay", "60", *names)

    def survivors(self):
        """Every process that the app has been seen to start, and that still runs."""
        with contextlib.suppress(psutil.NoSuchProcess):
            self._family.update(self.process.children(recursive=True))
        return [process for process in self._family if _is_running(process)]

    def saves(self):
        """Oldest first."""
        return sorted((self.home / "saves").glob("*.json"))

    def save(self):
        paths = self.saves()
        return json.loads(paths[0].read_bytes()) if paths else {"record": [], "finished": False}

    def play_to(self, moves):
        """Enter skips animations, lifts covers and takes the choice in focus, so it alone plays a game."""
        for move in range(1, moves + 1):
            wait_for(lambda move=move: self._has_played(move) or self.key("Return"), f"move {move}")

    def _has_played(self, moves):
        save = self.save()
        return save["finished"] or len(save["record"]) >= moves

    def quit_from_the_pause_menu(self):
        self.key("p", *["Down"] * 5, "Return")


def _is_running(process):
    try:
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False
