"""How much of each table's text reaches the largest text size, in a crowded middle game at 1920x1080."""

import contextlib
import os
import statistics
import tempfile
from pathlib import Path

from game.titles import TITLES
from tests.app import tours
from tests.app.games import crowded
from tests.app.user import User

SEEDS = range(11, 16)
NAMES = ["Player 1", "Merlin", "Sibyl", "Enoch", "Pythia", "Tiresias"]


def letters_on(user, title):
    """For each letter set as type, its growth and whether it is at full size."""
    for seed in SEEDS:
        match = crowded(title, NAMES, seed)
        if match.result is not None:
            continue
        user.take_seat(match)
        canvas = user.app.canvas
        for label in canvas.labels:
            growth = label.pixels / canvas.px(label.style.size)
            yield from [(growth, not canvas.falls_short(label))] * len(label.text.replace(" ", ""))


def main():
    os.environ |= {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    print("| Table | Letters | At full size | Median growth |\n|---|---|---|---|")
    with (
        tempfile.TemporaryDirectory() as folder,
        contextlib.closing(User(Path(folder), (1920, 1080))) as user,
    ):
        user.read_only()
        tours.set_text_size(user, 150)
        for title in TITLES.values():
            growths, full = zip(*letters_on(user, title), strict=True)
            share, median = statistics.mean(full), statistics.median(growths)
            print(f"| {title.name} | {len(full)} | {share:.0%} | {median:.0%} |")


if __name__ == "__main__":
    main()
