"""A private set of mounts, in which a disk can be truly full or read-only, even to root. Linux only."""

import contextlib
import os
import shutil
import subprocess
from functools import cache
from pathlib import Path

import pytest

IS_ROOT = hasattr(os, "geteuid") and os.geteuid() == 0
UNSHARE = ["unshare", "--mount", *([] if IS_ROOT else ["--map-root-user"])]
ENTER = ["--mount", *([] if IS_ROOT else ["--user", "--preserve-credentials"])]


class Sandbox:
    """What is mounted here is seen by no other program, and goes when the sandbox does."""

    def __init__(self, pid):
        self._pid = pid

    def command(self, *words):
        return [shutil.which("nsenter"), f"--target={self._pid}", *ENTER, *words]

    def reach(self, path):
        """The name by which a program outside can use a path inside."""
        return Path(f"/proc/{self._pid}/root{path}")

    def add_disk(self, folder, kilobytes):
        self._mount("-t", "tmpfs", "-o", f"size={kilobytes}k", "disk", folder)

    def protect(self, folder):
        self._mount("--bind", folder, folder)
        self._mount("-o", "remount,bind,ro", folder)

    def release(self, folder):
        self._mount("-o", "remount,bind,rw", folder)

    def hide(self, path):
        """A folder then seems empty, and so does a file."""
        if self.reach(path).is_dir():
            self._mount("-t", "tmpfs", "-o", "ro", "nothing", path)
        elif self.reach(path).exists():
            self._mount("--bind", os.devnull, path)

    def _mount(self, *words):
        subprocess.run(self.command("mount", *words), check=True)


@cache
def _is_possible():
    return shutil.which("unshare") and subprocess.run([*UNSHARE, "true"], capture_output=True).returncode == 0


@contextlib.contextmanager
def open_sandbox():
    if not _is_possible() and not os.environ.get("CI"):
        pytest.skip("needs a mount namespace of its own")
    keep_open = ["sh", "-c", "echo ready; read -r _"]
    with subprocess.Popen([*UNSHARE, *keep_open], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as keeper:
        assert keeper.stdout.readline() == b"ready\n"
        yield Sandbox(keeper.pid)
