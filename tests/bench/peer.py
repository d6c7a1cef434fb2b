"""Apocalypse's hard bot against three of OpenSpiel's ISMCTS bots, at equal CPU time a move.

Both budgets count work, so the games repeat. They are set to cost alike, and what they did cost is printed:
the result counts only if hard took no longer than its rivals.
"""

import argparse
import statistics
import time
from collections import defaultdict

import game
from game.ai.arena import wilson_interval
from tests.bench import report
from tests.bench.ismcts import PLAYERS, Ismcts
from tests.bench.strength import FIRST_SEED, count

TITLE = "apocalypse"
SIMULATIONS = 140
EFFORT = 0.055
GAMES = 100
SOUNDNESS_GAMES = 40
TARGET = 0.4
SOUND = 0.7  # Against random play, where par is 25%. A peer that falls short is broken, and proves nothing.

MAKERS = {
    "hard": lambda seed: game.new_bot(TITLE, "hard", seed, EFFORT),
    "random": lambda seed: game.new_bot(TITLE, "random", seed),
    "ISMCTS": lambda seed: Ismcts(SIMULATIONS, seed),
}


def play(number, one, others, times):
    """The lone bot's share of the win. Each deal is played from every seat."""
    deal, own_seat = divmod(number, PLAYERS)
    match = game.new_match(TITLE, PLAYERS, FIRST_SEED + deal)
    names = [one if seat == own_seat else others for seat in range(PLAYERS)]
    bots = [MAKERS[name](FIRST_SEED + number * PLAYERS + seat) for seat, name in enumerate(names)]
    while (seat := match.to_act) is not None:
        view = match.view(seat)
        started = time.thread_time()
        move = bots[seat].choose(view)
        if len(view.moves) > 1:
            times[names[seat]].append(time.thread_time() - started)
        match.play(move)
    winners = match.result.winners
    return 1 / len(winners) if own_seat in winners else 0


def row(one, others, games, least):
    times = defaultdict(list)
    share = statistics.mean(play(number, one, others, times) for number in range(games))
    ours, theirs = (statistics.mean(times[name]) for name in (one, others))
    verdict = "met" if share >= least else "missed"
    if others == "ISMCTS" and ours > theirs:
        verdict = "void: lower EFFORT"
    low, high = wilson_interval(share, games)
    costs = f"{report.ms(ours)} v {report.ms(theirs)}"
    cells = (
        f"{one} v 3 {others}",
        games,
        costs,
        f"{share:.1%}",
        f"{low:.1%} - {high:.1%}",
        f"at least {least:.0%}",
    )
    print(f"| {' | '.join(map(str, cells))} | {verdict} |", flush=True)


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.bench.peer", description=__doc__)
    parser.add_argument("--games", type=count, default=GAMES, help=f"for hard (default: {GAMES})")
    games = parser.parse_args().games
    print("\n| Seats | Games | Mean CPU time a choice | Wins | 95% interval | Target | |")
    print("|---|---|---|---|---|---|---|", flush=True)
    row("ISMCTS", "random", SOUNDNESS_GAMES, SOUND)
    row("hard", "ISMCTS", games, TARGET)


if __name__ == "__main__":
    main()
