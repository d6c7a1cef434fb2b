"""The CPU time of a whole game between normal bots: each title's usual game, with its default options."""

import statistics
import sys
import time

import game
from game.ai.driver import play_on
from tests.bench.strength import FIRST_SEED

GAMES = 5


def timed_game(title, seed):
    """Its seconds and its decisions."""
    match = game.new_match(title.id, seed=seed)
    bots = [game.new_bot(title.id, "normal", seed)] * title.usual_players
    started = time.process_time()
    play_on(match, bots)
    return time.process_time() - started, match.view(None).decision


def main():
    print(f"\n| Title | Players | Decisions | CPU time: median of {GAMES} games | Longest |")
    print("|---|---|---|---|---|")
    for title in map(game.catalog().__getitem__, sys.argv[1:] or game.catalog()):
        seconds, decisions = zip(
            *(timed_game(title, FIRST_SEED + each) for each in range(GAMES)), strict=True
        )
        times = f"{statistics.median(seconds):.2f} s | {max(seconds):.2f} s"
        print(
            f"| {title.name} | {title.usual_players} | {statistics.median(decisions):,} | {times} |",
            flush=True,
        )


if __name__ == "__main__":
    main()
