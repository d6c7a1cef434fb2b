"""A progress bar on stderr. A terminal sees every step; a pipe sees a few."""

import sys
from typing import Self

WIDTH = 30
STEPS_WHEN_PIPED = 10


class ProgressBar:
    def __init__(self) -> None:
        self._step = -1

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *raised: object) -> None:
        print(file=sys.stderr)

    def show(self, share: float, caption: str = "") -> None:
        step = int(share * STEPS_WHEN_PIPED)
        if (sys.stderr and sys.stderr.isatty()) or step > self._step:
            bar = "#" * int(WIDTH * share)
            caption = caption or f"{share:.0%}"
            print(f"\r[{bar:<{WIDTH}}] {caption}", end="", file=sys.stderr, flush=True)
        self._step = step
