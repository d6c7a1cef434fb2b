"""How strong Apocalypse's bots are: the win share of one bot against copies of another, and hard's CPU time.

Seats are rotated over the same deals. The bots' weights were tuned on seeds under 100000, and these are not.
"""

import argparse
import statistics
import time
from typing import NamedTuple

import game
from game.ai.arena import Contest, play_games, standings
from game.titles import find_title

TITLE = "apocalypse"
FIRST_SEED = 1_000_000
TIMED_PLAYERS = (4, 2)
TIMED_GAMES = 1  # At each of those player counts.
FEWEST_CARDS = 4  # With fewer in hand the round is all but over, and a decision is not timed.


class Pairing(NamedTuple):
    level: str
    against: str
    players: int
    target: float
    games: int = 2000
    effort: float = 1.0  # Only hard makes use of it.


PAIRINGS = (
    Pairing("easy", "random", players=4, target=0.50),
    Pairing("easy", "random", players=2, target=0.60),
    Pairing("normal", "random", players=4, target=0.70),
    Pairing("normal", "random", players=2, target=0.70),
    Pairing("normal", "easy", players=4, target=0.35),
    Pairing("normal", "easy", players=2, target=0.60),
    Pairing("hard", "normal", players=4, target=0.45, games=200, effort=0.08),
    Pairing("hard", "normal", players=2, target=0.75, games=200, effort=0.02),
)


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.bench.strength", description=__doc__)
    parser.add_argument("--games", type=count, help="for every pairing (default: 2000, and 200 for hard)")
    parser.add_argument("--jobs", type=count, default=1, help="processes to play them in (default: 1)")
    arguments = parser.parse_args()
    print("\n| Bot | Against | Players | Games | Effort | Wins | 95% interval | Target | |")
    print("|---|---|---|---|---|---|---|---|---|", flush=True)
    for pairing in PAIRINGS:
        print(row(pairing, arguments.games or pairing.games, arguments.jobs), flush=True)
    print("\n| Hard at effort 1 | Real decisions | Median CPU time | Longest |\n|---|---|---|---|")
    for players in TIMED_PLAYERS:
        times = list(thinking_times(players))
        print(f"| {players} players | {len(times)} | {statistics.median(times):.2f} s | {max(times):.2f} s |")


def count(text):
    if int(text) < 1:
        raise ValueError(text)
    return int(text)


def row(pairing, games, jobs):
    levels = (pairing.level,) + (pairing.against,) * (pairing.players - 1)
    match = game.new_match(TITLE, pairing.players, FIRST_SEED)
    contest = Contest(
        find_title, TITLE, match.content, levels, match.start.options, FIRST_SEED, pairing.effort
    )
    standing = standings(levels, list(play_games(contest, games, jobs)))[0]
    low, high = standing.interval
    cells = (
        pairing.level,
        pairing.against,
        pairing.players,
        games,
        f"{pairing.effort:g}",
        f"{standing.share:.1%}",
        f"{low:.1%} - {high:.1%}",
        f"{pairing.target:.0%}",
        "met" if standing.share >= pairing.target else "missed",
    )
    return f"| {' | '.join(map(str, cells))} |"


def thinking_times(players):
    """CPU seconds for each real decision of one hard bot among normal ones."""
    for seed in range(FIRST_SEED, FIRST_SEED + TIMED_GAMES):
        match = game.new_match(TITLE, players, seed)
        hard, normal = (game.new_bot(TITLE, level, seed) for level in ("hard", "normal"))
        while (seat := match.to_act) is not None:
            view = match.view(seat)
            started = time.process_time()
            move = (normal if seat else hard).choose(view)
            if seat == 0 and len(view.moves) > 1 and len(view.hand) >= FEWEST_CARDS:
                yield time.process_time() - started
            match.play(move)


if __name__ == "__main__":
    main()
