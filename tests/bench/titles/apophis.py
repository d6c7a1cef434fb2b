"""Apophis's bots: whole teams of one level against the clock, and hard's turns and CPU time."""

import math
import statistics
import time

import game
from game.ai.arena import Z_95
from game.ai.driver import take_turn
from game.titles.apophis.bots.plan import plan_for
from tests.bench.strength import FIRST_SEED, Pairing

TITLE = "apophis"
GAMES = 200
COUNTS = (1, 2, 3, 4)


def timer(minutes, **switches):
    return (("minutes", minutes), *switches.items())


def pairings_for(players):
    yield Pairing(("hard",) * players, GAMES, least=0.95, options=timer(12))
    yield Pairing(("hard",) * players, GAMES, least=0.75, options=timer(10))
    yield Pairing(("hard",) * players, GAMES, least=0.35, options=timer(10, advanced=True))
    yield Pairing(("normal",) * players, GAMES, least=0.75, options=timer(15))
    yield Pairing(("normal",) * players, GAMES, options=timer(10))
    yield Pairing(("easy",) * players, GAMES, least=0.40, options=timer(15))
    yield Pairing(("random",) * players, GAMES, most=0.01, options=timer(15))


PAIRINGS = tuple(pairing for players in COUNTS for pairing in pairings_for(players))


def more(played):
    """A result does not tell its turns, so these are games of their own, as many as each pairing had."""
    games = min(map(len, played.values()))
    print("\n| Hard at 15 minutes | Games | Won | Mean turns to win | 95% interval | Longest decision, CPU |")
    print("|---|---|---|---|---|---|")
    for players in COUNTS:
        plan_for.cache_clear()
        times = []
        endings = [timed_game(players, FIRST_SEED + deal, times) for deal in range(games)]
        turns = [view.turn for view in endings if view.saved]
        print(
            f"| {players} hard | {games} | {len(turns)} | {mean_of(turns)} | {max(times):.2f} s |", flush=True
        )


def timed_game(players, seed, times):
    match, bot = game.new_match(TITLE, players, seed), game.new_bot(TITLE, "hard", seed)
    while match.result is None:
        started = time.process_time()
        take_turn(match, bot)
        times.append(time.process_time() - started)
    return match.view()


def mean_of(turns):
    """Two cells: the mean and its interval."""
    if len(turns) < 2:
        return "too few wins | "
    mean, reach = statistics.mean(turns), Z_95 * statistics.stdev(turns) / math.sqrt(len(turns))
    return f"{mean:.1f} | {mean - reach:.1f} - {mean + reach:.1f}"
