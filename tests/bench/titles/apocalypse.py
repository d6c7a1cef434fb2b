"""Apocalypse's bots: one against copies of another, and hard's CPU time."""

import statistics
import time

import game
from tests.bench.strength import FIRST_SEED, Pairing

TITLE = "apocalypse"
TIMED_PLAYERS = (4, 2)
TIMED_GAMES = 1  # At each of those player counts.
FEWEST_CARDS = 4  # With fewer in hand the round is all but over, and a decision is not timed.

PAIRINGS = (
    Pairing(("easy", "random", "random", "random"), 2000, least=0.50),
    Pairing(("easy", "random"), 2000, least=0.60),
    Pairing(("normal", "random", "random", "random"), 2000, least=0.70),
    Pairing(("normal", "random"), 2000, least=0.70),
    Pairing(("normal", "easy", "easy", "easy"), 2000, least=0.35),
    Pairing(("normal", "easy"), 2000, least=0.60),
    Pairing(("hard", "normal", "normal", "normal"), 200, least=0.45, effort=0.08),
    Pairing(("hard", "normal"), 200, least=0.75, effort=0.02),
)


def more(played):
    print("\n| Hard at effort 1 | Real decisions | Median CPU time | Longest |\n|---|---|---|---|")
    for players in TIMED_PLAYERS:
        times = list(thinking_times(players))
        print(f"| {players} players | {len(times)} | {statistics.median(times):.2f} s | {max(times):.2f} s |")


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
